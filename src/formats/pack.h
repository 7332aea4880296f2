/* A pack of levels as plain data, and its file (*.quadrille). */
#pragma once

#include "formats/level-json.h"

#define QD_PACK_FORMAT "quadrille-pack"
#define QD_MAX_LEVELS 10000

typedef enum {
  QD_READ_STRICT,  /* the first bad level fails the whole file */
  QD_READ_LENIENT, /* a bad level becomes a QdProblem, and is kept */
} QdReadMode;

/* A level that could not be read at all. It is written back as it was. */
typedef struct {
  guint before; /* its place: before this index in @levels, or at the end */
  char *source; /* JSON */
  int version;  /* of the file that it came from, since we cannot tell what it needs */
} QdUnreadable;

typedef struct {
  guint number;  /* the level's place in the file, from 1 */
  int index;     /* of the invalid draft in @levels; -1 if the level could not be read */
  char *message; /* translated; names the level, the line and the cause */
} QdProblem;

typedef struct {
  char *id; /* each string may be NULL */
  char *title;
  char *author;
  char *description;
  GPtrArray *levels;  /* QdLevel, owned; after a lenient read some may be invalid drafts */
  char *unknown_keys; /* a JSON object */
  GArray *unreadable; /* QdUnreadable, in order; frees its strings */
  GArray *problems;   /* QdProblem, in order, as found on reading; frees its strings */
} QdPackData;

QdPackData *qd_pack_data_new(void);

/* The copy shares the levels. */
QdPackData *qd_pack_data_copy(const QdPackData *pack);
void qd_pack_data_free(QdPackData *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdPackData, qd_pack_data_free)

/* The place in the file, from 1, of the level at @index: unreadable levels have places too. */
guint qd_pack_data_get_number(const QdPackData *pack, guint index);

/* Reads a pack and nothing else: qd_import() takes any format. */
QdPackData *qd_pack_data_read(const char *data, gsize size, QdReadMode mode, GError **error);
QdPackData *qd_pack_data_from_json(QdJsonDoc *doc, QdReadMode mode, GError **error);

/* Fails only with QD_ERROR_LIMIT, rather than make a file that could not be read again. */
char *qd_pack_data_write(const QdPackData *pack, GError **error);

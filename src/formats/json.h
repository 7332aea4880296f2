/* Reading JSON. A document is checked whole (size, encoding, strict syntax, depth). json-glib then
 * parses it a level or an entry at a time, as it is read through accessors that check type and
 * range. So a file costs little more than its own size in memory, whatever it holds, and what we do
 * not understand can be kept as it was. A document is for one thread at a time. */
#pragma once

#include "formats/json-syntax.h"
#include "formats/json-writer.h"
#include "formats/text.h"

#define QD_MAX_JSON_DEPTH 32

typedef struct QdJsonDoc QdJsonDoc;

/* A value, which lives as long as the one that it is part of, unless it came from an iterator.
 * Every function takes NULL as a missing value. */
typedef struct QdJson QdJson;

typedef enum {
  QD_JSON_NULL, /* or missing */
  QD_JSON_BOOL,
  QD_JSON_NUMBER,
  QD_JSON_STRING,
  QD_JSON_ARRAY,
  QD_JSON_OBJECT,
} QdJsonType;

/* Takes any encoding that qd_text_decode() does. */
QdJsonDoc *qd_json_parse(const char *data, gsize size, GError **error);

/* The same for the result of qd_text_decode(), which it takes. */
QdJsonDoc *qd_json_parse_text(char *text, GError **error);

void qd_json_doc_free(QdJsonDoc *doc);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdJsonDoc, qd_json_doc_free)

const QdJson *qd_json_root(const QdJsonDoc *doc);

/* The line on which @value starts. Asking in the order of the file is linear in all. */
guint qd_json_line(QdJsonDoc *doc, const QdJson *value);

/* Checks “format” and “version”. A version above @version gives QD_ERROR_NEWER_VERSION. */
gboolean qd_json_check_header(const QdJson *root, const char *format, int version, GError **error);

QdJsonType qd_json_type(const QdJson *value);

/* @value as it was written. */
char *qd_json_source(const QdJson *value);

/* for (QdJsonIter it = qd_json_iter(array_or_object); qd_json_next(&it);) use(it.value);
 * The key and the value, with all their parts, live until the next step. */
typedef struct {
  const QdJson *key; /* a string; NULL in an array */
  const QdJson *value;
  QdJson *container; /* private */
  QdJsonCut cut;     /* private */
} QdJsonIter;

QdJsonIter qd_json_iter(const QdJson *container);
gboolean qd_json_next(QdJsonIter *iter);
guint qd_json_length(const QdJson *container);

/* The first member called @key in any letter case, or NULL. It scans the object. */
const QdJson *qd_json_get(const QdJson *object, const char *key);

/* Finds all of @keys in one scan, and refuses one that is given twice. A NULL key matches nothing.
 * If @others is not NULL, it receives the text of an object with the remaining members, or NULL if
 * there are none. */
gboolean qd_json_pick(const QdJson *object, const char *const *keys, int n_keys,
                      const QdJson **values, char **others, GError **error);

/* Each of these succeeds and leaves *@out alone if @value is missing or null. Errors call the
 * value @name. A number or a truth value may be in quotes, and a string may be a bare number. */
gboolean qd_json_to_int64(const QdJson *value, const char *name, gint64 min, gint64 max,
                          gint64 *out, GError **error);
gboolean qd_json_to_int(const QdJson *value, const char *name, int min, int max, int *out,
                        GError **error);
gboolean qd_json_to_bool(const QdJson *value, const char *name, gboolean *out, GError **error);
/* Frees the old *@out. The new one is valid UTF-8. */
gboolean qd_json_to_string(const QdJson *value, const char *name, char **out, GError **error);
gboolean qd_json_check_type(const QdJson *value, const char *name, QdJsonType type, GError **error);

/* Fails if @value is missing or null. */
gboolean qd_json_require(const QdJson *value, const char *name, GError **error);

/* The same, for the member @key of @object. */
gboolean qd_json_get_int64(const QdJson *object, const char *key, gint64 min, gint64 max,
                           gint64 *out, GError **error);
gboolean qd_json_get_int(const QdJson *object, const char *key, int min, int max, int *out,
                         GError **error);
gboolean qd_json_get_bool(const QdJson *object, const char *key, gboolean *out, GError **error);
gboolean qd_json_get_string(const QdJson *object, const char *key, char **out, GError **error);

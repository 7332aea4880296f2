/* Opening whatever a player brings. The format is recognised from the content. */
#pragma once

#include "formats/pack.h"
#include "formats/plain/plain.h"
#include "formats/save.h"

typedef enum {
  QD_FORMAT_PACK,
  QD_FORMAT_SAVE,
  QD_FORMAT_CODE,
  QD_FORMAT_TATHAM,
  QD_FORMAT_TATHAM_SAVE,
  QD_FORMAT_LIGHTS_OUT,
  QD_FORMAT_MESSYGRID,
  QD_FORMAT_CONTEST,
  QD_FORMAT_PLAIN,
} QdFormat;

/* A player's best result in another program. */
typedef struct {
  guint level; /* an index into the pack's levels */
  int moves;
} QdImportedWin;

typedef struct {
  GArray *wins;     /* QdImportedWin */
  guint n_unlocked; /* how many of the first levels may be played */
  guint selected;   /* the index of the level that the player was on */
} QdImportedProgress;

/* A par that was wrong in the file, and is right in the pack. */
typedef struct {
  guint level; /* an index into the pack's levels */
  int stated_par;
} QdCorrection;

typedef struct {
  QdFormat format;
  /* Never NULL. For a saved game it holds that game's level, which may be for two players. Only a
   * pack file can give one with no levels, or with an id. */
  QdPackData *pack;
  QdSave *save;                 /* a game to resume, or NULL */
  QdImportedProgress *progress; /* or NULL */
  GPtrArray *notices;           /* translated sentences to show; see also pack->problems */
  GArray *corrections;          /* QdCorrection; the notices sum them up */
  QdPlainReading *reading;      /* for plain text, which the user is to be told; else NULL */
} QdImport;

/* May be called on any thread. Errors name the line or level and the cause, but not the
 * file. @data may also be a share code or a game ID, as pasted or given on a command line. */
QdImport *qd_import(const char *data, gsize size, QdReadMode mode, GError **error);

/* The same, with what the user has said about the text in case it is plain. */
QdImport *qd_import_as(const char *data, gsize size, QdReadMode mode, const QdPlainChoices *choices,
                       GError **error);

void qd_import_free(QdImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdImport, qd_import_free)

/* Whether a command-line argument that names no file is meant as a code, an ID or a board. */
gboolean qd_import_is_inline(const char *argument);

/* What import.c and export.c share with the file for each format. */
#pragma once

#include "formats/import.h"
#include "formats/pack-builder.h"

typedef struct {
  QdImport *import;
  QdPackBuilder levels;
  const QdPlainChoices *choices;
} QdImporter;

void qd_importer_notify(QdImporter *importer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes @level, which starts on @line, and sets the import's save to a new game on it. */
gboolean qd_importer_resume(QdImporter *importer, guint line, QdLevel *level, GError **error);

/* Sets a QD_ERROR_INEXPRESSIBLE for the level at @index, and returns NULL. */
char *qd_refuse_export(GError **error, guint index, const char *reason);

/* The readers take text from qd_text_decode(), and may cut it up. The writers take valid levels. */

gboolean qd_share_codes_occur(const char *text);
gboolean qd_share_codes_read(QdImporter *importer, char *text, GError **error);
char *qd_share_codes_write(const QdPackData *pack, const QdSave *save, GError **error);

gboolean qd_tatham_is_id(const char *line);
/* Whether @line is an ID and could be nothing else, such as “1:” before a board. */
gboolean qd_tatham_is_surely_id(const char *line);
gboolean qd_tatham_ids_read(QdImporter *importer, char *text, GError **error);
char *qd_tatham_ids_write(const QdPackData *pack, const QdSave *save, GError **error);

gboolean qd_tatham_save_read(QdImporter *importer, char *text, GError **error);
char *qd_tatham_save_write(const QdPackData *pack, const QdSave *save, GError **error);

gboolean qd_lights_out_recognise(const QdJson *root);
gboolean qd_lights_out_read(QdImporter *importer, QdJsonDoc *doc, GError **error);
char *qd_lights_out_write(const QdPackData *pack, const QdSave *save, GError **error);

/* Tells a MessyGrid save from contest input: both start with lines of one number. */
gboolean qd_messygrid_recognise(char *const *lines, guint n_lines);
gboolean qd_messygrid_read(QdImporter *importer, char *text, GError **error);
char *qd_messygrid_write(const QdPackData *pack, const QdSave *save, GError **error);

gboolean qd_contest_read(QdImporter *importer, char *text, GError **error);
char *qd_contest_write(const QdPackData *pack, const QdSave *save, GError **error);

gboolean qd_plain_read(QdImporter *importer, char *text, GError **error);
char *qd_plain_write_rows(const QdPackData *pack, const QdSave *save, GError **error);
char *qd_plain_write_lines(const QdPackData *pack, const QdSave *save, GError **error);

/* What a level may use in a format, beyond a full rectangle of cells. */
typedef enum {
  QD_ALLOW_NOTHING = 0,
  QD_ALLOW_MOVE_LIMIT = 1 << 0,
  QD_ALLOW_RULE_CHANGES = 1 << 1, /* options and links */
  QD_ALLOW_OBLONG = 1 << 2,
} QdAllowance;

/* Why a format for @rules cannot hold @level, translated; NULL if it can. */
char *qd_find_obstacle(const QdLevel *level, const QdRules *rules, QdAllowance allowed);

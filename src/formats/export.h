/* Writing levels for Quadrille and for other programs. */
#pragma once

#include "formats/pack.h"
#include "formats/save.h"

typedef struct {
  const char *id;        /* for “convert --to” */
  const char *label;     /* marked with N_() */
  const char *extension; /* without the dot */
  gboolean single;       /* a file holds only one level */
  /* Private: call qd_export(). */
  char *(*write)(const QdPackData *pack, const QdSave *save, GError **error);
} QdExporter;

/* The pack format comes first. Ends with a NULL id. */
const QdExporter *qd_exporters_list(void);
const QdExporter *qd_exporters_find(const char *id);

/* The text of a file. If a level would play differently in that format, fails with
 * QD_ERROR_INEXPRESSIBLE and says which level and why. @save may be NULL; else it is a game on the
 * pack's only level, and formats that hold a game in progress write that. */
char *qd_export(const QdExporter *exporter, const QdPackData *pack, const QdSave *save,
                GError **error);

/* The one way in for whatever a player opens, pastes or drops. */
#pragma once

#include "formats/import.h"
#include "model/library/pack.h"

typedef enum {
  QD_ARRIVAL_GAME,  /* import->save, to resume */
  QD_ARRIVAL_LEVEL, /* a lone level, to play */
  QD_ARRIVAL_PACK,  /* to keep */
} QdArrivalKind;

typedef struct {
  char *name;       /* of its file, to show; NULL for text */
  QdImport *import; /* NULL if it could not be read, and then so is @pack */
  QdPack *pack;     /* its levels, under a title */
  GError *error;
  char *unsettled; /* plain text that the player should correct or decide about; else NULL */
} QdArrival;

/* Reads @file, or if that is NULL, @text, off the main thread. */
void qd_arrival_read_async(GFile *file, const char *text, GAsyncReadyCallback callback,
                           gpointer user_data);
/* The same for a text with choices, which came from the file @name if that is not NULL. */
void qd_arrival_read_typed_async(const char *name, const char *text, const QdPlainChoices *choices,
                                 GAsyncReadyCallback callback, gpointer user_data);
QdArrival *qd_arrival_read_finish(GAsyncResult *result);

void qd_arrival_free(QdArrival *arrival);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdArrival, qd_arrival_free)

/* Why there is nothing to play or to keep; NULL if there is. */
const char *qd_arrival_get_refusal(const QdArrival *arrival);

/* These need an import. */
QdArrivalKind qd_arrival_get_kind(const QdArrival *arrival);

/* What was changed or left out in the reading, as paragraphs under a new @heading; or NULL. */
char *qd_arrival_report(const QdArrival *arrival, char **heading);

/* Where a pack in My Levels came from, so that its next version finds it, and the player's own
 * edits can be told from its author's. It is kept in the stored file, and is never exported. */
#pragma once

#include "formats/pack.h"

/* The pack as it was received. */
typedef struct {
  char *id;
  char *title;
  char *digest;
} QdOrigin;

QdOrigin *qd_origin_new(const char *id, const char *title, const char *digest);
void qd_origin_free(QdOrigin *origin);

/* Takes it out of @data's unknown keys; NULL if there is none. */
QdOrigin *qd_origin_take(QdPackData *data);

/* Puts it among them. @origin may be NULL. */
void qd_origin_put(const QdOrigin *origin, QdPackData *data);

/* Generating candidates for the editor, one after another, off the main thread. None is a turned
 * copy of another, and a limit that the game sets is tied to par. The last unref stops it.
 *
 * Signals:
 *   found (const QdLevel *)
 *   ended: it has found enough, or no more, or was stopped */
#pragma once

#include "core/extent.h"
#include "core/idea.h"

typedef struct {
  QdRecipe recipe;
  QdIdea idea;         /* its layout and open cells are not read */
  const QdLevel *like; /* lends its palette and decoration; NULL, or of the recipe's game */
  gboolean keeps_layout;
  QdExtent area; /* of the layout, to deal afresh; 0 wide for all */
  guint count;
  double seconds; /* after which it gives up on a level */
} QdOrder;

#define QD_TYPE_GENERATOR (qd_generator_get_type())
G_DECLARE_FINAL_TYPE(QdGenerator, qd_generator, QD, GENERATOR, GObject)

/* Starts at once. */
QdGenerator *qd_generator_new(const QdOrder *order);

void qd_generator_stop(QdGenerator *self);
gboolean qd_generator_is_running(QdGenerator *self);

/* QdLevel */
const GPtrArray *qd_generator_get_levels(QdGenerator *self);

/* Why the last attempt failed; else NULL. */
const GError *qd_generator_get_error(QdGenerator *self);

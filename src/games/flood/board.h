/* What Flood and its duel share: tokens, spreading a colour, and reading the player's input. */
#pragma once

#include "games/flood/flood.h"

#define QD_FLOOD_MAX_CELLS (QD_MAX_SIDE * QD_MAX_SIDE)

/* Fills @neighbours with the indices of the cells beside @index, holes included; returns how many.
 */
static inline int
qd_flood_neighbours(const QdLevel *level, int index, int neighbours[QD_N_DIRECTIONS])
{
  int x = index % level->width;
  int n = 0;

  if (index >= level->width)
    neighbours[n++] = index - level->width;
  if (x > 0)
    neighbours[n++] = index - 1;
  if (x + 1 < level->width)
    neighbours[n++] = index + 1;
  if (index + level->width < qd_level_n_cells(level))
    neighbours[n++] = index + level->width;
  return n;
}

/* Gives @player's region, which holds @origin, this colour and the free cells of it that it then
 * touches. The colour must be new to the region. Returns the region's size. */
int qd_flood_spread(QdState *state, int player, QdPoint origin, int colour, GPtrArray *phases);

/* Appends the cells (QdPoint) that the player in turn would gain by @move, or else all the free
 * cells of that colour. */
void qd_flood_mark_move(const QdState *state, QdMove move, GArray *points);

/* Appends the cells (QdPoint) that holes cut off from the start. */
void qd_flood_find_cut_off(const QdLevel *level, GArray *points);

gboolean qd_flood_check_colours(const QdLevel *level, GError **error);

/* The translated name of a colour of this level. */
char *qd_flood_name_colour(const QdLevel *level, int colour);

gboolean qd_flood_parse_colour(const char *text, guint32 *colour);
void qd_flood_format_colour(guint32 colour, char text[QD_TOKEN_SIZE]);
void qd_flood_interpret(const QdState *state, const QdInput *input, GArray *moves);
char *qd_flood_describe_move(const QdState *state, QdMove move);
int qd_flood_get_buttons(const QdLevel *level, QdCell buttons[QD_MAX_PALETTE]);

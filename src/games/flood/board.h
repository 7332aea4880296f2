/* What Flood and its duel share: tokens, spreading a colour, and reading the player's input. */
#pragma once

#include "games/flood/flood.h"

#define QD_FLOOD_MAX_CELLS (QD_MAX_SIDE * QD_MAX_SIDE)

/* The indices of the cells beside @index, holes included. Past the edge, @index stands in. */
static inline void
qd_flood_neighbours(const QdLevel *level, int index, int neighbours[QD_N_DIRECTIONS])
{
  int x = (int)((guint)index % (guint)level->width);

  neighbours[QD_UP] = index >= level->width ? index - level->width : index;
  neighbours[QD_DOWN] =
      index + level->width < qd_level_n_cells(level) ? index + level->width : index;
  neighbours[QD_LEFT] = index - (x > 0);
  neighbours[QD_RIGHT] = index + (x + 1 < level->width);
}

/* Gives @player's region, which holds @origin, this colour and the free cells of it that it then
 * touches. The colour must be new to the region. Returns the region's size. */
int qd_flood_spread(QdState *state, int player, QdPoint origin, int colour, GPtrArray *phases);

/* Appends the cells (QdPoint) that the player in turn would gain by @move, or else all the free
 * cells of that colour. */
void qd_flood_mark_move(const QdState *state, QdMove move, GArray *points);

/* The first cell of the largest of the parts into which holes cut the board. */
QdPoint qd_flood_find_largest_part(const QdLevel *level);

/* Appends the cells (QdPoint) that holes cut off from the start, or without one, from that part. */
void qd_flood_find_cut_off(const QdLevel *level, GArray *points);

gboolean qd_flood_check_colours(const QdLevel *level, GError **error);

gboolean qd_flood_parse_colour(const char *text, guint32 *colour);
void qd_flood_format_colour(guint32 colour, char text[QD_TOKEN_SIZE]);
void qd_flood_interpret(const QdState *state, const QdInput *input, GArray *moves);
char *qd_flood_describe_move(const QdState *state, QdMove move);
int qd_flood_get_buttons(const QdLevel *level, QdCell buttons[QD_MAX_PALETTE]);
int qd_flood_find_button(QdMove move);
int qd_flood_count_gain(const QdState *state, int number);

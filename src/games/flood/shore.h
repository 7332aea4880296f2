/* Playing on the graph of regions, in time linear in the board. */
#pragma once

#include "games/flood/regions.h"

/* For each colour, the regions that border on the flood. */
typedef struct {
  const QdFloodRegions *regions;
  GArray *moves; /* may be NULL */
  guint8 seen[QD_FLOOD_MAX_CELLS];
  guint16 waiting[QD_FLOOD_MAX_CELLS]; /* colour c's list begins at regions->first[c] */
  int n_waiting[QD_FLOOD_MAX_COLOURS];
  int n_unseen[QD_FLOOD_MAX_COLOURS];
  int gain[QD_FLOOD_MAX_COLOURS];
} QdFloodShore;

/* @shore has its regions and moves, and is otherwise zeroed. */
void qd_flood_shore_begin(QdFloodShore *shore);

/* Makes @to the same position, which records no moves. */
void qd_flood_shore_copy(const QdFloodShore *from, QdFloodShore *to);

/* Appends the move for @colour (from 0). FALSE, and no move, if it gains nothing. */
gboolean qd_flood_shore_play(QdFloodShore *shore, int colour);

/* Appends the moves for these colours (from 0), and puts in each colour's last move as soon as it
 * takes all that is left of that colour. Moves that would gain nothing are left out. */
void qd_flood_spell_out(const QdFloodRegions *regions, const guint8 *colours, int n_colours,
                        GArray *moves);

/* Playing on the graph of regions, in time linear in the board. */
#pragma once

#include "games/flood/regions.h"

void qd_flood_play_greedily(const QdFloodRegions *regions, GArray *moves);

/* Appends the moves for these colours (from 0), and puts in each colour's last move as soon as it
 * takes all that is left of that colour. Moves that would gain nothing are left out. */
void qd_flood_spell_out(const QdFloodRegions *regions, const guint8 *colours, int n_colours,
                        GArray *moves);

/* Small typed patterns on a board of the classic size. */
#pragma once

#include "games/match/match.h"
#include "shared.h"

#define DESIGN (qd_match_rules.design)

/* @rows at the top left of a 9×9 board. The other cells, and those typed as “=”, are green, blue
 * and orange along diagonals: green where x + y is a multiple of 3, then blue, then orange. */
QdLevel *typed_on_gems(const char *rows);

/* @rows at the top left of a 9×9 board of holes, without refills. */
QdLevel *typed_puzzle(const char *rows);

/* Asserts that @cells hold what typed_puzzle() makes of @rows. */
void assert_puzzle(const QdLevel *level, const QdCell *cells, const char *rows);

/* The default level, dealt from @seed. */
QdLevel *typed_classic(int seed);

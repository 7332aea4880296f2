/* Typed boards and moves for tests. Each function aborts on text that it cannot read. */
#pragma once

#include "games/registry.h"

/* Rows are separated by “/” and cells by spaces: "1 2 / 2 1". The level is not validated. */
QdLevel *test_level(const char *game, const char *rows);

void test_set_option(QdLevel *level, const char *key, gint64 value);
void test_set_knob(QdRecipe *recipe, const char *key, gint64 value);

/* Moves are separated by spaces. */
GArray *test_moves(const QdRules *rules, const char *text);

/* The position after @moves from the start of @level, which must be valid. */
QdState *test_play(const QdLevel *level, const char *moves);

/* The cells, written as test_level() reads them. */
char *test_format_board(const QdLevel *level, const QdCell *cells);

void test_assert_board(const QdLevel *level, const QdCell *cells, const char *rows);

/* Applies the game's brush with this id. */
void test_paint(QdLevel *draft, const char *brush_id, QdPoint from, QdPoint at, gboolean erase);

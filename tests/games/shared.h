/* What the tests of several games need. Each function aborts on what it cannot do. */
#pragma once

#include "support.h"

/* From the start of @level, which must be valid. */
QdAnswer *test_solve(const QdLevel *level, QdBudget budget);

/* The position after @line (QdMove) from the start of @level. */
QdState *test_replay(const QdLevel *level, const GArray *line);
void test_assert_wins(const QdLevel *level, const GArray *line);

void test_assert_fingerprint(const QdLevel *level, const char *expected);

/* Day 0 is the first Monday on which the daily puzzles follow the week. */
QdLevel *test_daily(const QdRules *rules, int day);

/* Each title with its end: “Place 1 (3). Place 2 and 3 together (7).” */
char *test_describe_legs(const GArray *legs);

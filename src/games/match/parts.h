/* The entries of the rules table that have files of their own. */
#pragma once

#include "games/match/match.h"

#define QD_MATCH_MAX_TARGET 10000000

enum {
  QD_MATCH_KNOB_MOVES,
  QD_MATCH_KNOB_TARGET,
  QD_MATCH_KNOB_COLOURS,
  QD_MATCH_N_KNOBS,
};

extern const QdOption qd_match_knobs[QD_MATCH_N_KNOBS];
extern const QdDesign qd_match_design;
extern const QdMethod qd_match_method;

void qd_match_solve(const QdState *state, QdSearch *search);
QdLevel *qd_match_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);
QdLevel *qd_match_make_timed_level(guint64 seed);

/* player.c */
gboolean qd_match_advise(const QdState *state, int strength, const QdBudget *budget, QdMove *move);

/* count.c */
gboolean qd_match_count(const QdState *start, const QdAnswer *best, const QdBudget *budget,
                        QdSolutions *solutions);

/* stars.c */
const QdRanking *qd_match_choose_ranking(const QdLevel *level);
gboolean qd_match_default_stars(const QdLevel *level, int stars[QD_N_STARS]);

/* text.c */
gboolean qd_match_parse_cell(const char *token, QdCell *cell);
void qd_match_format_cell(QdCell cell, char token[QD_TOKEN_SIZE]);
gboolean qd_match_parse_move(const char *text, QdMove *move);
void qd_match_format_move(QdMove move, char text[QD_TOKEN_SIZE]);
char *qd_match_describe_cell(const QdLevel *level, const QdCell *cells, QdPoint at);
char *qd_match_describe_move(const QdState *state, QdMove move);

/* The entries of the rules table that have files of their own. */
#pragma once

#include "games/match/match.h"

#define QD_MATCH_MAX_TARGET 10000000
#define QD_MATCH_MAX_COLLECT 9999

enum {
  QD_MATCH_KNOB_MOVES,
  QD_MATCH_KNOB_TARGET,
  QD_MATCH_KNOB_COLOURS,
  QD_MATCH_KNOB_ACORNS,
  QD_MATCH_KNOB_CHAINS,
  QD_MATCH_KNOB_MOSS,
  QD_MATCH_N_KNOBS,
};

extern const QdOption qd_match_knobs[QD_MATCH_N_KNOBS];
extern const QdDesign qd_match_design;
extern const QdMethod qd_match_method;

void qd_match_solve(const QdState *state, QdSearch *search);
QdLevel *qd_match_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);
QdLevel *qd_match_make_timed_level(guint64 seed);

/* daily.c */
QdLevel *qd_match_daily(GDateWeekday weekday, guint64 seed, const QdBudget *budget, GError **error);

/* scatter.c */
/* Adds @n of @what (an acorn, moss, a crate, a chain or jelly) where there are plain random gems,
 * as mirror images as far as the number allows. */
void qd_match_scatter(QdLevel *level, QdCell what, int n, QdRng *rng);

/* goals.c */
gint64 qd_match_get_goal(const QdLevel *draft, int option);
void qd_match_set_goal(QdLevel *draft, int option, gint64 amount);
/* Whether it has any but a score and an empty board. */
gboolean qd_match_has_side_goals(const QdLevel *draft);
int qd_match_count_pieces(const QdLevel *level, QdPieceCount counts[QD_MAX_PIECE_COUNTS]);
char *qd_match_explain(const QdLevel *level);
gboolean qd_match_add_leftovers(const QdLevel *level, guint64 seed, const QdBudget *budget,
                                int *counts);
gboolean qd_match_aim(QdLevel *draft, double win_rate, int n_games, const QdBudget *budget);

/* backwards.c */
/* Both make @draft a puzzle whose board is to be cleared. The first adds gems that the swap of two
 * neighbours takes away again, as high up as they can lie; if there are none, nothing changes. The
 * second starts from an empty board. */
void qd_match_unplay(QdLevel *draft, QdPoint from, QdPoint to);
void qd_match_unplay_at_random(QdLevel *draft, int n_moves, QdRng *rng);

/* roll.c */
void qd_match_roll(QdLevel *draft, const QdRoll *roll);
void qd_match_vary(QdLevel *draft, const QdRoll *roll);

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
const char *qd_match_name_colour(QdMatchKind kind); /* translated */
char *qd_match_describe_cell(const QdLevel *level, const QdCell *cells, QdPoint at);
char *qd_match_describe_move(const QdState *state, QdMove move);

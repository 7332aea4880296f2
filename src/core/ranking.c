#include "core/ranking.h"

#include <glib/gi18n.h>

#include "core/level.h"

static int
order(int a, int b)
{
  return (a > b) - (a < b);
}

static int
measure_moves(QdOutcome outcome)
{
  return outcome.n_moves - MAX(outcome.par, 0);
}

static int
compare_moves(QdOutcome a, QdOutcome b)
{
  int by_par = order(measure_moves(b), measure_moves(a));

  return by_par != 0 ? by_par : order(b.n_moves, a.n_moves);
}

static char *
describe_moves(QdPhrase phrase, QdOutcome outcome)
{
  int n = outcome.n_moves;

  switch (phrase) {
  case QD_PHRASE_FIGURE:
    return g_strdup_printf(ngettext("%'d move", "%'d moves", n), n);
  case QD_PHRASE_BEST:
    return g_strdup_printf(ngettext("Best: %'d move", "Best: %'d moves", n), n);
  case QD_PHRASE_SOLVED:
    return g_strdup_printf(ngettext("Solved in %'d move", "Solved in %'d moves", n), n);
  case QD_PHRASE_RECORD:
    if (outcome.par == QD_NO_PAR)
      return describe_moves(QD_PHRASE_FIGURE, outcome);
    return g_strdup_printf(ngettext("%'d move (par %'d)", "%'d moves (par %'d)", n), n,
                           outcome.par);
  case QD_PHRASE_SHARED:
    return g_strdup_printf(ngettext("%d move, par %d", "%d moves, par %d", n), n, outcome.par);
  default:
    g_return_val_if_reached(NULL);
  }
}

static char *
describe_next_star_moves(int threshold)
{
  return g_strdup_printf(ngettext("Next star at %'d move", "Next star at %'d moves", threshold),
                         threshold);
}

const QdRanking qd_fewest_moves = {
  .compare = compare_moves,
  .measure = measure_moves,
  .direction = -1,
  .has_par = TRUE,
  .describe = describe_moves,
  .describe_next_star = describe_next_star_moves,
  .thresholds_label = N_("The most moves that earn each"),
  .measure_label = N_("Moves over Par"),
};

static int
measure_score(QdOutcome outcome)
{
  return outcome.score;
}

static int
compare_scores(QdOutcome a, QdOutcome b)
{
  return order(a.score, b.score);
}

static char *
describe_score(QdPhrase phrase, QdOutcome outcome)
{
  int score = outcome.score;

  if (phrase == QD_PHRASE_BEST)
    return g_strdup_printf(_("Best score: %'d"), score);
  return g_strdup_printf(ngettext("%'d point", "%'d points", score), score);
}

static char *
describe_next_star_score(int threshold)
{
  return g_strdup_printf(ngettext("Next star at %'d point", "Next star at %'d points", threshold),
                         threshold);
}

const QdRanking qd_highest_score = {
  .compare = compare_scores,
  .measure = measure_score,
  .direction = 1,
  .keeps_score = TRUE,
  .spends_moves = TRUE,
  .describe = describe_score,
  .describe_next_star = describe_next_star_score,
  .thresholds_label = N_("The score that earns each"),
  .measure_label = N_("Scores"),
};

static int
measure_pace(QdOutcome outcome)
{
  return outcome.n_moves;
}

static int
compare_paces(QdOutcome a, QdOutcome b)
{
  return a.n_moves != b.n_moves ? order(b.n_moves, a.n_moves) : compare_scores(a, b);
}

static char *
describe_pace(QdPhrase phrase, QdOutcome outcome)
{
  outcome.par = QD_NO_PAR;
  return describe_moves(phrase == QD_PHRASE_SHARED ? QD_PHRASE_FIGURE : phrase, outcome);
}

const QdRanking qd_quickest_win = {
  .compare = compare_paces,
  .measure = measure_pace,
  .direction = -1,
  .keeps_score = TRUE,
  .spends_moves = TRUE,
  .describe = describe_pace,
  .describe_next_star = describe_next_star_moves,
  .thresholds_label = N_("The most moves that earn each"),
  .measure_label = N_("Moves"),
};

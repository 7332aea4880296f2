/* The classic game: a random board, dealt until the solver wins it. */
#include <glib/gi18n.h>

#include "core/deadline.h"
#include "core/error.h"
#include "core/rng.h"
#include "games/match/parts.h"

/* Random swaps seldom reach it in the classic game, and the ordinary player mostly does. */
#define FREE_PLAY_TARGET 14000

#define MAX_MOVES 200
#define MAX_DEALS 8
#define MAX_NODES 1200000 /* for one deal; each gets half as many again as the one before */

/* Enough for a first line through the largest board with the fewest colours, and for a beam about
 * sixteen wide on the classic one. */
#define NODES_PER_MOVE_AND_CELL 20

const QdOption qd_match_knobs[QD_MATCH_N_KNOBS] = {
  { "moves", N_("Moves"), QD_OPTION_INT, 1, MAX_MOVES, QD_MATCH_CLASSIC_MOVES, NULL, TRUE },
  { "target", N_("Target Score"), QD_OPTION_INT, 1, QD_MATCH_MAX_TARGET, QD_MATCH_CLASSIC_TARGET,
    NULL, TRUE, .suggested = FREE_PLAY_TARGET },
  { "colors", N_("Colours"), QD_OPTION_INT, 3, QD_MATCH_N_COLOURS, QD_MATCH_N_COLOURS, NULL, TRUE },
  { "acorns", N_("Acorns"), QD_OPTION_INT, 0, 8, 0, NULL, TRUE },
  { "chains", N_("Chained Gems"), QD_OPTION_INT, 0, 24, 0, NULL, TRUE },
  { "moss", N_("Moss"), QD_OPTION_INT, 0, 16, 0, NULL, TRUE },
};

QdLevel *
qd_match_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error)
{
  g_autoptr(QdLevel) level = qd_level_new(&qd_match_rules, recipe->width, recipe->height);
  QdDeadline deadline = qd_deadline_start(budget);
  QdRng rng = qd_rng_seeded(recipe->seed);

  level->move_limit = (int)recipe->knobs[QD_MATCH_KNOB_MOVES];
  level->options[QD_MATCH_OPTION_TARGET] = recipe->knobs[QD_MATCH_KNOB_TARGET];
  level->options[QD_MATCH_OPTION_COLOURS] = recipe->knobs[QD_MATCH_KNOB_COLOURS];
  qd_match_design.clear(level);

  guint64 nodes = (guint64)NODES_PER_MOVE_AND_CELL * level->move_limit * qd_level_n_cells(level);

  for (int deal = 0; deal < MAX_DEALS && nodes <= MAX_NODES; deal++, nodes += nodes / 2) {
    g_autoptr(QdLevel) dealt = qd_level_copy(level);
    QdBudget effort = qd_deadline_budget(&deadline, nodes);

    dealt->options[QD_MATCH_OPTION_SEED] = qd_rng_below(&rng, G_MAXINT32);
    qd_match_scatter(dealt, QD_MATCH_ACORN, (int)recipe->knobs[QD_MATCH_KNOB_ACORNS], &rng);
    qd_match_scatter(dealt, QD_MATCH_MOSS, (int)recipe->knobs[QD_MATCH_KNOB_MOSS], &rng);
    qd_match_scatter(dealt, QD_MATCH_CHAIN, (int)recipe->knobs[QD_MATCH_KNOB_CHAINS], &rng);
    effort.fast = TRUE;

    g_autoptr(QdState) start = qd_state_new(dealt);
    g_autoptr(QdAnswer) answer = qd_solve(start, &effort, NULL, NULL, NULL);

    if (!qd_deadline_check(&deadline, error))
      return NULL;
    if (qd_answer_wins(answer)) {
      qd_level_take_answer(dealt, answer);
      return g_steal_pointer(&dealt);
    }
  }
  g_set_error(error, QD_ERROR, QD_ERROR_NOT_FOUND,
              _("No board was found that reaches this target. Lower it, or allow more moves."));
  return NULL;
}

QdLevel *
qd_match_make_timed_level(guint64 seed)
{
  int side = qd_match_rules.default_side;
  QdLevel *level = qd_level_new(&qd_match_rules, side, side);

  level->move_limit = QD_MAX_MOVE_LIMIT;
  level->options[QD_MATCH_OPTION_TARGET] = 1;
  level->options[QD_MATCH_OPTION_SEED] = (gint64)(seed & G_MAXINT32);
  qd_match_design.clear(level);
  return level;
}

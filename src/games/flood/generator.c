#include "games/flood/generator.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/rng.h"
#include "games/flood/board.h"

#define PAR_NODES 300000

static const QdChoice limits[] = {
  /* Translators: a level has no move limit. */
  { "none", N_("No Limit") },
  /* Translators: par is the length of the shortest known solution. */
  { "0", N_("Par") },
  { "2", N_("Par + 2") },
  { "5", N_("Par + 5") },
  { NULL },
};
static const int limit_slack[] = { -1, 0, 2, 5 };

const QdOption qd_flood_knobs[QD_FLOOD_N_KNOBS] = {
  [QD_FLOOD_KNOB_COLOURS] = { "colors", N_("Colours"), QD_OPTION_INT, 2, QD_FLOOD_MAX_COLOURS, 6,
                              .free_play = TRUE },
  [QD_FLOOD_KNOB_PAR] = { "par", N_("Par"), QD_OPTION_INT, 1, QD_FLOOD_MAX_CELLS - 1, 0 },
  [QD_FLOOD_KNOB_LIMIT] = { "limit", N_("Move Limit"), QD_OPTION_CHOICE, .choices = limits,
                            .free_play = TRUE },
};

QdLevel *
qd_flood_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error)
{
  QdRng rng = qd_rng_seeded(recipe->seed);
  g_autoptr(QdLevel) level = qd_level_new(recipe->rules, recipe->width, recipe->height);
  int slack = limit_slack[recipe->knobs[QD_FLOOD_KNOB_LIMIT]];
  int par = (int)recipe->knobs[QD_FLOOD_KNOB_PAR];

  for (int attempt = 0; attempt < 1000; attempt++) {
    for (int i = 0; i < qd_level_n_cells(level); i++)
      level->cells[i] = 1 + qd_rng_below(&rng, recipe->knobs[QD_FLOOD_KNOB_COLOURS]);

    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(QdAnswer) answer =
        qd_solve(start, &(QdBudget){ .nodes = PAR_NODES }, NULL, NULL, NULL);

    qd_level_take_answer(level, answer);
    if (par ? level->par == par : level->par > 0) {
      level->move_limit = slack < 0 ? 0 : level->par + slack;
      return g_steal_pointer(&level);
    }
  }
  g_set_error_literal(error, QD_ERROR, QD_ERROR_NOT_FOUND, _("No such board was found"));
  return NULL;
}

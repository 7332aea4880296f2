/* Elimination gives one solution or a witness that there is none. Every other solution differs from
 * it by presses that change nothing, so the shortest is the lightest of those sums. */
#include <glib/gi18n.h>

#include "games/lights/parts.h"
#include "games/lights/solver/lightest.h"
#include "games/lights/solver/system.h"

/* About half a minute of work: beyond it, waiting for a proof is pointless. */
#define MAX_BINARY_SUMS ((guint64)1 << 36)
#define MAX_TERNARY_SUMS ((guint64)1 << 34)
#define N_EXCHANGES 4000

static char *
explain(int states, guint n_cells)
{
  if (n_cells == 1)
    return g_strdup(_("No press reaches one of the lights"));
  if (states == 3) {
    return g_strdup_printf(
        ngettext(
            "Add up a set of %u cell, some perhaps twice: the sum is not a multiple of three, and presses change it only in threes",
            "Add up a set of %u cells, some perhaps twice: the sum is not a multiple of three, and presses change it only in threes",
            n_cells),
        n_cells);
  }
  return g_strdup_printf(
      ngettext(
          "Among a set of %u cell an odd number is lit, and every press toggles an even number",
          "Among a set of %u cells an odd number is lit, and every press toggles an even number",
          n_cells),
      n_cells);
}

static void
refute(const QdLevel *level, const QdVector *witness, QdSearch *search)
{
  g_autoptr(GArray) points = qd_points_new();
  QdBits cells = qd_vector_support(witness);

  QD_BITS_FOREACH (cell, &cells) {
    QdPoint at = qd_level_point(level, cell);

    g_array_append_val(points, at);
  }

  g_autofree char *reason = explain(qd_lights_get_states(level), points->len);

  qd_search_refute(search, reason, points);
}

static void
offer(const QdLevel *level, const QdVector *presses, QdSearch *search)
{
  g_autoptr(GArray) moves = qd_lights_list_presses(level, presses);

  qd_search_offer(search, (const QdMove *)moves->data, moves->len);
}

void
qd_lights_solve(const QdState *state, QdSearch *search)
{
  g_autoptr(QdLightsSystem) system = qd_lights_system_new(state->level);
  QdVector need = qd_lights_read_board(state->level, state->cells);
  QdVector presses;
  QdVector rest = qd_lights_system_reduce(system, &need, &presses);

  if (qd_vector_count(&rest) > 0) {
    QdVector witness = qd_lights_system_witness(system, &rest);

    refute(state->level, &witness, search);
    return;
  }

  QdLightest task = { .states = system->states,
                      .basis = system->quiet,
                      .n_basis = system->nullity,
                      .n_exchanges = N_EXCHANGES,
                      .floor = qd_lights_system_bound(system, &need),
                      .search = search };
  gboolean proved = qd_lightest_find(&task, &presses);

  offer(state->level, &presses, search);
  if (!proved)
    qd_search_raise_bound(search, task.floor);
  if (!proved && !qd_search_get_budget(search)->fast) {
    task.max_sums = system->states == 2 ? MAX_BINARY_SUMS : MAX_TERNARY_SUMS;
    task.n_exchanges *= 10;
    proved = qd_lightest_find(&task, &presses);
    offer(state->level, &presses, search);
  }
  if (proved)
    qd_search_prove(search);
}

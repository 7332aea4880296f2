/* Elimination gives one solution or a witness that there is none. Every other solution differs from
 * it by presses that change nothing, so the shortest is the lightest of those sums. */
#include <glib/gi18n.h>

#include "games/lights/parts.h"
#include "games/lights/solver/lightest.h"
#include "games/lights/solver/system.h"

/* About half a minute of work: beyond it, waiting for a proof is pointless. */
#define MAX_EXACT_NULLITY 36
#define N_EXCHANGES 4000

static void
refute(const QdLevel *level, const QdBits *witness, QdSearch *search)
{
  g_autoptr(GArray) points = qd_points_new();

  QD_BITS_FOREACH (cell, witness) {
    QdPoint at = qd_level_point(level, cell);

    g_array_append_val(points, at);
  }

  g_autofree char *reason = g_strdup_printf(
      ngettext(
          "Among a set of %u cell an odd number is lit, and every press toggles an even number",
          "Among a set of %u cells an odd number is lit, and every press toggles an even number",
          points->len),
      points->len);

  qd_search_refute(search, points->len == 1 ? _("No press reaches one of the lights") : reason,
                   points);
}

static void
offer(const QdLevel *level, const QdBits *presses, QdSearch *search)
{
  g_autoptr(GArray) moves = qd_lights_list_presses(level, presses);

  qd_search_offer(search, (const QdMove *)moves->data, moves->len);
}

void
qd_lights_solve(const QdState *state, QdSearch *search)
{
  g_autoptr(QdLightsSystem) system = qd_lights_system_new(state->level);
  QdBits lit = qd_lights_read_board(state->level, state->cells);
  QdBits presses;
  QdBits rest = qd_lights_system_reduce(system, &lit, &presses);

  if (qd_bits_count(&rest) > 0) {
    QdBits witness = qd_lights_system_witness(system, &rest);

    refute(state->level, &witness, search);
    return;
  }

  QdLightest task = { .basis = system->quiet,
                      .n_basis = system->nullity,
                      .n_exchanges = N_EXCHANGES,
                      .floor = qd_lights_system_bound(system, &lit),
                      .search = search };
  gboolean proved = qd_lightest_find(&task, &presses);

  offer(state->level, &presses, search);
  if (!proved)
    qd_search_raise_bound(search, task.floor);
  if (!proved && !qd_search_get_budget(search)->fast) {
    task.max_exact = MAX_EXACT_NULLITY;
    task.n_exchanges *= 10;
    proved = qd_lightest_find(&task, &presses);
    offer(state->level, &presses, search);
  }
  if (proved)
    qd_search_prove(search);
}

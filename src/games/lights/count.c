/* Solutions differ by presses that change nothing, so a Gray code visits them all. */
#include "core/deadline.h"
#include "games/lights/parts.h"
#include "games/lights/solver/system.h"

#define SUMS_PER_NODE 8
#define SUMS_BETWEEN_CHECKS 4096
/* With no node budget: about a minute's work. */
#define MAX_SUMS ((guint64)1 << 29)

gboolean
qd_lights_count(const QdState *start, const QdAnswer *best, const QdBudget *budget,
                QdSolutions *solutions)
{
  const QdLevel *level = start->level;
  g_autoptr(QdLightsSystem) system = qd_lights_system_new(level);
  QdDeadline deadline = qd_deadline_start(budget);
  QdVector presses = qd_lights_sum_presses(level, best->moves);
  QdBits pressed = qd_vector_support(&presses);
  guint64 n_sums = qd_count_sums(system->nullity, system->states);
  guint64 n_found = 1;

  g_ptr_array_add(solutions->lines, g_array_copy(best->moves));
  if (best->verdict != QD_VERDICT_OPTIMAL ||
      n_sums > (budget->nodes ? budget->nodes * SUMS_PER_NODE : MAX_SUMS))
    return TRUE;

  for (guint64 step = 1; step < n_sums; step++) {
    if (step % SUMS_BETWEEN_CHECKS == 0 && qd_deadline_passed(&deadline))
      return TRUE;
    qd_vector_add(&presses, &system->quiet[qd_gray_step(step, system->states)], 1, system->states);
    if (qd_vector_weigh(&presses) != (int)best->moves->len)
      continue;

    QdBits support = qd_vector_support(&presses);

    qd_bits_or(&pressed, &support);
    if (++n_found <= QD_MAX_SOLUTIONS)
      g_ptr_array_add(solutions->lines, qd_lights_list_presses(level, &presses));
  }
  solutions->exact = n_found <= QD_MAX_SOLUTIONS;
  solutions->n_best_first_moves = qd_bits_count(&pressed);
  return TRUE;
}

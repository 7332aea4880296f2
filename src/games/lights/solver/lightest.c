/* The basis first falls into parts that share no cell, which are minimised one by one, by weighing
 * every sum (sums.h).
 *
 * Where that is too much, information-set decoding finds a light vector without a proof: keep the
 * vector 0 at each basis vector's own cell, and keep changing which cells those are. */
#include "games/lights/solver/lightest.h"

#include "core/rng.h"
#include "games/lights/solver/sums.h"

#define ALWAYS_EXACT_SUMS (1 << 20)

static void
try_exchanges(QdPart *part)
{
  int states = part->task->states;
  QdRng rng = qd_rng_seeded(part->n_basis);
  QdVector vector = part->best;

  for (int round = 0;
       round < part->task->n_exchanges && qd_part_spend(part, part->n_basis * (states - 1) / 16);
       round++) {
    const QdVector *chosen = &part->basis[round % part->n_basis];
    QdBits members = qd_vector_support(chosen);
    int pivot = qd_bits_pick(&members, &rng);

    qd_vector_cancel(&vector, chosen, pivot, states);
    qd_part_consider(part, &vector);
    for (QdVector *other = part->basis; other < part->basis + part->n_basis; other++) {
      QdVector sum = vector;

      if (other != chosen)
        qd_vector_cancel(other, chosen, pivot, states);
      for (int times = 1; times < states; times++) {
        qd_vector_add(&sum, other, 1, states);
        qd_part_consider(part, &sum);
      }
    }
  }
}

/* Moves all that is connected to the first of @n_left vectors to the front. */
static void
gather(QdPart *part, int n_left)
{
  part->support = qd_vector_support(&part->basis[0]);
  part->n_basis = 1;
  for (int before = 0; before < part->n_basis;) {
    before = part->n_basis;
    for (int i = part->n_basis; i < n_left; i++) {
      QdBits support = qd_vector_support(&part->basis[i]);

      if (qd_bits_meet(&support, &part->support)) {
        QdVector vector = part->basis[i];

        qd_bits_or(&part->support, &support);
        part->basis[i] = part->basis[part->n_basis];
        part->basis[part->n_basis++] = vector;
      }
    }
  }
}

gboolean
qd_lightest_find(const QdLightest *task, QdVector *vector)
{
  g_autofree QdVector *basis = g_memdup2(task->basis, task->n_basis * sizeof *basis);
  QdPart part = { .task = task, .best = *vector, .best_weight = qd_vector_weigh(vector) };
  gboolean (*try_every_sum)(QdPart *) =
      task->states == 2 ? qd_part_try_binary_sums : qd_part_try_ternary_sums;
  gboolean proved = TRUE;

  for (int done = 0; done < task->n_basis; done += part.n_basis) {
    part.basis = basis + done;
    gather(&part, task->n_basis - done);

    guint64 n_sums = qd_count_sums(part.n_basis, task->states);

    if (n_sums > ALWAYS_EXACT_SUMS)
      try_exchanges(&part);
    if (n_sums > MAX(task->max_sums, ALWAYS_EXACT_SUMS) || !try_every_sum(&part))
      proved = FALSE;
  }
  *vector = part.best;
  return proved || part.best_weight <= task->floor;
}

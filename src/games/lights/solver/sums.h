/* Weighs every sum of a part of a basis, for lightest.c. */
#pragma once

#include "games/lights/solver/lightest.h"

/* Basis vectors that share no cell with the others. */
typedef struct {
  const QdLightest *task;
  QdVector *basis;
  int n_basis;
  QdBits support;
  QdVector best;
  int best_weight;
} QdPart;

/* FALSE if the work should stop. */
static inline gboolean
qd_part_spend(const QdPart *part, guint64 nodes)
{
  return part->best_weight > part->task->floor &&
         (!part->task->search || qd_search_spend(part->task->search, nodes));
}

static inline void
qd_part_consider(QdPart *part, const QdVector *vector)
{
  int weight = qd_vector_weigh(vector);

  if (weight < part->best_weight) {
    part->best = *vector;
    part->best_weight = weight;
  }
}

/* Each is FALSE if it was stopped. */
gboolean qd_part_try_binary_sums(QdPart *part);
gboolean qd_part_try_ternary_sums(QdPart *part);

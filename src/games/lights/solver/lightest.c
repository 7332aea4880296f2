/* The basis first falls into parts that share no cell, which are minimised one by one.
 *
 * Trying every sum is a Walsh–Hadamard transform. Give each cell a signature: the basis vectors
 * that hold it. Adding the subset S flips the cell if S and the signature share an odd number, so
 * the transform of “+1 if clear, −1 if set”, filed by signature, is clear minus set cells for every
 * S at once. That costs a few additions a sum, however large the board. The transform is taken over
 * blocks that fit the cache, and a Gray code walks through the remaining vectors.
 *
 * Where that is too much, information-set decoding finds a light vector without a proof: keep the
 * vector clear at each basis vector's own cell, and keep changing which cells those are. */
#include "games/lights/solver/lightest.h"

#include "core/rng.h"

#define LANE_BITS 3
#define BLOCK_BITS 13
#define ALWAYS_EXACT 20

typedef gint16 Lanes __attribute__((vector_size(sizeof(gint16) << LANE_BITS)));

typedef struct {
  const QdLightest *task;
  QdBits *basis;
  int n_basis;
  QdBits support;
  QdBits best;
  int best_weight;
} Part;

/* FALSE if the work should stop. */
static gboolean
spend(const Part *part, guint64 nodes)
{
  return part->best_weight > part->task->floor &&
         (!part->task->search || qd_search_spend(part->task->search, nodes));
}

static void
consider(Part *part, const QdBits *vector)
{
  int weight = qd_bits_count(vector);

  if (weight < part->best_weight) {
    part->best = *vector;
    part->best_weight = weight;
  }
}

static void
transform(Lanes *table, int size)
{
  int step = 1;

  for (; step * 4 <= size; step *= 4) {
    for (Lanes *row = table; row < table + size; row += step * 4) {
      for (Lanes *at = row; at < row + step; at++) {
        Lanes a = at[0] + at[step];
        Lanes b = at[0] - at[step];
        Lanes c = at[step * 2] + at[step * 3];
        Lanes d = at[step * 2] - at[step * 3];

        at[0] = a + c;
        at[step] = b + d;
        at[step * 2] = a - c;
        at[step * 3] = b - d;
      }
    }
  }
  for (int i = 0; step < size && i < step; i++) {
    Lanes low = table[i];

    table[i] = low + table[i + step];
    table[i + step] = low - table[i + step];
  }
}

/* The subset with the largest entry above @record, which it raises; or -1. */
static int
find_record(const Lanes *table, int size, int *record)
{
  Lanes above = { 0 };
  int any = 0;
  int subset = -1;

  for (int i = 0; i < size; i++)
    above |= table[i] > (gint16)*record;
  for (int lane = 0; lane < 1 << LANE_BITS; lane++)
    any |= above[lane];
  for (int i = 0; any && i < size << LANE_BITS; i++) {
    int entry = table[i >> LANE_BITS][i % (1 << LANE_BITS)];

    if (entry > *record) {
      *record = entry;
      subset = i;
    }
  }
  return subset;
}

static gboolean
try_every_sum(Part *part)
{
  int n_inner = MIN(part->n_basis, BLOCK_BITS);
  int size = 1 << MAX(n_inner - LANE_BITS, 0);
  guint64 n_blocks = (guint64)1 << (part->n_basis - n_inner);
  Lanes table[1 << (BLOCK_BITS - LANE_BITS)];
  Lanes signs[2][1 << LANE_BITS];
  guint16 cells[QD_BITS_SIZE];
  guint16 signatures[QD_BITS_SIZE];
  QdBits vector = part->best;
  int n_cells = 0;
  int record = -QD_BITS_SIZE - 1;

  for (int i = 0; i < 1 << LANE_BITS; i++) {
    for (int lane = 0; lane < 1 << LANE_BITS; lane++)
      signs[0][i][lane] = __builtin_parity(i & lane) ? -1 : 1;
    signs[1][i] = -signs[0][i];
  }
  QD_BITS_FOREACH (cell, &part->support) {
    signatures[n_cells] = 0;
    for (int i = 0; i < n_inner; i++)
      signatures[n_cells] |= qd_bits_has(&part->basis[i], cell) << i;
    cells[n_cells++] = cell;
  }

  for (guint64 block = 1;; block++) {
    memset(table, 0, size * sizeof *table);
    for (int i = 0; i < n_cells; i++) {
      table[signatures[i] >> LANE_BITS] +=
          signs[qd_bits_has(&vector, cells[i])][signatures[i] % (1 << LANE_BITS)];
    }
    transform(table, size);

    int subset = find_record(table, size, &record);

    if (subset >= 0) {
      QdBits sum = vector;

      for (int i = 0; i < n_inner; i++) {
        if (subset >> i & 1)
          qd_bits_xor(&sum, &part->basis[i]);
      }
      consider(part, &sum);
    }
    if (block == n_blocks)
      return TRUE;
    if (!spend(part, 4))
      return FALSE;
    qd_bits_xor(&vector, &part->basis[n_inner + __builtin_ctzll(block)]);
  }
}

static int
pick_member(const QdBits *bits, QdRng *rng)
{
  int cell = qd_bits_next(bits, 0);

  for (guint32 skip = qd_rng_below(rng, qd_bits_count(bits)); skip > 0; skip--)
    cell = qd_bits_next(bits, cell + 1);
  return cell;
}

static void
try_exchanges(Part *part)
{
  QdRng rng = qd_rng_seeded(part->n_basis);
  QdBits vector = part->best;

  for (int round = 0; round < part->task->n_exchanges && spend(part, part->n_basis / 16); round++) {
    int chosen = round % part->n_basis;
    int pivot = pick_member(&part->basis[chosen], &rng);

    if (qd_bits_has(&vector, pivot))
      qd_bits_xor(&vector, &part->basis[chosen]);
    consider(part, &vector);
    for (int i = 0; i < part->n_basis; i++) {
      QdBits sum = vector;

      if (i != chosen && qd_bits_has(&part->basis[i], pivot))
        qd_bits_xor(&part->basis[i], &part->basis[chosen]);
      qd_bits_xor(&sum, &part->basis[i]);
      consider(part, &sum);
    }
  }
}

/* Moves all that is connected to the first of @n_left vectors to the front. */
static void
gather(Part *part, int n_left)
{
  part->support = part->basis[0];
  part->n_basis = 1;
  for (int before = 0; before < part->n_basis;) {
    before = part->n_basis;
    for (int i = part->n_basis; i < n_left; i++) {
      QdBits vector = part->basis[i];

      if (qd_bits_meet(&vector, &part->support)) {
        qd_bits_or(&part->support, &vector);
        part->basis[i] = part->basis[part->n_basis];
        part->basis[part->n_basis++] = vector;
      }
    }
  }
}

gboolean
qd_lightest_find(const QdLightest *task, QdBits *vector)
{
  g_autofree QdBits *basis = g_memdup2(task->basis, task->n_basis * sizeof *basis);
  Part part = { .task = task, .best = *vector, .best_weight = qd_bits_count(vector) };
  gboolean proved = TRUE;

  for (int done = 0; done < task->n_basis; done += part.n_basis) {
    part.basis = basis + done;
    gather(&part, task->n_basis - done);
    if (part.n_basis > ALWAYS_EXACT)
      try_exchanges(&part);
    if (part.n_basis > MAX(task->max_exact, ALWAYS_EXACT) || !try_every_sum(&part))
      proved = FALSE;
  }
  *vector = part.best;
  return proved || part.best_weight <= task->floor;
}

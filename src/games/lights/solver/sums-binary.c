/* With two states, trying every sum is a Walsh–Hadamard transform. Give each cell a signature: the
 * basis vectors that hold it. Adding the subset S flips the cell if S and the signature share an
 * odd number, so the transform of “+1 if clear, −1 if set”, filed by signature, is clear minus set
 * cells for every S at once. That costs a few additions a sum, however large the board. The
 * transform is taken over blocks that fit the cache, and a Gray code walks through the remaining
 * vectors. */
#include "games/lights/solver/sums.h"

#define LANE_BITS 3
#define BLOCK_BITS 13

typedef gint16 Lanes __attribute__((vector_size(sizeof(gint16) << LANE_BITS)));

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

gboolean
qd_part_try_binary_sums(QdPart *part)
{
  int n_inner = MIN(part->n_basis, BLOCK_BITS);
  int size = 1 << MAX(n_inner - LANE_BITS, 0);
  guint64 n_blocks = (guint64)1 << (part->n_basis - n_inner);
  Lanes table[1 << (BLOCK_BITS - LANE_BITS)];
  Lanes signs[2][1 << LANE_BITS];
  guint16 cells[QD_BITS_SIZE];
  guint16 signatures[QD_BITS_SIZE];
  QdVector vector = part->best;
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
      signatures[n_cells] |= qd_bits_has(&part->basis[i].ones, cell) << i;
    cells[n_cells++] = cell;
  }

  for (guint64 block = 1;; block++) {
    memset(table, 0, size * sizeof *table);
    for (int i = 0; i < n_cells; i++) {
      table[signatures[i] >> LANE_BITS] +=
          signs[qd_bits_has(&vector.ones, cells[i])][signatures[i] % (1 << LANE_BITS)];
    }
    transform(table, size);

    int subset = find_record(table, size, &record);

    if (subset >= 0) {
      QdVector sum = vector;

      for (int i = 0; i < n_inner; i++) {
        if (subset >> i & 1)
          qd_vector_add(&sum, &part->basis[i], 1, 2);
      }
      qd_part_consider(part, &sum);
    }
    if (block == n_blocks)
      return TRUE;
    if (!qd_part_spend(part, 4))
      return FALSE;
    qd_vector_add(&vector, &part->basis[n_inner + qd_gray_step(block, 2)], 1, 2);
  }
}

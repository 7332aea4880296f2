/* With three states, trying every sum is a Fourier transform over the integers modulo 3.
 *
 * A sum takes each basis vector 0, 1 or 2 times, and so adds to each cell the dot product of those
 * digits and the cell's signature: the numbers that the vectors have there. The table begins with
 * the cells filed by signature, as their weight after 0, 1 or 2 is added to each. A pass then turns
 * one digit of the signature into one of the sum. After the last, each entry holds a sum's weight.
 *
 * The first three vectors make the 27 lanes of an entry, and the next five index the table, which
 * fits the cache. A Gray code walks through any others. */
#include "games/lights/solver/sums.h"

#define LANE_DIGITS 3
#define N_USED_LANES 27
#define N_LANES 32
#define TABLE_DIGITS 5
#define TABLE_SIZE 243
#define NODES_PER_BLOCK 16

typedef gint16 Lanes __attribute__((vector_size(sizeof(gint16) * N_LANES), aligned(16)));

typedef struct {
  Lanes plus[3];
} Entry;

/* A cell of the part, and the two halves of its signature. */
typedef struct {
  guint16 cell;
  guint8 lanes;
  guint8 index;
} Member;

/* The numbers of @n_digits vectors from the @first at @cell, in base 3. */
static guint8
read_signature(const QdPart *part, int first, int n_digits, int cell)
{
  int signature = 0;

  for (int i = MIN(first + n_digits, part->n_basis) - 1; i >= first; i--)
    signature = 3 * signature + qd_vector_get(&part->basis[i], cell);
  return (guint8)signature;
}

/* For each signature, the weight of a cell that holds 0, in each lane. The spare lanes repeat the
 * first ones, and so never hold a new record. */
static void
weigh_signatures(Entry weights[N_USED_LANES])
{
  for (int signature = 0; signature < N_USED_LANES; signature++) {
    for (int lane = 0; lane < N_LANES; lane++) {
      /* Modulo 3, a number is its last digit. */
      int product = signature * lane + signature / 3 * (lane / 3) + signature / 9 * (lane / 9);

      for (int added = 0; added < 3; added++)
        weights[signature].plus[added][lane] = (gint16)((product + added) % 3);
    }
  }
}

static void
transform(Entry *table, int size)
{
  for (int step = 1; step < size; step *= 3) {
    for (Entry *row = table; row < table + size; row += step * 3) {
      for (Entry *at = row; at < row + step; at++) {
        Entry a = at[0], b = at[step], c = at[step * 2];

        at[0].plus[0] = a.plus[0] + b.plus[0] + c.plus[0];
        at[0].plus[1] = a.plus[1] + b.plus[1] + c.plus[1];
        at[0].plus[2] = a.plus[2] + b.plus[2] + c.plus[2];
        at[step].plus[0] = a.plus[0] + b.plus[1] + c.plus[2];
        at[step].plus[1] = a.plus[1] + b.plus[2] + c.plus[0];
        at[step].plus[2] = a.plus[2] + b.plus[0] + c.plus[1];
        at[step * 2].plus[0] = a.plus[0] + b.plus[2] + c.plus[1];
        at[step * 2].plus[1] = a.plus[1] + b.plus[0] + c.plus[2];
        at[step * 2].plus[2] = a.plus[2] + b.plus[1] + c.plus[0];
      }
    }
  }
}

/* The digits of the lightest sum below @record, which it lowers; or -1. */
static int
find_record(const Entry *table, int size, int *record)
{
  Lanes below = { 0 };
  int any = 0;
  int digits = -1;

  for (int i = 0; i < size; i++)
    below |= table[i].plus[0] - (gint16)*record;
  for (int lane = 0; lane < N_USED_LANES; lane++)
    any |= below[lane];
  for (int i = 0; any < 0 && i < size * N_USED_LANES; i++) {
    int weight = table[i / N_USED_LANES].plus[0][i % N_USED_LANES];

    if (weight < *record) {
      *record = weight;
      digits = i;
    }
  }
  return digits;
}

gboolean
qd_part_try_ternary_sums(QdPart *part)
{
  int n_inner = MIN(part->n_basis, LANE_DIGITS + TABLE_DIGITS);
  int size = (int)qd_count_sums(MAX(n_inner - LANE_DIGITS, 0), 3);
  guint64 n_blocks = qd_count_sums(part->n_basis - n_inner, 3);
  Entry table[TABLE_SIZE];
  Entry weights[N_USED_LANES];
  Member members[QD_BITS_SIZE];
  QdVector vector = part->best;
  int n_members = 0;
  int record = 2 * QD_BITS_SIZE + 1;

  weigh_signatures(weights);
  QD_BITS_FOREACH (cell, &part->support) {
    members[n_members++] = (Member){ cell, read_signature(part, 0, LANE_DIGITS, cell),
                                     read_signature(part, LANE_DIGITS, TABLE_DIGITS, cell) };
  }

  for (guint64 block = 1;; block++) {
    memset(table, 0, size * sizeof *table);
    for (const Member *member = members; member < members + n_members; member++) {
      int value = qd_vector_get(&vector, member->cell);

      for (int added = 0; added < 3; added++)
        table[member->index].plus[added] += weights[member->lanes].plus[(value + added) % 3];
    }
    transform(table, size);

    int digits = find_record(table, size, &record);

    if (digits >= 0) {
      QdVector sum = vector;

      for (int i = 0; i < n_inner; i++, digits /= 3)
        qd_vector_add(&sum, &part->basis[i], digits, 3);
      qd_part_consider(part, &sum);
    }
    if (block == n_blocks)
      return TRUE;
    if (!qd_part_spend(part, NODES_PER_BLOCK))
      return FALSE;
    qd_vector_add(&vector, &part->basis[n_inner + qd_gray_step(block, 3)], 1, 3);
  }
}

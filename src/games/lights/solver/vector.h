/* A number for each cell, modulo the states of a light: 2 or 3. It says how often each cell is
 * pressed, or how often each light must be toggled to go out. */
#pragma once

#include "games/lights/solver/bits.h"

typedef struct {
  QdBits ones;
  QdBits twos; /* empty with two states */
} QdVector;

static inline int
qd_vector_get(const QdVector *vector, int cell)
{
  return qd_bits_has(&vector->ones, cell) + 2 * qd_bits_has(&vector->twos, cell);
}

static inline void
qd_vector_set(QdVector *vector, int cell, int value)
{
  if (qd_bits_has(&vector->ones, cell) != (value == 1))
    qd_bits_flip(&vector->ones, cell);
  if (qd_bits_has(&vector->twos, cell) != (value == 2))
    qd_bits_flip(&vector->twos, cell);
}

/* The sum of the numbers: the moves that it takes, if they are presses. */
static inline int
qd_vector_weigh(const QdVector *vector)
{
  return qd_bits_count(&vector->ones) + 2 * qd_bits_count(&vector->twos);
}

/* The cells whose number is not 0. */
static inline QdBits
qd_vector_support(const QdVector *vector)
{
  QdBits support = vector->ones;

  qd_bits_or(&support, &vector->twos);
  return support;
}

static inline int
qd_vector_count(const QdVector *vector)
{
  return qd_bits_count(&vector->ones) + qd_bits_count(&vector->twos);
}

static inline int
qd_modulo(int number, int states)
{
  return (number % states + states) % states;
}

/* Adds 64 pairs of numbers modulo 3. */
static inline void
qd_trits_add(guint64 *ones, guint64 *twos, guint64 more_ones, guint64 more_twos)
{
  guint64 differ = (*ones | more_twos) ^ (*twos | more_ones);
  guint64 sum_ones = (*twos | more_twos) ^ differ;

  *twos = (*ones | more_ones) ^ differ;
  *ones = sum_ones;
}

/* Adds @other @times times; a negative number subtracts. */
static inline void
qd_vector_add(QdVector *restrict vector, const QdVector *restrict other, int times, int states)
{
  if (states == 2 && times % 2 != 0) {
    qd_bits_xor(&vector->ones, &other->ones);
  } else if (states == 3 && times % 3 != 0) {
    /* Doubling makes the ones and the twos change places. */
    gboolean doubled = qd_modulo(times, 3) == 2;
    const QdBits *ones = doubled ? &other->twos : &other->ones;
    const QdBits *twos = doubled ? &other->ones : &other->twos;

    for (int i = 0; i < QD_BITS_WORDS; i++)
      qd_trits_add(&vector->ones.words[i], &vector->twos.words[i], ones->words[i], twos->words[i]);
  }
}

/* Adds the multiple of @other that makes @vector 0 at @cell. Both 1 and 2 are their own inverses.
 */
static inline void
qd_vector_cancel(QdVector *vector, const QdVector *other, int cell, int states)
{
  int value = qd_vector_get(vector, cell);

  if (value != 0)
    qd_vector_add(vector, other, -value * qd_vector_get(other, cell), states);
}

/* How many sums there are of @n_vectors independent vectors, or G_MAXUINT64 if more than that. */
static inline guint64
qd_count_sums(int n_vectors, int states)
{
  guint64 n_sums = 1;

  for (int i = 0; i < n_vectors; i++) {
    if (!g_uint64_checked_mul(&n_sums, n_sums, states))
      return G_MAXUINT64;
  }
  return n_sums;
}

/* A Gray code: adding this vector of a basis at each @step, from 1, visits each of its sums once.
 */
static inline int
qd_gray_step(guint64 step, int states)
{
  int digit = 0;

  if (states == 2)
    return __builtin_ctzll(step);
  for (; step % 3 == 0; step /= 3)
    digit++;
  return digit;
}

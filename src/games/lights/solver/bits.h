/* A set of cells or of presses. */
#pragma once

#include "core/rng.h"
#include "games/lights/lights.h"

#define QD_BITS_SIZE (QD_LIGHTS_MAX_SIDE * QD_LIGHTS_MAX_SIDE)
#define QD_BITS_WORDS (QD_BITS_SIZE / 64)

typedef struct {
  guint64 words[QD_BITS_WORDS];
} QdBits;

static inline gboolean
qd_bits_has(const QdBits *bits, int index)
{
  return (bits->words[index / 64] >> index % 64 & 1) != 0;
}

static inline void
qd_bits_flip(QdBits *bits, int index)
{
  bits->words[index / 64] ^= (guint64)1 << index % 64;
}

static inline void
qd_bits_xor(QdBits *restrict bits, const QdBits *restrict other)
{
  for (int i = 0; i < QD_BITS_WORDS; i++)
    bits->words[i] ^= other->words[i];
}

static inline void
qd_bits_or(QdBits *restrict bits, const QdBits *restrict other)
{
  for (int i = 0; i < QD_BITS_WORDS; i++)
    bits->words[i] |= other->words[i];
}

static inline gboolean
qd_bits_meet(const QdBits *a, const QdBits *b)
{
  guint64 common = 0;

  for (int i = 0; i < QD_BITS_WORDS; i++)
    common |= a->words[i] & b->words[i];
  return common != 0;
}

static inline int
qd_bits_count(const QdBits *bits)
{
  int count = 0;

  for (int i = 0; i < QD_BITS_WORDS; i++)
    count += bits->words[i] ? __builtin_popcountll(bits->words[i]) : 0;
  return count;
}

static inline int
qd_bits_count_common(const QdBits *a, const QdBits *b)
{
  int count = 0;

  for (int i = 0; i < QD_BITS_WORDS; i++) {
    guint64 common = a->words[i] & b->words[i];

    count += common ? __builtin_popcountll(common) : 0;
  }
  return count;
}

/* The lowest member that is at least @from, or -1. */
static inline int
qd_bits_next(const QdBits *bits, int from)
{
  for (; from < QD_BITS_SIZE; from = (from | 63) + 1) {
    guint64 rest = bits->words[from / 64] >> from % 64;

    if (rest)
      return from + __builtin_ctzll(rest);
  }
  return -1;
}

/* Any member of @bits, which is not empty. */
static inline int
qd_bits_pick(const QdBits *bits, QdRng *rng)
{
  int member = qd_bits_next(bits, 0);

  for (guint32 skip = qd_rng_below(rng, qd_bits_count(bits)); skip > 0; skip--)
    member = qd_bits_next(bits, member + 1);
  return member;
}

// NOLINTBEGIN(bugprone-macro-parentheses): @index is being declared
#define QD_BITS_FOREACH(index, bits) \
  for (int index = qd_bits_next(bits, 0); (index) >= 0; (index) = qd_bits_next(bits, (index) + 1))
// NOLINTEND(bugprone-macro-parentheses)

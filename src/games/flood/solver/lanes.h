/* Bit slicing, for kernel-*.c. A Lanes holds one bit of each of N_LANES positions; a position is a
 * lane, and an array with one Lanes for each region holds them all. The compiler's target decides
 * the width, and the build names each copy with QD_FLOOD_VARIANT. */
#pragma once

#include "games/flood/solver/kernel.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
#define N_LANES 512
#elif defined(__AVX2__)
#define N_LANES 256
#else
#define N_LANES 128
#endif

#define LANE_WORDS (N_LANES / 64)
#define NO_LANES ((Lanes){ 0 })
#define ALL_LANES (~NO_LANES)
#define VARIANT(name) G_PASTE(name##_, QD_FLOOD_VARIANT)

typedef guint64 Lanes __attribute__((vector_size(N_LANES / 8)));

void VARIANT(qd_flood_sift)(const QdFloodGraph *graph, const QdFloodLayer *layer, guint8 *keep,
                            QdFloodScratch *scratch);

static inline gboolean
any_lane(Lanes lanes)
{
#if defined(__AVX512F__)
  return _mm512_test_epi64_mask((__m512i)lanes, (__m512i)lanes) != 0;
#elif defined(__AVX2__)
  return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
#else
  return (lanes[0] | lanes[1]) != 0;
#endif
}

/* One of @lanes, which is not empty. */
static inline int
some_lane(Lanes lanes)
{
#if defined(__AVX512F__)
  int word = __builtin_ctz(_mm512_test_epi64_mask((__m512i)lanes, (__m512i)lanes));
#elif defined(__AVX2__)
  int word = __builtin_ctz(~_mm256_movemask_pd((__m256d)(lanes == 0)));
#else
  int word = lanes[0] == 0;
#endif

  return __builtin_ctzll(lanes[word]) * LANE_WORDS + word;
}

static inline Lanes
only_lane(guint lane)
{
  Lanes words = NO_LANES;

#pragma GCC unroll 8
  for (int word = 0; word < LANE_WORDS; word++)
    words[word] = word;
  return (Lanes)(words == lane % LANE_WORDS) & (guint64)1 << lane / LANE_WORDS;
}

static inline gboolean
has_lane(const Lanes *lanes, guint lane)
{
  return (*lanes)[lane % LANE_WORDS] >> lane / LANE_WORDS & 1;
}

static inline void
flip_lane(Lanes *lanes, guint lane)
{
  ((guint64 *)lanes)[lane % LANE_WORDS] ^= (guint64)1 << lane / LANE_WORDS;
}

static inline Lanes
first_lanes(int count)
{
  Lanes lanes = NO_LANES;

  for (int word = 0; word < LANE_WORDS; word++) {
    int n_bits = (count - word + LANE_WORDS - 1) / LANE_WORDS;

    lanes[word] = n_bits >= 64 ? G_MAXUINT64 : ((guint64)1 << n_bits) - 1;
  }
  return lanes;
}

/* Where @lane's word lies in 64 Lanes that are not sliced. */
static inline guint64 *
lane_word(Lanes *unsliced, guint lane)
{
  return (guint64 *)unsliced + lane;
}

/* Three of the six rounds of a 64×64 transposition, on eight rows @stride apart, in registers. */
static inline __attribute__((always_inline)) void
transpose_eight(const Lanes *from, Lanes *to, int stride)
{
  Lanes rows[8];

#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    rows[i] = from[i * stride];
#pragma GCC unroll 3
  for (int round = 0; round < 3; round++) {
    int gap = 1 << round;
    int shift = gap * stride;
    guint64 low = G_MAXUINT64 / (((guint64)1 << shift) + 1);

#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
      if (!(i & gap)) {
        Lanes swapped = (rows[i] >> shift ^ rows[i + gap]) & low;

        rows[i] ^= swapped << shift;
        rows[i + gap] ^= swapped;
      }
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    to[i * stride] = rows[i];
}

/* Turns one word of each position into 64 slices, or back. @from may be @to. */
static inline void
transpose(const Lanes *from, Lanes *to)
{
  for (int i = 0; i < 8; i++)
    transpose_eight(from + i, to + i, 8);
  for (int i = 0; i < 64; i += 8)
    transpose_eight(to + i, to + i, 1);
}

static inline Lanes *
reserve_lanes(QdFloodScratch *scratch, gsize count)
{
  if (scratch->size < count * sizeof(Lanes)) {
    g_aligned_free(scratch->memory);
    scratch->memory = g_aligned_alloc(count, sizeof(Lanes), sizeof(Lanes));
    scratch->size = count * sizeof(Lanes);
  }
  return scratch->memory;
}

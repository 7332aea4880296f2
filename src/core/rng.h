/* SplitMix64. Seeds in packs, saves and daily puzzles depend on every bit here: never change it. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} QdRng;

static inline QdRng
qd_rng_seeded(guint64 seed)
{
  return (QdRng){ seed };
}

static inline guint64
qd_rng_next(QdRng *rng)
{
  guint64 z = rng->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
  return z ^ (z >> 31);
}

/* Uniform in 0 to @bound - 1. The rare draws that would bias it are redrawn. */
static inline guint32
qd_rng_below(QdRng *rng, guint32 bound)
{
  guint64 product = (qd_rng_next(rng) >> 32) * bound;

  while (G_UNLIKELY((guint32)product < bound && (guint32)product < -bound % bound))
    product = (qd_rng_next(rng) >> 32) * bound;
  return (guint32)(product >> 32);
}

/* Uniform in [0, 1). */
static inline double
qd_rng_unit(QdRng *rng)
{
  return (double)(qd_rng_next(rng) >> 11) * 0x1p-53;
}

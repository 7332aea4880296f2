/* Every sound is a few notes of one soft mallet instrument: a sine with two overtones that die
 * away sooner than it does. */
#include "ui/common/synth.h"

#include <math.h>

#define MAX_NOTES 5
#define ATTACK 0.004
#define DECAY_PER_LENGTH 5

typedef struct {
  double start; /* in seconds */
  double length;
  int pitch; /* a MIDI note number */
  double volume;
} Note;

static const Note tunes[QD_N_SOUNDS][MAX_NOTES] = {
  [QD_SOUND_MOVE] = { { 0, 0.11, 72, 0.16 } },
  [QD_SOUND_CLEAR] = { { 0, 0.16, 79, 0.12 }, { 0.05, 0.24, 84, 0.12 } },
  [QD_SOUND_REFUSE] = { { 0, 0.09, 55, 0.16 }, { 0.08, 0.12, 53, 0.16 } },
  [QD_SOUND_WIN] = { { 0, 0.4, 72, 0.15 },
                     { 0.09, 0.4, 76, 0.15 },
                     { 0.18, 0.4, 79, 0.15 },
                     { 0.3, 0.9, 84, 0.15 },
                     { 0.3, 0.9, 76, 0.07 } },
  [QD_SOUND_LOSE] = { { 0, 0.4, 67, 0.14 }, { 0.17, 0.4, 63, 0.14 }, { 0.34, 0.8, 60, 0.15 } },
};

static double
sample_note(const Note *note, double time)
{
  if (time <= 0 || time >= note->length)
    return 0;

  double angle = 2 * G_PI * 440 * exp2((note->pitch - 69) / 12.0) * time;
  double fade = exp(-DECAY_PER_LENGTH * time / note->length);
  /* It begins and ends at zero, or it would click. */
  double envelope = fmin(time / ATTACK, 1) * fade * (1 - time / note->length);

  return note->volume * envelope *
         (sin(angle) + 0.25 * fade * sin(2 * angle) + 0.1 * fade * fade * sin(4 * angle));
}

GArray *
qd_synthesise(QdSound sound)
{
  const Note *tune = tunes[sound];
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(gint16));
  double length = 0;

  for (int i = 0; i < MAX_NOTES; i++)
    length = fmax(length, tune[i].start + tune[i].length);
  g_array_set_size(samples, (guint)(length * QD_SAMPLE_RATE));
  for (guint n = 0; n < samples->len; n++) {
    double sum = 0;

    for (int i = 0; i < MAX_NOTES; i++)
      sum += sample_note(&tune[i], (double)n / QD_SAMPLE_RATE - tune[i].start);
    g_array_index(samples, gint16, n) = (gint16)lround(sum * G_MAXINT16);
  }
  return samples;
}

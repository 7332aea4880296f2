/* Soft sound effects, synthesised each time they play. */
#pragma once

typedef enum {
  QD_SOUND_MOVE,
  QD_SOUND_CLEAR,
  QD_SOUND_REFUSE,
  QD_SOUND_WIN,
  QD_SOUND_LOSE,
} QdSound;
#define QD_N_SOUNDS 5

/* Returns at once. Silent if the “sound” setting is off, or if there is no way to play it. */
void qd_sound_play(QdSound sound);

#include "ui/common/sound.h"

#include "ui/common/settings.h"
#include "ui/common/speaker.h"
#include "ui/common/synth.h"

#define MAX_VOICES 3
#define MIN_REPEAT_US 45000

static void
play_in_thread(gpointer sound_plus_one, gpointer data)
{
  g_autoptr(GArray) samples = qd_synthesise((QdSound)(GPOINTER_TO_INT(sound_plus_one) - 1));

  qd_speaker_play(samples, QD_SAMPLE_RATE);
}

void
qd_sound_play(QdSound sound)
{
  static GThreadPool *voices;
  static gint64 last_played[QD_N_SOUNDS];
  gint64 now = g_get_monotonic_time();

  if (!qd_speaker_exists() || !g_settings_get_boolean(qd_settings(), "sound") ||
      now - last_played[sound] < MIN_REPEAT_US)
    return;
  if (!voices)
    voices = g_thread_pool_new(play_in_thread, NULL, MAX_VOICES, FALSE, NULL);
  /* A sound that came late would be worse than none. */
  if (g_thread_pool_unprocessed(voices) >= MAX_VOICES)
    return;
  last_played[sound] = now;
  g_thread_pool_push(voices, GINT_TO_POINTER(sound + 1), NULL);
}

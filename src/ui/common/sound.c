/* Plays through PulseAudio's simple interface, which PipeWire serves too. The library is loaded on
 * a worker thread when the first sound is due, so it is neither a dependency nor a cost at
 * start-up. GtkMediaFile would start GStreamer on the main thread, in the middle of a move. */
#include "ui/common/sound.h"

#include <dlfcn.h>

#include "ui/common/settings.h"
#include "ui/common/synth.h"

#define MAX_VOICES 3
#define MIN_REPEAT_US 45000

/* From <pulse/def.h>, <pulse/sample.h> and <pulse/simple.h>. */
#define PULSE_PLAYBACK 1
#define PULSE_NATIVE_S16 (G_BYTE_ORDER == G_LITTLE_ENDIAN ? 3 : 4)
#define PULSE_DEFAULT G_MAXUINT32
#define PULSE_BUFFER_BYTES 4096

typedef struct {
  int format;
  guint32 rate;
  guint8 channels;
} PulseSampleSpec;

typedef struct {
  guint32 max_length;
  guint32 target_length;
  guint32 prebuffer;
  guint32 min_request;
  guint32 fragment_size;
} PulseBufferAttr;

typedef struct {
  void *(*open)(const char *server, const char *name, int direction, const char *device,
                const char *stream_name, const PulseSampleSpec *spec, const void *channel_map,
                const PulseBufferAttr *attr, int *error);
  int (*write)(void *stream, const void *data, size_t size, int *error);
  int (*drain)(void *stream, int *error);
  void (*close)(void *stream);
} Pulse;

static gpointer
load_pulse(gpointer data)
{
  static Pulse pulse;
  void *library = dlopen("libpulse-simple.so.0", RTLD_NOW | RTLD_LOCAL);

  if (!library)
    return NULL;
  pulse = (Pulse){ dlsym(library, "pa_simple_new"), dlsym(library, "pa_simple_write"),
                   dlsym(library, "pa_simple_drain"), dlsym(library, "pa_simple_free") };
  return pulse.open && pulse.write && pulse.drain && pulse.close ? &pulse : NULL;
}

static void
play_in_thread(gpointer sound_plus_one, gpointer data)
{
  static const PulseSampleSpec spec = { PULSE_NATIVE_S16, QD_SAMPLE_RATE, 1 };
  static const PulseBufferAttr buffer = { PULSE_DEFAULT, PULSE_BUFFER_BYTES, PULSE_DEFAULT,
                                          PULSE_DEFAULT, PULSE_DEFAULT };
  static GOnce once = G_ONCE_INIT;
  const Pulse *pulse = g_once(&once, load_pulse, NULL);
  void *stream = pulse ? pulse->open(NULL, "Quadrille", PULSE_PLAYBACK, NULL, "Quadrille", &spec,
                                     NULL, &buffer, NULL)
                       : NULL;

  if (!stream)
    return;

  g_autoptr(GArray) samples = qd_synthesise((QdSound)(GPOINTER_TO_INT(sound_plus_one) - 1));

  if (pulse->write(stream, samples->data, samples->len * sizeof(gint16), NULL) == 0)
    pulse->drain(stream, NULL);
  pulse->close(stream);
}

void
qd_sound_play(QdSound sound)
{
  static GThreadPool *voices;
  static gint64 last_played[QD_N_SOUNDS];
  gint64 now = g_get_monotonic_time();

  if (!g_settings_get_boolean(qd_settings(), "sound") || now - last_played[sound] < MIN_REPEAT_US)
    return;
  if (!voices)
    voices = g_thread_pool_new(play_in_thread, NULL, MAX_VOICES, FALSE, NULL);
  /* A sound that came late would be worse than none. */
  if (g_thread_pool_unprocessed(voices) >= MAX_VOICES)
    return;
  last_played[sound] = now;
  g_thread_pool_push(voices, GINT_TO_POINTER(sound + 1), NULL);
}

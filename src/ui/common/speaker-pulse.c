/* PulseAudio's simple interface, which PipeWire serves too. GtkMediaFile would start GStreamer on
 * the main thread, in the middle of a move. */
#include "ui/common/speaker.h"

#include <dlfcn.h>
#include <pulse/simple.h>

#define FIND(library, function) ((__typeof__(&(function)))dlsym(library, #function))

#define SERVERS_CHOICE G_MAXUINT32
#define BUFFER_BYTES 4096

gboolean
qd_speaker_exists(void)
{
  return TRUE;
}

void
qd_speaker_play(const GArray *samples, guint rate)
{
  /* Linking it would add a dozen codecs and other libraries to every start. It stays loaded. */
  void *pulse = dlopen("libpulse-simple.so.0", RTLD_LAZY);

  if (!pulse)
    return;

  const pa_sample_spec spec = { .format = PA_SAMPLE_S16NE, .rate = rate, .channels = 1 };
  const pa_buffer_attr buffer = { .maxlength = SERVERS_CHOICE,
                                  .tlength = BUFFER_BYTES,
                                  .prebuf = SERVERS_CHOICE,
                                  .minreq = SERVERS_CHOICE,
                                  .fragsize = SERVERS_CHOICE };
  pa_simple *stream = FIND(pulse, pa_simple_new)(NULL, "Quadrille", PA_STREAM_PLAYBACK, NULL,
                                                 "Quadrille", &spec, NULL, &buffer, NULL);

  if (!stream)
    return;
  if (FIND(pulse, pa_simple_write)(stream, samples->data, samples->len * sizeof(gint16), NULL) == 0)
    FIND(pulse, pa_simple_drain)(stream, NULL);
  FIND(pulse, pa_simple_free)(stream);
}

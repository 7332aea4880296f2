/* Where sound goes. The build chooses speaker-pulse.c or speaker-none.c. */
#pragma once

#include <glib.h>

/* FALSE if the app was built with no sound library. */
gboolean qd_speaker_exists(void);

/* Plays one channel of @samples (gint16), and returns when they have been heard; or at once, if no
 * sound server answers. For any thread. */
void qd_speaker_play(const GArray *samples, guint rate);

#include "ui/common/speaker.h"

gboolean
qd_speaker_exists(void)
{
  return FALSE;
}

void
qd_speaker_play(const GArray *samples, guint rate)
{
}

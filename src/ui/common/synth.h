#pragma once

#include <glib.h>

#include "ui/common/sound.h"

#define QD_SAMPLE_RATE 44100

/* A new array of gint16: one channel, at QD_SAMPLE_RATE. */
GArray *qd_synthesise(QdSound sound);

/* When each move of a race was made. It is kept in the saved game's context. */
#pragma once

#include "formats/save.h"

/* Notes the time, in milliseconds, of the move that was just played. */
void qd_pace_note(QdSave *save, gint64 time);

/* A new array of each move's time (gint64), or NULL if @save does not have them all. */
GArray *qd_pace_read(const QdSave *save);

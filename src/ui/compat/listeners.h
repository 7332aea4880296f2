/* What the running screen reader listens for. The toolkit's version does not tell: a Flatpak brings
 * today's GTK to a desktop whose Orca knows no announcements. */
#pragma once

#include <glib.h>

typedef enum {
  QD_HEARS_NOTHING,      /* there is no screen reader, or no answer */
  QD_HEARS_DESCRIPTIONS, /* but no announcements */
  QD_HEARS_ANNOUNCEMENTS,
} QdHearing;

/* Asks the accessibility bus in the background. */
void qd_listeners_refresh(void);

/* The last answer. */
QdHearing qd_listeners_get(void);

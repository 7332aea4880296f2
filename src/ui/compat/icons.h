#pragma once

/* Where GTK draws SVG icons with librsvg, starts to load that in a thread. Otherwise it would load
 * while the first window is laid out. It needs no display. */
void qd_icons_prepare(void);

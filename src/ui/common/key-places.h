/* Keys by their place on the keyboard, for layouts that lack what a shortcut names. */
#pragma once

#include <gtk/gtk.h>

/* What QWERTY has on the key with the XKB code @code, or 0. */
guint qd_key_at(guint code);

/* The key that the press @event also stands for, or 0. That is the digit of a key in the digit row,
 * and QWERTY's letter or sign if no key of the layout gives it. */
guint qd_key_stand_in(GdkEvent *event);

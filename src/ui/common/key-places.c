#include "ui/common/key-places.h"

#define FIRST_ALT_GR_LEVEL 2

/* The codes are the same on X11 and Wayland, and an ASCII character is its own key value. */
guint
qd_key_at(guint code)
{
  static const struct {
    guint first_code;
    const char *keys;
  } rows[] = {
    { 10, "1234567890-=" },
    { 24, "qwertyuiop[]" },
    { 38, "asdfghjkl;'" },
    { 52, "zxcvbnm,./" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    if (code >= rows[i].first_code && code < rows[i].first_code + strlen(rows[i].keys))
      return (guchar)rows[i].keys[code - rows[i].first_code];
  }
  return 0;
}

static gboolean
layout_has(GdkDisplay *display, guint key)
{
  g_autofree GdkKeymapKey *places = NULL;
  int n_places = 0;

  return gdk_display_map_keyval(display, key, &places, &n_places) && n_places > 0;
}

guint
qd_key_stand_in(GdkEvent *event)
{
  guint key = qd_key_at(gdk_key_event_get_keycode(event));

  if (!key || gdk_key_event_get_level(event) >= FIRST_ALT_GR_LEVEL)
    return 0;
  return g_ascii_isdigit(key) || !layout_has(gdk_event_get_display(event), key) ? key : 0;
}

#include "ui/painters/look.h"

#include <adwaita.h>

#include "ui/common/settings.h"

QdLook
qd_look_get(void)
{
  AdwStyleManager *style = adw_style_manager_get_default();

  return (QdLook){
    .dark = adw_style_manager_get_dark(style),
    .high_contrast = adw_style_manager_get_high_contrast(style),
    .symbols = g_settings_get_boolean(qd_settings(), "show-symbols"),
  };
}

void
qd_look_watch(gpointer object, GCallback changed)
{
  AdwStyleManager *style = adw_style_manager_get_default();

  g_signal_connect_object(style, "notify::dark", changed, object, G_CONNECT_SWAPPED);
  g_signal_connect_object(style, "notify::high-contrast", changed, object, G_CONNECT_SWAPPED);
  g_signal_connect_object(qd_settings(), "changed::show-symbols", changed, object,
                          G_CONNECT_SWAPPED);
}

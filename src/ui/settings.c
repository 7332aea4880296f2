#include "ui/settings.h"

#include "config.h"

GSettings *
qd_settings(void)
{
  static GSettings *settings;

  if (!settings)
    settings = g_settings_new(QD_APP_ID);
  return settings;
}

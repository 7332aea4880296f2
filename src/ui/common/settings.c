#include "ui/common/settings.h"

#include "config.h"

/* GLib looks only under $XDG_DATA_DIRS, which leaves out a prefix such as /opt/quadrille. */
static GSettingsSchema *
find_schema(void)
{
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default();
  GSettingsSchema *schema = usual ? g_settings_schema_source_lookup(usual, QD_APP_ID, TRUE) : NULL;

  if (schema)
    return schema;

  g_autoptr(GSettingsSchemaSource) installed =
      g_settings_schema_source_new_from_directory(QD_SCHEMADIR, NULL, TRUE, NULL);

  return installed ? g_settings_schema_source_lookup(installed, QD_APP_ID, FALSE) : NULL;
}

GSettings *
qd_settings(void)
{
  static GSettings *settings;

  if (!settings) {
    g_autoptr(GSettingsSchema) schema = find_schema();

    if (!schema)
      g_error("The settings schema is not in %s: install Quadrille, or use build-aux/run",
              QD_SCHEMADIR);
    settings = g_settings_new_full(schema, NULL, NULL);
  }
  return settings;
}

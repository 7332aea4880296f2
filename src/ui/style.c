#include "ui/style.h"

#include <gtk/gtk.h>

#define UI_RESOURCES "/quadrille/ui/"

void
qd_style_load(void)
{
  g_auto(GStrv) folders = g_resources_enumerate_children(UI_RESOURCES, 0, NULL);

  for (int i = 0; folders[i]; i++) {
    g_autofree char *path = g_strconcat(UI_RESOURCES, folders[i], "style.css", NULL);

    if (!g_resources_get_info(path, 0, NULL, NULL, NULL))
      continue;

    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

    gtk_css_provider_load_from_resource(provider, path);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  }
}

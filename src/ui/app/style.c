#include "ui/app/style.h"

#include <gtk/gtk.h>

static void
load_sheet(const char *path)
{
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

  gtk_css_provider_load_from_resource(provider, path);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
load_folder(const char *folder)
{
  g_auto(GStrv) names = g_resources_enumerate_children(folder, 0, NULL);

  for (int i = 0; names[i]; i++) {
    g_autofree char *path = g_strconcat(folder, names[i], NULL);

    if (g_str_has_suffix(path, "/"))
      load_folder(path);
    else if (g_str_equal(names[i], "style.css"))
      load_sheet(path);
  }
}

static void
read_icon_theme(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, "open-menu-symbolic"));
}

void
qd_style_load(void)
{
  g_autoptr(GTask) task =
      g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);

  /* The first lookup reads the whole theme's index. That can go on while the window is built. */
  g_task_run_in_thread(task, read_icon_theme);
  load_folder("/quadrille/ui/");
}

#include "ui/compat/icons.h"

#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 20, 0)
void
qd_icons_prepare(void)
{
}
#else
static void
draw_an_icon(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr(GdkPixbuf) icon =
      gdk_pixbuf_new_from_resource("/quadrille/icons/scalable/actions/qd-star-symbolic.svg", NULL);

  g_task_return_boolean(task, icon != NULL);
}

void
qd_icons_prepare(void)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);

  g_task_run_in_thread(task, draw_an_icon);
}
#endif

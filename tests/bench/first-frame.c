/* Preloaded into a GTK program, this prints the monotonic time at which its first frame is drawn.
 */
#include <dlfcn.h>
#include <gtk/gtk.h>

static void
report(GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func(clock, report, NULL);
  g_print("%" G_GINT64_FORMAT "\n", g_get_monotonic_time());
}

void
gtk_window_present(GtkWindow *window)
{
  void (*present)(GtkWindow *) = dlsym(RTLD_NEXT, "gtk_window_present");

  present(window);
  g_signal_connect_after(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                         G_CALLBACK(report), NULL);
}

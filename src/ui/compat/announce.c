#include "ui/compat/announce.h"

#define ANNOUNCER_KEY "qd-announcer"

void
qd_announce(GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkAccessible *announcer = root ? g_object_get_data(G_OBJECT(root), ANNOUNCER_KEY) : NULL;

  if (announcer)
    gtk_accessible_update_property(announcer, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
#if GTK_CHECK_VERSION(4, 14, 0)
  if (root)
    gtk_accessible_announce(GTK_ACCESSIBLE(root), text,
                            GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

GtkWidget *
qd_announcer_new(GtkWindow *window)
{
  GtkWidget *announcer = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS,
                                      "can-target", FALSE, NULL);

  g_object_set_data_full(G_OBJECT(window), ANNOUNCER_KEY, g_object_ref(announcer), g_object_unref);
  return announcer;
}

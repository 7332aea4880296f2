#include "ui/common/tips.h"

#define FUNC_KEY "qd-tip-func"
#define POPOVER_KEY "qd-tip"
#define FINGER_PIXELS 40
#define MAX_WIDTH_CHARS 36

static char *
word_tip(GtkWidget *widget)
{
  QdTipFunc word = (QdTipFunc)g_object_get_data(G_OBJECT(widget), FUNC_KEY);

  return word ? word(widget) : g_strdup(gtk_widget_get_tooltip_text(widget));
}

static gboolean
query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = word_tip(widget);

  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

void
qd_tip_set_func(GtkWidget *widget, QdTipFunc word)
{
  g_object_set_data(G_OBJECT(widget), FUNC_KEY, (gpointer)word);
  gtk_widget_set_has_tooltip(widget, TRUE);
  g_signal_connect(widget, "query-tooltip", G_CALLBACK(query_tooltip), NULL);
}

static void
show_tip(GtkGesture *hold, GtkWidget *window, const char *text, int x, int y)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                   "width-chars", 6, "max-width-chars", MAX_WIDTH_CHARS, NULL);
  GdkRectangle finger = { x, y - FINGER_PIXELS / 2, 1, FINGER_PIXELS };
  GtkWidget *popover =
      g_object_new(GTK_TYPE_POPOVER, "child", label, "autohide", FALSE, "can-focus", FALSE,
                   "position", GTK_POS_TOP, "pointing-to", &finger, NULL);

  gtk_widget_set_parent(popover, window);
  g_object_set_data_full(G_OBJECT(hold), POPOVER_KEY, popover, (GDestroyNotify)gtk_widget_unparent);
  gtk_popover_popup(GTK_POPOVER(popover));
}

static void
hide_tip(GtkGesture *hold)
{
  g_object_set_data(G_OBJECT(hold), POPOVER_KEY, NULL);
}

static void
held(GtkGesture *hold, double x, double y, GtkWidget *window)
{
  GtkWidget *widget = gtk_widget_pick(window, x, y, GTK_PICK_INSENSITIVE);

  for (; widget; widget = gtk_widget_get_parent(widget)) {
    g_autofree char *text = word_tip(widget);

    if (text && *text) {
      show_tip(hold, window, text, (int)x, (int)y);
      return;
    }
  }
}

/* The touch is claimed only now: its button is not pressed, yet a drag could still have begun. */
static void
lifted(GtkGesture *hold)
{
  if (g_object_get_data(G_OBJECT(hold), POPOVER_KEY))
    gtk_gesture_set_state(hold, GTK_EVENT_SEQUENCE_CLAIMED);
  hide_tip(hold);
}

static void
watch_window(GtkWidget *window)
{
  GtkEventController *hold = g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE,
                                          "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect(hold, "pressed", G_CALLBACK(held), window);
  g_signal_connect(hold, "end", G_CALLBACK(lifted), NULL);
  g_signal_connect_object(window, "unmap", G_CALLBACK(hide_tip), hold, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(window, hold);
}

static void
windows_changed(GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);

    watch_window(window);
  }
}

void
qd_tips_install(void)
{
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(windows_changed), NULL);
}

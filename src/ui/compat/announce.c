#include "ui/compat/announce.h"

#include "ui/compat/listeners.h"

#define ANNOUNCER_KEY "qd-announcer"
#define PAUSE_MS 120
#define REGISTRATION_MS 400

typedef struct {
  GtkWindow *window;
  GtkWidget *status;
  GString *waiting;
  guint pause_id;
  gboolean starting; /* nothing is spoken before refocus() */
  guint refocus_id;
  GtkWidget *speaker;    /* weak; the widget whose description is on loan */
  char *own_description; /* the speaker's, or NULL */
  gboolean padded;
} Announcer;

/* Where the toolkit or the screen reader has no announcements, a new description of the widget with
 * the focus is still spoken. So that description is borrowed until the focus moves on. */
static void
return_description(Announcer *self)
{
  if (self->speaker && self->own_description)
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->speaker),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->own_description, -1);
  else if (self->speaker)
    gtk_accessible_reset_property(GTK_ACCESSIBLE(self->speaker),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  g_clear_weak_pointer(&self->speaker);
  g_clear_pointer(&self->own_description, g_free);
}

/* GTK's only way to read a property is a check that fails. */
static char *
get_description(GtkAccessible *accessible)
{
  if (!gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION))
    return NULL;
  return gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");
}

static void
focus_moved(GtkWindow *window)
{
  Announcer *self = g_object_get_data(G_OBJECT(window), ANNOUNCER_KEY);

  if (self->speaker != gtk_window_get_focus(window))
    return_description(self);
  if (!self->speaker)
    g_signal_handlers_disconnect_by_func(window, focus_moved, NULL);
}

static void
speak_as_description(Announcer *self, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus(self->window);
  /* The same words twice would be no change. */
  g_autofree char *fresh = g_strconcat(text, self->padded ? " " : NULL, NULL);

  if (!focus)
    return;
  if (!self->speaker) {
    g_free(self->own_description);
    self->own_description = get_description(GTK_ACCESSIBLE(focus));
    g_set_weak_pointer(&self->speaker, focus);
    g_signal_connect(self->window, "notify::focus-widget", G_CALLBACK(focus_moved), NULL);
  }
  self->padded = !self->padded;
  gtk_accessible_update_property(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, fresh,
                                 -1);
}

static void
speak(Announcer *self, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  if (qd_listeners_get() != QD_HEARS_DESCRIPTIONS) {
    gtk_accessible_announce(GTK_ACCESSIBLE(self->window), text,
                            GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    return;
  }
#endif
  speak_as_description(self, text);
}

static void
speak_waiting(gpointer announcer)
{
  Announcer *self = announcer;

  self->pause_id = 0;
  if (gtk_widget_get_mapped(GTK_WIDGET(self->window)))
    speak(self, self->waiting->str);
  g_string_truncate(self->waiting, 0);
}

static void
speak_soon(Announcer *self)
{
  if (self->pause_id || self->starting || self->waiting->len == 0)
    return;
  qd_listeners_refresh();
  self->pause_id = g_timeout_add_once(PAUSE_MS, speak_waiting, self);
}

/* GTK reports the first focus before it has joined the accessibility bus. A screen reader that has
 * missed it ignores the window until the focus moves, and one that has not ignores this. */
static gboolean
refocus(gpointer announcer)
{
  Announcer *self = announcer;
  GtkWidget *focus = gtk_window_get_focus(self->window);

  self->refocus_id = 0;
  self->starting = FALSE;
  if (qd_listeners_get() != QD_HEARS_NOTHING && focus &&
      gtk_widget_get_native(focus) == GTK_NATIVE(self->window)) {
    g_object_freeze_notify(G_OBJECT(self->window));
    gtk_window_set_focus(self->window, NULL);
    gtk_window_set_focus(self->window, focus);
    g_object_thaw_notify(G_OBJECT(self->window));
  }
  speak_soon(self);
  return G_SOURCE_REMOVE;
}

static void
first_activated(Announcer *self)
{
  g_signal_handlers_disconnect_by_func(self->window, first_activated, self);
  self->refocus_id = g_timeout_add_full(G_PRIORITY_LOW, REGISTRATION_MS, refocus, self, NULL);
}

static void
announcer_free(gpointer announcer)
{
  Announcer *self = announcer;

  g_clear_handle_id(&self->pause_id, g_source_remove);
  g_clear_handle_id(&self->refocus_id, g_source_remove);
  g_clear_weak_pointer(&self->speaker);
  g_free(self->own_description);
  g_string_free(self->waiting, TRUE);
  g_clear_object(&self->status);
  g_free(self);
}

static Announcer *
get_announcer(GtkWindow *window)
{
  Announcer *self = g_object_get_data(G_OBJECT(window), ANNOUNCER_KEY);

  if (!self) {
    self = g_new0(Announcer, 1);
    self->window = window;
    self->waiting = g_string_new(NULL);
    g_object_set_data_full(G_OBJECT(window), ANNOUNCER_KEY, self, announcer_free);
  }
  return self;
}

void
qd_announce(GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root(widget);

  if (!GTK_IS_WINDOW(root) || !text)
    return;

  Announcer *self = get_announcer(GTK_WINDOW(root));

  if (self->status)
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->status), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   text, -1);
  g_string_append_printf(self->waiting, "%s%s", self->waiting->len > 0 ? "\n" : "", text);
  g_string_replace(self->waiting, " · ", ", ", 0); /* or Orca says “middle dot” */
  speak_soon(self);
}

GtkWidget *
qd_announcer_new(GtkWindow *window)
{
  Announcer *self = get_announcer(window);

  qd_listeners_refresh();
  self->status = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS,
                              "can-target", FALSE, NULL);
  self->starting = TRUE;
  g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(first_activated), self);
  return g_object_ref(self->status);
}

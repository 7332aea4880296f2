#include "ui/app/preferences.h"

#include <glib/gi18n.h>

#include "ui/app/online-dialog.h"
#include "ui/common/bind.h"
#include "ui/common/requests.h"
#include "ui/common/speaker.h"
#include "ui/compat/dialogs.h"

#define QD_TYPE_PREFERENCES (qd_preferences_get_type())
G_DECLARE_FINAL_TYPE(QdPreferences, qd_preferences, QD, PREFERENCES, QdPage)

struct _QdPreferences {
  QdPage parent;
  GtkSwitch *sound;
  GtkSwitch *symbols;
  GtkSwitch *unlock_all;
  GtkSwitch *clock;
  GtkSwitch *nudge;
  GtkSwitch *presses;
  GtkLabel *online;
  QdLobby *lobby;
};

G_DEFINE_FINAL_TYPE(QdPreferences, qd_preferences, QD_TYPE_PAGE)

static void
reset_progress(GtkWidget *self, gpointer unused)
{
  qd_progress_reset(qd_store_get_progress(qd_lobby_get_store(QD_PREFERENCES(self)->lobby)));
  qd_toast(self, _("Progress reset"));
}

static void
ask_to_reset(GtkWidget *self)
{
  qd_ask(self,
         &(QdQuestion){ _("Reset Progress?"),
                        _("The stars and best results in every pack will be forgotten, and levels "
                          "will be locked again. Your own levels and your records stay."),
                        _("_Reset"), .destructive = TRUE },
         reset_progress, NULL, NULL);
}

static void
clear_records(GtkWidget *self, gpointer unused)
{
  qd_lobby_reset_records(QD_PREFERENCES(self)->lobby);
  qd_toast(self, _("Records cleared"));
}

static void
ask_to_clear(GtkWidget *self)
{
  qd_ask(
      self,
      &(QdQuestion){
          _("Clear the Records?"),
          _("Every finished game will be forgotten, with your streaks and duel tallies. Your stars and your own levels stay."),
          _("_Clear"), .destructive = TRUE },
      clear_records, NULL, NULL);
}

static void
show_online(QdPreferences *self)
{
  gtk_label_set_text(self->online, qd_online_get_account(qd_lobby_get_online(self->lobby))
                                       ? C_("setting", "On")
                                       : C_("setting", "Off"));
}

static void
open_online(QdPreferences *self)
{
  qd_show_online_dialog(GTK_WIDGET(self), self->lobby);
}

static void
qd_preferences_finalize(GObject *object)
{
  g_object_unref(QD_PREFERENCES(object)->lobby);
  G_OBJECT_CLASS(qd_preferences_parent_class)->finalize(object);
}

static void
qd_preferences_class_init(QdPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_preferences_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/app/preferences.ui");
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, sound);
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, symbols);
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, unlock_all);
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, clock);
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, nudge);
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, presses);
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, online);
  gtk_widget_class_bind_template_callback(widget_class, ask_to_reset);
  gtk_widget_class_bind_template_callback(widget_class, ask_to_clear);
  gtk_widget_class_bind_template_callback(widget_class, open_online);
}

static void
qd_preferences_init(QdPreferences *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
qd_show_preferences(GtkWidget *parent, QdLobby *lobby)
{
  QdPreferences *self = g_object_new(QD_TYPE_PREFERENCES, NULL);
  GSettings *settings = qd_lobby_get_settings(lobby);

  self->lobby = g_object_ref(lobby);
  g_settings_bind(settings, "show-clock", self->clock, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "nudge", self->nudge, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "mark-presses", self->presses, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "show-symbols", self->symbols, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "unlock-all", self->unlock_all, "active", G_SETTINGS_BIND_DEFAULT);
  gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(self->sound), ADW_TYPE_ACTION_ROW),
                         qd_speaker_exists());
  qd_follow(qd_lobby_get_online(lobby), "active", self, G_CALLBACK(show_online));
  qd_present_dialog(parent, QD_PAGE(self), 480, 640);
}

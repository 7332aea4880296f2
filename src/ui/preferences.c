#include "ui/preferences.h"

#include <glib/gi18n.h>

#include "model/store.h"
#include "ui/settings.h"
#include "ui/window.h"

#define QD_TYPE_PREFERENCES (qd_preferences_get_type())
G_DECLARE_FINAL_TYPE(QdPreferences, qd_preferences, QD, PREFERENCES, QdPage)

struct _QdPreferences {
  QdPage parent;
  GtkSwitch *sound;
  GtkSwitch *symbols;
  GtkSwitch *unlock_all;
};

G_DEFINE_FINAL_TYPE(QdPreferences, qd_preferences, QD_TYPE_PAGE)

static void
reset_progress(GtkWidget *self, gpointer unused)
{
  qd_progress_reset(qd_store_get_progress(qd_store_get_default()));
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
qd_preferences_class_init(QdPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/preferences.ui");
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, sound);
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, symbols);
  gtk_widget_class_bind_template_child(widget_class, QdPreferences, unlock_all);
  gtk_widget_class_bind_template_callback(widget_class, ask_to_reset);
}

static void
qd_preferences_init(QdPreferences *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_settings_bind(qd_settings(), "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(qd_settings(), "show-symbols", self->symbols, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(qd_settings(), "unlock-all", self->unlock_all, "active", G_SETTINGS_BIND_DEFAULT);
}

void
qd_show_preferences(GtkWidget *parent)
{
  qd_present_dialog(parent, g_object_new(QD_TYPE_PREFERENCES, NULL), 480, 400);
}

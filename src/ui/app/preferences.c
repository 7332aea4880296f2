#include "ui/app/preferences.h"

#include <glib/gi18n.h>

#include "ui/common/requests.h"
#include "ui/compat/dialogs.h"

#define QD_TYPE_PREFERENCES (qd_preferences_get_type())
G_DECLARE_FINAL_TYPE(QdPreferences, qd_preferences, QD, PREFERENCES, QdPage)

struct _QdPreferences {
  QdPage parent;
  GtkSwitch *sound;
  GtkSwitch *symbols;
  GtkSwitch *unlock_all;
  QdStore *store;
};

G_DEFINE_FINAL_TYPE(QdPreferences, qd_preferences, QD_TYPE_PAGE)

static void
reset_progress(GtkWidget *self, gpointer unused)
{
  qd_progress_reset(qd_store_get_progress(QD_PREFERENCES(self)->store));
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
qd_preferences_finalize(GObject *object)
{
  g_object_unref(QD_PREFERENCES(object)->store);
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
  gtk_widget_class_bind_template_callback(widget_class, ask_to_reset);
}

static void
qd_preferences_init(QdPreferences *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
qd_show_preferences(GtkWidget *parent, QdStore *store, GSettings *settings)
{
  QdPreferences *self = g_object_new(QD_TYPE_PREFERENCES, NULL);

  self->store = g_object_ref(store);
  g_settings_bind(settings, "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "show-symbols", self->symbols, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "unlock-all", self->unlock_all, "active", G_SETTINGS_BIND_DEFAULT);
  qd_present_dialog(parent, QD_PAGE(self), 480, 400);
}

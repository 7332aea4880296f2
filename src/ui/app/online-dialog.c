#include "ui/app/online-dialog.h"

#include <glib/gi18n.h>

#include "model/online/address.h"
#include "ui/compat/announce.h"
#include "ui/compat/dialogs.h"

#define QD_TYPE_ONLINE_DIALOG (qd_online_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdOnlineDialog, qd_online_dialog, QD, ONLINE_DIALOG, QdPage)

struct _QdOnlineDialog {
  QdPage parent;
  GtkSwitch *on;
  GtkEditable *server;
  GtkEditable *name;
  GtkEditable *invitation;
  GtkWidget *warning;
  GtkLabel *status;
  GtkButton *join_button;
  GtkWidget *leave_button;

  QdOnline *online;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE(QdOnlineDialog, qd_online_dialog, QD_TYPE_PAGE)

static void
show_form(QdOnlineDialog *self)
{
  const QdAccount *account = qd_online_get_account(self->online);
  g_autofree char *address = qd_address_parse(gtk_editable_get_text(self->server), NULL);
  gboolean is_joined = account && g_strcmp0(account->address, address) == 0;

  gtk_widget_set_visible(self->warning, address && qd_address_is_exposed(address));
  gtk_widget_set_visible(self->leave_button, is_joined);
  gtk_button_set_label(self->join_button, is_joined ? _("_Save Name") : _("_Join"));
}

static void
show_status(QdOnlineDialog *self)
{
  g_autofree char *name = g_settings_get_string(self->settings, "online-name");
  g_autofree char *joined = g_strdup_printf(_("You have joined as %s"), name);
  g_autofree char *trouble = NULL;
  gboolean active = FALSE, busy = FALSE;

  g_object_get(self->online, "active", &active, "busy", &busy, "trouble", &trouble, NULL);

  const char *text = busy ? _("Asking the server…") : *trouble ? trouble : active ? joined : "";

  if (*text && !g_str_equal(text, gtk_label_get_text(self->status)) &&
      gtk_widget_get_mapped(GTK_WIDGET(self)))
    qd_announce(GTK_WIDGET(self), text);
  gtk_label_set_text(self->status, text);
  gtk_widget_set_visible(GTK_WIDGET(self->status), *text != '\0');
  gtk_widget_set_css_classes(GTK_WIDGET(self->status),
                             (const char *[]){ "heading", *trouble ? "error" : NULL, NULL });
  show_form(self);
}

static void
join(QdOnlineDialog *self)
{
  qd_online_join(self->online, gtk_editable_get_text(self->server),
                 gtk_editable_get_text(self->name), gtk_editable_get_text(self->invitation));
}

static void
leave(GtkWidget *self, gpointer unused)
{
  gtk_widget_grab_focus(GTK_WIDGET(QD_ONLINE_DIALOG(self)->join_button));
  qd_online_leave(QD_ONLINE_DIALOG(self)->online);
}

static void
ask_to_leave(GtkWidget *self)
{
  qd_ask(self,
         &(QdQuestion){ _("Delete Your Online Scores?"),
                        _("The server will forget your name and all your games. Your stars and "
                          "records on this computer stay."),
                        _("_Delete"), .destructive = TRUE },
         leave, NULL, NULL);
}

void
qd_show_online_dialog(GtkWidget *parent, QdLobby *lobby)
{
  QdOnlineDialog *self = g_object_new(QD_TYPE_ONLINE_DIALOG, NULL);

  self->online = g_object_ref(qd_lobby_get_online(lobby));
  self->settings = g_object_ref(qd_lobby_get_settings(lobby));
  g_settings_bind(self->settings, "online-scores", self->on, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(self->settings, "online-server", self->server, "text", G_SETTINGS_BIND_GET);
  g_settings_bind(self->settings, "online-name", self->name, "text", G_SETTINGS_BIND_GET);
  g_signal_connect_object(self->server, "changed", G_CALLBACK(show_form), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->online, "notify", G_CALLBACK(show_status), self, G_CONNECT_SWAPPED);
  show_status(self);
  qd_present_dialog(parent, QD_PAGE(self), 440, 540);
  qd_set_default_button(GTK_WIDGET(self->join_button));
}

static void
qd_online_dialog_finalize(GObject *object)
{
  g_clear_object(&QD_ONLINE_DIALOG(object)->online);
  g_clear_object(&QD_ONLINE_DIALOG(object)->settings);
  G_OBJECT_CLASS(qd_online_dialog_parent_class)->finalize(object);
}

static void
qd_online_dialog_class_init(QdOnlineDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_online_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/app/online-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, QdOnlineDialog, on);
  gtk_widget_class_bind_template_child(widget_class, QdOnlineDialog, server);
  gtk_widget_class_bind_template_child(widget_class, QdOnlineDialog, name);
  gtk_widget_class_bind_template_child(widget_class, QdOnlineDialog, invitation);
  gtk_widget_class_bind_template_child(widget_class, QdOnlineDialog, warning);
  gtk_widget_class_bind_template_child(widget_class, QdOnlineDialog, status);
  gtk_widget_class_bind_template_child(widget_class, QdOnlineDialog, join_button);
  gtk_widget_class_bind_template_child(widget_class, QdOnlineDialog, leave_button);
  gtk_widget_class_bind_template_callback(widget_class, join);
  gtk_widget_class_bind_template_callback(widget_class, ask_to_leave);
}

static void
qd_online_dialog_init(QdOnlineDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

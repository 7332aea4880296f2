#include "ui/pages/play/result-buttons.h"

#include "ui/common/bind.h"

struct _QdResultButtons {
  GtkBox parent_instance;
  GtkWidget *scores_button;
  GtkWidget *review_button;
  GtkWidget *copy_button;
  GtkWidget *retry_button;
  GtkWidget *new_button;
  GtkWidget *next_button;

  QdSession *session;
  GtkWidget *default_button;
};

G_DEFINE_FINAL_TYPE(QdResultButtons, qd_result_buttons, GTK_TYPE_BOX)

/* In a narrow window, a long translation must not push the page off the screen. */
static void
let_shrink(GtkWidget *button)
{
  GtkWidget *label = gtk_button_get_child(GTK_BUTTON(button));

  if (label)
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
}

static void
show_buttons(QdResultButtons *self)
{
  if (!qd_session_is_over(self->session))
    return;

  QdGame *game = qd_session_get_game(self->session);
  const QdOffer *offer = qd_session_get_offer(self->session);
  gboolean won = qd_game_get_status(game) == QD_STATUS_WON;
  gboolean played = qd_game_get_state(game)->n_moves > 0;
  gboolean has_next = FALSE, can_new = FALSE, can_retry = FALSE;
  GtkWidget *by_preference[] = { self->next_button, won ? self->new_button : self->retry_button,
                                 won ? self->retry_button : self->new_button, self->review_button };
  GtkWidget *old_default = self->default_button;

  g_object_get(self->session, "can-go-on", &has_next, "can-start-anew", &can_new, "can-restart",
               &can_retry, NULL);
  gtk_widget_set_visible(self->next_button, has_next);
  if (has_next)
    gtk_button_set_label(GTK_BUTTON(self->next_button), offer->next_label);
  gtk_widget_set_visible(self->new_button, can_new && !has_next);
  gtk_widget_set_visible(self->retry_button, can_retry && played);
  gtk_widget_set_visible(self->copy_button, offer->share_text != NULL);
  gtk_widget_set_visible(self->review_button, played);

  self->default_button = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(by_preference); i++) {
    gtk_widget_remove_css_class(by_preference[i], "suggested-action");
    let_shrink(by_preference[i]);
    if (!self->default_button && gtk_widget_get_visible(by_preference[i]))
      self->default_button = by_preference[i];
  }
  if (!self->default_button)
    return;
  gtk_widget_add_css_class(self->default_button, "suggested-action");
  if (old_default && gtk_widget_is_focus(old_default))
    gtk_widget_grab_focus(self->default_button);
}

void
qd_result_buttons_bind(QdResultButtons *self, QdSession *session)
{
  self->session = g_object_ref(session);
  qd_bind(session, "has-table", self->scores_button, "visible");
  qd_follow(session, "game", self, G_CALLBACK(show_buttons));
  g_object_connect(session, "swapped-object-signal::moved", show_buttons, self,
                   "swapped-object-signal::finished", show_buttons, self, NULL);
}

void
qd_result_buttons_present(QdResultButtons *self)
{
  if (self->default_button)
    gtk_widget_grab_focus(self->default_button);
}

static void
qd_result_buttons_finalize(GObject *object)
{
  g_clear_object(&QD_RESULT_BUTTONS(object)->session);
  G_OBJECT_CLASS(qd_result_buttons_parent_class)->finalize(object);
}

static void
qd_result_buttons_class_init(QdResultButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_result_buttons_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/play/result-buttons.ui");
  gtk_widget_class_bind_template_child(widget_class, QdResultButtons, scores_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultButtons, review_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultButtons, copy_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultButtons, retry_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultButtons, new_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultButtons, next_button);
}

static void
qd_result_buttons_init(QdResultButtons *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "ui/pages/play/result-card.h"

#include <glib/gi18n.h>

#include "model/play/narration.h"
#include "ui/common/bind.h"
#include "ui/compat/announce.h"

struct _QdResultCard {
  GtkBox parent_instance;
  GtkWidget *stars;
  GtkWidget *par_mark;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *note;
  GtkWidget *undo_button;
  GtkWidget *review_button;
  GtkWidget *copy_button;
  GtkWidget *retry_button;
  GtkWidget *new_button;
  GtkWidget *next_button;

  QdSession *session;
  GtkWidget *default_button;
  char *spoken;
};

G_DEFINE_FINAL_TYPE(QdResultCard, qd_result_card, GTK_TYPE_BOX)

/* Returns the stars in words, or NULL if this result has none to show. */
static char *
show_stars(QdResultCard *self, QdGame *game)
{
  int n_stars = qd_game_get_stars(game);
  gboolean rated = n_stars > 0;
  GtkWidget *star = gtk_widget_get_first_child(self->stars);

  gtk_widget_set_visible(self->stars, rated);
  if (!rated)
    return NULL;

  char *text = g_strdup_printf(ngettext("%d star", "%d stars", n_stars), n_stars);

  for (int i = 0; i < QD_N_STARS; i++, star = gtk_widget_get_next_sibling(star)) {
    gtk_image_set_from_icon_name(GTK_IMAGE(star),
                                 i < n_stars ? "qd-star-symbolic" : "qd-star-empty-symbolic");
    (i < n_stars ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(star, "earned");
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->stars), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                 -1);
  return text;
}

/* In a narrow window, a long translation must not push the page off the screen. */
static void
let_shrink(GtkWidget *button)
{
  GtkWidget *label = gtk_button_get_child(GTK_BUTTON(button));

  if (label)
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
}

static void
show_buttons(QdResultCard *self, QdGame *game, const QdOffer *offer)
{
  gboolean won = qd_game_get_status(game) == QD_STATUS_WON;
  gboolean played = qd_game_can_undo(game);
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
  gtk_widget_set_visible(self->undo_button, played);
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

static void
show_result(QdResultCard *self)
{
  if (!qd_session_is_over(self->session))
    return;

  QdGame *game = qd_session_get_game(self->session);
  const QdOffer *offer = qd_session_get_offer(self->session);
  g_autofree char *title = qd_narrate_outcome(game);
  g_autofree char *detail = qd_narrate_outcome_detail(game);
  g_autofree char *stars = show_stars(self, game);
  GString *spoken = g_string_new(title);
  const char *more[] = { stars,
                         qd_game_is_at_par(game) ? _("Perfect: no shorter win exists") : NULL,
                         detail, offer->note };

  gtk_widget_set_visible(self->par_mark, qd_game_is_at_par(game));
  gtk_label_set_text(self->title, title);
  gtk_label_set_text(self->detail, detail);
  gtk_label_set_text(self->note, offer->note);
  gtk_widget_set_visible(GTK_WIDGET(self->note), offer->note != NULL);
  show_buttons(self, game, offer);

  for (gsize i = 0; i < G_N_ELEMENTS(more); i++) {
    if (more[i])
      g_string_append_printf(spoken, "\n%s", more[i]);
  }
  g_free(self->spoken);
  self->spoken = g_string_free(spoken, FALSE);
}

void
qd_result_card_bind(QdResultCard *self, QdSession *session)
{
  self->session = g_object_ref(session);
  qd_follow(session, "game", self, G_CALLBACK(show_result));
  qd_follow(session, "help", self, G_CALLBACK(show_result));
  qd_follow(session, "par", self, G_CALLBACK(show_result));
  g_object_connect(session, "swapped-object-signal::moved", show_result, self,
                   "swapped-object-signal::finished", show_result, self, NULL);
}

void
qd_result_card_present(QdResultCard *self)
{
  if (self->default_button)
    gtk_widget_grab_focus(self->default_button);
  gtk_widget_add_css_class(self->stars, "popping");
  qd_announce(GTK_WIDGET(self), self->spoken);
}

static void
qd_result_card_unmap(GtkWidget *widget)
{
  gtk_widget_remove_css_class(QD_RESULT_CARD(widget)->stars, "popping");
  GTK_WIDGET_CLASS(qd_result_card_parent_class)->unmap(widget);
}

static void
qd_result_card_finalize(GObject *object)
{
  g_clear_object(&QD_RESULT_CARD(object)->session);
  g_free(QD_RESULT_CARD(object)->spoken);
  G_OBJECT_CLASS(qd_result_card_parent_class)->finalize(object);
}

static void
qd_result_card_class_init(QdResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_result_card_finalize;
  widget_class->unmap = qd_result_card_unmap;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/play/result-card.ui");
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, stars);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, par_mark);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, title);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, detail);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, note);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, undo_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, review_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, copy_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, retry_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, new_button);
  gtk_widget_class_bind_template_child(widget_class, QdResultCard, next_button);
}

static void
qd_result_card_init(QdResultCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

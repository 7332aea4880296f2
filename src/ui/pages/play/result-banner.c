#include "ui/pages/play/result-banner.h"

#include <glib/gi18n.h>

#include "model/play/narration.h"
#include "ui/common/bind.h"
#include "ui/compat/announce.h"
#include "ui/compat/css.h"

struct _QdResultBanner {
  GtkBox parent_instance;
  GtkWidget *stars;
  GtkWidget *par_mark;
  GtkLabel *title;
  GtkOrientable *lines;
  GtkLabel *detail;
  GtkLabel *note;

  QdSession *session;
  char *spoken;
};

G_DEFINE_FINAL_TYPE(QdResultBanner, qd_result_banner, GTK_TYPE_BOX)

/* Returns the stars in words, or NULL if this result has none to show. */
static char *
show_stars(QdResultBanner *self, QdGame *game)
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
    qd_set_css_class(star, "earned", i < n_stars);
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->stars), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                 -1);
  return text;
}

/* A line that is cut short can still be read as a tooltip. */
static void
set_line(GtkLabel *label, const char *text)
{
  gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_tooltip_text(GTK_WIDGET(label), text);
}

/* NULL if there is nothing to say. */
static char *
compose_note(QdSession *session)
{
  const char *note = qd_session_get_offer(session)->note;
  g_autofree char *placing = NULL;

  g_object_get(session, "placing", &placing, NULL);
  return *placing ? g_strjoin(" · ", placing, note, NULL) : g_strdup(note);
}

static void
show_result(QdResultBanner *self)
{
  if (!qd_session_is_over(self->session))
    return;

  QdGame *game = qd_session_get_game(self->session);
  const QdOffer *offer = qd_session_get_offer(self->session);
  g_autofree char *title = offer->headline ? g_strdup(offer->headline) : qd_narrate_outcome(game);
  g_autofree char *detail =
      offer->detail ? g_strdup(offer->detail) : qd_narrate_outcome_detail(game);
  g_autofree char *stars = show_stars(self, game);
  g_autofree char *note = compose_note(self->session);
  GString *spoken = g_string_new(title);
  const char *more[] = { stars,
                         qd_game_is_at_par(game) ? _("Perfect: no shorter win exists") : NULL,
                         detail, note };

  gtk_widget_set_visible(self->par_mark, qd_game_is_at_par(game));
  qd_set_css_class(self, "finale", offer->is_finale);
  set_line(self->title, title);
  set_line(self->detail, detail);
  set_line(self->note, note);
  for (gsize i = 0; i < G_N_ELEMENTS(more); i++) {
    if (more[i])
      g_string_append_printf(spoken, "\n%s", more[i]);
  }
  g_free(self->spoken);
  self->spoken = g_string_free(spoken, FALSE);
}

static void
on_placed(QdResultBanner *self)
{
  g_autofree char *placing = NULL;

  show_result(self);
  g_object_get(self->session, "placing", &placing, NULL);
  if (*placing && gtk_widget_get_mapped(GTK_WIDGET(self)))
    qd_announce(GTK_WIDGET(self), self->spoken);
}

void
qd_result_banner_bind(QdResultBanner *self, QdSession *session)
{
  self->session = g_object_ref(session);
  qd_follow(session, "game", self, G_CALLBACK(show_result));
  qd_follow(session, "help", self, G_CALLBACK(show_result));
  qd_follow(session, "par", self, G_CALLBACK(show_result));
  qd_follow(session, "placing", self, G_CALLBACK(on_placed));
  g_object_connect(session, "swapped-object-signal::moved", show_result, self,
                   "swapped-object-signal::finished", show_result, self, NULL);
}

void
qd_result_banner_set_narrow(QdResultBanner *self, gboolean narrow)
{
  gtk_orientable_set_orientation(self->lines,
                                 narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

void
qd_result_banner_present(QdResultBanner *self)
{
  gtk_widget_add_css_class(self->stars, "popping");
  qd_announce(GTK_WIDGET(self), self->spoken);
}

static void
qd_result_banner_unmap(GtkWidget *widget)
{
  gtk_widget_remove_css_class(QD_RESULT_BANNER(widget)->stars, "popping");
  GTK_WIDGET_CLASS(qd_result_banner_parent_class)->unmap(widget);
}

static void
qd_result_banner_finalize(GObject *object)
{
  g_clear_object(&QD_RESULT_BANNER(object)->session);
  g_free(QD_RESULT_BANNER(object)->spoken);
  G_OBJECT_CLASS(qd_result_banner_parent_class)->finalize(object);
}

static void
qd_result_banner_class_init(QdResultBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_result_banner_finalize;
  widget_class->unmap = qd_result_banner_unmap;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/play/result-banner.ui");
  gtk_widget_class_bind_template_child(widget_class, QdResultBanner, stars);
  gtk_widget_class_bind_template_child(widget_class, QdResultBanner, par_mark);
  gtk_widget_class_bind_template_child(widget_class, QdResultBanner, title);
  gtk_widget_class_bind_template_child(widget_class, QdResultBanner, lines);
  gtk_widget_class_bind_template_child(widget_class, QdResultBanner, detail);
  gtk_widget_class_bind_template_child(widget_class, QdResultBanner, note);
}

static void
qd_result_banner_init(QdResultBanner *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

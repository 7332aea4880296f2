#include "ui/pages/home/game-card.h"

#include <glib/gi18n.h>

#include "ui/board/thumbnail.h"
#include "ui/pages/home/cards.h"

#define COVERS "/quadrille/ui/pages/home/covers.quadrille"
#define STEP_MILLISECONDS 550

struct _QdGameCard {
  GtkButton parent;
  GtkPicture *cover;
  GtkBox *caption;
  GtkLabel *name;
  GtkLabel *tagline;
  GtkWidget *stars;

  const QdRules *rules;
  QdStore *store;
  QdState *start;
  QdState *shown;
  guint step_source;
};

G_DEFINE_FINAL_TYPE(QdGameCard, qd_game_card, GTK_TYPE_BUTTON)

static QdState *
load_cover(const QdRules *rules)
{
  g_autoptr(GBytes) bytes = g_resources_lookup_data(COVERS, 0, NULL);
  g_autoptr(QdPackData) covers = qd_pack_data_read(g_bytes_get_data(bytes, NULL),
                                                   g_bytes_get_size(bytes), QD_READ_LENIENT, NULL);

  for (guint i = 0; i < covers->levels->len; i++) {
    const QdLevel *level = g_ptr_array_index(covers->levels, i);

    if (level->rules == rules)
      return qd_state_new(level);
  }
  return NULL;
}

static void
show_state(QdGameCard *self, const QdState *state)
{
  g_autoptr(GdkPaintable) thumbnail = qd_thumbnail_new_for_state(state);

  g_clear_pointer(&self->shown, qd_state_unref);
  self->shown = qd_state_ref(state);
  gtk_picture_set_paintable(self->cover, thumbnail);
}

static gboolean
play_next_move(gpointer data)
{
  QdGameCard *self = data;
  const GArray *line = self->start->level->proof;
  guint played = self->shown->n_moves;
  g_autoptr(QdState) next =
      line && played < line->len
          ? qd_state_apply(self->shown, g_array_index(line, QdMove, played), NULL)
          : NULL;

  if (!next) {
    self->step_source = 0;
    return G_SOURCE_REMOVE;
  }
  show_state(self, next);
  return G_SOURCE_CONTINUE;
}

static void
start_demonstration(QdGameCard *self)
{
  if (self->start && !self->step_source && adw_get_enable_animations(GTK_WIDGET(self)))
    self->step_source = g_timeout_add(STEP_MILLISECONDS, play_next_move, self);
}

static void
stop_demonstration(QdGameCard *self)
{
  g_clear_handle_id(&self->step_source, g_source_remove);
  if (self->shown != self->start)
    show_state(self, self->start);
}

static void
dispose(GObject *object)
{
  QdGameCard *self = QD_GAME_CARD(object);

  g_clear_handle_id(&self->step_source, g_source_remove);
  g_clear_object(&self->store);
  g_clear_pointer(&self->start, qd_state_unref);
  g_clear_pointer(&self->shown, qd_state_unref);
  G_OBJECT_CLASS(qd_game_card_parent_class)->dispose(object);
}

static void
qd_game_card_class_init(QdGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/home/game-card.ui");
  gtk_widget_class_bind_template_child(widget_class, QdGameCard, cover);
  gtk_widget_class_bind_template_child(widget_class, QdGameCard, caption);
  gtk_widget_class_bind_template_child(widget_class, QdGameCard, name);
  gtk_widget_class_bind_template_child(widget_class, QdGameCard, tagline);
  gtk_widget_class_bind_template_callback(widget_class, start_demonstration);
  gtk_widget_class_bind_template_callback(widget_class, stop_demonstration);
}

static void
qd_game_card_init(QdGameCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->stars = qd_star_count_new();
  gtk_box_append(self->caption, self->stars);
}

static void
show_stars(QdGameCard *self)
{
  QdTotals totals = qd_progress_sum_totals(
      qd_store_get_progress(self->store),
      qd_library_get_built_in(qd_store_get_library(self->store), self->rules));
  g_autofree char *description = qd_describe_totals(&totals);

  qd_star_count_set(self->stars, &totals);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
}

static void
on_progress_changed(QdGameCard *self)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    show_stars(self);
}

GtkWidget *
qd_game_card_new(QdStore *store, const QdRules *rules)
{
  QdGameCard *self = g_object_new(QD_TYPE_GAME_CARD, NULL);

  self->store = g_object_ref(store);
  self->rules = rules;
  qd_tile_set_action(GTK_WIDGET(self), "win.show-game", g_variant_new_string(rules->id));
  g_signal_connect(self, "map", G_CALLBACK(show_stars), NULL);
  g_signal_connect_object(qd_store_get_progress(store), "changed", G_CALLBACK(on_progress_changed),
                          self, G_CONNECT_SWAPPED);
  show_stars(self); /* Now, so that the first layout is the only one. */
  self->start = load_cover(rules);
  if (self->start)
    show_state(self, self->start);
  gtk_label_set_label(self->name, _(rules->name));
  gtk_label_set_label(self->tagline, _(rules->tagline));
  gtk_widget_add_css_class(GTK_WIDGET(self), rules->id);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(rules->name), -1);
  return GTK_WIDGET(self);
}

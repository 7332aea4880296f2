#include "ui/board/level-tile.h"

#include <glib/gi18n.h>

#include "ui/board/thumbnail.h"
#include "ui/common/tips.h"
#include "ui/compat/css.h"

struct _QdLevelTile {
  GtkBox parent;
  GtkPicture *picture;
  GtkLabel *title;
  GtkBox *stars;
  GtkWidget *par_mark;

  QdPack *pack;
  QdProgress *progress;
  QdLevelItem *item;
};

G_DEFINE_FINAL_TYPE(QdLevelTile, qd_level_tile, GTK_TYPE_BOX)

/* A removed item stays bound until its grid catches up. */
static gboolean
has_level(QdLevelTile *self)
{
  return self->item &&
         qd_pack_get_item(self->pack, qd_level_item_get_position(self->item)) == self->item;
}

static char *
describe_status(QdLevelTile *self)
{
  guint position = qd_level_item_get_position(self->item);
  QdLevelProgress result = qd_progress_get(self->progress, self->pack, position);

  if (qd_level_item_get_problem(self->item))
    return g_strdup(qd_level_item_get_problem(self->item));
  if (!qd_progress_is_unlocked(self->progress, self->pack, position))
    return g_strdup(C_("level", "Locked"));
  if (!result.won)
    return g_strdup(C_("level", "Not won yet"));
  if (result.stars == 0)
    return g_strdup(C_("level", "Won with help"));

  const QdRanking *ranking = qd_level_get_ranking(qd_level_item_get_level(self->item));
  GString *text = g_string_new(NULL);

  g_string_printf(text, ngettext("%d star", "%d stars", result.stars), result.stars);
  if (result.has_best) {
    g_autofree char *best =
        ranking->describe(QD_PHRASE_BEST, (QdOutcome){ result.n_moves, result.score });

    g_string_append_printf(text, "\n%s", best);
  }
  if (result.at_par)
    g_string_append_printf(text, "\n%s", C_("level", "Matched par"));
  return g_string_free(text, FALSE);
}

static char *
word_tip(GtkWidget *widget)
{
  QdLevelTile *self = QD_LEVEL_TILE(widget);

  if (!has_level(self))
    return NULL;

  g_autofree char *status = describe_status(self);

  return g_strjoin("\n", qd_level_item_get_title(self->item), status, NULL);
}

/* The one icon that stands in for the stars, if any. */
static const char *
choose_mark(const QdLevelProgress *result, gboolean is_draft, gboolean playable)
{
  if (!playable)
    return is_draft ? "dialog-warning-symbolic" : "qd-lock-symbolic";
  return result->won && result->stars == 0 ? "object-select-symbolic" : NULL;
}

static void
show_stars(QdLevelTile *self, int n_stars, const char *mark)
{
  GtkWidget *star = gtk_widget_get_first_child(GTK_WIDGET(self->stars));

  for (int i = 0; star; i++, star = gtk_widget_get_next_sibling(star)) {
    const char *icon = i < n_stars ? "qd-star-symbolic" : "qd-star-empty-symbolic";

    gtk_image_set_from_icon_name(GTK_IMAGE(star), mark ? mark : icon);
    gtk_widget_set_visible(star, !mark || i == 0);
    qd_set_css_class(star, "earned", !mark && i < n_stars);
    qd_set_css_class(star, "mark", mark != NULL);
  }
}

static void
update_status(QdLevelTile *self)
{
  if (!has_level(self))
    return;

  guint position = qd_level_item_get_position(self->item);
  QdLevelProgress result = qd_progress_get(self->progress, self->pack, position);
  gboolean is_draft = qd_level_item_get_problem(self->item) != NULL;
  gboolean playable = !is_draft && qd_progress_is_unlocked(self->progress, self->pack, position);
  GtkWidget *cell = gtk_widget_get_parent(GTK_WIDGET(self));

  gtk_label_set_text(self->title, qd_level_item_get_title(self->item));
  qd_set_css_class(self, "unplayable", !playable);
  show_stars(self, result.stars, choose_mark(&result, is_draft, playable));
  gtk_widget_set_visible(self->par_mark, result.at_par);
  qd_thumbnail_set_reveals(gtk_picture_get_paintable(self->picture), result.won);
  if (cell) {
    g_autofree char *status = describe_status(self);

    gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   qd_level_item_get_title(self->item),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, status, -1);
  }
}

static void
update_picture(QdLevelTile *self)
{
  g_autoptr(GdkPaintable) thumbnail =
      self->item ? qd_thumbnail_new_for_level(qd_level_item_get_level(self->item)) : NULL;

  gtk_picture_set_paintable(self->picture, thumbnail);
}

/* Tiles on a covered page cost nothing while a game or the editor changes things. */
static void
update_if_shown(QdLevelTile *self)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    update_status(self);
}

static void
qd_level_tile_map(GtkWidget *widget)
{
  update_status(QD_LEVEL_TILE(widget));
  GTK_WIDGET_CLASS(qd_level_tile_parent_class)->map(widget);
}

static void
qd_level_tile_dispose(GObject *object)
{
  QdLevelTile *self = QD_LEVEL_TILE(object);

  if (self->item)
    g_signal_handlers_disconnect_by_data(self->item, self);
  g_clear_object(&self->item);
  g_clear_object(&self->pack);
  g_clear_object(&self->progress);
  G_OBJECT_CLASS(qd_level_tile_parent_class)->dispose(object);
}

static void
qd_level_tile_class_init(QdLevelTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = qd_level_tile_dispose;
  widget_class->map = qd_level_tile_map;
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/board/level-tile.ui");
  gtk_widget_class_bind_template_child(widget_class, QdLevelTile, picture);
  gtk_widget_class_bind_template_child(widget_class, QdLevelTile, title);
  gtk_widget_class_bind_template_child(widget_class, QdLevelTile, stars);
  gtk_widget_class_bind_template_child(widget_class, QdLevelTile, par_mark);
}

static void
qd_level_tile_init(QdLevelTile *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  qd_tip_set_func(GTK_WIDGET(self), word_tip);
  for (int i = 0; i < QD_N_STARS; i++) {
    gtk_box_append(self->stars, g_object_new(GTK_TYPE_IMAGE, "accessible-role",
                                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  }
}

GtkWidget *
qd_level_tile_new(QdPack *pack, QdProgress *progress)
{
  QdLevelTile *self = g_object_new(QD_TYPE_LEVEL_TILE, NULL);

  self->pack = g_object_ref(pack);
  self->progress = g_object_ref(progress);
  g_signal_connect_object(progress, "changed", G_CALLBACK(update_if_shown), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

void
qd_level_tile_set_item(QdLevelTile *self, QdLevelItem *item)
{
  if (self->item)
    g_signal_handlers_disconnect_by_data(self->item, self);
  g_set_object(&self->item, item);
  if (item) {
    g_signal_connect_swapped(item, "notify::level", G_CALLBACK(update_picture), self);
    g_signal_connect_swapped(item, "notify::title", G_CALLBACK(update_if_shown), self);
  }
  update_picture(self);
  update_if_shown(self);
}

#include "ui/pages/library/pack-page.h"

#include <glib/gi18n.h>

#include "ui/board/level-grid.h"
#include "ui/common/requests.h"
#include "ui/pages/library/pack-actions.h"

struct _QdPackPage {
  QdPage parent;
  GtkMenuButton *menu_button;
  GtkWidget *empty;
  GtkWidget *heading;
  GtkLabel *selected;
  GtkLabel *description;
  GtkLabel *byline;
  GtkProgressBar *progress_bar;
  GtkButton *play_button;
  AdwClampScrollable *grid_holder;

  QdStore *store;
  QdPack *pack;
  gboolean is_shown;
};

G_DEFINE_FINAL_TYPE(QdPackPage, qd_pack_page, QD_TYPE_PAGE)

static guint
get_selected(QdPackPage *self)
{
  return qd_progress_get_selected(qd_store_get_progress(self->store), self->pack);
}

static void
play_selected(QdPackPage *self)
{
  qd_request(GTK_WIDGET(self), "win.play-level", "(su)", qd_pack_get_id(self->pack),
             get_selected(self));
}

static void
update_heading(QdPackPage *self)
{
  QdTotals totals = qd_progress_get_totals(qd_store_get_progress(self->store), self->pack);
  guint selected = get_selected(self);
  /* A label's limit on lines holds for each paragraph. */
  g_autofree char *description =
      g_strdelimit(g_strdup(qd_pack_get_description(self->pack)), "\r\n", ' ');
  g_autofree char *byline = qd_pack_make_byline(self->pack);

  gtk_label_set_text(self->selected,
                     qd_level_item_get_title(qd_pack_get_item(self->pack, selected)));
  gtk_label_set_text(self->description, description);
  gtk_widget_set_visible(GTK_WIDGET(self->description), *description != '\0');
  gtk_label_set_text(self->byline, byline);
  gtk_widget_set_visible(GTK_WIDGET(self->byline), *byline != '\0');
  gtk_progress_bar_set_fraction(self->progress_bar, (double)totals.n_won / totals.n_levels);
  gtk_button_set_label(self->play_button, selected > 0 ? _("Continue") : _("Play"));
}

static void
update(QdPackPage *self)
{
  gboolean has_levels = qd_pack_get_n_levels(self->pack) > 0;
  g_autofree char *summary = qd_pack_summarise(self->store, self->pack);

  qd_page_set_title(QD_PAGE(self), qd_pack_get_display_title(self->pack));
  qd_page_set_subtitle(QD_PAGE(self), summary);
  gtk_widget_set_visible(self->heading, has_levels);
  gtk_widget_set_visible(self->empty, !has_levels);
  if (has_levels)
    update_heading(self);
}

static void
on_library_changed(QdPackPage *self)
{
  QdLibrary *library = qd_store_get_library(self->store);

  if (self->is_shown && qd_library_find(library, qd_pack_get_id(self->pack)) != self->pack)
    qd_request(GTK_WIDGET(self), "win.back", NULL);
}

static void
on_shown(QdPackPage *self)
{
  self->is_shown = TRUE;
  update(self);
}

static void
on_hidden(QdPackPage *self)
{
  self->is_shown = FALSE;
}

static void
update_if_shown(QdPackPage *self)
{
  if (self->is_shown)
    update(self);
}

static void
qd_pack_page_finalize(GObject *object)
{
  g_object_unref(QD_PACK_PAGE(object)->pack);
  g_object_unref(QD_PACK_PAGE(object)->store);
  G_OBJECT_CLASS(qd_pack_page_parent_class)->finalize(object);
}

static void
qd_pack_page_class_init(QdPackPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_pack_page_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/library/pack-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdPackPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, QdPackPage, empty);
  gtk_widget_class_bind_template_child(widget_class, QdPackPage, heading);
  gtk_widget_class_bind_template_child(widget_class, QdPackPage, selected);
  gtk_widget_class_bind_template_child(widget_class, QdPackPage, description);
  gtk_widget_class_bind_template_child(widget_class, QdPackPage, byline);
  gtk_widget_class_bind_template_child(widget_class, QdPackPage, progress_bar);
  gtk_widget_class_bind_template_child(widget_class, QdPackPage, play_button);
  gtk_widget_class_bind_template_child(widget_class, QdPackPage, grid_holder);
  gtk_widget_class_bind_template_callback(widget_class, on_shown);
  gtk_widget_class_bind_template_callback(widget_class, on_hidden);
  gtk_widget_class_bind_template_callback(widget_class, play_selected);
}

static void
qd_pack_page_init(QdPackPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

QdPage *
qd_pack_page_new(QdStore *store, QdPack *pack)
{
  QdPackPage *self = g_object_new(QD_TYPE_PACK_PAGE, NULL);
  g_autoptr(GMenuModel) menu = qd_pack_actions_new_menu();

  self->store = g_object_ref(store);
  self->pack = g_object_ref(pack);
  adw_clamp_scrollable_set_child(self->grid_holder,
                                 qd_level_grid_new_scrollable(pack, qd_store_get_progress(store)));
  gtk_menu_button_set_menu_model(self->menu_button, menu);
  if (qd_pack_is_built_in(pack))
    gtk_widget_set_visible(GTK_WIDGET(self->menu_button), FALSE);
  else
    qd_pack_actions_attach(GTK_WIDGET(self), store, pack);

  g_signal_connect_object(pack, "notify", G_CALLBACK(update_if_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(qd_store_get_progress(store), "changed", G_CALLBACK(update_if_shown),
                          self, G_CONNECT_SWAPPED);
  g_signal_connect_object(qd_library_get_mine(qd_store_get_library(store)), "items-changed",
                          G_CALLBACK(on_library_changed), self, G_CONNECT_SWAPPED);
  qd_page_set_initial_focus(QD_PAGE(self), GTK_WIDGET(self->play_button));
  update(self);
  return QD_PAGE(self);
}

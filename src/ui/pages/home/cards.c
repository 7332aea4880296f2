#include "ui/pages/home/cards.h"

#include <glib/gi18n.h>

#include "model/play/daily.h"

GtkWidget *
qd_card_label_new(const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                   PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  /* With no least width, it is measured by breaking it at every letter, which is slow. */
  gtk_label_set_width_chars(GTK_LABEL(label), 6);
  gtk_widget_add_css_class(label, style);
  return label;
}

GtkWidget *
qd_decoration_new(const char *icon_name)
{
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", icon_name, "valign", GTK_ALIGN_CENTER,
                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
qd_tile_new_with_image(GtkWidget *image, const char *title)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *text = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 2, "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  GtkWidget *subtitle = qd_card_label_new("", "dim-label");
  GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", row, NULL);

  gtk_widget_add_css_class(subtitle, "caption");
  gtk_box_append(GTK_BOX(text), qd_card_label_new(title, "heading"));
  gtk_box_append(GTK_BOX(text), subtitle);
  gtk_box_append(GTK_BOX(row), image);
  gtk_box_append(GTK_BOX(row), text);
  gtk_widget_add_css_class(tile, "card");
  gtk_widget_add_css_class(tile, "home-tile");
  gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_object_set_data(G_OBJECT(tile), "subtitle", subtitle);
  return tile;
}

GtkWidget *
qd_tile_new(const char *icon_name, const char *title)
{
  GtkWidget *icon = qd_decoration_new(icon_name);

  gtk_widget_add_css_class(icon, "badge");
  return qd_tile_new_with_image(icon, title);
}

void
qd_tile_set_subtitle(GtkWidget *tile, const char *subtitle)
{
  gtk_label_set_label(g_object_get_data(G_OBJECT(tile), "subtitle"), subtitle);
  gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 subtitle, -1);
}

void
qd_tile_set_action(GtkWidget *tile, const char *action, GVariant *target)
{
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(tile), target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(tile), action);
}

GtkWidget *
qd_star_count_new(void)
{
  GtkWidget *count = g_object_new(GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *label = gtk_label_new(NULL);

  gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class(count, "star-count");
  gtk_box_append(GTK_BOX(count), qd_decoration_new("qd-star-symbolic"));
  gtk_box_append(GTK_BOX(count), label);
  return count;
}

char *
qd_describe_totals(const QdTotals *totals)
{
  return g_strdup_printf(ngettext("%d of %d star", "%d of %d stars", totals->max_stars),
                         totals->stars, totals->max_stars);
}

void
qd_star_count_set(GtkWidget *count, const QdTotals *totals)
{
  GtkLabel *label = GTK_LABEL(gtk_widget_get_last_child(count));
  g_autofree char *text = g_strdup_printf("%d / %d", totals->stars, totals->max_stars);
  g_autofree char *spoken = qd_describe_totals(totals);

  /* Setting a tooltip asks the display where the pointer is. */
  if (g_str_equal(gtk_label_get_label(label), text))
    return;
  gtk_label_set_label(label, text);
  gtk_widget_set_tooltip_text(count, spoken);
}

static char *
describe_daily(const QdRecord *record)
{
  if (!record)
    return g_strdup(_("Not solved yet"));
  if (record->status != QD_STATUS_WON)
    return g_strdup(_("Try again"));
  if (record->assisted)
    return g_strdup(_("Solved with help"));
  return record->rules->ranking->describe(QD_PHRASE_SOLVED, qd_record_get_outcome(record));
}

GtkWidget *
qd_daily_tile_new(QdStore *store, const QdRules *rules, const char *title, const char *date)
{
  g_autofree char *day = date ? g_strdup(date) : qd_daily_format_today();
  gboolean known = qd_store_is_loaded(store);
  const QdRecord *record =
      known ? qd_records_get_daily(qd_store_get_records(store), rules, day) : NULL;
  gboolean won = record && record->status == QD_STATUS_WON;
  g_autofree char *icon_name = g_strconcat("qd-", rules->id, "-symbolic", NULL);
  g_autofree char *subtitle = describe_daily(record);
  /* Translators: %s is the name of a game. */
  g_autofree char *name = g_strdup_printf(_("Daily %s"), _(rules->name));
  GtkWidget *tile = qd_tile_new(won ? "object-select-symbolic" : icon_name, title);

  qd_tile_set_subtitle(tile, known ? subtitle : "");
  gtk_widget_add_css_class(tile, rules->id);
  if (won)
    gtk_widget_add_css_class(tile, "solved");
  gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  qd_tile_set_action(tile, "win.play-daily", g_variant_new("(ss)", rules->id, date ? date : ""));
  return tile;
}

void
qd_clear_grid(GtkGrid *grid)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(grid)));)
    gtk_grid_remove(grid, child);
}

void
qd_add_to_grid(GtkGrid *grid, GtkWidget *child)
{
  gtk_grid_attach_next_to(grid, child, NULL, GTK_POS_BOTTOM, 1, 1);
}

void
qd_reflow_grid(GtkGrid *grid, int columns)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(grid));
  GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(grid));
  int n_children = 0;

  for (GtkWidget *each = child; each; each = gtk_widget_get_next_sibling(each))
    n_children++;

  int n_rows = MAX((n_children + columns - 1) / columns, 1);

  columns = (n_children + n_rows - 1) / n_rows;
  for (int i = 0; child; i++, child = gtk_widget_get_next_sibling(child)) {
    g_object_set(gtk_layout_manager_get_layout_child(layout, child), "column", i % columns, "row",
                 i / columns, NULL);
  }
}

/* The plot is made of plain widgets, so that style, contrast and direction come for free. */
#include "ui/pages/records/plot.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "model/play/stopwatch.h"
#include "ui/pages/records/record-row.h"

#define PLOT_HEIGHT 120
#define MIN_BAR_HEIGHT 5

/* So that one move over par does not fill the plot. */
#define MIN_TOP 4

static int
get_value(const QdRecord *record)
{
  if (qd_record_is(record, QD_RECORD_SPEED))
    return (int)MIN(record->milliseconds, G_MAXINT);
  return MAX(0, record->rules->ranking->measure(qd_record_get_outcome(record)));
}

/* The column is as tall as the plot, so that even a flat bar has a tooltip within reach. */
static GtkWidget *
column_new(const QdRecord *record, int top)
{
  int height =
      MIN_BAR_HEIGHT + (int)((PLOT_HEIGHT - MIN_BAR_HEIGHT) * (double)get_value(record) / top);
  GtkWidget *bar = g_object_new(ADW_TYPE_BIN, "css-name", "bar", "valign", GTK_ALIGN_END,
                                "height-request", height, NULL);
  g_autofree char *game = qd_record_describe_game(record);
  g_autofree char *result = qd_record_describe_result(record);
  g_autofree char *text = g_strjoin("\n", game, result, NULL);
  GtkWidget *column = g_object_new(ADW_TYPE_BIN, "child", bar, "tooltip-text", text,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  if (get_value(record) == 0)
    gtk_widget_add_css_class(bar, "at-par");
  gtk_accessible_update_property(GTK_ACCESSIBLE(column), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  return column;
}

static void
add_label(GtkGrid *plot, const char *text, int column, int row, GtkAlign across, GtkAlign down)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "halign", across, "valign", down, "css-classes",
                   (const char *[]){ "caption", "dim-label", NULL }, NULL);

  gtk_grid_attach(plot, label, column, row, 1, 1);
}

static GtkWidget *
bars_new(const GPtrArray *series)
{
  const QdRecord *first = series->pdata[0];
  gboolean of_times = qd_record_is(first, QD_RECORD_SPEED);
  gboolean from_par = first->rules->ranking->has_par && !of_times;
  GtkGrid *plot =
      g_object_new(GTK_TYPE_GRID, "css-classes", (const char *[]){ "records-plot", NULL }, NULL);
  GtkBox *bars = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, "height-request",
                              PLOT_HEIGHT, NULL);
  int top = MIN_TOP;

  for (guint i = 0; i < series->len; i++)
    top = MAX(top, get_value(series->pdata[i]));

  g_autofree char *top_text =
      of_times ? qd_format_race_time(top, 1) : g_strdup_printf(from_par ? "+%'d" : "%'d", top);

  for (guint i = series->len; i < QD_SERIES_LENGTH; i++)
    gtk_box_append(bars, adw_bin_new());
  for (guint i = 0; i < series->len; i++)
    gtk_box_append(bars, column_new(series->pdata[i], top));
  gtk_grid_attach(plot, GTK_WIDGET(bars), 1, 0, 1, 1);
  add_label(plot, top_text, 0, 0, GTK_ALIGN_END, GTK_ALIGN_START);
  add_label(plot, from_par ? _("Par") : "0", 0, 0, GTK_ALIGN_END, GTK_ALIGN_END);
  /* Translators: the two ends of a plot of games in the order of play. */
  add_label(plot, _("Earlier"), 1, 1, GTK_ALIGN_START, GTK_ALIGN_START);
  add_label(plot, _("Latest"), 1, 1, GTK_ALIGN_END, GTK_ALIGN_START);
  return GTK_WIDGET(plot);
}

static char *
describe_series(const QdRecord *record)
{
  const QdRanking *ranking = record->rules->ranking;
  g_autofree char *game = qd_record_describe_game(record);

  if (qd_record_is_race(record))
    return g_steal_pointer(&game);
  if (!qd_record_is(record, QD_RECORD_FREE))
    return g_strdup(_("Levels and Daily Puzzles"));
  if (!ranking->spends_moves)
    return g_steal_pointer(&game);

  g_autofree char *moves =
      qd_fewest_moves.describe(QD_PHRASE_FIGURE, qd_record_get_outcome(record));

  return g_strjoin(" · ", game, moves, NULL);
}

static void
show_series(AdwComboRow *chooser, GParamSpec *pspec, AdwBin *holder)
{
  const GPtrArray *all = g_object_get_data(G_OBJECT(chooser), "series");
  const GPtrArray *series = all->pdata[adw_combo_row_get_selected(chooser)];
  const QdRecord *first = series->pdata[0];

  adw_preferences_row_set_title(
      ADW_PREFERENCES_ROW(chooser),
      qd_record_is(first, QD_RECORD_SPEED) ? _("Times") : _(first->rules->ranking->measure_label));
  adw_bin_set_child(holder, bars_new(series));
}

GtkWidget *
qd_plot_new(GPtrArray *series)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *holder = adw_bin_new();

  for (guint i = 0; i < series->len; i++)
    gtk_string_list_take(names, describe_series(((const GPtrArray *)series->pdata[i])->pdata[0]));

  /* The subtitle is first written when the model arrives. */
  AdwComboRow *chooser =
      g_object_new(ADW_TYPE_COMBO_ROW, "use-subtitle", TRUE, "model", names, NULL);

  g_object_set_data_full(G_OBJECT(chooser), "series", g_ptr_array_ref(series),
                         (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect_object(chooser, "notify::selected", G_CALLBACK(show_series), holder, 0);
  show_series(chooser, NULL, ADW_BIN(holder));
  gtk_widget_add_css_class(list, "boxed-list");
  gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(chooser));
  gtk_list_box_append(GTK_LIST_BOX(list), g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE,
                                                       "child", holder, NULL));
  return list;
}

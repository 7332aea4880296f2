/* The plot is made of plain widgets, so that style, contrast and direction come for free. */
#include "ui/pages/records/plot.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/pages/records/record-row.h"

#define N_BARS 30
#define PLOT_HEIGHT 120
#define MIN_BAR_HEIGHT 5

/* So that one move over par does not fill the plot. */
#define MIN_TOP 4

static int
get_value(const QdRecord *record)
{
  return MAX(0, record->rules->ranking->measure(qd_record_get_outcome(record)));
}

static GPtrArray *
choose_records(const GPtrArray *records)
{
  GPtrArray *chosen = g_ptr_array_new();

  for (guint i = records->len; i-- > 0 && chosen->len < N_BARS;) {
    const QdRecord *record = records->pdata[i];

    if (record->status == QD_STATUS_WON && !record->assisted &&
        (!record->rules->ranking->has_par || record->par != QD_NO_PAR))
      g_ptr_array_insert(chosen, 0, (gpointer)record);
  }
  return chosen;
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

GtkWidget *
qd_plot_new(const GPtrArray *records)
{
  g_autoptr(GPtrArray) chosen = choose_records(records);
  int top = MIN_TOP;

  if (chosen->len == 0)
    return NULL;
  for (guint i = 0; i < chosen->len; i++)
    top = MAX(top, get_value(chosen->pdata[i]));

  const QdRecord *first = chosen->pdata[0];
  gboolean from_par = first->rules->ranking->has_par;
  GtkGrid *plot = g_object_new(GTK_TYPE_GRID, "css-classes",
                               (const char *[]){ "card", "records-plot", NULL }, NULL);
  GtkBox *bars = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, "height-request",
                              PLOT_HEIGHT, NULL);
  g_autofree char *top_text = g_strdup_printf(from_par ? "+%d" : "%d", top);

  for (guint i = chosen->len; i < N_BARS; i++)
    gtk_box_append(bars, adw_bin_new());
  for (guint i = 0; i < chosen->len; i++)
    gtk_box_append(bars, column_new(chosen->pdata[i], top));
  gtk_grid_attach(plot, GTK_WIDGET(bars), 1, 0, 1, 1);
  add_label(plot, top_text, 0, 0, GTK_ALIGN_END, GTK_ALIGN_START);
  add_label(plot, from_par ? _("Par") : "0", 0, 0, GTK_ALIGN_END, GTK_ALIGN_END);
  /* Translators: the two ends of a plot of games in the order of play. */
  add_label(plot, _("Earlier"), 1, 1, GTK_ALIGN_START, GTK_ALIGN_START);
  add_label(plot, _("Latest"), 1, 1, GTK_ALIGN_END, GTK_ALIGN_START);
  return GTK_WIDGET(plot);
}

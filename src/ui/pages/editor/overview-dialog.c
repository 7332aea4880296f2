#include <glib/gi18n.h>

#include "ui/compat/dialogs.h"
#include "ui/pages/editor/dialogs.h"
#include "ui/pages/editor/level-row.h"
#include "ui/pages/editor/wording.h"

#define MAX_BARS 60
#define MAX_LABELLED_BARS 20
#define MAX_TITLED_BARS 10
#define MIN_BARS 8 /* a short pack leaves room, rather than having wide bars */
#define BAR_HEIGHT 90
#define STUB_HEIGHT 4
#define REFRESH_MS 100

G_DECLARE_FINAL_TYPE(QdOverviewDialog, qd_overview_dialog, QD, OVERVIEW_DIALOG, QdPage)

struct _QdOverviewDialog {
  QdPage parent_instance;

  GtkBox *plot;
  GtkProgressBar *progress;
  GtkLabel *summary;
  GtkWidget *sort_button;
  GtkListView *list;

  QdPackCheck *check;
  QdPack *pack;
  guint refresh_id;
};

G_DEFINE_FINAL_TYPE(QdOverviewDialog, qd_overview_dialog, QD_TYPE_PAGE)

static void
add_caption(GtkBox *column, const char *text)
{
  gtk_box_append(column,
                 g_object_new(GTK_TYPE_INSCRIPTION, "text", text, "xalign", 0.5, "min-chars", 0,
                              "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                              "css-classes", (const char *[]){ "caption", "numeric", NULL }, NULL));
}

static char *
label_bar(QdOverviewDialog *self, guint position)
{
  int difficulty = qd_pack_check_get_difficulty(self->check, position);

  if (qd_finding_is_fault(qd_pack_check_get_report(self->check, position)->finding))
    return g_strdup("×");
  return difficulty < 0 ? g_strdup("?") : g_strdup_printf("%d", difficulty);
}

/* One bar for the levels from @first to before @end: their mean, and the worst finding. */
static void
add_bar(QdOverviewDialog *self, GtkBox *column, guint first, guint end)
{
  guint n_levels = qd_pack_get_n_levels(self->pack);
  const char *title = qd_level_item_get_title(qd_pack_get_item(self->pack, first));
  g_autofree char *figure = label_bar(self, first);
  g_autofree char *number = g_strdup_printf("%u", first + 1);
  GtkWidget *bar = adw_bin_new();
  QdFinding worst = QD_FINDING_OPTIMAL;
  int sum = 0;

  for (guint i = first; i < end; i++) {
    QdFinding finding = qd_pack_check_get_report(self->check, i)->finding;

    sum += MAX(qd_pack_check_get_difficulty(self->check, i), 0);
    worst = MIN(worst, finding == QD_FINDING_UNKNOWN ? QD_FINDING_OVER_LIMIT : finding);
  }
  gtk_widget_add_css_class(bar, "bar");
  qd_finding_set_mood(worst, bar);
  gtk_widget_set_size_request(bar, -1, STUB_HEIGHT + sum / (int)(end - first) * BAR_HEIGHT / 100);
  gtk_widget_set_tooltip_text(GTK_WIDGET(column), title);
  if (n_levels <= MAX_LABELLED_BARS)
    add_caption(column, figure);
  gtk_box_append(column, bar);
  if (n_levels <= MAX_LABELLED_BARS)
    add_caption(column, n_levels <= MAX_TITLED_BARS ? title : number);
}

static void
draw_plot(QdOverviewDialog *self, guint n_levels, guint n_checked)
{
  guint n_bars = CLAMP(n_levels, MIN_BARS, MAX_BARS);
  guint span = MAX(n_levels, n_bars);
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child(GTK_WIDGET(self->plot))))
    gtk_box_remove(self->plot, old);
  for (guint i = 0; i < n_bars; i++) {
    GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_END, NULL);
    guint first = i * span / n_bars;

    if (first < n_checked)
      add_bar(self, GTK_BOX(column), first, MIN((i + 1) * span / n_bars, n_checked));
    gtk_box_append(self->plot, column);
  }
}

static gboolean
refresh(gpointer data)
{
  QdOverviewDialog *self = data;
  guint n_levels = qd_pack_get_n_levels(self->pack);
  guint n_checked = qd_pack_check_get_n_checked(self->check);
  guint n_rated = qd_pack_check_get_n_rated(self->check);
  g_autofree char *text = NULL;

  if (n_checked < n_levels)
    text = g_strdup_printf(_("Checking level %u of %u…"), n_checked + 1, n_levels);
  else
    text = qd_pack_summary_describe(qd_pack_check_get_summary(self->check));
  gtk_label_set_text(self->summary, *text ? text : _("Every level can be won."));
  gtk_progress_bar_set_fraction(self->progress, (double)n_rated / MAX(n_levels, 1));
  gtk_widget_set_visible(GTK_WIDGET(self->progress), n_rated < n_levels);
  gtk_widget_set_sensitive(self->sort_button, n_rated == n_levels && n_levels > 1);
  draw_plot(self, n_levels, n_checked);
  self->refresh_id = 0;
  /* Its file was emptied from outside. */
  if (n_levels == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
    qd_close_dialog(GTK_WIDGET(self));
  return G_SOURCE_REMOVE;
}

/* Thousands of easy levels are checked in a moment. */
static void
refresh_soon(QdOverviewDialog *self)
{
  if (!self->refresh_id)
    self->refresh_id = g_timeout_add(REFRESH_MS, refresh, self);
}

static void
on_sort(QdOverviewDialog *self)
{
  qd_pack_check_sort(self->check);
}

static void
on_activate(QdOverviewDialog *self, guint position)
{
  qd_editor_open(qd_pack_check_get_editor(self->check), position);
  qd_close_dialog(GTK_WIDGET(self));
}

static void
on_closed(QdOverviewDialog *self)
{
  g_signal_handlers_disconnect_by_data(self->check, self);
  g_clear_handle_id(&self->refresh_id, g_source_remove);
  qd_pack_check_stop(self->check);
}

void
qd_overview_dialog_present(GtkWidget *parent, QdPackCheck *check)
{
  QdOverviewDialog *self = g_object_new(qd_overview_dialog_get_type(), NULL);
  QdPack *pack = qd_editor_get_pack(qd_pack_check_get_editor(check));
  g_autoptr(GtkListItemFactory) factory = qd_level_row_factory_new(check);
  g_autoptr(GtkNoSelection) levels = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(pack)));

  self->check = g_object_ref(check);
  self->pack = pack;
  qd_pack_check_start_rating(check);
  g_signal_connect_object(check, "changed", G_CALLBACK(refresh_soon), self, G_CONNECT_SWAPPED);
  gtk_list_view_set_factory(self->list, factory);
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(levels));
  refresh(self);
  qd_present_dialog(parent, QD_PAGE(self), 560, 640);
}

static void
finalize(GObject *object)
{
  QdOverviewDialog *self = QD_OVERVIEW_DIALOG(object);

  g_clear_handle_id(&self->refresh_id, g_source_remove);
  g_object_unref(self->check);
  G_OBJECT_CLASS(qd_overview_dialog_parent_class)->finalize(object);
}

static void
qd_overview_dialog_class_init(QdOverviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/overview-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, QdOverviewDialog, plot);
  gtk_widget_class_bind_template_child(widget_class, QdOverviewDialog, progress);
  gtk_widget_class_bind_template_child(widget_class, QdOverviewDialog, summary);
  gtk_widget_class_bind_template_child(widget_class, QdOverviewDialog, sort_button);
  gtk_widget_class_bind_template_child(widget_class, QdOverviewDialog, list);
  gtk_widget_class_bind_template_callback(widget_class, on_sort);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_bind_template_callback(widget_class, on_closed);
}

static void
qd_overview_dialog_init(QdOverviewDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "ui/pages/editor/level-row.h"

#include <glib/gi18n.h>

#include "ui/board/thumbnail.h"
#include "ui/pages/editor/wording.h"

struct _QdLevelRow {
  GtkBox parent_instance;

  GtkImage *picture;
  GtkLabel *title;
  GtkImage *icon;
  GtkLabel *status;
  GtkLabel *figures;
  GtkLabel *duplicate;

  QdLevelItem *item;
  GSignalGroup *item_signals;
  QdPackCheck *check;
  GCancellable *cancellable; /* of the glance at an unproved level */
  QdFinding glanced;
  QdStudy *study; /* while the row is in sight */
};

G_DEFINE_FINAL_TYPE(QdLevelRow, qd_level_row, GTK_TYPE_BOX)

static gboolean
claims_a_win(const QdLevel *level)
{
  return level->proof && (!level->move_limit || (int)level->proof->len <= level->move_limit);
}

static char *
describe_figures(QdLevelRow *self, QdFigures figures)
{
  return qd_study_describe(self->study, qd_level_item_get_level(self->item), figures, " · ");
}

/* The list is narrow, so it leaves most figures to the tooltip. */
static char *
describe_win(QdLevelRow *self)
{
  const QdLevel *level = qd_level_item_get_level(self->item);
  QdWinRate rate = self->study ? qd_study_get_win_rate(self->study) : (QdWinRate){ 0 };

  if (level->par != QD_NO_PAR)
    return g_strdup_printf(_("Par %d"), level->par);
  if (rate.n_games > 0 && !qd_study_get_solutions(self->study))
    /* Translators: how often a computer player wins the level. */
    return g_strdup_printf(_("%.0f%% won"), 100 * rate.rate);
  return g_strdup(_("Winnable"));
}

static void
show_claims(QdLevelRow *self)
{
  const QdLevel *level = qd_level_item_get_level(self->item);
  QdFinding finding = QD_FINDING_WINNABLE;
  g_autofree char *text = NULL;

  if (qd_level_item_get_problem(self->item)) {
    finding = QD_FINDING_INVALID;
    text = qd_finding_describe(finding, 0);
  } else if (qd_finding_is_fault(self->glanced)) {
    finding = self->glanced;
    text = qd_finding_describe(finding, 0);
  } else if (!claims_a_win(level)) {
    finding = QD_FINDING_UNKNOWN;
    /* Translators: a level that is not known to be winnable. */
    text = g_strdup(_("Unproved"));
  } else {
    text = describe_win(self);
  }

  const QdSolutions *counted = self->study ? qd_study_get_solutions(self->study) : NULL;
  g_autofree char *solutions = counted && counted->exact ? qd_solutions_describe(counted) : NULL;
  g_autofree char *status = g_strjoin(" · ", text, solutions, NULL);
  g_autofree char *difficulty = describe_figures(self, QD_FIGURE_DIFFICULTY);
  g_autofree char *all = describe_figures(self, QD_FIGURES_USUAL);

  qd_finding_show_icon(finding, self->icon);
  gtk_label_set_text(self->status, status);
  qd_label_show_text(self->figures, difficulty);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), all);
  qd_label_show_text(self->duplicate, NULL);
}

static void
show_report(QdLevelRow *self, const QdLevelReport *report, int original)
{
  QdPack *pack = qd_editor_get_pack(qd_pack_check_get_editor(self->check));
  g_autofree char *finding = qd_finding_describe(
      report->finding,
      self->study ? qd_study_shorten(self->study, report->n_moves) : report->n_moves);
  g_autofree char *text = g_strjoin(" · ", finding, report->reason, NULL);
  g_autofree char *figures =
      qd_finding_is_fault(report->finding) ? NULL : describe_figures(self, QD_FIGURES_USUAL);
  QdLevelItem *twin = original < 0 ? NULL : qd_pack_get_item(pack, original);
  /* Translators: %s is the title of a level. */
  g_autofree char *duplicate =
      twin ? g_strdup_printf(_("Duplicate of “%s”, perhaps mirrored or rotated"),
                             qd_level_item_get_title(twin))
           : NULL;

  qd_finding_show_icon(report->finding, self->icon);
  gtk_label_set_text(self->status, text);
  qd_label_show_text(self->figures, figures);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), report->reason ? report->reason : figures);
  qd_label_show_text(self->duplicate, duplicate);
}

static void
show_texts(QdLevelRow *self)
{
  if (!self->item)
    return;

  guint position = qd_level_item_get_position(self->item);
  const QdLevelReport *report =
      self->check ? qd_pack_check_get_report(self->check, position) : NULL;

  gtk_label_set_text(self->title, qd_level_item_get_title(self->item));
  if (report)
    show_report(self, report, qd_pack_check_get_original(self->check, position));
  else
    show_claims(self);

  /* The list's own row is what takes the focus. */
  GtkWidget *list_row = gtk_widget_get_parent(GTK_WIDGET(self));
  g_autofree char *description =
      g_strjoin("\n", gtk_label_get_text(self->status), gtk_label_get_text(self->figures), NULL);

  if (list_row)
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(list_row), GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text(self->title),
        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, g_strchomp(description), -1);
}

static void
glance_in_thread(GTask *task, gpointer source, gpointer level, GCancellable *cancellable)
{
  if (!g_task_return_error_if_cancelled(task))
    g_task_return_int(task, qd_finding_at_a_glance(level, cancellable));
}

static void
on_glanced(GObject *source, GAsyncResult *result, gpointer data)
{
  gssize finding = g_task_propagate_int(G_TASK(result), NULL);

  /* If the task was cancelled, the row may be gone. */
  if (finding >= 0) {
    QD_LEVEL_ROW(data)->glanced = (QdFinding)finding;
    show_texts(data);
  }
}

static void
forget_glance(QdLevelRow *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  self->glanced = QD_FINDING_UNKNOWN;
}

/* A level can claim a win, but not that it has none. */
static void
glance(QdLevelRow *self)
{
  const QdLevel *level = self->item ? qd_level_item_get_level(self->item) : NULL;

  forget_glance(self);
  if (!level || claims_a_win(level) || qd_level_item_get_problem(self->item))
    return;
  self->cancellable = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_glanced, self);

  g_task_set_priority(task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data(task, qd_level_ref(level), (GDestroyNotify)qd_level_unref);
  g_task_run_in_thread(task, glance_in_thread);
}

static void
follow_study(QdLevelRow *self)
{
  g_autoptr(QdStudy) old = self->study;
  gboolean wanted = self->item && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                    !qd_level_item_get_problem(self->item);

  self->study = wanted ? qd_study_get(qd_level_item_get_level(self->item), FALSE) : NULL;
  if (old)
    g_signal_handlers_disconnect_by_data(old, self);
  if (self->study)
    g_signal_connect_swapped(self->study, "changed", G_CALLBACK(show_texts), self);
  show_texts(self);
}

static void
show_level(QdLevelRow *self)
{
  g_autoptr(GdkPaintable) thumbnail =
      self->item ? qd_thumbnail_new_for_level(qd_level_item_get_level(self->item)) : NULL;

  gtk_image_set_from_paintable(self->picture, thumbnail);
  glance(self);
  follow_study(self);
}

static void
follow_item(QdLevelRow *self, GParamSpec *pspec, GtkListItem *list_item)
{
  g_set_object(&self->item, gtk_list_item_get_item(list_item));
  g_signal_group_set_target(self->item_signals, self->item);
  show_level(self);
}

static void
on_setup(GtkListItemFactory *factory, GtkListItem *list_item, QdPackCheck *check)
{
  QdLevelRow *row = g_object_new(QD_TYPE_LEVEL_ROW, NULL);

  if (g_set_object(&row->check, check))
    g_signal_connect_object(check, "changed", G_CALLBACK(show_texts), row, G_CONNECT_SWAPPED);
  gtk_list_item_set_child(list_item, GTK_WIDGET(row));
  g_signal_connect_object(list_item, "notify::item", G_CALLBACK(follow_item), row,
                          G_CONNECT_SWAPPED);
  follow_item(row, NULL, list_item);
}

GtkListItemFactory *
qd_level_row_factory_new(QdPackCheck *check)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  if (check)
    g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), check, 0);
  else
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
  return factory;
}

QdLevelItem *
qd_level_row_get_item(QdLevelRow *self)
{
  return self->item;
}

static void
dispose(GObject *object)
{
  QdLevelRow *self = QD_LEVEL_ROW(object);

  forget_glance(self);
  g_clear_object(&self->item_signals);
  g_clear_object(&self->item);
  follow_study(self);
  g_clear_object(&self->check);
  G_OBJECT_CLASS(qd_level_row_parent_class)->dispose(object);
}

static void
qd_level_row_class_init(QdLevelRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/level-row.ui");
  gtk_widget_class_bind_template_child(widget_class, QdLevelRow, picture);
  gtk_widget_class_bind_template_child(widget_class, QdLevelRow, title);
  gtk_widget_class_bind_template_child(widget_class, QdLevelRow, icon);
  gtk_widget_class_bind_template_child(widget_class, QdLevelRow, status);
  gtk_widget_class_bind_template_child(widget_class, QdLevelRow, figures);
  gtk_widget_class_bind_template_child(widget_class, QdLevelRow, duplicate);
}

static void
qd_level_row_init(QdLevelRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_after(self, "map", G_CALLBACK(follow_study), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(follow_study), NULL);
  self->item_signals = g_signal_group_new(QD_TYPE_LEVEL_ITEM);
  g_signal_group_connect_swapped(self->item_signals, "notify::level", G_CALLBACK(show_level), self);
  g_signal_group_connect_swapped(self->item_signals, "notify::title", G_CALLBACK(show_texts), self);
}

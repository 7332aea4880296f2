#include "ui/pages/editor/verdict-view.h"

#include <glib/gi18n.h>

#include "ui/pages/editor/wording.h"

struct _QdVerdictView {
  AdwBin parent_instance;

  GtkWidget *box;
  GtkImage *icon;
  GtkLabel *heading;
  GtkLabel *detail;
  GtkLabel *figures;
  GtkSpinner *spinner;
  GtkWidget *repair_button;
  GtkLabel *repair_label;
};

G_DEFINE_FINAL_TYPE(QdVerdictView, qd_verdict_view, ADW_TYPE_BIN)

enum {
  PROP_COMPACT = 1,
};

static char *
describe_bound(const QdAnswer *answer)
{
  if (!answer || answer->lower_bound <= 1)
    return NULL;
  return g_strdup_printf(
      ngettext("It needs at least %d move.", "It needs at least %d moves.", answer->lower_bound),
      answer->lower_bound);
}

static char *
describe_detail(QdJudge *judge)
{
  const QdAnswer *answer = qd_judge_get_answer(judge);
  QdFinding finding = qd_judge_get_finding(judge);

  if (qd_judge_get_reason(judge))
    return g_strdup(qd_judge_get_reason(judge));
  if (finding == QD_FINDING_ALREADY_WON)
    return g_strdup(_("Paint the board, or generate one."));
  if (qd_finding_is_proved(finding) && qd_study_get_solutions(qd_judge_get_study(judge)))
    return qd_study_describe(qd_judge_get_study(judge), qd_judge_get_draft(judge),
                             QD_FIGURE_SOLUTIONS | QD_FIGURE_FIRST_MOVES, " · ");
  if (finding == QD_FINDING_OPTIMAL)
    return g_strdup(_("No shorter win exists."));
  if (finding == QD_FINDING_OVER_LIMIT)
    return g_strdup_printf(ngettext("The best known win takes %u move.",
                                    "The best known win takes %u moves.", answer->moves->len),
                           answer->moves->len);
  if (finding == QD_FINDING_UNKNOWN && !qd_judge_is_busy(judge))
    return g_strdup(_("The solver found no win. Win a playtest to prove that there is one."));
  if (answer && qd_level_get_ranking(qd_judge_get_draft(judge))->keeps_score)
    return g_strdup_printf(ngettext("The best line scores %'d point.",
                                    "The best line scores %'d points.", answer->score),
                           answer->score);
  return describe_bound(answer);
}

static void
update(QdVerdictView *self, QdJudge *judge)
{
  if (!qd_judge_get_draft(judge))
    return;

  QdStudy *study = qd_judge_get_study(judge);
  const char *repair = qd_judge_get_repair_label(judge);
  QdFinding finding = qd_judge_get_finding(judge);
  gboolean compact = gtk_widget_has_css_class(GTK_WIDGET(self), "compact");
  g_autofree char *heading = qd_finding_describe(finding, qd_judge_get_n_moves(judge));
  g_autofree char *detail = describe_detail(judge);
  g_autofree char *figures =
      qd_study_describe(qd_finding_is_fault(finding) ? NULL : study, qd_judge_get_draft(judge),
                        QD_FIGURES_USUAL & ~QD_FIGURE_SOLUTIONS, compact ? " · " : "\n");

  qd_finding_show_icon(finding, self->icon);
  qd_finding_set_mood(finding, GTK_WIDGET(self));
  gtk_label_set_text(self->heading, heading);
  qd_label_show_text(self->detail, detail);
  qd_label_show_text(self->figures, figures);
  if (compact) {
    gtk_label_set_lines(self->detail, figures ? 1 : 2);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), detail);
  }
  gtk_spinner_set_spinning(self->spinner, qd_judge_is_busy(judge));
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), qd_judge_is_busy(judge));
  gtk_label_set_text(self->repair_label, repair ? repair : "");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->repair_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 repair ? repair : "", -1);
  gtk_widget_set_visible(self->repair_button, repair != NULL);
}

void
qd_verdict_view_set_judge(QdVerdictView *self, QdJudge *judge)
{
  g_signal_connect_object(judge, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self, judge);
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QdVerdictView *self = QD_VERDICT_VIEW(object);

  if (!g_value_get_boolean(value))
    return;
  gtk_widget_add_css_class(GTK_WIDGET(self), "compact");
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->box), GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_ellipsize(self->detail, PANGO_ELLIPSIZE_END);
  g_object_set(self->figures, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_label_set_max_width_chars(self->repair_label, 12);
}

static void
qd_verdict_view_class_init(QdVerdictViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->set_property = set_property;
  g_object_class_install_property(
      G_OBJECT_CLASS(klass), PROP_COMPACT,
      g_param_spec_boolean("compact", NULL, NULL, FALSE,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/verdict-view.ui");
  gtk_widget_class_bind_template_child(widget_class, QdVerdictView, box);
  gtk_widget_class_bind_template_child(widget_class, QdVerdictView, icon);
  gtk_widget_class_bind_template_child(widget_class, QdVerdictView, heading);
  gtk_widget_class_bind_template_child(widget_class, QdVerdictView, detail);
  gtk_widget_class_bind_template_child(widget_class, QdVerdictView, figures);
  gtk_widget_class_bind_template_child(widget_class, QdVerdictView, spinner);
  gtk_widget_class_bind_template_child(widget_class, QdVerdictView, repair_button);
  gtk_widget_class_bind_template_child(widget_class, QdVerdictView, repair_label);
}

static void
qd_verdict_view_init(QdVerdictView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "ui/solver/solver-panel.h"

#include <glib/gi18n.h>

#include "ui/common/bind.h"
#include "ui/compat/announce.h"
#include "ui/solver/move-list.h"
#include "ui/solver/tally.h"
#include "ui/solver/transport.h"

struct _QdSolverPanel {
  GtkBox parent_instance;
  GtkWidget *consent;
  GtkWidget *agree_button;
  GtkWidget *findings;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *stop_button;
  GtkWidget *longer_button;
  GtkWidget *better_button;
  GtkToggleButton *lines_toggle;
  GtkWidget *lines;
  GtkProgressBar *progress;
  GtkWidget *best_header;
  GtkToggleButton *best_toggle;
  GtkFlowBox *best_tally;
  QdMoveList *best_list;
  GtkWidget *baseline_column;
  GtkToggleButton *baseline_toggle;
  GtkFlowBox *baseline_tally;
  QdMoveList *baseline_list;
  QdTransport *transport;
  GtkWidget *apply_box;
  GtkWidget *apply_one_button;
  GtkWidget *apply_all_button;

  QdSolver *solver;
  QdBoard *board; /* weak */
  gboolean marks_witness;
};

G_DEFINE_FINAL_TYPE(QdSolverPanel, qd_solver_panel, GTK_TYPE_BOX)

static void
show_tone(QdSolverPanel *self)
{
  g_autofree char *tone = NULL;

  g_object_get(self->solver, "tone", &tone, NULL);
  gtk_widget_set_css_classes(GTK_WIDGET(self->title),
                             (const char *[]){ "title-3", "numeric", tone, NULL });
}

/* The board's marks of this kind may be another's, so they are left alone until there are ours. */
static void
mark_witness(QdSolverPanel *self)
{
  const GArray *witness = qd_solver_get_witness(self->solver);

  if (self->board && (witness || self->marks_witness))
    qd_board_set_marks(self->board, QD_MARK_FAULT, witness);
  self->marks_witness = witness != NULL;
}

/* The focus passes between the two buttons that take each other's place. */
static void
show_running(QdSolverPanel *self)
{
  gboolean running = FALSE, can_search = FALSE;
  gboolean had_focus = gtk_widget_has_focus(self->stop_button);
  gboolean asked = gtk_widget_has_focus(self->longer_button);

  g_object_get(self->solver, "running", &running, "can-search-longer", &can_search, NULL);
  gtk_widget_set_visible(self->stop_button, running);
  gtk_widget_set_visible(self->longer_button, can_search);
  gtk_widget_set_opacity(GTK_WIDGET(self->progress), running);
  if (running && asked)
    gtk_widget_grab_focus(self->stop_button);
  else if (!running && had_focus)
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

static void
show_consent(QdSolverPanel *self)
{
  gboolean agreed = FALSE, had_focus = gtk_widget_is_focus(self->agree_button);

  g_object_get(self->solver, "agreed", &agreed, NULL);
  gtk_widget_set_visible(self->findings, agreed);
  if (agreed && had_focus && self->board)
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  gtk_widget_set_visible(self->consent, !agreed);
}

static void
show_line(QdSolverPanel *self, const char *property, QdMoveList *list, GtkFlowBox *tally)
{
  g_autoptr(QdLine) line = NULL;

  g_object_get(self->solver, property, &line, NULL);
  qd_move_list_set_line(list, line);
  qd_tally_fill(tally, line);
}

static void
show_best(QdSolverPanel *self)
{
  show_line(self, "best", self->best_list, self->best_tally);
}

static void
show_baseline(QdSolverPanel *self)
{
  show_line(self, "baseline", self->baseline_list, self->baseline_tally);
}

static void
show_lines(QdSolverPanel *self)
{
  gtk_widget_set_visible(self->lines, !gtk_widget_get_visible(GTK_WIDGET(self->lines_toggle)) ||
                                          gtk_toggle_button_get_active(self->lines_toggle));
}

void
qd_solver_panel_set_compact(QdSolverPanel *self, gboolean compact)
{
  gtk_widget_set_visible(GTK_WIDGET(self->lines_toggle), compact);
  show_lines(self);
}

static void
show_choice(QdSolverPanel *self)
{
  gboolean baseline = FALSE;

  g_object_get(self->solver, "shows-baseline", &baseline, NULL);
  gtk_toggle_button_set_active(baseline ? self->baseline_toggle : self->best_toggle, TRUE);
}

static void
on_finished(QdSolverPanel *self)
{
  g_autofree char *spoken =
      g_strjoin("\n", gtk_label_get_text(self->title), gtk_label_get_text(self->detail), NULL);

  /* Otherwise it would talk over the result of every move. */
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)) ||
      qd_solver_get_state(self->solver)->n_moves == 0)
    qd_announce(GTK_WIDGET(self), spoken);
}

/* Not actions: GTK 4.8 loses a widget's own when it gets another parent, as this panel does. */
static void
connect_buttons(QdSolverPanel *self)
{
  const struct {
    gpointer button;
    GCallback run;
  } buttons[] = {
    { self->agree_button, G_CALLBACK(qd_solver_agree) },
    { self->stop_button, G_CALLBACK(qd_solver_stop) },
    { self->longer_button, G_CALLBACK(qd_solver_search_longer) },
    { self->better_button, G_CALLBACK(qd_solver_show_better_line) },
    { self->best_toggle, G_CALLBACK(qd_solver_show_best) },
    { self->baseline_toggle, G_CALLBACK(qd_solver_show_baseline) },
    { self->apply_one_button, G_CALLBACK(qd_solver_apply_one) },
    { self->apply_all_button, G_CALLBACK(qd_solver_apply_all) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++)
    g_signal_connect_object(buttons[i].button, "clicked", buttons[i].run, self->solver,
                            G_CONNECT_SWAPPED);
}

void
qd_solver_panel_bind(QdSolverPanel *self, QdSolver *solver, QdBoard *board)
{
  QdPlayback *playback = qd_solver_get_playback(solver);

  self->solver = g_object_ref(solver);
  g_set_weak_pointer(&self->board, board);
  connect_buttons(self);
  qd_transport_bind(self->transport, playback, board);
  qd_move_list_bind(self->best_list, playback, _("Best Moves"));
  qd_move_list_bind(self->baseline_list, playback, _("Moves to Compare"));

  qd_bind(solver, "title", self->title, "label");
  qd_bind(solver, "detail", self->detail, "label");
  qd_bind(solver, "progress", self->progress, "fraction");
  qd_bind(solver, "has-better-line", self->better_button, "visible");
  qd_bind(solver, "has-baseline", self->best_header, "visible");
  qd_bind(solver, "has-baseline", self->baseline_column, "visible");
  qd_bind(solver, "best-label", self->best_toggle, "label");
  qd_bind(solver, "baseline-label", self->baseline_toggle, "label");
  qd_bind(solver, "can-apply-one", self->apply_one_button, "sensitive");
  qd_bind(solver, "can-apply-all", self->apply_all_button, "sensitive");
  g_signal_connect_swapped(self->agree_button, "map", G_CALLBACK(gtk_widget_grab_focus),
                           self->agree_button);
  qd_follow(solver, "agreed", self, G_CALLBACK(show_consent));
  qd_follow(solver, "tone", self, G_CALLBACK(show_tone));
  qd_follow(solver, "running", self, G_CALLBACK(show_running));
  qd_follow(solver, "can-search-longer", self, G_CALLBACK(show_running));
  qd_follow(solver, "best", self, G_CALLBACK(show_best));
  qd_follow(solver, "baseline", self, G_CALLBACK(show_baseline));
  qd_follow(solver, "shows-baseline", self, G_CALLBACK(show_choice));
  qd_follow(solver, "has-witness", self, G_CALLBACK(mark_witness));
  g_signal_connect_object(solver, "finished", G_CALLBACK(on_finished), self, G_CONNECT_SWAPPED);
}

static void
qd_solver_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, gtk_widget_get_visible(QD_SOLVER_PANEL(object)->apply_box));
}

static void
qd_solver_panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_widget_set_visible(QD_SOLVER_PANEL(object)->apply_box, g_value_get_boolean(value));
}

static void
qd_solver_panel_dispose(GObject *object)
{
  QdSolverPanel *self = QD_SOLVER_PANEL(object);

  g_clear_weak_pointer(&self->board);
  G_OBJECT_CLASS(qd_solver_panel_parent_class)->dispose(object);
  g_clear_object(&self->solver);
}

static void
qd_solver_panel_class_init(QdSolverPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = qd_solver_panel_get_property;
  object_class->set_property = qd_solver_panel_set_property;
  object_class->dispose = qd_solver_panel_dispose;
  g_object_class_install_property(object_class, 1,
                                  g_param_spec_boolean("can-apply", NULL, NULL, FALSE,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure(QD_TYPE_MOVE_LIST);
  g_type_ensure(QD_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/solver/solver-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, consent);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, agree_button);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, findings);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, title);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, detail);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, stop_button);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, longer_button);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, better_button);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, lines_toggle);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, lines);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, progress);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, best_header);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, best_toggle);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, best_tally);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, best_list);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, baseline_column);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, baseline_toggle);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, baseline_tally);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, baseline_list);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, transport);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, apply_box);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, apply_one_button);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, apply_all_button);
  gtk_widget_class_bind_template_callback(widget_class, show_lines);
}

static void
qd_solver_panel_init(QdSolverPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  qd_move_list_make_tight(self->best_list);
  qd_move_list_make_tight(self->baseline_list);
}

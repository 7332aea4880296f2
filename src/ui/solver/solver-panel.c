#include "ui/solver/solver-panel.h"

#include <glib/gi18n.h>

#include "model/solver-job.h"
#include "ui/compat/announce.h"
#include "ui/solver/move-list.h"
#include "ui/solver/tally.h"
#include "ui/solver/verdict.h"

#define FIRST_SEARCH_SECONDS 10.0
#define LONGER_SEARCH_FACTOR 4
#define PROGRESS_INTERVAL_MS 200

struct _QdSolverPanel {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *stop_button;
  GtkWidget *longer_button;
  GtkWidget *better_button;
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

  QdBoard *board; /* weak */
  QdState *state;
  QdSolverJob *job;
  QdAnswer *answer;
  GCancellable *baseline_search;
  double seconds;
  gint64 started;
  guint progress_source;
  gboolean previewing;
  gboolean marks_witness;
};

enum {
  PROP_CAN_APPLY = 1,
  PROP_PREVIEWING,
  N_PROPS
};

enum {
  REVEALED,
  APPLY,
  ANSWERED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(QdSolverPanel, qd_solver_panel, GTK_TYPE_BOX)

static guint
length_of(QdLine *line)
{
  return line ? qd_line_get_moves(line)->len : 0;
}

/* A better line waits while the user steps through the one that is listed. */
static gboolean
has_better_line(QdSolverPanel *self)
{
  QdLine *listed = qd_move_list_get_line(self->best_list);
  guint length = self->answer ? self->answer->moves->len : 0;

  return length > 0 && (length != length_of(listed) ||
                        memcmp(self->answer->moves->data, qd_line_get_moves(listed)->data,
                               length * sizeof(QdMove)) != 0);
}

static void
label_toggle(GtkToggleButton *toggle, const char *name, QdLine *line)
{
  /* Translators: a strategy, such as “Greedy”, and how many moves it takes. */
  g_autofree char *label = g_strdup_printf(C_("strategy", "%s: %u"), name, length_of(line));

  gtk_button_set_label(GTK_BUTTON(toggle), label);
}

static void
update(QdSolverPanel *self)
{
  gboolean running = qd_solver_job_get_running(self->job);
  g_auto(QdVerdictText) text = qd_verdict_describe(self->state, self->answer, running);
  QdLine *best = qd_move_list_get_line(self->best_list);
  QdLine *baseline = qd_move_list_get_line(self->baseline_list);
  QdLine *shown = qd_transport_get_line(self->transport);
  gboolean playable = self->state && qd_state_status(self->state) == QD_STATUS_PLAYING;
  gboolean undecided = self->answer && (self->answer->verdict == QD_VERDICT_UNKNOWN ||
                                        self->answer->verdict == QD_VERDICT_SOLVED);

  gtk_label_set_text(self->title, text.title);
  gtk_widget_set_css_classes(GTK_WIDGET(self->title),
                             (const char *[]){ "title-3", "numeric", text.style, NULL });
  gtk_label_set_text(self->detail, text.detail);
  gtk_widget_set_visible(self->stop_button, running);
  gtk_widget_set_visible(self->longer_button, !running && undecided && playable);
  gtk_widget_set_visible(self->better_button, has_better_line(self));
  gtk_widget_set_opacity(GTK_WIDGET(self->progress), running);

  gtk_widget_set_visible(self->best_header, baseline != NULL);
  gtk_widget_set_visible(self->baseline_column, baseline != NULL);
  if (baseline && self->state) {
    label_toggle(self->best_toggle, C_("strategy", "Best"), best);
    label_toggle(self->baseline_toggle, _(self->state->level->rules->baseline_name), baseline);
  }
  gtk_toggle_button_set_active(
      shown && shown == baseline ? self->baseline_toggle : self->best_toggle, TRUE);
  gtk_widget_set_sensitive(self->apply_one_button, playable && length_of(shown) > 0);
  gtk_widget_set_sensitive(self->apply_all_button,
                           playable && length_of(shown) > 0 &&
                               qd_verdict_overrun(self->state, length_of(shown)) == 0);
}

static void
mark_witness(QdSolverPanel *self, const GArray *witness)
{
  gboolean marks = witness && witness->len > 0;

  if (self->board && (marks || self->marks_witness))
    qd_board_set_marks(self->board, QD_MARK_FAULT, witness);
  self->marks_witness = marks;
}

static void
preview_line(QdSolverPanel *self, QdLine *line)
{
  if (line == qd_transport_get_line(self->transport))
    return;
  qd_transport_seek(self->transport, 0);
  qd_transport_set_line(self->transport, line);
}

static void
list_best_line(QdSolverPanel *self)
{
  const GArray *moves = self->answer->moves;
  g_autoptr(QdLine) line = qd_line_new(self->state, (const QdMove *)moves->data, moves->len);

  qd_move_list_set_line(self->best_list, line);
  qd_tally_fill(self->best_tally, line);
  preview_line(self, line);
  g_signal_emit(self, signals[REVEALED], 0);
}

static void
on_improved(QdSolverPanel *self, QdAnswer *answer)
{
  g_clear_pointer(&self->answer, qd_answer_unref);
  self->answer = qd_answer_ref(answer);
  if (has_better_line(self) && !self->previewing)
    list_best_line(self);
  mark_witness(self, answer->witness);
  update(self);
  g_signal_emit(self, signals[ANSWERED], 0, answer);
}

static void
on_finished(QdSolverPanel *self, QdAnswer *answer)
{
  g_auto(QdVerdictText) text = qd_verdict_describe(self->state, answer, FALSE);
  g_autofree char *spoken = g_strjoin("\n", text.title, text.detail, NULL);
  gboolean had_focus = gtk_widget_has_focus(self->stop_button);

  g_clear_handle_id(&self->progress_source, g_source_remove);
  if (answer != self->answer)
    on_improved(self, answer);
  update(self);
  if (had_focus)
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
  /* Otherwise it would talk over the result of every move. */
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)) || self->state->n_moves == 0)
    qd_announce(GTK_WIDGET(self), spoken);
}

static gboolean
show_progress(gpointer data)
{
  QdSolverPanel *self = data;
  double elapsed = (double)(g_get_monotonic_time() - self->started) / G_USEC_PER_SEC;

  gtk_progress_bar_set_fraction(self->progress, MIN(elapsed / self->seconds, 1));
  return G_SOURCE_CONTINUE;
}

static void
search(QdSolverPanel *self, double seconds, const GArray *known)
{
  self->seconds = seconds;
  self->started = g_get_monotonic_time();
  qd_solver_job_start(self->job, self->state, &(QdBudget){ .seconds = seconds }, known);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  self->progress_source = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
  show_progress(self);
}

static void
find_baseline(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const QdState *state = data;
  g_autoptr(GArray) moves = qd_moves_new();

  state->level->rules->baseline(state, moves);
  g_task_return_pointer(task, qd_line_new(state, (const QdMove *)moves->data, moves->len),
                        g_object_unref);
}

static void
on_baseline_found(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(QdLine) line = g_task_propagate_pointer(G_TASK(result), NULL);
  QdSolverPanel *self = data;

  /* Once the search is cancelled there is no line, and the panel may be gone. */
  if (length_of(line) == 0)
    return;

  g_autoptr(QdState) end = qd_line_state_at(line, length_of(line));

  if (end->level->rules->status(end) != QD_STATUS_WON)
    return;
  qd_move_list_set_line(self->baseline_list, line);
  qd_tally_fill(self->baseline_tally, line);
  update(self);
  g_signal_emit(self, signals[REVEALED], 0);
}

/* What is left of @moves, played from @start, if they lead through @state. */
static GArray *
continue_line(const QdState *start, const GArray *moves, const QdState *state)
{
  int n_played = state->n_moves - start->n_moves;

  if (!moves || start->level != state->level || n_played < 0 || n_played >= (int)moves->len)
    return NULL;

  g_autoptr(QdState) reached = qd_state_replay(start, (const QdMove *)moves->data, n_played);

  if (!reached || !qd_state_equal(reached, state))
    return NULL;
  return g_array_remove_range(g_array_copy((GArray *)moves), 0, n_played);
}

static void
begin(QdSolverPanel *self, const GArray *known)
{
  const QdState *state = self->state;

  if (state && gtk_widget_get_mapped(GTK_WIDGET(self)) && qd_state_status(state) != QD_STATUS_WON) {
    g_autoptr(GArray) proof = NULL;

    if (!known && state->level->proof) {
      g_autoptr(QdState) start = qd_state_new(state->level);

      known = proof = continue_line(start, state->level->proof, state);
    }
    search(self, FIRST_SEARCH_SECONDS, known);
    if (state->level->rules->baseline) {
      self->baseline_search = g_cancellable_new();

      g_autoptr(GTask) task = g_task_new(NULL, self->baseline_search, on_baseline_found, self);

      g_task_set_task_data(task, qd_state_ref(state), (GDestroyNotify)qd_state_unref);
      g_task_run_in_thread(task, find_baseline);
    }
  }
  update(self);
}

static void
stop_searches(QdSolverPanel *self)
{
  qd_solver_job_cancel(self->job);
  g_cancellable_cancel(self->baseline_search);
  g_clear_object(&self->baseline_search);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  g_clear_pointer(&self->answer, qd_answer_unref);
}

static void
forget_lines(QdSolverPanel *self)
{
  stop_searches(self);
  qd_move_list_set_line(self->best_list, NULL);
  qd_move_list_set_line(self->baseline_list, NULL);
  qd_transport_set_line(self->transport, NULL);
  mark_witness(self, NULL);
}

void
qd_solver_panel_set_state(QdSolverPanel *self, const QdState *state)
{
  g_return_if_fail(QD_IS_SOLVER_PANEL(self));

  g_autoptr(QdState) old = self->state;
  g_autoptr(GArray) known = NULL;

  self->state = state ? qd_state_ref(state) : NULL;
  if (state && self->answer)
    known = continue_line(old, self->answer->moves, state);
  forget_lines(self);
  begin(self, known);
}

void
qd_solver_panel_set_board(QdSolverPanel *self, QdBoard *board)
{
  g_set_weak_pointer(&self->board, board);
  qd_transport_set_board(self->transport, board);
}

gboolean
qd_solver_panel_get_previewing(QdSolverPanel *self)
{
  return self->previewing;
}

void
qd_solver_panel_end_preview(QdSolverPanel *self)
{
  qd_transport_seek(self->transport, 0);
}

static void
on_position_changed(QdSolverPanel *self)
{
  gboolean previewing = qd_transport_get_position(self->transport) > 0;

  update(self);
  if (previewing == self->previewing)
    return;
  self->previewing = previewing;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PREVIEWING]);
}

static void
on_line_picked(QdSolverPanel *self, GtkToggleButton *toggle)
{
  preview_line(self, qd_move_list_get_line(toggle == self->best_toggle ? self->best_list
                                                                       : self->baseline_list));
}

static void
on_stop(QdSolverPanel *self)
{
  qd_solver_job_stop(self->job);
}

static void
on_longer(QdSolverPanel *self)
{
  search(self, self->seconds * LONGER_SEARCH_FACTOR, self->answer->moves);
  update(self);
  gtk_widget_grab_focus(self->stop_button);
}

static void
on_apply(QdSolverPanel *self, GtkWidget *button)
{
  g_autoptr(GArray) moves =
      g_array_copy((GArray *)qd_line_get_moves(qd_transport_get_line(self->transport)));

  qd_solver_panel_end_preview(self);
  if (button == self->apply_one_button)
    g_array_set_size(moves, 1);
  g_signal_emit(self, signals[APPLY], 0, moves);
}

static void
qd_solver_panel_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(qd_solver_panel_parent_class)->map(widget);
  begin(QD_SOLVER_PANEL(widget), NULL);
}

static void
qd_solver_panel_unmap(GtkWidget *widget)
{
  QdSolverPanel *self = QD_SOLVER_PANEL(widget);

  qd_solver_panel_end_preview(self);
  forget_lines(self);
  GTK_WIDGET_CLASS(qd_solver_panel_parent_class)->unmap(widget);
}

static void
qd_solver_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdSolverPanel *self = QD_SOLVER_PANEL(object);

  g_value_set_boolean(value, id == PROP_CAN_APPLY ? gtk_widget_get_visible(self->apply_box)
                                                  : self->previewing);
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

  if (self->job)
    stop_searches(self);
  g_clear_object(&self->job);
  g_clear_pointer(&self->state, qd_state_unref);
  g_clear_weak_pointer(&self->board);
  G_OBJECT_CLASS(qd_solver_panel_parent_class)->dispose(object);
}

static void
qd_solver_panel_class_init(QdSolverPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = qd_solver_panel_get_property;
  object_class->set_property = qd_solver_panel_set_property;
  object_class->dispose = qd_solver_panel_dispose;
  widget_class->map = qd_solver_panel_map;
  widget_class->unmap = qd_solver_panel_unmap;

  properties[PROP_CAN_APPLY] = g_param_spec_boolean("can-apply", NULL, NULL, FALSE,
                                                    G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PREVIEWING] = g_param_spec_boolean("previewing", NULL, NULL, FALSE,
                                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  signals[REVEALED] = g_signal_new("revealed", QD_TYPE_SOLVER_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[APPLY] = g_signal_new("apply", QD_TYPE_SOLVER_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);
  signals[ANSWERED] = g_signal_new("answered", QD_TYPE_SOLVER_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, QD_TYPE_ANSWER);

  g_type_ensure(QD_TYPE_MOVE_LIST);
  g_type_ensure(QD_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/solver/solver-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, title);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, detail);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, stop_button);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, longer_button);
  gtk_widget_class_bind_template_child(widget_class, QdSolverPanel, better_button);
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
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_longer);
  gtk_widget_class_bind_template_callback(widget_class, list_best_line);
  gtk_widget_class_bind_template_callback(widget_class, on_line_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_position_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_apply);
}

static void
qd_solver_panel_init(QdSolverPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->job = qd_solver_job_new();
  g_signal_connect_swapped(self->job, "improved", G_CALLBACK(on_improved), self);
  g_signal_connect_swapped(self->job, "finished", G_CALLBACK(on_finished), self);
  qd_move_list_attach(self->best_list, self->transport, _("Best Moves"));
  qd_move_list_attach(self->baseline_list, self->transport, _("Moves to Compare"));
}

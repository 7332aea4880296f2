#include "ui/pages/play/replay-page.h"

#include <glib/gi18n.h>

#include "model/play/narration.h"
#include "model/play/pace.h"
#include "model/solver/comparison.h"
#include "ui/common/bind.h"
#include "ui/common/requests.h"
#include "ui/compat/announce.h"
#include "ui/solver/move-list.h"
#include "ui/solver/transport.h"

#define SIDE_WIDTH 320

struct _QdReplayPage {
  QdPage parent_instance;
  GtkOrientable *layout;
  QdBoard *board;
  GtkWidget *side;
  GtkLabel *summary;
  GtkLabel *detail;
  GtkWidget *spinner;
  QdMoveList *list;
  QdTransport *transport;
  GtkWidget *mistake_button;
  GtkWidget *resume_button;

  QdPlayback *playback;
  QdGame *game; /* NULL unless the game can be taken up again */
  QdReview *review;
  GCancellable *comparing; /* NULL unless it is compared with the method */
};

G_DEFINE_FINAL_TYPE(QdReplayPage, qd_replay_page, QD_TYPE_PAGE)

static guint
get_length(QdReplayPage *self)
{
  return qd_playback_get_length(self->playback);
}

static char *
summarise_review(QdReplayPage *self)
{
  guint n_mistakes = qd_review_get_n_mistakes(self->review);

  if (n_mistakes > 0)
    return g_strdup_printf(ngettext("%u mistake", "%u mistakes", n_mistakes), n_mistakes);
  if (qd_review_get_running(self->review))
    return g_strdup(_("Reviewing…"));
  if (qd_review_get_n_judged(self->review) == get_length(self))
    return g_strdup(_("Every Move Was Optimal"));
  return g_strdup(_("No Mistake Was Proved"));
}

static void
show_review(QdReplayPage *self)
{
  guint n_judged = qd_review_get_n_judged(self->review);
  gboolean running = qd_review_get_running(self->review);
  g_autofree char *summary = summarise_review(self);
  g_autofree char *detail = g_strdup_printf(
      ngettext("%'u of %'u move judged", "%'u of %'u moves judged", get_length(self)), n_judged,
      get_length(self));

  gtk_label_set_text(self->summary, summary);
  gtk_label_set_text(self->detail, detail);
  g_object_set(self->spinner, "visible", running, "spinning", running, NULL);
  gtk_widget_set_sensitive(self->mistake_button, qd_review_get_first_mistake(self->review) >= 0);
  if (!running)
    qd_announce(GTK_WIDGET(self), summary);
}

/* For games whose moves cannot be judged: how the shown position stands. */
static void
show_counters(QdReplayPage *self, guint position)
{
  g_autoptr(QdState) state = qd_line_state_at(qd_playback_get_line(self->playback), position);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *summary =
      g_strdup_printf(ngettext("%'u move", "%'u moves", get_length(self)), get_length(self));
  const QdRules *rules = state->level->rules;
  QdCounter counters[QD_MAX_COUNTERS];
  int n_counters = rules->get_counters ? rules->get_counters(state, counters) : 0;

  for (int i = 0; i < n_counters; i++) {
    g_autofree char *counter = qd_narrate_counter(&counters[i]);

    g_string_append_printf(text, i > 0 ? "\n%s" : "%s", counter);
  }
  gtk_label_set_text(self->summary, summary);
  gtk_label_set_text(self->detail, text->str);
}

static void
on_position_changed(QdReplayPage *self)
{
  guint position = qd_playback_get_position(self->playback);

  gtk_widget_set_sensitive(self->resume_button, position < get_length(self));
  if (!self->review && !self->comparing)
    show_counters(self, position);
}

static void
on_compared(GObject *line, GAsyncResult *result, gpointer data)
{
  int n_by_hand = qd_comparison_make_finish(QD_LINE(line), result);

  /* If it was cancelled, the page may be gone. */
  if (n_by_hand < 0)
    return;

  QdReplayPage *self = data;
  g_autofree char *summary = qd_comparison_summarise((int)get_length(self), n_by_hand);
  g_autofree char *detail =
      /* Translators: counts of moves. */
      g_strdup_printf(_("You: %'u · Method: %'d"), get_length(self), n_by_hand);

  gtk_label_set_text(self->summary, summary);
  gtk_label_set_text(self->detail, detail);
  qd_announce(GTK_WIDGET(self), summary);
}

static void
on_first_mistake(QdReplayPage *self)
{
  int index = qd_review_get_first_mistake(self->review);
  g_autofree char *spoken = g_strdup_printf(_("The first mistake is move %d"), index + 1);

  qd_playback_seek(self->playback, index);
  qd_announce(GTK_WIDGET(self), spoken);
}

static void
on_resume(QdReplayPage *self)
{
  qd_game_seek(self->game, qd_playback_get_position(self->playback));
  qd_request(GTK_WIDGET(self), "win.back", NULL);
}

static void
on_narrow_changed(QdReplayPage *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));

  gtk_orientable_set_orientation(self->layout,
                                 narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_size_request(self->side, narrow ? -1 : SIDE_WIDTH, -1);
}

QdReplayPage *
qd_replay_page_new(const QdSave *save)
{
  const QdHistory *history = save->history;
  g_autoptr(GArray) times = qd_pace_read(save);
  QdReplayPage *self = g_object_new(QD_TYPE_REPLAY_PAGE, NULL);
  g_autoptr(QdState) start = qd_history_state_at(history, 0);
  g_autoptr(QdLine) line = qd_line_new(start, (const QdMove *)qd_history_get_moves(history)->data,
                                       qd_history_get_position(history));

  qd_board_set_state(self->board, start, NULL);
  qd_move_list_set_line(self->list, line);
  qd_playback_set_line(self->playback, line);
  if (times)
    qd_playback_set_pace(self->playback, times);
  if (qd_comparison_suits(line)) {
    self->comparing = g_cancellable_new();
    show_counters(self, 0);
    qd_comparison_make_async(line, self->comparing, on_compared, self);
  } else if (qd_review_suits(start->level->rules)) {
    self->review = qd_review_new(line);
    qd_move_list_set_review(self->list, self->review);
    g_signal_connect_object(self->review, "judged", G_CALLBACK(show_review), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->review, "notify::running", G_CALLBACK(show_review), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_set_visible(self->mistake_button, TRUE);
    show_review(self);
  }
  qd_follow(self->playback, "position", self, G_CALLBACK(on_position_changed));
  return self;
}

QdReplayPage *
qd_replay_page_new_for_review(QdGame *game)
{
  g_autoptr(QdSave) save = qd_game_to_save(game);
  QdReplayPage *self = qd_replay_page_new(save);

  self->game = g_object_ref(game);
  qd_page_set_title(QD_PAGE(self), _("Review"));
  gtk_widget_set_visible(self->resume_button, qd_game_can_undo(game));
  return self;
}

static void
qd_replay_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_object_get_property(G_OBJECT(QD_REPLAY_PAGE(object)->board), "picture", value);
}

static void
qd_replay_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  qd_board_set_picture(QD_REPLAY_PAGE(object)->board, g_value_get_object(value));
}

static void
qd_replay_page_dispose(GObject *object)
{
  QdReplayPage *self = QD_REPLAY_PAGE(object);

  g_clear_object(&self->playback);
  g_clear_object(&self->game);
  g_clear_object(&self->review);
  g_cancellable_cancel(self->comparing);
  g_clear_object(&self->comparing);
  G_OBJECT_CLASS(qd_replay_page_parent_class)->dispose(object);
}

static void
qd_replay_page_class_init(QdReplayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = qd_replay_page_get_property;
  object_class->set_property = qd_replay_page_set_property;
  object_class->dispose = qd_replay_page_dispose;
  g_object_class_install_property(object_class, 1,
                                  g_param_spec_object("picture", NULL, NULL, GDK_TYPE_TEXTURE,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure(QD_TYPE_BOARD);
  g_type_ensure(QD_TYPE_MOVE_LIST);
  g_type_ensure(QD_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/play/replay-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, layout);
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, board);
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, side);
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, summary);
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, detail);
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, spinner);
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, list);
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, transport);
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, mistake_button);
  gtk_widget_class_bind_template_child(widget_class, QdReplayPage, resume_button);
  gtk_widget_class_bind_template_callback(widget_class, on_narrow_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_first_mistake);
  gtk_widget_class_bind_template_callback(widget_class, on_resume);
}

static void
qd_replay_page_init(QdReplayPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->playback = qd_playback_new();
  qd_transport_bind(self->transport, self->playback, self->board);
  qd_move_list_bind(self->list, self->playback, _("Moves Played"));
  qd_page_set_initial_focus(QD_PAGE(self), GTK_WIDGET(self->transport));
  on_narrow_changed(self);
}

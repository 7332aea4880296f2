#include "ui/pages/play/stage.h"

#include <glib/gi18n.h>

#include "model/modes/mode.h"
#include "model/play/narration.h"
#include "model/play/stopwatch.h"
#include "ui/board/celebration.h"
#include "ui/common/bind.h"
#include "ui/common/requests.h"
#include "ui/common/sound.h"
#include "ui/compat/announce.h"
#include "ui/pages/play/board-aids.h"
#include "ui/painters/painter.h"
#include "ui/painters/picture-source.h"

/* Long enough for the person's own move to finish showing. */
#define OPPONENT_PAUSE_MS 550
#define NO_WAY_BACK (-1)

struct _QdStage {
  AdwBin parent_instance;
  QdBoard *board;
  QdCelebration *celebration;
  GtkWidget *busy_cover;
  GtkSpinner *busy_spinner;
  GtkWidget *pause_cover;

  QdNotice *notice;
  QdSession *session;
  gboolean shows_result;
  gboolean just_finished;            /* the result that is about to show deserves its fanfare */
  QdCounter so_far[QD_MAX_COUNTERS]; /* as far as the board has shown the last move */
  int n_so_far;                      /* 0 once it has caught up */
  int way_back;                      /* the position that the notice offers to return to */
  guint n_pictures_awaited;
  gboolean introduced; /* a screen reader has been told of this game */
};

static const QdKey keys[] = {
  { N_("Read the Counters"), "F4", "stage.read-counters" },
};

const QdKeyTable qd_stage_keys = QD_KEY_TABLE(N_("Screen Reader"), keys);

static GParamSpec *shows_result_property;
static guint counted_signal;

G_DEFINE_FINAL_TYPE(QdStage, qd_stage, ADW_TYPE_BIN)

static QdGame *
get_game(QdStage *self)
{
  return qd_session_get_game(self->session);
}

static void
hide_notice(QdStage *self)
{
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->notice)))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  qd_notice_hide(self->notice);
}

static void
set_shows_result(QdStage *self, gboolean shows_result)
{
  if (shows_result == self->shows_result)
    return;
  self->shows_result = shows_result;
  g_object_notify_by_pspec(G_OBJECT(self), shows_result_property);
}

static void
report_counters(QdStage *self)
{
  g_signal_emit(self, counted_signal, 0, self->n_so_far > 0 ? self->so_far : NULL);
}

static void
show_state(QdStage *self, GPtrArray *phases)
{
  self->just_finished = FALSE;
  set_shows_result(self, FALSE);
  qd_celebration_stop(self->celebration);
  hide_notice(self);
  qd_board_clear_marks(self->board);
  qd_board_set_state(self->board, qd_game_get_state(get_game(self)), phases);
  report_counters(self);
}

/* It waits for the focus, whose arrival would cut the speech short. */
static void
introduce_game(QdStage *self)
{
  GtkWidget *board = GTK_WIDGET(self->board);

  if (self->introduced || !gtk_widget_get_mapped(board) || !get_game(self) ||
      !(gtk_widget_get_state_flags(board) & GTK_STATE_FLAG_FOCUS_WITHIN) ||
      !gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(board))))
    return;

  g_autofree char *text = qd_narrate_opening(get_game(self));

  self->introduced = TRUE;
  qd_announce(board, text);
}

static void
on_realized(QdStage *self)
{
  g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(self)), "notify::is-active",
                          G_CALLBACK(introduce_game), self, G_CONNECT_SWAPPED);
}

static void
read_counters(GtkWidget *widget, const char *name, GVariant *parameter)
{
  QdStage *self = QD_STAGE(widget);

  if (!get_game(self))
    return;

  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *standing = qd_narrate_standing(get_game(self));

  if (qd_session_get_mode(self->session)->seconds > 0) {
    g_autofree char *time = qd_format_duration(qd_session_get_time_left(self->session) + 999);

    g_string_printf(text, C_("figure", "%s: %s"), _("Time Left"), time);
    g_string_append_c(text, '\n');
  }
  qd_announce(widget, g_string_append(text, standing)->str);
}

static void
show_game(QdStage *self)
{
  if (!get_game(self))
    return;
  self->n_so_far = 0;
  qd_game_set_opponent_pause(get_game(self), OPPONENT_PAUSE_MS);
  show_state(self, NULL);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  self->introduced = FALSE;
  introduce_game(self);
}

static void
on_picture_loaded(GObject *source, GAsyncResult *result, gpointer unused)
{
  QdStage *self = QD_STAGE(source);
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkTexture) picture = qd_picture_finish(result, &error);

  if (--self->n_pictures_awaited > 0 || !gtk_widget_get_root(GTK_WIDGET(self)) ||
      !qd_session_get_offer(self->session)->picture)
    return;
  qd_board_set_picture(self->board, picture);
  if (error)
    qd_toast(GTK_WIDGET(self), error->message);
}

/* The player's own picture can change under its name, so each game asks afresh. */
static void
load_picture(QdStage *self)
{
  const char *name = qd_session_get_offer(self->session)->picture;

  if (!name) {
    qd_board_set_picture(self->board, NULL);
    return;
  }
  self->n_pictures_awaited++;
  qd_picture_get_async(self, name, qd_store_get_folder(qd_session_get_store(self->session)),
                       on_picture_loaded);
}

static const char *
describe_reshuffle(void)
{
  return _("No swap was possible, so the board was reshuffled");
}

static int
count_phases(const GPtrArray *phases, QdPhaseKind kind)
{
  int count = 0;

  for (guint i = 0; phases && i < phases->len; i++)
    count += ((const QdPhase *)g_ptr_array_index(phases, i))->kind == kind;
  return count;
}

static void
on_moved(QdStage *self, const QdState *before, GPtrArray *phases)
{
  g_autofree char *move = qd_narrate_move(get_game(self), before);
  g_autofree char *cascade = qd_narrate_cascade(count_phases(phases, QD_PHASE_CLEAR));
  g_autoptr(GString) story = g_string_new(move);
  const QdRules *rules = before->level->rules;

  if (cascade)
    g_string_append_printf(story, "\n%s", cascade);
  if (count_phases(phases, QD_PHASE_SHUFFLE) > 0)
    g_string_append_printf(story, "\n%s", describe_reshuffle());
  self->n_so_far = phases && rules->get_counters && qd_painter_find(rules)->count_phase
                       ? rules->get_counters(before, self->so_far)
                       : 0;
  show_state(self, phases);
  if (phases)
    qd_sound_play(QD_SOUND_MOVE);
  self->introduced = TRUE;
  qd_announce(GTK_WIDGET(self), story->str);
}

static void
on_board_phase(QdStage *self, const QdPhase *phase)
{
  if (self->n_so_far > 0) {
    const QdLevel *level = qd_game_get_level(get_game(self));

    qd_painter_find(level->rules)->count_phase(level, phase, self->so_far, self->n_so_far);
    report_counters(self);
  }
  if (phase->kind == QD_PHASE_CLEAR)
    qd_sound_play(QD_SOUND_CLEAR);
  else if (phase->kind == QD_PHASE_SHUFFLE)
    qd_notice_show(self->notice, describe_reshuffle(), NULL);
}

static void
celebrate(QdStage *self)
{
  QdGame *game = get_game(self);
  gboolean won = qd_game_has_human_winner(game);

  qd_sound_play(won ? QD_SOUND_WIN : QD_SOUND_LOSE);
  if (qd_session_get_offer(self->session)->is_finale)
    qd_celebration_start(self->celebration, QD_CELEBRATE_FINALE);
  else if (won && qd_game_get_help(game) != QD_HELP_SOLVER)
    qd_celebration_start(self->celebration, qd_game_get_stars(game));
}

static void
on_board_idle(QdStage *self)
{
  if (self->n_so_far > 0) {
    self->n_so_far = 0;
    report_counters(self);
  }
  if (!qd_session_is_over(self->session) || self->shows_result)
    return;
  set_shows_result(self, TRUE);
  if (self->just_finished)
    celebrate(self);
}

static void
on_finished(QdStage *self)
{
  self->just_finished = TRUE;
}

static void
on_refused(QdStage *self, const QdInput *input)
{
  qd_board_refuse(self->board, input);
  qd_sound_play(QD_SOUND_REFUSE);
  qd_announce(GTK_WIDGET(self), qd_game_get_thinking(get_game(self))
                                    ? _("The computer is thinking")
                                    : _("That move is not possible"));
}

static void
on_restarted(QdStage *self, gboolean midway)
{
  qd_board_clear_marks(self->board);
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
  if (midway)
    qd_notice_show(self->notice, _("Restarted. Undo brings your game back."), NULL);
}

static void
mark_move(QdStage *self, QdMove move)
{
  const QdState *state = qd_game_get_state(get_game(self));
  g_autoptr(GArray) cells = qd_points_new();

  state->level->rules->mark_move(state, move, cells);
  qd_board_set_marks(self->board, QD_MARK_HINT, cells);
  if (cells->len > 0)
    qd_board_set_cursor(self->board, g_array_index(cells, QdPoint, 0));
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void
on_hinted(QdStage *self, const QdHint *hint)
{
  g_autofree char *text = qd_narrate_hint(get_game(self), hint);

  self->way_back = NO_WAY_BACK;
  if (hint->kind == QD_HINT_MOVE) {
    mark_move(self, hint->move);
  } else if (hint->kind == QD_HINT_GO_BACK) {
    int distance = qd_game_get_state(get_game(self))->n_moves - (int)hint->position;
    g_autofree char *label =
        g_strdup_printf(ngettext("Undo %d Move", "Undo %d Moves", distance), distance);

    self->way_back = (int)hint->position;
    qd_notice_show(self->notice, text, label);
    gtk_widget_grab_focus(GTK_WIDGET(self->notice));
  } else {
    if (hint->answer)
      qd_board_set_marks(self->board, QD_MARK_FAULT, hint->answer->witness);
    qd_notice_show(self->notice, text, _("Close"));
  }
  qd_announce(GTK_WIDGET(self), text);
}

static void
on_notice_accepted(QdStage *self)
{
  hide_notice(self);
  if (self->way_back != NO_WAY_BACK)
    qd_game_seek(get_game(self), self->way_back);
}

void
qd_stage_bind(QdStage *self, QdSession *session, QdNotice *notice)
{
  self->notice = g_object_ref(notice);
  self->session = g_object_ref(session);
  qd_bind(session, "busy", self->busy_cover, "visible");
  /* A spinner keeps the frame clock running even while it is hidden. */
  qd_bind(session, "busy", self->busy_spinner, "spinning");
  qd_bind(session, "paused", self->pause_cover, "visible");
  qd_follow(session, "game", self, G_CALLBACK(show_game));
  qd_follow(session, "game", self, G_CALLBACK(load_picture));
  qd_follow(qd_session_get_solver(session), "previewing", self, G_CALLBACK(hide_notice));
  g_object_connect(session, "swapped-object-signal::moved", on_moved, self,
                   "swapped-object-signal::finished", on_finished, self,
                   "swapped-object-signal::refused", on_refused, self,
                   "swapped-object-signal::restarted", on_restarted, self,
                   "swapped-object-signal::hinted", on_hinted, self, NULL);
  g_signal_connect_object(self->board, "input", G_CALLBACK(qd_session_input), session,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->board, "hovered", G_CALLBACK(qd_session_hover), session,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(notice, "accepted", G_CALLBACK(on_notice_accepted), self,
                          G_CONNECT_SWAPPED);
  g_object_connect(self->board, "swapped-object-signal::realize", on_realized, self,
                   "swapped-object-signal::map", introduce_game, self,
                   "swapped-object-signal::state-flags-changed", introduce_game, self, NULL);
  qd_keys_attach(GTK_WIDGET(self), &qd_stage_keys);
  qd_board_aids_attach(self->board, session);
}

QdBoard *
qd_stage_get_board(QdStage *self)
{
  return self->board;
}

gboolean
qd_stage_get_shows_result(QdStage *self)
{
  return self->shows_result;
}

void
qd_stage_dismiss(QdStage *self)
{
  qd_solver_end_preview(qd_session_get_solver(self->session));
  hide_notice(self);
}

static void
qd_stage_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, QD_STAGE(object)->shows_result);
}

static void
qd_stage_finalize(GObject *object)
{
  g_clear_object(&QD_STAGE(object)->session);
  g_clear_object(&QD_STAGE(object)->notice);
  G_OBJECT_CLASS(qd_stage_parent_class)->finalize(object);
}

static void
qd_stage_class_init(QdStageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = qd_stage_get_property;
  object_class->finalize = qd_stage_finalize;
  shows_result_property = g_param_spec_boolean("shows-result", NULL, NULL, FALSE,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(object_class, 1, shows_result_property);
  counted_signal = g_signal_new("counted", QD_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action(widget_class, "stage.read-counters", NULL, read_counters);

  g_type_ensure(QD_TYPE_BOARD);
  g_type_ensure(QD_TYPE_CELEBRATION);
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/pages/play/stage.ui");
  gtk_widget_class_bind_template_child(widget_class, QdStage, board);
  gtk_widget_class_bind_template_child(widget_class, QdStage, celebration);
  gtk_widget_class_bind_template_child(widget_class, QdStage, busy_cover);
  gtk_widget_class_bind_template_child(widget_class, QdStage, busy_spinner);
  gtk_widget_class_bind_template_child(widget_class, QdStage, pause_cover);
  gtk_widget_class_bind_template_callback(widget_class, on_board_idle);
  gtk_widget_class_bind_template_callback(widget_class, on_board_phase);
}

static void
qd_stage_init(QdStage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

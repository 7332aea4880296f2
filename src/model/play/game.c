#include "model/play/game.h"

#include "model/play/opponent.h"
#include "model/play/pace.h"
#include "model/play/stopwatch.h"
#include "model/solver/solver-job.h"

#define PAR_CHECK_SECONDS 3.0
#define OPPONENT_KEY "opponent"
#define ATTEMPT_KEY "attempt"
#define TIME_KEY "milliseconds"
/* While a restart can be undone: the position that it left. The save's flags are then still the
 * old attempt's, which is what makes that undo exact, also after the app was closed. */
#define RESTARTED_KEY "restarted"

struct _QdGame {
  QdObservable parent_instance;
  QdSave *save;
  QdHelp help_since_restart;
  gboolean end_reported;
  QdLevel *checked_level;
  QdSolverJob *par_check;
  QdStopwatch watch;
  gint64 time_before_restart;
  gboolean in_sight;
  gboolean is_race;
  guint pause_ms;
  GCancellable *thinking;
};

enum {
  MOVED,
  CHANGED,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(QdGame, qd_game, QD_TYPE_OBSERVABLE)

static void on_opponent_moved(GObject *source, GAsyncResult *result, gpointer data);

gint64
qd_save_get_time(const QdSave *save)
{
  const char *text = g_hash_table_lookup(save->context, TIME_KEY);

  return text ? CLAMP(g_ascii_strtoll(text, NULL, 10), 0, G_MAXINT64 / 2) : 0;
}

static void
set_help(QdSave *save, QdHelp help)
{
  save->assisted = help != QD_HELP_NONE;
  if (help == QD_HELP_HINT)
    g_hash_table_insert(save->context, g_strdup(QD_SAVE_HINTED_KEY), g_strdup("yes"));
  else
    g_hash_table_remove(save->context, QD_SAVE_HINTED_KEY);
}

static guint
get_position(QdGame *self)
{
  return qd_history_get_position(self->save->history);
}

static guint
get_context_number(QdGame *self, const char *key, guint max)
{
  const char *text = qd_game_get_context(self, key);
  guint64 number = 0;

  return text && g_ascii_string_to_unsigned(text, 10, 0, max, &number, NULL) ? number : 0;
}

static void
set_context_number(QdGame *self, const char *key, guint number)
{
  if (number > 0)
    g_hash_table_insert(self->save->context, g_strdup(key), g_strdup_printf("%u", number));
  else
    g_hash_table_remove(self->save->context, key);
}

/* The position that undoing a restart returns to, or 0. */
static guint
get_restarted_from(QdGame *self)
{
  if (get_position(self) > 0)
    return 0;
  return get_context_number(self, RESTARTED_KEY, qd_history_get_moves(self->save->history)->len);
}

/* Ends the time in which a restart can be undone. */
static void
forget_restart(QdGame *self)
{
  self->help_since_restart = QD_HELP_NONE;
  self->time_before_restart = 0;
  set_context_number(self, RESTARTED_KEY, 0);
}

static gboolean
is_computers_turn(QdGame *self)
{
  return qd_game_get_opponent(self) > 0 && qd_game_get_state(self)->player != 0 &&
         qd_game_get_level(self)->rules->advise && qd_game_get_status(self) == QD_STATUS_PLAYING;
}

static void
wake_opponent(QdGame *self)
{
  g_cancellable_cancel(self->thinking);
  g_clear_object(&self->thinking);
  if (!is_computers_turn(self))
    return;
  self->thinking = g_cancellable_new();
  qd_opponent_think(qd_game_get_state(self), qd_game_get_opponent(self), self->pause_ms,
                    self->thinking, on_opponent_moved, self);
}

gboolean
qd_game_is_ticking(QdGame *self)
{
  return self->in_sight && qd_game_get_status(self) == QD_STATUS_PLAYING &&
         (!self->is_race || get_position(self) > 0);
}

static void
wind_watch(QdGame *self)
{
  qd_stopwatch_run(&self->watch, qd_game_is_ticking(self));
}

void
qd_game_make_race(QdGame *self)
{
  self->is_race = TRUE;
  wind_watch(self);
}

gboolean
qd_game_is_race(QdGame *self)
{
  return self->is_race;
}

void
qd_game_set_in_sight(QdGame *self, gboolean in_sight)
{
  self->in_sight = in_sight;
  wind_watch(self);
}

gint64
qd_game_get_time(QdGame *self)
{
  return qd_stopwatch_read(&self->watch);
}

/* Returns the position before a change, for end_change(). */
static QdState *
begin_change(QdGame *self)
{
  return qd_state_ref(qd_game_get_state(self));
}

/* Tells everyone what has changed, and releases @before. */
static void
end_change(QdGame *self, QdState *before, GPtrArray *phases, gboolean needs_saving)
{
  G_GNUC_UNUSED g_autoptr(QdGame) alive = g_object_ref(self);
  g_autoptr(QdState) old_state = before;
  gboolean moved = old_state != qd_game_get_state(self);
  gboolean finished = moved && !self->end_reported && qd_game_get_status(self) != QD_STATUS_PLAYING;

  self->end_reported |= finished;
  wind_watch(self);
  if (moved)
    wake_opponent(self);
  qd_observable_update(self);
  if (moved)
    g_signal_emit(self, signals[MOVED], 0, old_state, phases);
  if (needs_saving)
    g_signal_emit(self, signals[CHANGED], 0);
  if (finished)
    g_signal_emit(self, signals[FINISHED], 0);
}

static gboolean
push(QdGame *self, QdMove move, gboolean joined, GPtrArray *phases)
{
  gboolean restarted = get_restarted_from(self) > 0;

  /* A saved game can hold no more. */
  if (get_position(self) >= QD_MAX_MOVES ||
      !qd_history_push(self->save->history, move, joined, phases))
    return FALSE;
  if (restarted) {
    set_help(self->save, self->help_since_restart);
    self->save->used_undo = FALSE;
    g_hash_table_remove(self->save->context, ATTEMPT_KEY);
  }
  if (self->is_race)
    qd_pace_note(self->save, qd_game_get_time(self));
  forget_restart(self);
  self->end_reported = FALSE;
  return TRUE;
}

static void
on_opponent_moved(GObject *source, GAsyncResult *result, gpointer data)
{
  QdMove move = 0;

  /* Once the thinking is cancelled, the game may be gone. */
  if (!qd_opponent_think_finish(result, &move))
    return;

  QdGame *self = data;
  g_autoptr(GPtrArray) phases = qd_phases_new();
  QdState *before = begin_change(self);

  /* Joined to the person's move, so that one undo takes back both. */
  end_change(self, before, phases, push(self, move, TRUE, phases));
}

static guint
play(QdGame *self, const QdMove *moves, guint n_moves, gboolean one_step)
{
  g_autoptr(GPtrArray) phases = one_step || n_moves == 1 ? qd_phases_new() : NULL;
  QdState *before = begin_change(self);
  guint n = 0;

  while (n < n_moves && !is_computers_turn(self) && push(self, moves[n], one_step && n > 0, phases))
    n++;
  end_change(self, before, phases, n > 0);
  return n;
}

gboolean
qd_game_input(QdGame *self, const QdInput *input)
{
  g_autoptr(GArray) moves = qd_moves_new();

  qd_game_get_level(self)->rules->interpret(qd_game_get_state(self), input, moves);
  return play(self, (const QdMove *)moves->data, moves->len, TRUE) > 0;
}

guint
qd_game_play(QdGame *self, const QdMove *moves, guint n_moves)
{
  return play(self, moves, n_moves, FALSE);
}

gboolean
qd_game_can_undo(QdGame *self)
{
  return !self->is_race && (get_position(self) > 0 || get_restarted_from(self) > 0);
}

gboolean
qd_game_can_redo(QdGame *self)
{
  return get_position(self) < qd_history_get_moves(self->save->history)->len &&
         get_restarted_from(self) == 0;
}

void
qd_game_seek(QdGame *self, guint position)
{
  g_return_if_fail(position <= qd_history_get_moves(self->save->history)->len);

  if (position == get_position(self))
    return;

  QdState *before = begin_change(self);

  set_help(self->save, MAX(qd_save_get_help(self->save), self->help_since_restart));
  qd_stopwatch_set(&self->watch, qd_game_get_time(self) + self->time_before_restart);
  forget_restart(self);
  self->save->used_undo |= position < get_position(self);
  qd_history_seek(self->save->history, position);
  end_change(self, before, NULL, TRUE);
}

void
qd_game_undo(QdGame *self)
{
  guint restarted_from = get_restarted_from(self);

  qd_game_seek(self,
               restarted_from > 0 ? restarted_from : qd_history_undo_position(self->save->history));
}

void
qd_game_redo(QdGame *self)
{
  if (!qd_game_can_redo(self))
    return;

  const GArray *moves = qd_history_get_moves(self->save->history);
  guint target = qd_history_redo_position(self->save->history);
  g_autoptr(GPtrArray) phases = qd_phases_new();
  g_autoptr(QdState) scratch = qd_state_copy(qd_game_get_state(self));
  QdState *before = begin_change(self);

  for (guint i = get_position(self); i < target; i++)
    qd_state_step(scratch, g_array_index(moves, QdMove, i), phases);
  qd_history_seek(self->save->history, target);
  end_change(self, before, phases, TRUE);
}

void
qd_game_restart(QdGame *self)
{
  QdState *before = begin_change(self);
  guint position = get_position(self);

  /* With moves left to redo, the attempt that made them must stay within reach. */
  if (position == 0 && get_restarted_from(self) == 0)
    position = qd_history_get_moves(self->save->history)->len;
  if (position > 0)
    set_context_number(self, RESTARTED_KEY, position);
  self->time_before_restart += qd_game_get_time(self);
  qd_stopwatch_set(&self->watch, 0);
  if (get_position(self) > 0)
    qd_history_seek(self->save->history, 0);
  if (get_restarted_from(self) == 0) {
    set_help(self->save, QD_HELP_NONE);
    self->save->used_undo = FALSE;
  }
  self->help_since_restart = QD_HELP_NONE;
  end_change(self, before, NULL, TRUE);
}

QdHelp
qd_game_get_help(QdGame *self)
{
  return get_restarted_from(self) > 0 ? self->help_since_restart : qd_save_get_help(self->save);
}

gboolean
qd_game_get_assisted(QdGame *self)
{
  return qd_game_get_help(self) != QD_HELP_NONE;
}

void
qd_game_take_help(QdGame *self, QdHelp help)
{
  if (help <= qd_game_get_help(self) || (help == QD_HELP_HINT && qd_game_get_level(self)->teaching))
    return;

  QdState *before = begin_change(self);

  if (get_restarted_from(self) > 0)
    self->help_since_restart = help;
  else
    set_help(self->save, help);
  end_change(self, before, NULL, TRUE);
}

const char *
qd_game_name_attempt(QdGame *self)
{
  if (!qd_game_get_context(self, ATTEMPT_KEY)) {
    g_autofree char *name = g_uuid_string_random();

    qd_game_set_context(self, ATTEMPT_KEY, name);
  }
  return qd_game_get_context(self, ATTEMPT_KEY);
}

int
qd_game_get_par(QdGame *self)
{
  return self->checked_level->par;
}

gboolean
qd_game_get_par_optimal(QdGame *self)
{
  return self->checked_level->par_is_optimal;
}

const QdLevel *
qd_game_get_checked_level(QdGame *self)
{
  return self->checked_level;
}

static void
on_par_checked(QdGame *self, QdAnswer *answer)
{
  int claim = qd_game_get_par(self);
  gboolean refuted = answer->verdict == QD_VERDICT_UNSOLVABLE;
  gboolean trusted =
      claim != QD_NO_PAR && claim >= answer->lower_bound && claim < (int)answer->moves->len;

  if (!refuted && (!qd_answer_wins(answer) || trusted))
    return;

  QdState *before = begin_change(self);
  QdLevel *level = qd_level_copy(self->checked_level);

  if (refuted)
    qd_level_drop_claims(level);
  else
    qd_level_take_answer(level, answer);
  qd_level_unref(self->checked_level);
  self->checked_level = level;
  end_change(self, before, NULL, FALSE);
}

void
qd_game_check_par(QdGame *self)
{
  const QdLevel *level = qd_game_get_level(self);

  if (self->par_check || self->is_race || self->save->moves_before > 0 || !level->rules->solve ||
      !qd_level_get_ranking(level)->has_par)
    return;
  /* A par that claims no more than its proof shows stays as it is on every machine. */
  if (!level->par_is_optimal && qd_level_is_proved(level) && level->par == (int)level->proof->len)
    return;

  g_autoptr(QdState) start = qd_history_state_at(self->save->history, 0);

  self->par_check = qd_solver_job_new();
  g_signal_connect_object(self->par_check, "finished", G_CALLBACK(on_par_checked), self,
                          G_CONNECT_SWAPPED);
  qd_solver_job_start(self->par_check, start,
                      &(QdBudget){ .seconds = PAR_CHECK_SECONDS, .threads = 1 }, level->proof);
}

int
qd_game_get_opponent(QdGame *self)
{
  return (int)get_context_number(self, OPPONENT_KEY, QD_MAX_STRENGTH);
}

void
qd_game_set_opponent(QdGame *self, int opponent)
{
  g_return_if_fail(opponent >= 0 && opponent <= QD_MAX_STRENGTH);

  if (opponent == qd_game_get_opponent(self))
    return;

  QdState *before = begin_change(self);

  set_context_number(self, OPPONENT_KEY, opponent);
  wake_opponent(self);
  end_change(self, before, NULL, TRUE);
}

void
qd_game_set_opponent_pause(QdGame *self, guint milliseconds)
{
  self->pause_ms = milliseconds;
}

gboolean
qd_game_get_thinking(QdGame *self)
{
  return self->thinking != NULL;
}

const char *
qd_game_get_context(QdGame *self, const char *key)
{
  return g_hash_table_lookup(self->save->context, key);
}

void
qd_game_set_context(QdGame *self, const char *key, const char *value)
{
  if (g_strcmp0(value, qd_game_get_context(self, key)) == 0)
    return;
  if (value)
    g_hash_table_insert(self->save->context, g_strdup(key), g_strdup(value));
  else
    g_hash_table_remove(self->save->context, key);
  g_signal_emit(self, signals[CHANGED], 0);
}

const QdLevel *
qd_game_get_level(QdGame *self)
{
  return qd_history_get_level(self->save->history);
}

const QdHistory *
qd_game_get_history(QdGame *self)
{
  return self->save->history;
}

const QdState *
qd_game_get_state(QdGame *self)
{
  return qd_history_get_state(self->save->history);
}

QdStatus
qd_game_get_status(QdGame *self)
{
  return qd_state_status(qd_game_get_state(self));
}

int
qd_game_get_n_moves(QdGame *self)
{
  return self->save->moves_before + (int)get_position(self);
}

static QdGame *
new_with_save(QdSave *save)
{
  QdGame *self = g_object_new(QD_TYPE_GAME, NULL);

  self->save = save;
  qd_stopwatch_set(&self->watch, qd_save_get_time(save));
  self->checked_level = qd_level_copy(qd_game_get_level(self));
  self->checked_level->par_is_optimal = FALSE;
  self->end_reported = qd_game_get_status(self) != QD_STATUS_PLAYING;
  wake_opponent(self);
  qd_observable_update(self);
  return self;
}

QdGame *
qd_game_new(const QdLevel *level)
{
  return new_with_save(qd_save_new(qd_history_new(level)));
}

QdGame *
qd_game_new_from_save(const QdSave *save)
{
  return new_with_save(qd_save_copy(save));
}

/* The same game on @level, which plays the same as its own. */
static QdHistory *
replay_on(const QdHistory *history, const QdLevel *level)
{
  const GArray *moves = qd_history_get_moves(history);
  QdHistory *copy = qd_history_new(level);

  for (guint i = 0; i < moves->len; i++)
    qd_history_push(copy, g_array_index(moves, QdMove, i), qd_history_is_joined(history, i), NULL);
  qd_history_seek(copy, qd_history_get_position(history));
  return copy;
}

void
qd_game_call_time(QdGame *self)
{
  g_return_if_fail(get_position(self) > 0);

  QdState *before = begin_change(self);
  g_autoptr(QdHistory) open_ended = self->save->history;

  qd_level_unref(self->checked_level);
  self->checked_level = qd_level_copy(qd_history_get_level(open_ended));
  self->checked_level->move_limit = (int)get_position(self);
  self->save->history = replay_on(open_ended, self->checked_level);
  end_change(self, before, NULL, TRUE);
}

QdSave *
qd_game_to_save(QdGame *self)
{
  QdSave *save = qd_save_copy(self->save);

  g_hash_table_remove(save->context, TIME_KEY);
  if (qd_game_get_time(self) > 0)
    g_hash_table_insert(save->context, g_strdup(TIME_KEY),
                        g_strdup_printf("%" G_GINT64_FORMAT, qd_game_get_time(self)));

  /* A record is made from the save, and must get the par and the stars that the player saw. */
  if (qd_game_get_status(self) != QD_STATUS_PLAYING &&
      qd_game_get_par(self) != qd_game_get_level(self)->par) {
    qd_history_free(save->history);
    save->history = replay_on(self->save->history, self->checked_level);
  }

  /* A save has room for one attempt's help, and that of the new one must not be forgotten. */
  if (self->help_since_restart != QD_HELP_NONE) {
    g_hash_table_remove(save->context, RESTARTED_KEY);
    g_hash_table_remove(save->context, ATTEMPT_KEY);
    set_help(save, self->help_since_restart);
    save->used_undo = FALSE;
  }
  return save;
}

static void
qd_game_finalize(GObject *object)
{
  QdGame *self = QD_GAME(object);

  g_cancellable_cancel(self->thinking);
  g_clear_object(&self->thinking);
  g_clear_object(&self->par_check);
  g_clear_pointer(&self->checked_level, qd_level_unref);
  g_clear_pointer(&self->save, qd_save_free);
  G_OBJECT_CLASS(qd_game_parent_class)->finalize(object);
}

static void
qd_game_class_init(QdGameClass *klass)
{
  static const QdProperty properties[] = {
    { "status", QD_PROPERTY_UINT, G_CALLBACK(qd_game_get_status) },
    { "n-moves", QD_PROPERTY_INT, G_CALLBACK(qd_game_get_n_moves) },
    { "can-undo", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_game_can_undo) },
    { "can-redo", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_game_can_redo) },
    { "help", QD_PROPERTY_UINT, G_CALLBACK(qd_game_get_help) },
    { "par", QD_PROPERTY_INT, G_CALLBACK(qd_game_get_par) },
    { "par-optimal", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_game_get_par_optimal) },
    { "thinking", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_game_get_thinking) },
  };

  G_OBJECT_CLASS(klass)->finalize = qd_game_finalize;
  qd_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
  signals[MOVED] = g_signal_new("moved", QD_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, QD_TYPE_STATE, G_TYPE_PTR_ARRAY);
  signals[CHANGED] =
      g_signal_new("changed", QD_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new("finished", QD_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
}

static void
qd_game_init(QdGame *self)
{
}

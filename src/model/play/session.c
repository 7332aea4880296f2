#include "model/play/session.h"

#include <glib/gi18n.h>

#include "model/modes/mode.h"
#include "model/play/buttons.h"
#include "model/play/narration.h"

struct _QdSession {
  QdObservable parent_instance;
  const QdMode *mode;
  QdStore *store;
  GSettings *settings;
  QdSolver *solver;
  double aspect;
  gboolean in_sight;
  gboolean is_online;
  char *placing;

  QdGame *game;
  GSignalGroup *game_signals;
  QdHinter *hinter;
  guint held_button;
  char *slot;
  QdOffer offer;
  const char *news;      /* of the latest ending */
  GCancellable *waiting; /* for the next game */
  guint alarm;           /* for the end of a timed game */
  gboolean closed;
};

enum {
  MOVED,
  FINISHED,
  RESTARTED,
  REFUSED,
  HINTED,
  DISPLACING,
  FAILED,
  DONE,
  CLOSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(QdSession, qd_session, QD_TYPE_OBSERVABLE)

static void
clear_offer(QdOffer *offer)
{
  g_free(offer->title);
  g_free(offer->subtitle);
  g_free(offer->picture);
  g_free(offer->next_label);
  g_free(offer->brief);
  g_free(offer->headline);
  g_free(offer->detail);
  g_free(offer->note);
  g_free(offer->share_text);
  *offer = (QdOffer){ 0 };
}

static void
present(QdSession *self)
{
  QdOffer offer = { 0 };

  self->mode->present(self, self->game, &offer);
  if (self->news && !offer.note)
    offer.note = g_strdup(self->news);
  clear_offer(&self->offer);
  self->offer = offer;
  qd_observable_update(self);
}

static void
save_game(QdSession *self)
{
  if (self->slot && !self->closed)
    qd_store_set_save(self->store, self->slot, qd_game_to_save(self->game));
}

gint64
qd_session_get_time_left(QdSession *self)
{
  return MAX((gint64)1000 * self->mode->seconds - qd_game_get_time(self->game), 0);
}

static gboolean
is_ticking(QdSession *self)
{
  return qd_session_is_ready(self) && qd_game_is_ticking(self->game);
}

static void
ring(gpointer data)
{
  QdSession *self = data;

  self->alarm = 0;
  qd_game_call_time(self->game);
}

static void
set_alarm(QdSession *self)
{
  g_clear_handle_id(&self->alarm, g_source_remove);
  if (self->mode->seconds > 0 && is_ticking(self))
    self->alarm = g_timeout_add_once((guint)qd_session_get_time_left(self), ring, self);
}

static void
on_moved(QdSession *self, QdState *before, GPtrArray *phases)
{
  g_signal_emit(self, signals[MOVED], 0, before, phases);
  qd_solver_set_state(self->solver, qd_game_get_state(self->game));
}

static void
on_finished(QdSession *self)
{
  if (self->closed)
    return;
  self->news = self->mode->finished(self, self->game);
  present(self);
  g_signal_emit(self, signals[FINISHED], 0);
}

guint
qd_session_get_held_button(QdSession *self)
{
  return self->held_button;
}

static gboolean
hold_button(QdSession *self, int number)
{
  QdCell pieces[QD_MAX_PALETTE];

  if (number < 1 || number > qd_buttons_list(qd_game_get_level(self->game), pieces))
    return FALSE;
  self->held_button = number;
  qd_observable_update(self);
  return TRUE;
}

static void
on_hint_found(QdSession *self, const QdHint *hint)
{
  if (self->held_button && hint->kind == QD_HINT_MOVE)
    hold_button(self, qd_buttons_find(qd_game_get_state(self->game), hint->move) + 1);
  qd_solver_end_preview(self->solver);
  g_signal_emit(self, signals[HINTED], 0, hint);
}

static void
on_revealed(QdSession *self)
{
  qd_game_take_help(self->game, QD_HELP_SOLVER);
}

static void
on_apply(QdSession *self, const GArray *moves)
{
  qd_game_play(self->game, (const QdMove *)moves->data, moves->len);
}

/* Help that was asked for in one attempt must not count against the next. */
static void
reset_help(QdSession *self)
{
  qd_solver_set_active(self->solver, FALSE);
  g_clear_object(&self->hinter);
  self->hinter = qd_hinter_new(self->game);
  g_signal_connect_swapped(self->hinter, "found", G_CALLBACK(on_hint_found), self);
  g_signal_connect_swapped(self->hinter, "notify::busy", G_CALLBACK(qd_observable_update), self);
}

static void
stop_waiting(QdSession *self)
{
  g_cancellable_cancel(self->waiting);
  g_clear_object(&self->waiting);
}

GCancellable *
qd_session_wait(QdSession *self)
{
  stop_waiting(self);
  self->waiting = g_cancellable_new();
  qd_observable_update(self);
  return self->waiting;
}

void
qd_session_play(QdSession *self, const char *slot, QdGame *game, const char *news)
{
  g_autofree char *old_slot = g_steal_pointer(&self->slot);

  /* The time since its last move is not saved yet. */
  if (old_slot && g_strcmp0(old_slot, slot) != 0)
    qd_store_set_save(self->store, old_slot, qd_game_to_save(self->game));
  if (news)
    g_signal_emit(self, signals[DISPLACING], 0, slot, news);
  stop_waiting(self);
  qd_mode_claim(self->mode, game);
  self->slot = g_strdup(slot);
  self->news = NULL;
  g_object_freeze_notify(G_OBJECT(self));
  qd_solver_set_active(self->solver, FALSE);
  g_set_object(&self->game, game);
  self->held_button = qd_buttons_are_held(qd_game_get_level(game)) ? 1 : 0;
  g_signal_group_set_target(self->game_signals, game);
  if (self->mode->is_race)
    qd_game_make_race(game);
  qd_game_set_in_sight(game, self->in_sight);
  reset_help(self);
  qd_solver_set_state(self->solver, qd_game_get_state(game));
  qd_game_check_par(game);
  save_game(self);
  present(self);
  set_alarm(self);
  g_object_thaw_notify(G_OBJECT(self));
}

gboolean
qd_session_resume(QdSession *self, const char *slot)
{
  const QdSave *save = qd_store_get_save(self->store, slot);
  g_autoptr(QdGame) game = save ? qd_game_new_from_save(save) : NULL;

  if (game)
    qd_session_play(self, slot, game, NULL);
  return game != NULL;
}

void
qd_session_fail(QdSession *self, const char *cause)
{
  stop_waiting(self);
  qd_observable_update(self);
  g_signal_emit(self, signals[FAILED], 0, cause);
  if (!self->game)
    qd_session_end(self);
}

gboolean
qd_session_record(QdSession *self, const QdOccasion *occasion)
{
  QdOccasion named = *occasion;

  named.attempt = qd_game_name_attempt(self->game);

  g_autoptr(QdSave) save = qd_game_to_save(self->game);

  return qd_records_add(qd_store_get_records(self->store), &named, save);
}

void
qd_session_end(QdSession *self)
{
  g_signal_emit(self, signals[DONE], 0);
}

void
qd_session_set_in_sight(QdSession *self, gboolean in_sight)
{
  if (in_sight == self->in_sight)
    return;
  self->in_sight = in_sight;
  if (self->game) {
    qd_game_set_in_sight(self->game, in_sight);
    if (!in_sight)
      save_game(self);
  }
  qd_observable_update(self);
}

void
qd_session_set_standing(QdSession *self, gboolean is_online, const char *placing)
{
  self->is_online = is_online;
  g_free(self->placing);
  self->placing = g_strdup(placing);
  qd_observable_update(self);
}

gboolean
qd_session_has_table(QdSession *self)
{
  return self->is_online && self->mode->is_ranked && qd_session_is_ready(self) &&
         qd_game_get_level(self->game)->rules->players->count == 1;
}

static const char *
get_placing(QdSession *self)
{
  return self->placing ? self->placing : "";
}

static gboolean
is_paused(QdSession *self)
{
  return self->mode->is_race && !self->in_sight && qd_session_is_ready(self) &&
         !qd_session_is_over(self) && qd_game_get_n_moves(self->game) > 0;
}

void
qd_session_close(QdSession *self)
{
  if (self->closed)
    return;
  qd_session_set_in_sight(self, FALSE);
  self->closed = TRUE;
  stop_waiting(self);
  qd_solver_set_active(self->solver, FALSE);
  g_signal_emit(self, signals[CLOSED], 0);
}

const QdMode *
qd_session_get_mode(QdSession *self)
{
  return self->mode;
}

QdGame *
qd_session_get_game(QdSession *self)
{
  return self->game;
}

QdSolver *
qd_session_get_solver(QdSession *self)
{
  return self->solver;
}

const QdOffer *
qd_session_get_offer(QdSession *self)
{
  return &self->offer;
}

QdStore *
qd_session_get_store(QdSession *self)
{
  return self->store;
}

GSettings *
qd_session_get_settings(QdSession *self)
{
  return self->settings;
}

const char *
qd_session_get_slot(QdSession *self)
{
  return self->slot;
}

double
qd_session_get_aspect(QdSession *self)
{
  return self->aspect;
}

void
qd_session_set_aspect(QdSession *self, double aspect)
{
  g_return_if_fail(aspect > 0);

  self->aspect = aspect;
}

static const QdRules *
get_rules(QdSession *self)
{
  return qd_game_get_level(self->game)->rules;
}

gboolean
qd_session_is_ready(QdSession *self)
{
  return self->game && !self->waiting;
}

static gboolean
is_busy(QdSession *self)
{
  return !qd_session_is_ready(self);
}

gboolean
qd_session_is_over(QdSession *self)
{
  return qd_session_is_ready(self) && qd_game_get_status(self->game) != QD_STATUS_PLAYING;
}

static const char *
get_title(QdSession *self)
{
  /* Translators: the title of the play page until a level is ready. */
  return self->offer.title ? self->offer.title : _("Game");
}

static const char *
get_subtitle(QdSession *self)
{
  return self->offer.subtitle ? self->offer.subtitle : "";
}

static const char *
get_level_note(QdSession *self)
{
  const char *note = self->game ? qd_game_get_level(self->game)->note : NULL;

  if (self->offer.brief)
    return self->offer.brief;
  if (!note && self->game && get_rules(self)->recall_rules)
    note = get_rules(self)->recall_rules(qd_game_get_level(self->game));
  return note ? note : "";
}

static gboolean
is_practice(QdSession *self)
{
  return self->offer.practice;
}

static guint
get_help(QdSession *self)
{
  return self->game ? qd_game_get_help(self->game) : QD_HELP_NONE;
}

static char *
describe_par(QdSession *self)
{
  return self->game && qd_game_get_par(self->game) != QD_NO_PAR ? qd_narrate_par(self->game) : NULL;
}

static gboolean
offers_skips(QdSession *self)
{
  return self->mode->skip != NULL;
}

static gboolean
offers_help(QdSession *self)
{
  return !self->mode->is_race;
}

static gboolean
offers_following(QdSession *self)
{
  return self->mode->is_race && self->game && get_rules(self)->flags & QD_RULES_SPEED;
}

static gboolean
offers_restart(QdSession *self)
{
  return !self->mode->forbids_restart && !self->mode->is_race;
}

static gboolean
offers_solver(QdSession *self)
{
  return offers_help(self) && (!self->game || get_rules(self)->solve);
}

static gboolean
is_finding_hint(QdSession *self)
{
  return self->hinter && qd_hinter_get_busy(self->hinter);
}

static gboolean
can_undo(QdSession *self)
{
  return qd_session_is_ready(self) && qd_game_can_undo(self->game);
}

static gboolean
can_redo(QdSession *self)
{
  return qd_session_is_ready(self) && qd_game_can_redo(self->game);
}

static gboolean
can_restart(QdSession *self)
{
  return qd_session_is_ready(self) && offers_restart(self);
}

static gboolean
can_hint(QdSession *self)
{
  return qd_session_is_ready(self) && offers_help(self) && qd_hinter_can_help(self->hinter);
}

static gboolean
can_solve(QdSession *self)
{
  return qd_session_is_ready(self) && offers_solver(self);
}

static gboolean
can_go_on(QdSession *self)
{
  return qd_session_is_over(self) && qd_game_get_status(self->game) == QD_STATUS_WON &&
         self->offer.next_label;
}

static gboolean
can_start_anew(QdSession *self)
{
  return qd_session_is_ready(self) && self->mode->starts_anew;
}

static gboolean
has_previous(QdSession *self)
{
  return qd_session_is_ready(self) && self->offer.has_previous;
}

static gboolean
has_next(QdSession *self)
{
  return qd_session_is_ready(self) && self->offer.has_next;
}

static gboolean
can_share_result(QdSession *self)
{
  return qd_session_is_over(self) && self->offer.share_text;
}

static gboolean
can_share_level(QdSession *self)
{
  return qd_session_is_ready(self) && get_rules(self)->players->shares_levels &&
         self->mode->seconds == 0;
}

static gboolean
can_edit(QdSession *self)
{
  return qd_session_is_ready(self) && !self->mode->forbids_editing && get_rules(self)->design;
}

static gboolean
take_input(QdSession *self, QdInput input)
{
  if (self->held_button && input.kind == QD_INPUT_NUMBER)
    return hold_button(self, input.number);
  if (self->held_button)
    input.number = (int)self->held_button;
  return qd_game_input(self->game, &input);
}

void
qd_session_input(QdSession *self, const QdInput *input)
{
  /* During a preview, the input was aimed at a position that the game is not in. */
  if (qd_solver_get_previewing(self->solver))
    qd_solver_end_preview(self->solver);
  else if (qd_session_is_ready(self) && !qd_session_is_over(self) && !take_input(self, *input))
    g_signal_emit(self, signals[REFUSED], 0, input);
}

/* The first move is a click, or reaching for the board would start the clock. */
void
qd_session_hover(QdSession *self, const QdPoint *at)
{
  if (offers_following(self) && is_ticking(self) &&
      g_settings_get_boolean(self->settings, "follow-pointer"))
    qd_game_input(self->game, &(QdInput){ QD_INPUT_CELL, *at });
}

void
qd_session_undo(QdSession *self)
{
  if (can_undo(self))
    qd_game_undo(self->game);
}

void
qd_session_redo(QdSession *self)
{
  if (can_redo(self))
    qd_game_redo(self->game);
}

void
qd_session_restart(QdSession *self)
{
  if (!can_restart(self))
    return;

  gboolean midway = !qd_session_is_over(self) && qd_game_get_state(self->game)->n_moves > 0;

  reset_help(self);
  qd_game_restart(self->game);
  qd_observable_update(self);
  g_signal_emit(self, signals[RESTARTED], 0, midway);
}

void
qd_session_hint(QdSession *self)
{
  if (can_hint(self))
    qd_hinter_request(self->hinter);
}

void
qd_session_go_on(QdSession *self)
{
  if (!can_go_on(self))
    return;
  if (self->mode->go_on)
    self->mode->go_on(self, self->game);
  else if (self->mode->starts_anew)
    self->mode->start(self, get_rules(self), NULL);
  else
    qd_session_end(self);
}

void
qd_session_previous(QdSession *self)
{
  if (has_previous(self))
    self->mode->skip(self, self->game, -1);
}

void
qd_session_next(QdSession *self)
{
  if (has_next(self))
    self->mode->skip(self, self->game, 1);
}

QdSession *
qd_session_new(const QdMode *mode, QdStore *store, GSettings *settings)
{
  QdSession *self = g_object_new(QD_TYPE_SESSION, NULL);

  self->mode = mode;
  g_set_object(&self->store, store);
  g_set_object(&self->settings, settings);
  if (settings)
    g_settings_bind(settings, "solver-agreed", self->solver, "agreed", G_SETTINGS_BIND_DEFAULT);
  return self;
}

static void
qd_session_finalize(GObject *object)
{
  QdSession *self = QD_SESSION(object);

  stop_waiting(self);
  g_clear_handle_id(&self->alarm, g_source_remove);
  g_object_unref(self->game_signals);
  g_object_unref(self->solver);
  g_clear_object(&self->hinter);
  g_clear_object(&self->game);
  g_clear_object(&self->store);
  g_clear_object(&self->settings);
  g_free(self->slot);
  g_free(self->placing);
  clear_offer(&self->offer);
  G_OBJECT_CLASS(qd_session_parent_class)->finalize(object);
}

static guint
add_signal(const char *name, guint n_parameters, GType first, GType second)
{
  return g_signal_new(name, QD_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                      n_parameters, first, second);
}

static void
qd_session_class_init(QdSessionClass *klass)
{
  static const QdProperty properties[] = {
    { "game", QD_PROPERTY_OBJECT, G_CALLBACK(qd_session_get_game), .get_type = qd_game_get_type },
    { "busy", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_busy) },
    { "title", QD_PROPERTY_STRING, G_CALLBACK(get_title) },
    { "subtitle", QD_PROPERTY_STRING, G_CALLBACK(get_subtitle) },
    { "level-note", QD_PROPERTY_STRING, G_CALLBACK(get_level_note) },
    { "practice", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_practice) },
    { "help", QD_PROPERTY_UINT, G_CALLBACK(get_help) },
    { "par", QD_PROPERTY_NEW_STRING, G_CALLBACK(describe_par) },
    { "ticking", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_ticking) },
    { "held-button", QD_PROPERTY_UINT, G_CALLBACK(qd_session_get_held_button) },
    { "over", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_session_is_over) },
    { "paused", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_paused) },
    { "has-table", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_session_has_table) },
    { "placing", QD_PROPERTY_STRING, G_CALLBACK(get_placing) },
    { "offers-skips", QD_PROPERTY_BOOLEAN, G_CALLBACK(offers_skips) },
    { "offers-help", QD_PROPERTY_BOOLEAN, G_CALLBACK(offers_help) },
    { "offers-following", QD_PROPERTY_BOOLEAN, G_CALLBACK(offers_following) },
    { "offers-restart", QD_PROPERTY_BOOLEAN, G_CALLBACK(offers_restart) },
    { "offers-solver", QD_PROPERTY_BOOLEAN, G_CALLBACK(offers_solver) },
    { "finding-hint", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_finding_hint) },
    { "ready", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_session_is_ready) },
    { "can-undo", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_undo) },
    { "can-redo", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_redo) },
    { "can-restart", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_restart) },
    { "can-hint", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_hint) },
    { "can-solve", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_solve) },
    { "can-go-on", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_go_on) },
    { "can-start-anew", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_start_anew) },
    { "has-previous", QD_PROPERTY_BOOLEAN, G_CALLBACK(has_previous) },
    { "has-next", QD_PROPERTY_BOOLEAN, G_CALLBACK(has_next) },
    { "can-share-result", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_share_result) },
    { "can-share-level", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_share_level) },
    { "can-edit", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_edit) },
  };

  G_OBJECT_CLASS(klass)->finalize = qd_session_finalize;
  qd_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
  signals[MOVED] = add_signal("moved", 2, QD_TYPE_STATE, G_TYPE_PTR_ARRAY);
  signals[FINISHED] = add_signal("finished", 0, 0, 0);
  signals[RESTARTED] = add_signal("restarted", 1, G_TYPE_BOOLEAN, 0);
  signals[REFUSED] = add_signal("refused", 1, G_TYPE_POINTER, 0);
  signals[HINTED] = add_signal("hinted", 1, G_TYPE_POINTER, 0);
  signals[DISPLACING] = add_signal("displacing", 2, G_TYPE_STRING, G_TYPE_STRING);
  signals[FAILED] = add_signal("failed", 1, G_TYPE_STRING, 0);
  signals[DONE] = add_signal("done", 0, 0, 0);
  signals[CLOSED] = add_signal("closed", 0, 0, 0);
}

static void
qd_session_init(QdSession *self)
{
  self->aspect = 1;
  g_signal_connect(self, "notify::ticking", G_CALLBACK(set_alarm), NULL);
  self->solver = qd_solver_new();
  g_signal_connect_object(self->solver, "revealed", G_CALLBACK(on_revealed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->solver, "apply", G_CALLBACK(on_apply), self, G_CONNECT_SWAPPED);

  self->game_signals = g_signal_group_new(QD_TYPE_GAME);
  g_signal_group_connect_swapped(self->game_signals, "notify", G_CALLBACK(qd_observable_update),
                                 self);
  g_signal_group_connect_swapped(self->game_signals, "moved", G_CALLBACK(on_moved), self);
  g_signal_group_connect_swapped(self->game_signals, "changed", G_CALLBACK(save_game), self);
  g_signal_group_connect_swapped(self->game_signals, "finished", G_CALLBACK(on_finished), self);
}

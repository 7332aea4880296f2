#include "ui/modes/session.h"

#include <glib/gi18n.h>

#include "ui/modes/launch.h"
#include "ui/settings.h"
#include "ui/window.h"

#define SESSION_KEY "qd-session"
#define MODE_KEY "mode"
#define GENERATION_SECONDS 60

struct _QdSession {
  GObject parent;
  const QdMode *mode;
  QdPlayPage *page;
  GSignalGroup *game_signals;
  char *slot;
  GCancellable *generation;
  gboolean closed;
};

typedef struct {
  QdOrder order;
  GStrv context;
  char *slot;
} Job;

typedef struct {
  QdSession *session;
  char *slot;
  QdSave *save;
} Displaced;

G_DEFINE_FINAL_TYPE(QdSession, qd_session, G_TYPE_OBJECT)

const QdMode *
qd_mode_of(const QdSave *save)
{
  static const QdMode *const modes[] = { &qd_pack_mode, &qd_free_mode, &qd_endless_mode,
                                         &qd_daily_mode };

  for (gsize i = 0; i < G_N_ELEMENTS(modes); i++) {
    if (g_strcmp0(modes[i]->id, g_hash_table_lookup(save->context, MODE_KEY)) == 0)
      return modes[i];
  }
  return &qd_opened_mode;
}

gboolean
qd_save_is_unfinished(const QdSave *save)
{
  if (!save)
    return FALSE;

  const QdState *state = qd_history_get_state(save->history);
  QdStatus status = qd_state_status(state);

  /* A lost puzzle can be undone or tried again; a lost duel is a result. */
  return status == QD_STATUS_PLAYING ||
         (status == QD_STATUS_LOST && !state->level->rules->players->loss_is_final);
}

static QdGame *
get_game(QdSession *self)
{
  return qd_play_page_get_game(self->page);
}

static void
save_game(QdSession *self)
{
  qd_store_set_save(qd_store_get_default(), self->slot, qd_game_to_save(get_game(self)));
}

static void
on_finished(QdSession *self)
{
  self->mode->finished(self, self->page, get_game(self));
}

static void
on_next(QdSession *self)
{
  if (self->mode->next)
    self->mode->next(self, get_game(self));
}

static void
on_skip(QdSession *self, int step)
{
  if (self->mode->skip)
    self->mode->skip(self, get_game(self), step);
}

static void
on_new_game(QdSession *self)
{
  if (self->mode->new_game && get_game(self))
    self->mode->new_game(self, get_game(self));
}

static void
remember_as_open(QdSession *self)
{
  g_settings_set_string(qd_settings(), "open-game", self->slot ? self->slot : "");
}

static void
on_shown(QdSession *self)
{
  gtk_widget_add_css_class(GTK_WIDGET(qd_window_of(GTK_WIDGET(self->page))), "playing");
  remember_as_open(self);
}

static void
on_hidden(QdSession *self)
{
  gtk_widget_remove_css_class(GTK_WIDGET(qd_window_of(GTK_WIDGET(self->page))), "playing");
}

static void
on_closed(QdSession *self)
{
  QdWindow *window = qd_window_of(GTK_WIDGET(self->page));

  self->closed = TRUE;
  g_cancellable_cancel(self->generation);
  if (window && !qd_window_is_closing(window))
    g_settings_reset(qd_settings(), "open-game");
}

static void
dispose(GObject *object)
{
  QdSession *self = QD_SESSION(object);

  g_clear_weak_pointer(&self->page);
  g_clear_object(&self->game_signals);
  g_clear_object(&self->generation);
  g_clear_pointer(&self->slot, g_free);
  G_OBJECT_CLASS(qd_session_parent_class)->dispose(object);
}

static void
qd_session_class_init(QdSessionClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void
qd_session_init(QdSession *self)
{
  self->game_signals = g_signal_group_new(QD_TYPE_GAME);
  g_signal_group_connect_swapped(self->game_signals, "changed", G_CALLBACK(save_game), self);
  g_signal_group_connect_swapped(self->game_signals, "finished", G_CALLBACK(on_finished), self);
}

QdSession *
qd_session_push(GtkWidget *widget, const QdMode *mode)
{
  QdSession *self = g_object_new(QD_TYPE_SESSION, NULL);

  self->mode = mode;
  g_set_weak_pointer(&self->page, g_object_new(QD_TYPE_PLAY_PAGE, "busy", TRUE, NULL));
  g_object_set_data_full(G_OBJECT(self->page), SESSION_KEY, self, g_object_unref);
  g_object_connect(self->page, "swapped-signal::next", on_next, self, "swapped-signal::skip",
                   on_skip, self, "swapped-signal::new-game", on_new_game, self,
                   "swapped-signal::shown", on_shown, self, "swapped-signal::hidden", on_hidden,
                   self, "swapped-signal::closed", on_closed, self, NULL);
  qd_push_page(widget, QD_PAGE(self->page));
  return self;
}

QdSession *
qd_session_of(QdPlayPage *page)
{
  return g_object_get_data(G_OBJECT(page), SESSION_KEY);
}

QdPlayPage *
qd_session_get_page(QdSession *self)
{
  return self->page;
}

const char *
qd_session_get_slot(QdSession *self)
{
  return self->slot;
}

void
qd_session_play(QdSession *self, const char *slot, QdGame *game)
{
  g_autofree char *old_slot = g_steal_pointer(&self->slot);

  g_cancellable_cancel(self->generation);
  self->slot = g_strdup(slot);
  qd_game_set_context(game, MODE_KEY, self->mode->id);
  g_object_set(self->page, "result-note", NULL, "share-text", NULL, "game", game, NULL);
  g_signal_group_set_target(self->game_signals, game);
  self->mode->present(self, self->page, game);
  save_game(self);
  remember_as_open(self);
}

gboolean
qd_session_resume(QdSession *self, const char *slot)
{
  const QdSave *save = qd_store_get_save(qd_store_get_default(), slot);
  g_autoptr(QdGame) game = save ? qd_game_new_from_save(save) : NULL;

  if (game)
    qd_session_play(self, slot, game);
  return game != NULL;
}

gboolean
qd_session_record(QdSession *self, const QdOccasion *occasion)
{
  g_autoptr(QdSave) save = qd_game_to_save(get_game(self));

  return qd_records_add(qd_store_get_records(qd_store_get_default()), occasion, save);
}

static void
free_displaced(gpointer data)
{
  Displaced *displaced = data;

  g_object_unref(displaced->session);
  g_free(displaced->slot);
  g_clear_pointer(&displaced->save, qd_save_free);
  g_free(displaced);
}

static void
bring_back(GtkWidget *window, gpointer data)
{
  Displaced *displaced = data;

  /* Another page may have taken up the newer game since, and would save over this one. */
  if (displaced->session->closed)
    qd_pop_to_home(window);
  qd_store_set_save(qd_store_get_default(), displaced->slot, g_steal_pointer(&displaced->save));
  if (displaced->session->closed)
    qd_play_slot(window, displaced->slot);
  else
    qd_session_resume(displaced->session, displaced->slot);
}

void
qd_session_offer_displaced(QdSession *self, const char *slot, const char *news)
{
  const QdSave *save = qd_store_get_save(qd_store_get_default(), slot);

  if (!save || qd_state_status(qd_history_get_state(save->history)) != QD_STATUS_PLAYING)
    return;
  /* Even before its first move, a round stands for the run that led to it. */
  if (qd_history_get_moves(save->history)->len == 0 && !self->mode->goes_on_after_win)
    return;

  Displaced displaced = { g_object_ref(self), g_strdup(slot), qd_save_copy(save) };

  qd_toast_with_undo(GTK_WIDGET(self->page), news, bring_back,
                     g_memdup2(&displaced, sizeof displaced), free_displaced);
}

static void
free_job(gpointer data)
{
  Job *job = data;

  g_strfreev(job->context);
  g_free(job->slot);
  g_free(job);
}

static void
generate(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const QdOrder *order = &((Job *)data)->order;
  const QdRecipe *recipe = &order->recipe;
  QdBudget budget = { .seconds = GENERATION_SECONDS, .cancellable = cancellable };
  GError *error = NULL;
  QdLevel *level = order->endless_round
                       ? recipe->rules->endless_round(order->endless_round,
                                                      (double)recipe->width / recipe->height,
                                                      recipe->seed, &budget, &error)
                       : qd_generate(recipe, &budget, &error);

  if (level)
    g_task_return_pointer(task, level, (GDestroyNotify)qd_level_unref);
  else
    g_task_return_error(task, error);
}

static void
on_generated(GObject *source, GAsyncResult *result, gpointer unused)
{
  QdSession *self = QD_SESSION(source);
  const Job *job = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autoptr(QdLevel) level = g_task_propagate_pointer(G_TASK(result), &error);

  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  if (!level) {
    GtkWidget *window = GTK_WIDGET(qd_window_of(GTK_WIDGET(self->page)));

    if (get_game(self))
      g_object_set(self->page, "busy", FALSE, NULL);
    else
      qd_pop_page(window);
    qd_alert(window, _("Could Not Make a Board"), error->message);
    return;
  }

  g_autoptr(QdGame) game = qd_game_new(level);

  for (int i = 0; job->context[i]; i += 2)
    qd_game_set_context(game, job->context[i], job->context[i + 1]);
  if (job->order.opponent)
    qd_game_set_opponent(game, job->order.opponent);
  qd_session_offer_displaced(self, job->slot, _("New game started"));
  qd_session_play(self, job->slot, game);
}

void
qd_session_order(QdSession *self, const char *slot, const QdOrder *order)
{
  Job job = { *order, g_strdupv((GStrv)order->context), g_strdup(slot) };

  g_cancellable_cancel(self->generation);
  g_clear_object(&self->generation);
  self->generation = g_cancellable_new();
  g_object_set(self->page, "busy", TRUE, NULL);

  g_autoptr(GTask) task = g_task_new(self, self->generation, on_generated, NULL);

  g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
  g_task_run_in_thread(task, generate);
}

#include "model/play/hint.h"

/* For the position in hand, and for each probe on the way back from a hopeless one. */
#define SECONDS_PER_SEARCH 0.5
/* A second try, where the first found no line at all. */
#define SECONDS_WHEN_STUCK 10.0
#define DEAD_END_NODES 50000

struct _QdHinter {
  GObject parent_instance;
  QdGame *game;
  GArray *line;          /* NULL, or a win within the limit from the level's start */
  GCancellable *request; /* NULL when idle */
};

/* The worker's own copy of the question, and its answer. */
typedef struct {
  QdHistory *history;
  GArray *line;
  gboolean line_is_best; /* searching along @line again would gain nothing */
  QdBudget budget;
  QdHint hint;
} Query;

static GParamSpec *busy_property;
static guint found_signal;

G_DEFINE_FINAL_TYPE(QdHinter, qd_hinter, G_TYPE_OBJECT)

static void
free_query(gpointer data)
{
  Query *query = data;

  qd_history_free(query->history);
  g_clear_pointer(&query->line, g_array_unref);
  g_clear_pointer(&query->hint.answer, qd_answer_unref);
  g_object_unref(query->budget.cancellable);
  g_free(query);
}

/* How many of the played moves follow the line; -1 with no line. */
static int
count_moves_on_line(const Query *query)
{
  const GArray *played = qd_history_get_moves(query->history);
  guint n = 0;

  if (!query->line)
    return -1;
  while (n < MIN(qd_history_get_position(query->history), query->line->len) &&
         g_array_index(played, QdMove, n) == g_array_index(query->line, QdMove, n))
    n++;
  return (int)n;
}

/* Searches from @position. A win within the limit becomes the line; else the hint says whether
 * there is certainly none. */
static gboolean
search_from(Query *query, guint position)
{
  g_autoptr(QdState) state = qd_history_state_at(query->history, position);
  g_autoptr(GArray) known = qd_moves_new();
  int limit = state->level->move_limit;
  int moves_left = limit > 0 ? limit - (int)position : G_MAXINT;
  QdBudget budget = query->budget;

  if (count_moves_on_line(query) >= (int)position)
    g_array_append_vals(known, &g_array_index(query->line, QdMove, position),
                        query->line->len - position);

  g_autoptr(QdAnswer) answer = qd_solve(state, &budget, known, NULL, NULL);

  if (answer->verdict == QD_VERDICT_UNKNOWN && !qd_level_get_ranking(state->level)->keeps_score) {
    qd_answer_unref(answer);
    budget.seconds = SECONDS_WHEN_STUCK;
    budget.fast = TRUE;
    answer = qd_solve(state, &budget, NULL, NULL, NULL);
  }
  if (qd_answer_wins(answer) && (int)answer->moves->len <= moves_left) {
    g_clear_pointer(&query->line, g_array_unref);
    query->line = g_array_copy((GArray *)qd_history_get_moves(query->history));
    g_array_append_vals(g_array_set_size(query->line, position), answer->moves->data,
                        answer->moves->len);
    return TRUE;
  }

  gboolean unsolvable = answer->verdict == QD_VERDICT_UNSOLVABLE;

  query->hint.proved = unsolvable || answer->lower_bound > moves_left;
  if (unsolvable && position == 0)
    query->hint.answer = g_steal_pointer(&answer);
  return FALSE;
}

/* Every position before a winnable one is winnable too, so the last can be found by bisection. */
static void
find_way_back(Query *query)
{
  int good = count_moves_on_line(query);
  int bad = (int)qd_history_get_position(query->history);
  gboolean proved_here = query->hint.proved;

  while (bad - good > 1 && !g_cancellable_is_cancelled(query->budget.cancellable)) {
    int middle = good < 0 ? 0 : (good + bad) / 2;

    if (search_from(query, middle))
      good = MIN(count_moves_on_line(query), bad - 1);
    else
      bad = middle;
  }
  query->hint.kind = good < 0 ? QD_HINT_IMPOSSIBLE : QD_HINT_GO_BACK;
  if (good >= 0) {
    query->hint.position = good;
    query->hint.proved = proved_here;
  }
}

/* Advice is no use where a brief search proves that nothing wins. */
static gboolean
is_dead_end(const Query *query, const QdState *state)
{
  QdBudget budget = { .nodes = DEAD_END_NODES, .cancellable = query->budget.cancellable };
  g_autoptr(QdAnswer) answer = qd_solve(state, &budget, NULL, NULL, NULL);

  return answer->verdict == QD_VERDICT_UNSOLVABLE;
}

static void
find_hint(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Query *query = data;
  const QdState *state = qd_history_get_state(query->history);
  const QdRules *rules = state->level->rules;

  if (qd_state_status(state) != QD_STATUS_PLAYING || (rules->advise && is_dead_end(query, state))) {
    query->hint.proved = TRUE;
    find_way_back(query);
  } else if (rules->advise) {
    if (!rules->advise(state, QD_MAX_STRENGTH, &query->budget, &query->hint.move))
      query->hint.kind = QD_HINT_IMPOSSIBLE;
  } else if ((query->line_is_best && count_moves_on_line(query) == state->n_moves) ||
             search_from(query, state->n_moves)) {
    query->hint.move = g_array_index(query->line, QdMove, state->n_moves);
  } else {
    find_way_back(query);
  }
  g_task_return_boolean(task, TRUE);
}

static void
end_request(QdHinter *self)
{
  if (!self->request)
    return;
  g_cancellable_cancel(self->request);
  g_clear_object(&self->request);
  g_object_notify_by_pspec(G_OBJECT(self), busy_property);
}

static void
on_found(GObject *source, GAsyncResult *result, gpointer data)
{
  Query *query = g_task_get_task_data(G_TASK(result));

  /* Once the request is cancelled, the hinter may be gone. */
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;

  g_autoptr(QdHinter) self = g_object_ref(data);

  g_clear_pointer(&self->line, g_array_unref);
  self->line = g_steal_pointer(&query->line);
  end_request(self);
  if (query->hint.kind != QD_HINT_IMPOSSIBLE)
    qd_game_take_help(self->game, QD_HELP_HINT);
  g_signal_emit(self, found_signal, 0, &query->hint);
}

gboolean
qd_hinter_can_help(QdHinter *self)
{
  const QdRules *rules = qd_game_get_level(self->game)->rules;
  QdStatus status = qd_game_get_status(self->game);

  if (status == QD_STATUS_PLAYING)
    return (rules->solve || rules->advise) && !qd_game_get_thinking(self->game);
  return status == QD_STATUS_LOST && rules->solve && !rules->players->loss_is_final;
}

void
qd_hinter_request(QdHinter *self)
{
  if (self->request || !qd_hinter_can_help(self))
    return;

  const QdLevel *level = qd_game_get_checked_level(self->game);
  Query *query = g_new0(Query, 1);

  query->history = qd_history_copy(qd_game_get_history(self->game));
  query->line_is_best = self->line != NULL;
  if (self->line)
    query->line = g_array_ref(self->line);
  else if (qd_level_is_proved(level))
    query->line = g_array_ref(level->proof);
  self->request = g_cancellable_new();
  query->budget = (QdBudget){ .seconds = SECONDS_PER_SEARCH,
                              .threads = (int)g_get_num_processors(),
                              .cancellable = g_object_ref(self->request) };

  g_autoptr(GTask) task = g_task_new(NULL, self->request, on_found, self);

  g_task_set_task_data(task, query, free_query);
  g_task_run_in_thread(task, find_hint);
  g_object_notify_by_pspec(G_OBJECT(self), busy_property);
}

gboolean
qd_hinter_get_busy(QdHinter *self)
{
  return self->request != NULL;
}

QdHinter *
qd_hinter_new(QdGame *game)
{
  QdHinter *self = g_object_new(QD_TYPE_HINTER, NULL);

  self->game = g_object_ref(game);
  g_signal_connect_object(game, "moved", G_CALLBACK(end_request), self, G_CONNECT_SWAPPED);
  return self;
}

static void
qd_hinter_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, qd_hinter_get_busy(QD_HINTER(object)));
}

static void
qd_hinter_dispose(GObject *object)
{
  QdHinter *self = QD_HINTER(object);

  g_cancellable_cancel(self->request);
  g_clear_object(&self->request);
  g_clear_object(&self->game);
  g_clear_pointer(&self->line, g_array_unref);
  G_OBJECT_CLASS(qd_hinter_parent_class)->dispose(object);
}

static void
qd_hinter_class_init(QdHinterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = qd_hinter_get_property;
  object_class->dispose = qd_hinter_dispose;

  busy_property =
      g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(object_class, 1, busy_property);
  found_signal = g_signal_new("found", QD_TYPE_HINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
qd_hinter_init(QdHinter *self)
{
}

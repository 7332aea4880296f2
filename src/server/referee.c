#include "server/referee.h"

#include <glib/gi18n.h>
#include <time.h>

#include "games/endless.h"
#include "server/quotas.h"
#include "server/refusal.h"

typedef struct {
  const QdReplayTerms *terms;
  double start;
  gboolean is_admitted; /* as a slow check */
} Replay;

void
qd_score_free(QdScore *result)
{
  qd_save_free(result->save);
  g_free(result->table);
  g_free(result);
}

double
qd_referee_read_clock(void)
{
  struct timespec used = { 0 };

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static gboolean
refuse_not_won(GError **error)
{
  return qd_refuse(error, QD_UNACCEPTABLE, _("The game is not won"));
}

/* Moves times cells foretell the work of every game but Match, where one move may cascade or deal
 * the board again. So the time is watched too. */
static gboolean
guard_replay(const QdLevel *level, guint n_moves, guint position, gpointer data, GError **error)
{
  Replay *replay = data;
  int n_cells = qd_level_n_cells(level);
  int limit = MIN(QD_LIMIT_MOVES, QD_LIMIT_WORK / n_cells);
  double seconds = replay->terms->read_clock() - replay->start;

  if ((int)n_moves > limit)
    return qd_refuse(error, QD_TOO_LARGE,
                     _("The game has more moves than the limit of %d for a board of its size"),
                     limit);
  /* No move follows a win, and going back would replay moves unwatched. */
  if (position < n_moves)
    return refuse_not_won(error);
  if (seconds > QD_LIMIT_REPLAY_SECONDS)
    return qd_refuse(error, QD_TOO_LARGE,
                     _("The game takes longer to replay than the limit of %d seconds"),
                     QD_LIMIT_REPLAY_SECONDS);
  if (replay->is_admitted ||
      ((int)n_moves <= QD_QUICK_WORK / n_cells && seconds <= QD_QUICK_SECONDS))
    return TRUE;
  replay->is_admitted = replay->terms->admit_slow(replay->terms->data, error);
  return replay->is_admitted;
}

static gboolean
check_counts(const QdSave *save, GError **error)
{
  const QdState *state = qd_history_get_state(save->history);

  if (state->level->rules->players->count > 1)
    return qd_refuse(error, QD_UNACCEPTABLE, _("A duel has no table"));
  if (qd_state_status(state) != QD_STATUS_WON)
    return refuse_not_won(error);
  if (save->assisted)
    return qd_refuse(error, QD_UNACCEPTABLE, _("The game was assisted"));
  if (save->moves_before > 0)
    return qd_refuse(error, QD_UNACCEPTABLE, _("The game’s first moves are missing"));
  return TRUE;
}

/* The ranking's own figure, and where that is the moves, the score to break a tie. */
static gint64
find_standing(const QdState *state)
{
  const QdRanking *ranking = qd_level_get_ranking(state->level);
  gint64 figure = ranking->measure((QdOutcome){ state->n_moves, state->score });

  return -ranking->direction * figure * ((gint64)1 << 31) -
         (ranking->keeps_score ? state->score : 0);
}

static gboolean
read_number(const QdSave *save, const char *key, gint64 min, gint64 max, gint64 *number)
{
  const char *text = g_hash_table_lookup(save->context, key);

  return text && g_ascii_string_to_signed(text, 10, min, max, number, NULL);
}

static gboolean
read_round(QdScore *result, GError **error)
{
  const QdRules *rules = qd_history_get_level(result->save->history)->rules;
  gint64 round = 0, shape = 0, seed = 0;

  if (!rules->endless_round || !read_number(result->save, "round", 1, G_MAXINT, &round) ||
      !read_number(result->save, "shape", QD_MIN_SHAPE, QD_MAX_SHAPE, &shape) ||
      !read_number(result->save, "seed", 0, G_MAXUINT32, &seed))
    return qd_refuse(error, QD_UNACCEPTABLE,
                     _("An endless round needs its number, its shape and its seed"));
  result->round = (int)round;
  result->shape = (int)shape;
  result->seed = (guint32)seed;
  result->table = qd_endless_table(rules);
  result->standing = -round;
  return TRUE;
}

QdScore *
qd_referee_replay(const QdJson *json, const QdReplayTerms *terms, GError **error)
{
  Replay replay = { terms, terms->read_clock() };
  g_autoptr(QdSave) save = qd_save_from_json_guarded(json, guard_replay, &replay, error);

  if (!save) {
    qd_refuse_input(error, QD_UNACCEPTABLE);
    return NULL;
  }
  if (!check_counts(save, error))
    return NULL;

  g_autoptr(QdScore) result = g_new0(QdScore, 1);

  result->save = qd_save_strip(save);
  if (g_hash_table_contains(save->context, "round"))
    return read_round(result, error) ? g_steal_pointer(&result) : NULL;
  result->table = qd_level_fingerprint(qd_history_get_level(save->history));
  result->standing = find_standing(qd_history_get_state(save->history));
  return g_steal_pointer(&result);
}

gboolean
qd_referee_check_round(const QdScore *result, GError **error)
{
  const QdLevel *played = qd_history_get_level(result->save->history);
  g_autoptr(QdLevel) dealt =
      qd_endless_make(played->rules, result->round, result->shape, result->seed,
                      &(QdBudget){ .seconds = QD_LIMIT_ROUND_SECONDS }, NULL);

  if (!dealt)
    return qd_refuse(error, QD_BUSY, _("The round could not be checked in time"));

  g_autofree char *expected = qd_level_fingerprint(dealt), *actual = qd_level_fingerprint(played);

  return g_str_equal(expected, actual) ||
         qd_refuse(error, QD_UNACCEPTABLE, _("The board is not the one that its seed gives"));
}

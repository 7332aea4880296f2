#include "server/referee.h"

#include <glib/gi18n.h>

#include "games/endless.h"
#include "server/quotas.h"
#include "server/refusal.h"

void
qd_score_free(QdScore *result)
{
  qd_save_free(result->save);
  g_free(result->table);
  g_free(result);
}

gboolean
qd_referee_check_work(const QdJson *json, gboolean *is_slow, GError **error)
{
  if (!qd_json_check_header(json, QD_SAVE_FORMAT, QD_FORMAT_VERSION, error))
    return qd_refuse_input(error, QD_UNACCEPTABLE);

  g_autoptr(QdLevel) level = qd_level_from_json(
      qd_json_get(json, "level"), QD_LEVEL_ALLOW_DRAFT | QD_LEVEL_ALLOW_VARIANTS, error);
  g_autoptr(GArray) moves =
      level ? qd_moves_from_json(level->rules, qd_json_get(json, "moves"), error) : NULL;

  if (!moves)
    return qd_refuse_input(error, QD_UNACCEPTABLE);

  int limit = MIN(QD_LIMIT_MOVES, QD_LIMIT_WORK / qd_level_n_cells(level));

  *is_slow = (int)moves->len > QD_QUICK_WORK / qd_level_n_cells(level);
  return (int)moves->len <= limit ||
         qd_refuse(error, QD_TOO_LARGE,
                   _("The game has more moves than the limit of %d for a board of its size"),
                   limit);
}

static gboolean
check_counts(const QdSave *save, GError **error)
{
  const QdState *state = qd_history_get_state(save->history);

  if (state->level->rules->players->count > 1)
    return qd_refuse(error, QD_UNACCEPTABLE, _("A duel has no table"));
  if (qd_state_status(state) != QD_STATUS_WON)
    return qd_refuse(error, QD_UNACCEPTABLE, _("The game is not won"));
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
qd_referee_replay(const QdJson *json, GError **error)
{
  g_autoptr(QdSave) save = qd_save_from_json(json, error);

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

/* The log of finished games, and what follows from it: best results, duel tallies and daily
 * streaks. The latest games and every best keep their level and moves. An assisted game is logged,
 * but is never a best result.
 *
 * Signal: "changed". */
#pragma once

#include <gio/gio.h>

#include "formats/save.h"

/* The modes that the queries below know. A record may name any other. */
#define QD_RECORD_FREE "free"
#define QD_RECORD_PACK "pack"
#define QD_RECORD_ENDLESS "endless" /* one round */
#define QD_RECORD_DUEL "duel"
#define QD_RECORD_DAILY "daily"
#define QD_RECORD_SPEED "speed"
#define QD_RECORD_TIMED "timed"

/* How a game came to be played. */
typedef struct {
  const char *mode;
  int round;           /* endless: from 1 */
  int opponent;        /* duel: 0 for a person, or the computer's strength, 1 to 3 */
  const char *date;    /* daily: “2026-12-25” */
  gboolean off_streak; /* daily: it was played on another day, or with the solver */
  const char *attempt; /* in any mode: see qd_game_name_attempt(); may be NULL */
} QdOccasion;

/* Lives as long as the QdRecords. */
typedef struct {
  char *id;
  gint64 time; /* microseconds since 1970 */
  QdOccasion occasion;
  char *title; /* of the level; may be NULL */
  const QdRules *rules;
  int width;
  int height;
  QdStatus status; /* in a duel, as the first player sees it */
  int n_moves;
  int par; /* QD_NO_PAR if unknown */
  int score;
  int stars;
  gboolean assisted;
  gboolean hinted; /* its only help was hints */
  gboolean used_undo;
  gint64 milliseconds; /* that it took; 0 if unknown */
  char *as_read;       /* the JSON object that it came from, to be written back; or NULL */
} QdRecord;

static inline gboolean
qd_record_is(const QdRecord *record, const char *mode)
{
  return g_str_equal(record->occasion.mode, mode);
}

static inline gboolean
qd_record_is_race(const QdRecord *record)
{
  return qd_record_is(record, QD_RECORD_SPEED) || qd_record_is(record, QD_RECORD_TIMED);
}

static inline QdOutcome
qd_record_get_outcome(const QdRecord *record)
{
  return (QdOutcome){ record->n_moves, record->score, record->par };
}

typedef struct {
  int won;
  int lost;
  int drawn;
} QdTally;

typedef struct {
  int current; /* days up to today, or up to yesterday while today's puzzle is open */
  int longest;
} QdStreak;

/* In milliseconds; 0 while there are too few solves. */
typedef struct {
  gint64 latest;
  gint64 best;
} QdAverage;

#define QD_SHORT_AVERAGE 5
#define QD_LONG_AVERAGE 12
#define QD_SERIES_LENGTH 30
#define QD_N_RECENT_REPLAYS 500

#define QD_TYPE_RECORDS (qd_records_get_type())
G_DECLARE_FINAL_TYPE(QdRecords, qd_records, QD, RECORDS, GObject)

/* Logs the finished game in @save, which is copied. Call it for every game that ends, in any mode.
 * An attempt that ends again keeps one record: its best, or in a duel its latest. Returns whether
 * it is a new best: the longest run for an endless round, else the best result or race for its game
 * and size. */
gboolean qd_records_add(QdRecords *self, const QdOccasion *occasion, const QdSave *save);

/* Forgets every record that this version understands. */
void qd_records_reset(QdRecords *self);

/* All the records (QdRecord), oldest first. */
const GPtrArray *qd_records_get_log(QdRecords *self);

/* NULL if there is no such record. */
const QdRecord *qd_records_find(QdRecords *self, const char *id);

/* Whether @a is a better result than @b, which may be NULL. */
gboolean qd_record_beats(const QdRecord *a, const QdRecord *b);

/* The best free or daily win for a game and size, or NULL: the highest score in a scored game,
 * else the fewest moves over par, and then the fewest moves. */
const QdRecord *qd_records_get_best(QdRecords *self, const QdRules *rules, int width, int height);

/* A new array of the best win (QdRecord) at each size, smallest first. In a scored game, a best
 * that was made with undo is followed by the best that was made without. */
GPtrArray *qd_records_list_best(QdRecords *self, const QdRules *rules);

/* The fastest speed solve, or the highest timed score, at a size; or NULL. */
const QdRecord *qd_records_get_best_race(QdRecords *self, const QdRules *rules, int width,
                                         int height);

/* A new array of the best race (QdRecord) at each size, smallest first. */
GPtrArray *qd_records_list_best_races(QdRecords *self, const QdRules *rules);

/* The mean of @n speed solves in a row, without their fastest and their slowest. */
QdAverage qd_records_get_average(QdRecords *self, const QdRules *rules, int width, int height,
                                 guint n);

/* A game's latest unassisted wins, in series that are fair to plot side by side: a new array of
 * arrays of QdRecord, the series with the latest win first. */
GPtrArray *qd_records_list_series(QdRecords *self, const QdRules *rules);

/* The highest endless round that was won, or NULL. */
const QdRecord *qd_records_get_best_endless(QdRecords *self, const QdRules *rules);

QdTally qd_records_get_duels(QdRecords *self, const QdRules *rules, int opponent);

/* The best result for that day's puzzle (a win before a loss), or NULL. */
const QdRecord *qd_records_get_daily(QdRecords *self, const QdRules *rules, const char *date);

/* Runs of consecutive dates whose puzzle was won on the day, without the solver; with NULL for
 * @rules, any game's puzzle. */
QdStreak qd_records_get_streak(QdRecords *self, const QdRules *rules, const char *today);

/* A new array of the records (QdRecord) that are neither recent nor a best. */
GPtrArray *qd_records_list_spent(QdRecords *self);

/* Reads a record's game, to watch it again. */
void qd_records_load_async(QdRecords *self, const QdRecord *record, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
QdSave *qd_records_load_finish(QdRecords *self, GAsyncResult *result, GError **error);

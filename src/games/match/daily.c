/* The week of daily puzzles. Obstacles are strewn over a shape, and a simple player tries that
 * layout with many seeds. The move limit is what a share of its games needed, and the level is one
 * of those games, which is also its proof. That player is this file's own, so that the solver and
 * the model players are free to change. Released dates depend on every figure here. */
#include <glib/gi18n.h>

#include "core/deadline.h"
#include "core/error.h"
#include "games/match/board.h"
#include "games/match/parts.h"

#define SIDE QD_MATCH_CLASSIC_SIDE
#define N_GAMES 60
#define MAX_LAYOUTS 200
#define LEAST_LIMIT 8
#define MOST_LIMIT 36

typedef struct {
  const char *note;
  int won; /* the share of games that the limit allows, in percent */
  int jelly;
  int acorns;
  int chains; /* each on jelly */
  int moss;
  int crates;
  int collect; /* of each of two colours */
} Kind;

static const Kind week[] = {
  [G_DATE_MONDAY] = { N_("Gather two colours to begin the week."), 98, .collect = 35 },
  [G_DATE_TUESDAY] = { N_("Wipe away the jelly by matching on it."), 90, .jelly = 20 },
  [G_DATE_WEDNESDAY] = { N_("Clear the gems below the acorns, to bring them to the bottom."), 85,
                         .acorns = 3 },
  [G_DATE_THURSDAY] = { N_("Match a chained gem once to free it, and again to wipe its jelly."), 80,
                        .chains = 12 },
  [G_DATE_FRIDAY] = { N_("Clear the moss. It spreads after each move that clears none."), 90,
                      .moss = 16, .crates = 6 },
  [G_DATE_SATURDAY] = { N_("Bring the acorns down past the crates, and wipe the jelly."), 60,
                        .jelly = 12, .acorns = 2, .crates = 12 },
  [G_DATE_SUNDAY] = { N_("Acorns, chains and moss, all at once."), 50, .acorns = 3, .chains = 8,
                      .moss = 8 },
};

/* The left half and the middle column, a row to a word; “.” is a hole. */
static const char *const shapes[] = {
  "..### .#### ##### ##### ##### ##### ##### .#### ..###",
  ".#### ##### ##### ##### ####. ##### ##### ##### .####",
  ".##.. ####. ##### ##### ##### ##### .#### ..### ...##",
  "...## ..### .#### ##### ##### ##### ##### ##### #####",
  "##### ##### ##### .#### ..### .#### ##### ##### #####",
  "##### ##### ##### ##### ##### .#### .#### ..### ..###",
  "..### .#### ##### ##### ##### ##### ##### ####. ####.",
  ".###. ##### ##### ##### .#### ##### ##### ##### .###.",
};

static QdLevel *
lay_out(const Kind *kind, QdRng *rng)
{
  QdLevel *level = qd_level_new(&qd_match_rules, SIDE, SIDE);
  const char *shape = shapes[qd_rng_below(rng, G_N_ELEMENTS(shapes))];
  guint32 first = qd_rng_below(rng, QD_MATCH_N_COLOURS);
  guint32 second = (first + 1 + qd_rng_below(rng, QD_MATCH_N_COLOURS - 1)) % QD_MATCH_N_COLOURS;
  QdCell jelly = QD_MATCH_CELL(QD_MATCH_EMPTY, QD_MATCH_PLAIN, 1);

  for (int i = 0; i < SIDE * SIDE; i++) {
    int x = MIN(i % SIDE, SIDE - 1 - i % SIDE);

    level->cells[i] = shape[i / SIDE * (SIDE / 2 + 2) + x] == '.' ? QD_CELL_HOLE : QD_MATCH_RANDOM;
  }
  qd_match_scatter(level, QD_MATCH_ACORN, kind->acorns, rng);
  qd_match_scatter(level, QD_MATCH_MOSS, kind->moss, rng);
  qd_match_scatter(level, QD_MATCH_CRATE, kind->crates, rng);
  qd_match_scatter(level, QD_MATCH_CHAIN | jelly, kind->chains, rng);
  qd_match_scatter(level, jelly, kind->jelly, rng);
  level->options[QD_MATCH_OPTION_COLLECT + first] = kind->collect;
  level->options[QD_MATCH_OPTION_COLLECT + second] = kind->collect;
  level->move_limit = MOST_LIMIT;
  level->note = g_strdup(kind->note);
  return level;
}

/* Lower is better. */
static int
weigh(const QdMatchBoard *board)
{
  int work = board->now.n_jelly + qd_match_set_count(board->now.crates) +
             qd_match_set_count(board->now.chains);

  for (int i = 0; i < QD_MATCH_N_COLOURS; i++)
    work += board->now.wanted[i];
  for (int x = 0; x < SIDE; x++) {
    for (guint rows = qd_match_cells_of(board, QD_MATCH_ACORN)[x]; rows;)
      work += __builtin_popcount(board->cells[x] >> qd_match_pop_row(&rows));
  }
  return 2 * work - qd_match_set_count(board->specials) -
         4 * qd_match_set_count(qd_match_cells_of(board, QD_MATCH_BOMB));
}

/* By what is on the board, as if nothing were to enter; of equals, any. */
static QdMove
choose(const QdMatchBoard *board, QdRng *rng)
{
  QdMove moves[QD_MATCH_MAX_MOVES];
  int n_moves = qd_match_list_moves(board, moves);
  int offset = (int)qd_rng_below(rng, n_moves);
  int least = G_MAXINT;
  QdMove best = 0;

  for (int i = 0; i < n_moves; i++) {
    QdMove move = moves[(offset + i) % n_moves];
    QdMatchBoard next = *board;

    next.refill = FALSE;
    qd_match_play(&next, move, NULL);

    int weight = qd_match_goals_are_met(&next) ? G_MININT : weigh(&next);

    if (weight < least) {
      least = weight;
      best = move;
    }
  }
  return best;
}

typedef struct {
  guint32 seed;
  int length; /* above MOST_LIMIT if it was lost */
  QdMove moves[MOST_LIMIT];
} Game;

static void
play(QdLevel *level, QdRng *rng, Game *game)
{
  QdMatchBoard board;

  level->options[QD_MATCH_OPTION_SEED] = game->seed = qd_rng_below(rng, G_MAXINT32);
  qd_match_start(&board, level);
  for (int i = 0; qd_match_status(&board) == QD_STATUS_PLAYING; i++) {
    game->moves[i] = choose(&board, rng);
    qd_match_play(&board, game->moves[i], NULL);
  }
  game->length = qd_match_status(&board) == QD_STATUS_WON ? board.n_moves : MOST_LIMIT + 1;
}

/* A game of the fewest moves that are enough for @percent of @games. */
static const Game *
find_percentile(const Game games[N_GAMES], int percent)
{
  const Game *found = NULL;

  for (int length = 0, n = 0; n * 100 < percent * N_GAMES; length++) {
    for (int i = 0; i < N_GAMES; i++) {
      if (games[i].length == length) {
        found = &games[i];
        n++;
      }
    }
  }
  return found;
}

QdLevel *
qd_match_daily(GDateWeekday weekday, guint64 seed, const QdBudget *budget, GError **error)
{
  QdDeadline deadline = qd_deadline_start(budget);
  QdRng rng = qd_rng_seeded(seed);
  Game games[N_GAMES];

  for (int layout = 0; layout < MAX_LAYOUTS; layout++) {
    if (!qd_deadline_check(&deadline, error))
      return NULL;

    g_autoptr(QdLevel) level = lay_out(&week[weekday], &rng);

    for (int i = 0; i < N_GAMES; i++)
      play(level, &rng, &games[i]);

    const Game *game = find_percentile(games, week[weekday].won);

    if (game->length >= LEAST_LIMIT && game->length <= MOST_LIMIT) {
      level->move_limit = game->length;
      level->options[QD_MATCH_OPTION_SEED] = game->seed;
      level->proof = g_array_append_vals(qd_moves_new(), game->moves, game->length);
      return g_steal_pointer(&level);
    }
  }
  g_set_error_literal(error, QD_ERROR, QD_ERROR_NOT_FOUND,
                      _("No such board was found, though one may exist"));
  return NULL;
}

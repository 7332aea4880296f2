/* What keeping work safe costs: start-up, the main thread's share of a change, and how far the disk
 * falls behind under input that never pauses. Takes an empty folder on the disk to measure. */
#include <stdio.h>
#include <sys/stat.h>

#include "games/registry.h"
#include "model/store.h"

#define SIDE 14
#define N_COLOURS 6
#define N_WRITES 10
#define INPUT_INTERVAL_MS 5

typedef struct {
  QdStore *store;
  QdPack *pack;
  QdHistory *history;
  gint64 longest_change;
} Session;

static double
milliseconds_since(gint64 start)
{
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static QdLevel *
random_level(void)
{
  QdLevel *level = qd_level_new(qd_games_find("flood"), SIDE, SIDE);

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    char token[] = { (char)('1' + g_random_int_range(0, N_COLOURS)), '\0' };

    qd_rules_parse_cell(level->rules, token, &level->cells[i]);
  }
  return level;
}

/* Two colours in turn go on for ever without winning. */
static QdHistory *
long_game(guint n_moves)
{
  g_autoptr(QdLevel) level = random_level();
  QdHistory *history = qd_history_new(level);
  QdMove moves[2];

  level->rules->parse_move("1", &moves[0]);
  level->rules->parse_move("2", &moves[1]);
  for (guint i = 0; qd_history_get_position(history) < n_moves; i++)
    qd_history_push(history, moves[i % 2], FALSE, NULL);
  return history;
}

static gboolean
make_change(gpointer data)
{
  Session *session = data;
  g_autoptr(QdLevel) level = random_level();
  gint64 start = g_get_monotonic_time();

  qd_pack_replace(session->pack, 0, level);
  qd_store_set_save(session->store, "game", qd_save_new(qd_history_copy(session->history)));
  session->longest_change = MAX(session->longest_change, g_get_monotonic_time() - start);
  return G_SOURCE_CONTINUE;
}

static void
wait_for_write(const char *path)
{
  struct stat before = { 0 };
  struct stat after = { 0 };

  stat(path, &before);
  while (stat(path, &after) != 0 || after.st_mtim.tv_nsec == before.st_mtim.tv_nsec)
    g_main_context_iteration(NULL, TRUE);
}

/* A change that just misses one write is on disk after the next. Snapshots are taken between
 * writes, so it waits less than two intervals. The game is written after the pack. */
static double
measure_lag(Session *session, const char *folder)
{
  g_autofree char *path = g_build_filename(folder, "saves", "game.quadrille", NULL);
  guint input = g_timeout_add(INPUT_INTERVAL_MS, make_change, session);
  double previous = 0;
  double worst = 0;

  for (int i = 0; i < N_WRITES; i++) {
    gint64 start = g_get_monotonic_time();

    wait_for_write(path);
    worst = MAX(worst, previous + milliseconds_since(start));
    previous = milliseconds_since(start);
  }
  g_source_remove(input);
  return worst;
}

static void
measure(const char *parent, guint size)
{
  g_autofree char *folder = g_strdup_printf("%s/%u", parent, size);
  g_autoptr(QdHistory) history = long_game(size);
  Session session = { qd_store_new(folder), .history = history };

  session.pack = qd_library_ensure(qd_store_get_library(session.store), "pack", "Pack");
  for (guint i = qd_pack_get_n_levels(session.pack); i < size; i++) {
    g_autoptr(QdLevel) level = random_level();

    qd_pack_insert(session.pack, i, level);
  }

  double lag = measure_lag(&session, folder);

  g_object_unref(session.store);

  gint64 start = g_get_monotonic_time();
  g_autoptr(QdStore) store = qd_store_new(folder);
  QdLibrary *library = qd_store_get_library(store);
  double ready = milliseconds_since(start);

  qd_library_find(library, "pack");
  printf("%16u %12.1f %14.0f %12.2f %16.0f\n", size, ready, milliseconds_since(start),
         (double)session.longest_change / 1000, lag);
}

int
main(int argc, char **argv)
{
  if (argc != 2) {
    fprintf(stderr, "Usage: bench-store EMPTY_FOLDER\n");
    return 2;
  }
  g_random_set_seed(1);
  printf("levels and moves  start-up ms  pack read ms    change ms  lag at most, ms\n");
  measure(argv[1], 100);
  measure(argv[1], 1000);
  measure(argv[1], 10000);
  return 0;
}

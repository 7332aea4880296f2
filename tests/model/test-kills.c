/* A child plays and edits through the real model until it is killed, over and over in one folder.
 * Its work is a series of numbered steps, so that any file can be checked against its number. It
 * prints the number of each step that it has seen on disk, and none of those may be lost. */
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include "model/editor/editor.h"
#include "model/play/game.h"
#include "store-support.h"

/* A sanitized child is slow to start, and a killed one reports no leaks. */
#ifdef __SANITIZE_ADDRESS__
#define N_KILLS 20
#else
#define N_KILLS 200
#endif

#define SLOT "lights-free"
#define PACK_ID "pack"
#define PACK_FILE "packs/pack.quadrille"
#define BOARD "1 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0" /* cannot be won */
#define SIDE 5
#define GAME_LENGTH 40
#define STEPS_PER_WIN 5

typedef struct {
  Home home;
  QdEditor *editor;
  gboolean hasty; /* writes without pause, so that most kills land inside a write */
  int step;
} Child;

static QdGame *
game_at(int step)
{
  g_autoptr(QdLevel) level = test_level("lights", BOARD);
  g_autofree char *number = g_strdup_printf("%d", step);
  QdGame *game = qd_game_new(level);

  for (int i = 0; i < step % GAME_LENGTH; i++)
    g_assert_true(qd_game_input(game, &(QdInput){ QD_INPUT_CELL, { i % SIDE, i * 7 / 3 % SIDE } }));
  qd_game_set_context(game, "step", number);
  return game;
}

/* The lights spell the step in binary. */
static QdLevel *
draft_at(int step)
{
  QdLevel *level = test_level("lights", BOARD);
  QdCell on = level->cells[0];
  QdCell off = level->cells[1];

  for (int i = 0; i < SIDE * SIDE; i++)
    level->cells[i] = step >> i & 1 ? on : off;
  level->title = g_strdup_printf("%d", step);
  return level;
}

/* The limit makes each of them another level. */
static QdSave *
win_at(int step)
{
  g_autoptr(QdLevel) level = test_level("lights", ONE_MOVE_BOARD);

  level->move_limit = step;
  return make_save(level, "1,1");
}

static int
parse_step(const char *text)
{
  return (int)g_ascii_strtoll(text, NULL, 10);
}

static int
get_saved_step(const QdSave *save)
{
  return save ? parse_step(g_hash_table_lookup(save->context, "step")) : 0;
}

static int
get_drafted_step(QdPack *pack)
{
  return pack && qd_pack_get_n_levels(pack) > 0 ? parse_step(qd_pack_get_level(pack, 0)->title) : 0;
}

/* A step's win changes before its game, so it is written before it too. */
static int
read_step_on_disk(Home *home)
{
  g_autofree char *save_text = home_read(home, "saves/" SLOT ".quadrille");
  g_autofree char *pack_text = home_read(home, PACK_FILE);
  g_autoptr(QdSave) save = qd_save_read(save_text, strlen(save_text), NULL);
  g_autoptr(QdPack) pack =
      qd_pack_new(qd_pack_data_read(pack_text, strlen(pack_text), QD_READ_LENIENT, NULL));

  return MIN(get_saved_step(save), get_drafted_step(pack));
}

static void
report(int step)
{
  printf("%d\n", step);
  fflush(stdout);
}

static gboolean
take_step(gpointer data)
{
  Child *child = data;
  Home *home = &child->home;
  g_autoptr(QdGame) game = game_at(++child->step);
  g_autoptr(QdLevel) draft = draft_at(child->step);

  if (child->step % STEPS_PER_WIN == 0) {
    g_autoptr(QdSave) win = win_at(child->step);

    home_add_win(home, qd_editor_get_pack(child->editor), win);
    qd_records_add(home->records, &(QdOccasion){ QD_RECORD_ENDLESS, .round = child->step }, win);
  }
  if (qd_editor_get_level(child->editor))
    qd_editor_commit(child->editor, draft, NULL);
  else
    qd_editor_add(child->editor, (const QdLevel *[]){ draft }, 1);
  qd_store_set_save(home->store, SLOT, qd_game_to_save(game));

  if (child->hasty)
    home_flush(home);
  report(child->hasty ? child->step : read_step_on_disk(home));
  return G_SOURCE_CONTINUE;
}

static void G_GNUC_NORETURN
run_child(char *folder, gboolean hasty)
{
  Child child = { { folder }, .hasty = hasty };

  prctl(PR_SET_PDEATHSIG, SIGKILL);
  home_open(&child.home);

  QdPack *pack = qd_library_find(child.home.library, PACK_ID);

  child.editor = qd_editor_new(pack, 0);
  child.step = get_saved_step(qd_store_get_save(child.home.store, SLOT));
  report(0);
  g_timeout_add(hasty ? 0 : 10, take_step, &child);
  for (;;)
    g_main_context_iteration(NULL, TRUE);
}

/* Lets the child get past step @from, and kills it. Returns the last step known to be on disk. */
static int
run_and_kill(const char *folder, gboolean hasty, int from)
{
  g_autoptr(GSubprocess) child =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe",
                       hasty ? "--hasty" : "--steady", folder, NULL);
  g_autoptr(GDataInputStream) lines = g_data_input_stream_new(g_subprocess_get_stdout_pipe(child));
  int safe = from;
  gint64 last_time = 0;
  gboolean killed = FALSE;

  for (char *line; (line = g_data_input_stream_read_line(lines, NULL, NULL, NULL)); g_free(line)) {
    gint64 now = g_get_monotonic_time();

    safe = MAX(safe, parse_step(line));
    if (!killed && safe > from && last_time > 0) {
      /* Anywhere in the next step or so, however long steps take here. */
      g_usleep((gulong)(g_test_rand_double_range(0, 1.5) * (double)MIN(now - last_time, 50000)));
      g_subprocess_force_exit(child);
      killed = TRUE;
    }
    last_time = now;
  }
  g_assert_true(g_subprocess_wait(child, NULL, NULL));
  g_assert_true(killed && g_subprocess_get_if_signaled(child));
  g_assert_cmpint(g_subprocess_get_term_sig(child), ==, SIGKILL);
  return safe;
}

static void
assert_same_board(const QdLevel *level, const QdCell *cells, const QdCell *expected)
{
  gsize size = qd_level_n_cells(level) * sizeof(QdCell);

  g_assert_cmpmem(cells, size, expected, size);
}

static void
check_wins(Home *home, QdPack *pack, int safe)
{
  int step = safe - safe % STEPS_PER_WIN;
  const GPtrArray *log = qd_records_get_log(home->records);

  if (step == 0)
    return;

  /* Another pack of the same id asks the progress about that level. */
  g_autoptr(QdSave) win = win_at(step);
  QdPackData *data = qd_pack_to_data(pack);

  g_ptr_array_insert(data->levels, 0, qd_level_ref(qd_history_get_level(win->history)));

  g_autoptr(QdPack) probe = qd_pack_new(data);
  g_autofree char *replay =
      g_strdup_printf("replays/%s.quadrille", ((const QdRecord *)log->pdata[log->len - 1])->id);
  g_autofree char *text = home_read(home, replay);
  g_autoptr(QdSave) game = qd_save_read(text, strlen(text), NULL);

  g_assert_true(qd_progress_get(home->progress, probe, 0).won);
  g_assert_cmpint(
      qd_records_get_best_endless(home->records, qd_games_find("lights"))->occasion.round, >=,
      step);
  g_assert_nonnull(game);
}

/* Returns the step that the next child will go on from. */
static int
check_folder(Home *home, int safe)
{
  const QdSave *save = qd_store_get_save(home->store, SLOT);
  QdPack *pack = qd_library_find(home->library, PACK_ID);
  g_autoptr(QdGame) game = game_at(get_saved_step(save));
  g_autoptr(QdLevel) draft = draft_at(get_drafted_step(pack));

  g_assert_cmpuint(home->notices->len, ==, 0);
  g_assert_cmpuint(home_n_packs(home), ==, 1);
  g_assert_cmpint(get_saved_step(save), >=, safe);
  g_assert_cmpint(get_drafted_step(pack), >=, safe);
  assert_same_board(draft, qd_pack_get_level(pack, 0)->cells, draft->cells);
  assert_same_board(draft, qd_history_get_state(save->history)->cells,
                    qd_game_get_state(game)->cells);
  check_wins(home, pack, safe);
  return get_saved_step(save);
}

static gboolean
was_writing_since(Home *home, gint64 start)
{
  static const char *const folders[] = { "packs", "progress", "records", "replays", "saves" };
  gboolean found = FALSE;

  for (gsize i = 0; i < 2 * G_N_ELEMENTS(folders); i++) {
    g_autofree char *path =
        g_build_filename(home->folder, i % 2 ? "backups" : ".", folders[i / 2], ".writing", NULL);

    struct stat info;

    found |= stat(path, &info) == 0 &&
             info.st_mtim.tv_sec * G_USEC_PER_SEC + info.st_mtim.tv_nsec / 1000 >= start;
  }
  return found;
}

static void
test_kills(Home *home)
{
  int step = 0;
  int n_in_writes = 0;

  home_write(home, PACK_FILE,
             "{\"format\": \"quadrille-pack\", \"version\": 1, \"id\": \"" PACK_ID
             "\", \"levels\": []}");
  for (int i = 0; i < N_KILLS; i++) {
    home_close(home);

    gint64 start = g_get_real_time();
    int safe = run_and_kill(home->folder, i % 10 != 9, step);

    n_in_writes += was_writing_since(home, start);
    home_open(home);
    step = check_folder(home, safe);
  }
  g_test_message("%d steps; %d of %d kills found a file half written", step, n_in_writes, N_KILLS);
}

int
main(int argc, char **argv)
{
  if (argc == 3 && (g_str_equal(argv[1], "--hasty") || g_str_equal(argv[1], "--steady")))
    run_child(argv[2], g_str_equal(argv[1], "--hasty"));
  g_test_init(&argc, &argv, NULL);
  add_home_test("/kills/nothing-is-lost", test_kills);
  return g_test_run();
}

/* Whether start-up grows with years of play: how long the store takes to give back the open game,
 * and to have read all the records, which it does meanwhile. Each year has 20 games a day, and a
 * finished save a day such as the first release left behind, which the first start drops.
 *
 * usage: GSETTINGS_SCHEMA_DIR=BUILD/data BUILD/tests/bench/bench-years EMPTY_FOLDER */
#include <stdio.h>

#include "config.h"
#include "model/modes/modes.h"

#define GAMES_A_MONTH 600
#define N_RUNS 5

#define RECORD \
  "%s{\"id\": \"%d-%d\", \"time\": 1769000000000000, \"mode\": \"free\", \"game\": \"flood\", " \
  "\"width\": 14, \"height\": 14, \"status\": \"won\", \"length\": 22, \"par\": 20, \"stars\": 2}"
#define SAVE \
  "{\"format\": \"quadrille-save\", \"version\": 1, \"moves\": \"%s\", \"level\": {\"game\": " \
  "\"flood\", \"board\": [\"1 2 3\"]}, \"context\": {\"mode\": \"opened\", \"slot\": \"%s\", " \
  "\"saved-at\": \"1\"}}"

typedef struct {
  double game;
  double records;
} Times;

static void
write_file(const char *root, const char *folder, const char *name, const char *text)
{
  g_autofree char *parent = g_build_filename(root, folder, NULL);
  g_autofree char *path = g_build_filename(parent, name, NULL);

  g_mkdir_with_parents(parent, 0700);
  g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

static void
write_save(const char *root, const char *slot, const char *moves)
{
  g_autofree char *name = g_strconcat(slot, ".quadrille", NULL);
  g_autofree char *text = g_strdup_printf(SAVE, moves, slot);

  write_file(root, "saves", name, text);
}

static void
write_years(const char *root, int n_years)
{
  for (int month = 0; month < 12 * n_years; month++) {
    g_autofree char *name = g_strdup_printf("%d-%02d.json", 2000 + month / 12, month % 12 + 1);
    g_autoptr(GString) text =
        g_string_new("{\"format\": \"quadrille-records\", \"version\": 1, \"records\": [");

    for (int i = 0; i < GAMES_A_MONTH; i++)
      g_string_append_printf(text, RECORD, i > 0 ? ",\n" : "", month, i);
    write_file(root, "records", name, g_string_append(text, "]}")->str);
  }
  for (int day = 0; day < 365 * n_years; day++) {
    g_autofree char *slot = g_strdup_printf("finished-%d", day);

    write_save(root, slot, "2 3");
  }
  write_save(root, "open", "2");
}

static void
note_time(gint64 *time)
{
  *time = g_get_monotonic_time();
}

static Times
start(const char *root, GSettings *settings)
{
  gint64 opened = 0;
  gint64 begun = g_get_monotonic_time();
  g_autoptr(QdStore) store = qd_store_new(root);
  g_autoptr(QdLobby) lobby = qd_lobby_new(store, settings);

  g_signal_connect_swapped(lobby, "opened", G_CALLBACK(note_time), &opened);
  qd_store_get_library(store);
  qd_lobby_reopen(lobby);
  while (!opened || !qd_store_is_loaded(store))
    g_main_context_iteration(NULL, TRUE);
  qd_lobby_shut(lobby);
  return (Times){ (double)(opened - begun) / 1000,
                  (double)(g_get_monotonic_time() - begun) / 1000 };
}

/* The best of several starts, after the first. */
static Times
measure(const char *parent, int n_years, GSettings *settings)
{
  g_autofree char *root = g_strdup_printf("%s/%d", parent, n_years);
  Times best = { G_MAXDOUBLE, G_MAXDOUBLE };

  write_years(root, n_years);
  start(root, settings);
  for (int i = 0; i < N_RUNS; i++) {
    Times times = start(root, settings);

    best = (Times){ MIN(best.game, times.game), MIN(best.records, times.records) };
  }
  return best;
}

int
main(int argc, char **argv)
{
  static const int years[] = { 0, 1, 10 };

  if (argc != 2) {
    fprintf(stderr, "Usage: bench-years EMPTY_FOLDER\n");
    return 2;
  }
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);

  g_autoptr(GSettings) settings = g_settings_new(QD_APP_ID);
  double fresh = 0;

  g_settings_set_string(settings, "open-game", "open");
  printf("years  open game, ms  ratio  all records, ms\n");
  for (gsize i = 0; i < G_N_ELEMENTS(years); i++) {
    Times times = measure(argv[1], years[i], settings);

    fresh = i == 0 ? times.game : fresh;
    printf("%5d %14.1f %6.2f %16.0f\n", years[i], times.game, times.game / fresh, times.records);
  }
  return 0;
}

/* Reading and writing 1,000 and 10,000 levels or moves, in CPU time. Linear cost is a ratio near
 * 10. Each figure is the best of a few runs. */
#include <stdio.h>
#include <time.h>

#include "core/rng.h"
#include "formats/export.h"
#include "formats/import.h"
#include "games/registry.h"

#define SMALL 1000
#define LARGE 10000
#define N_RUNS 3
#define N_DIFFERENT_LEVELS 20

typedef struct {
  const char *format; /* an exporter, or NULL for a saved game */
  const char *game;
  int side;
} Workload;

typedef struct {
  double write;
  double read;
  gsize size;
} Cost;

static double
cpu_milliseconds(void)
{
  return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static QdLevel *
new_level(const Workload *workload, guint64 seed)
{
  QdRecipe recipe = qd_recipe_default(qd_games_find(workload->game), seed);

  recipe.width = recipe.height = workload->side;

  QdLevel *level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

  /* Not every format has a limit, and a long game needs none. */
  if (!qd_level_get_ranking(level)->spends_moves)
    level->move_limit = 0;
  return level;
}

static void
fill_pack(QdPackData *pack, const Workload *workload, guint count)
{
  while (pack->levels->len < count) {
    guint i = pack->levels->len;

    g_ptr_array_add(pack->levels,
                    i < N_DIFFERENT_LEVELS
                        ? new_level(workload, i)
                        : qd_level_ref(g_ptr_array_index(pack->levels, i % N_DIFFERENT_LEVELS)));
  }
}

static QdSave *
play_at_random(const Workload *workload, guint count)
{
  g_autoptr(QdLevel) level = new_level(workload, 0);
  QdSave *save = qd_save_new(qd_history_new(level));
  QdRng rng = qd_rng_seeded(1);

  for (guint i = 0; i < count; i++) {
    g_autoptr(GArray) moves = qd_state_list_moves(qd_history_get_state(save->history));

    g_assert_cmpuint(moves->len, >, 0);
    qd_history_push(save->history, g_array_index(moves, QdMove, qd_rng_below(&rng, moves->len)),
                    FALSE, NULL);
  }
  return save;
}

static Cost
measure(const Workload *workload, QdPackData *pack, guint count)
{
  g_autoptr(QdSave) save = workload->format ? NULL : play_at_random(workload, count);
  Cost best = { G_MAXDOUBLE, G_MAXDOUBLE };

  fill_pack(pack, workload, save ? 0 : count);
  for (int run = 0; run < N_RUNS; run++) {
    g_autoptr(GError) error = NULL;
    double start = cpu_milliseconds();
    g_autofree char *text =
        save ? qd_save_write(save)
             : qd_export(qd_exporters_find(workload->format), pack, NULL, &error);
    double written = cpu_milliseconds();

    g_assert_no_error(error);

    g_autoptr(QdImport) import = qd_import(text, strlen(text), QD_READ_STRICT, &error);
    double read = cpu_milliseconds();

    g_assert_no_error(error);
    g_assert_cmpuint(save ? qd_history_get_position(import->save->history)
                          : import->pack->levels->len,
                     ==, count);
    best = (Cost){ MIN(best.write, written - start), MIN(best.read, read - written), strlen(text) };
  }
  return best;
}

int
main(void)
{
  static const Workload workloads[] = {
    { "pack", "flood", 14 },   { "pack", "match", 9 },        { "code", "flood", 14 },
    { "tatham", "lights", 5 }, { "lights-out", "lights", 5 }, { "contest", "flood", 14 },
    { NULL, "slide", 20 },     { NULL, "lights", 32 },
  };

  printf("%-28s %24s %24s %8s\n", "", "read, ms", "write, ms", "KiB");
  printf("%-28s %8d%8d%8s %8d%8d%8s\n", "", SMALL, LARGE, "ratio", SMALL, LARGE, "ratio");
  for (guint i = 0; i < G_N_ELEMENTS(workloads); i++) {
    const Workload *workload = &workloads[i];
    g_autoptr(QdPackData) pack = qd_pack_data_new();
    Cost small = measure(workload, pack, SMALL);
    Cost large = measure(workload, pack, LARGE);

    printf("%-14s %-7s %2dx%-2d %8.1f%8.1f%8.1f %8.1f%8.1f%8.1f %8zu\n",
           workload->format ? workload->format : "moves, saved", workload->game, workload->side,
           workload->side, small.read, large.read, large.read / small.read, small.write,
           large.write, large.write / small.write, large.size >> 10);
  }
  return 0;
}

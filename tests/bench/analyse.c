/* The processor time of qd_analyse() on default boards of each game, beside its target. */
#include <stdio.h>
#include <time.h>

#include "core/analysis.h"
#include "games/registry.h"

#define N_BOARDS 20

static const struct {
  const char *game;
  double target_ms;
} cases[] = { { "flood", 200 }, { "lights", 200 }, { "slide", 1000 }, { "match", 1000 } };

typedef struct {
  double total_ms;
  double worst_ms;
  int n_proved;
  int n_counted;
  int n_rated;
} Tally;

static void
analyse_board(const QdRules *rules, guint64 seed, Tally *tally)
{
  QdRecipe recipe = qd_recipe_default(rules, seed);
  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

  /* The generator's proof would give the search a start that a user's board does not have. */
  qd_level_drop_claims(level);

  clock_t start = clock();
  g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ .wait_for_tables = TRUE });
  double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;

  tally->total_ms += ms;
  tally->worst_ms = MAX(tally->worst_ms, ms);
  tally->n_proved += analysis->shortest->verdict == QD_VERDICT_OPTIMAL;
  tally->n_counted += analysis->counted && analysis->solutions.n_best_first_moves >= 0;
  tally->n_rated += analysis->difficulty >= 0;
}

int
main(void)
{
  gboolean met = TRUE;

  printf("CPU milliseconds for %d boards of each game\n", N_BOARDS);
  printf("%-8s %8s %8s %8s %7s %8s %6s\n", "game", "mean", "worst", "target", "proved", "counted",
         "rated");
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const QdRules *rules = qd_games_find(cases[i].game);
    Tally tally = { 0 };

    /* The first board may have to wait for a solver's tables, which are made once. */
    analyse_board(rules, N_BOARDS, &(Tally){ 0 });
    for (int seed = 0; seed < N_BOARDS; seed++)
      analyse_board(rules, seed, &tally);
    printf("%-8s %8.1f %8.1f %8.0f %7d %8d %6d\n", rules->id, tally.total_ms / N_BOARDS,
           tally.worst_ms, cases[i].target_ms, tally.n_proved, tally.n_counted, tally.n_rated);
    met &= tally.worst_ms <= cases[i].target_ms;
  }
  return met ? 0 : 1;
}

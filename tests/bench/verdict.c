/* How long a designer waits, from pressing on a cell to the editor's final verdict, against the
 * target of 100 ms. The target is on the wall clock, so run it on a quiet machine. */
#include <stdio.h>
#include <time.h>

#include "core/rng.h"
#include "games/registry.h"
#include "model/editor/canvas.h"

#define TARGET_MS 100.0
#define N_STROKES 200

typedef struct {
  const char *name;
  const char *game;
  int min_side; /* a board of each size from this one up is used in turn */
  int max_side;
  int n_brushes; /* the first few */
} Case;

static const Case cases[] = {
  { "Flood 14×14, 6 colours", "flood", 14, 14, 6 },
  { "Lights 5×5", "lights", 5, 5, 2 },
  { "Lights 1×1 to 32×32", "lights", 1, 32, 2 },
  { "Lights 30×30", "lights", 30, 30, 2 },
};

static int
compare_doubles(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Milliseconds from a stroke that turns a board into a generated one; negative if the verdict that
 * comes is not a proof. Raises @worst_cpu to the processor time of all threads. */
static double
time_stroke(const Case *test, int side, QdRng *rng, double *worst_cpu)
{
  QdRecipe recipe = qd_recipe_default(qd_games_find(test->game), qd_rng_next(rng));

  recipe.width = recipe.height = side;

  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
  g_autoptr(QdPack) pack = qd_pack_new(NULL);
  QdPoint at = qd_level_point(level, (int)qd_rng_below(rng, qd_level_n_cells(level)));
  const QdDesign *design = level->rules->design;
  int brush = design->pick(level, at);

  qd_level_drop_claims(level);
  design->paint(level, &design->brushes[(brush + 1) % test->n_brushes], at, at, FALSE);
  qd_pack_insert(pack, 0, level);

  g_autoptr(QdEditor) editor = qd_editor_new(pack, 0);
  g_autoptr(QdCanvas) canvas = qd_canvas_new(editor);
  QdJudge *judge = qd_editor_get_judge(editor);

  while (qd_judge_is_busy(judge))
    g_main_context_iteration(NULL, TRUE);

  gint64 start = g_get_monotonic_time();
  clock_t cpu_start = clock();

  qd_canvas_set_brush(canvas, brush);
  qd_canvas_press(canvas, at, FALSE);
  qd_canvas_release(canvas);
  while (qd_judge_is_busy(judge))
    g_main_context_iteration(NULL, TRUE);
  *worst_cpu = MAX(*worst_cpu, (double)(clock() - cpu_start) * 1000 / CLOCKS_PER_SEC);
  if (qd_judge_get_finding(judge) != QD_FINDING_OPTIMAL)
    return -1;
  return (double)(g_get_monotonic_time() - start) / 1000;
}

int
main(void)
{
  gboolean met = TRUE;

  for (const Case *test = cases; test < cases + G_N_ELEMENTS(cases); test++) {
    QdRng rng = qd_rng_seeded(1);
    double times[N_STROKES];
    double worst_cpu = 0;

    for (int i = 0; i < N_STROKES; i++)
      times[i] = time_stroke(test, test->min_side + i % (test->max_side - test->min_side + 1), &rng,
                             &worst_cpu);
    qsort(times, N_STROKES, sizeof *times, compare_doubles);

    double worst = times[N_STROKES - 1];

    printf("%s: median %.1f ms, worst %.1f ms (%.2f × the target), worst CPU %.1f ms%s\n",
           test->name, times[N_STROKES / 2], worst, worst / TARGET_MS, worst_cpu,
           times[0] < 0 ? ", NOT ALL PROVED" : "");
    met = met && times[0] >= 0 && worst <= TARGET_MS;
  }
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}

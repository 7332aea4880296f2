/* Times the Lights solver on every plain board size, with two states and three. Given a data
 * folder, it also compares with DIR/lights/nullity.txt (“n nullity” a line) and
 * DIR/lights/depth-counts.txt (“n: length:boards …” a line, with “torus” before n for joined
 * edges). */
#include <time.h>

#include "core/rng.h"
#include "games/lights/solver/lightest.h"
#include "games/lights/solver/system.h"

#define MAX_COUNTED_SIDE 5

static int
time_every_size(int states)
{
  QdRng rng = qd_rng_seeded(1);
  QdPoint worst_size = { 0, 0 };
  double total = 0;
  double worst = 0;
  int n_unproved = 0;

  for (int i = 0; i < QD_BITS_SIZE; i++) {
    QdPoint size = { 1 + i % QD_LIGHTS_MAX_SIDE, 1 + i / QD_LIGHTS_MAX_SIDE };
    g_autoptr(QdLevel) level = qd_level_new(&qd_lights_rules, size.x, size.y);

    level->options[QD_LIGHTS_STATES] = states;
    for (int cell = 0; cell < qd_level_n_cells(level); cell++) {
      for (guint32 times = qd_rng_below(&rng, states); times > 0; times--)
        qd_lights_press(level, level->cells, qd_level_point(level, cell));
    }

    g_autoptr(QdState) start = qd_state_new(level);
    clock_t began = clock();
    g_autoptr(QdAnswer) answer = qd_solve(start, &(QdBudget){ 0 }, NULL, NULL, NULL);
    double milliseconds = 1e3 * (double)(clock() - began) / CLOCKS_PER_SEC;

    n_unproved += answer->verdict != QD_VERDICT_OPTIMAL;
    total += milliseconds;
    if (milliseconds > worst) {
      worst = milliseconds;
      worst_size = size;
    }
  }
  g_print("%d states: %d sizes, %d not proved optimal; CPU: mean %.2f ms, worst %.2f ms (%dx%d)\n",
          states, QD_BITS_SIZE, n_unproved, total / QD_BITS_SIZE, worst, worst_size.x,
          worst_size.y);
  return n_unproved;
}

static QdLightsSystem *
square_system(int side, gboolean wrap)
{
  g_autoptr(QdLevel) level = qd_level_new(&qd_lights_rules, side, side);

  level->options[QD_LIGHTS_WRAP] = wrap;
  return qd_lights_system_new(level);
}

/* What we make of the size that @line is about, in the same form; NULL if it is out of range. */
static char *
describe_nullity(const char *line)
{
  int side = (int)strtol(line, NULL, 10);

  if (side < 1 || side > QD_LIGHTS_MAX_SIDE)
    return NULL;

  g_autoptr(QdLightsSystem) system = square_system(side, FALSE);

  return g_strdup_printf("%d %d", side, system->nullity);
}

/* Likewise, by shortening one solution of every solvable board. */
static char *
describe_depths(const char *line)
{
  const char *prefix = g_str_has_prefix(line, "torus") ? "torus" : "";
  int side = (int)strtol(line + strlen(prefix), NULL, 10);

  if (side < 1 || side > MAX_COUNTED_SIDE)
    return NULL;

  g_autoptr(QdLightsSystem) system = square_system(side, *prefix != '\0');
  QdLightest task = { .states = 2, .basis = system->quiet, .n_basis = system->nullity };
  int counts[MAX_COUNTED_SIDE * MAX_COUNTED_SIDE + 2] = { 1 };
  GString *text = g_string_new(prefix);
  QdVector presses = { 0 };

  for (guint i = 1; i < 1U << system->rank; i++) {
    qd_vector_add(&presses, &system->presses[qd_gray_step(i, 2)], 1, 2);
    qd_lightest_find(&task, &presses);
    counts[qd_vector_weigh(&presses)]++;
  }
  g_string_append_printf(text, "%d:", side);
  for (int depth = 0; counts[depth] > 0; depth++)
    g_string_append_printf(text, " %d:%d", depth, counts[depth]);
  return g_string_free(text, FALSE);
}

/* Returns how many lines differ. */
static int
compare(const char *folder, const char *name, char *(*describe)(const char *line))
{
  g_autofree char *path = g_build_filename(folder, "lights", name, NULL);
  g_autofree char *text = NULL;
  g_autoptr(GError) error = NULL;
  int n_compared = 0;
  int n_wrong = 0;

  if (!g_file_get_contents(path, &text, NULL, &error)) {
    g_printerr("%s\n", error->message);
    return 1;
  }

  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

  for (char **line = lines; *line; line++) {
    g_autofree char *ours = describe(g_strstrip(*line));

    n_compared += ours != NULL;
    if (ours && !g_str_equal(ours, *line)) {
      g_print("WRONG: %s\n known: %s\n", ours, *line);
      n_wrong++;
    }
  }
  g_print("%s: %d sizes compared, %d wrong\n", name, n_compared, n_wrong);
  return n_wrong + (n_compared == 0);
}

int
main(int argc, char **argv)
{
  if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
    g_printerr("Usage: %s [DIR]\n", argv[0]);
    return 2;
  }

  int n_faults = time_every_size(2) + time_every_size(3);

  if (argc == 2) {
    n_faults += compare(argv[1], "nullity.txt", describe_nullity);
    n_faults += compare(argv[1], "depth-counts.txt", describe_depths);
  }
  return n_faults > 0;
}

/* The week of daily puzzles. Each is made by taking back random presses from a dark board, until
 * they are a shortest solution. Every board here has few enough solutions to weigh them all, so the
 * level depends on the rules alone. Released dates depend on every figure in this file. */
#include <glib/gi18n.h>

#include "core/deadline.h"
#include "core/error.h"
#include "core/rng.h"
#include "games/lights/parts.h"

#define MAX_DEALS 5000

typedef struct {
  const char *note;
  int side;
  int par; /* or one more */
  QdLightsNeighbourhood neighbourhood;
  gboolean wrap;
  gboolean three_states;
  gboolean shaped;   /* one of the shapes, whatever the side */
  gboolean mirrored; /* left to right, which makes a picture of sorts */
} Kind;

static const Kind week[] = {
  [G_DATE_MONDAY] = { N_("A small board to begin the week."), 4, 4 },
  [G_DATE_TUESDAY] = { N_("A shape with holes, which can be neither pressed nor toggled."),
                       .par = 6, .shaped = TRUE },
  [G_DATE_WEDNESDAY] = { N_("On the slant: a press toggles the lights at its corners."), 6, 7,
                         QD_LIGHTS_DIAGONAL },
  [G_DATE_THURSDAY] = { N_("The edges are joined: a press at one reaches round to the other."), 6,
                        9, .wrap = TRUE },
  [G_DATE_FRIDAY] = { N_("A press toggles every light that a chess knight could jump to."), 6, 12,
                      QD_LIGHTS_KNIGHT },
  [G_DATE_SATURDAY] = { N_("Three states: a press takes a light from off to on, to bright, and off again."),
                        5, 19, .three_states = TRUE },
  [G_DATE_SUNDAY] = { N_("A large board whose two halves mirror each other."), 8, 28,
                      .mirrored = TRUE },
};

/* Rows end with “/”, and “.” is a hole. */
static const char *const shapes[] = {
  ".###./#####/#####/#####/.###./",
  "#####/#####/##.##/#####/#####/",
  "..##../.####./######/######/.####./..##../",
  ".#.#./#####/#####/.###./..#../",
  "..#../.###./#####/#####/##.##/",
  "##.##/#####/.###./#####/##.##/",
  ".####./######/##..##/######/.####./",
  "#.#.#/#####/#####/#####/##.##/",
};

static QdLevel *
cut_shape(const char *shape)
{
  int width = (int)strcspn(shape, "/");
  QdLevel *level = qd_level_new(&qd_lights_rules, width, (int)strlen(shape) / (width + 1));

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (shape[i + i / width] == '.')
      level->cells[i] = QD_CELL_HOLE;
  }
  return level;
}

static void
unpress(QdLevel *level, QdPoint at)
{
  for (int times = 1; times < qd_lights_get_states(level); times++)
    qd_lights_press(level, level->cells, at);
}

/* Takes back at least @par presses, and returns how many. No cell is pressed right round. */
static int
press_at_random(QdLevel *level, const Kind *kind, int par, QdRng *rng)
{
  g_autofree int *counts = g_new0(int, qd_level_n_cells(level));
  int n_presses = 0;

  while (n_presses < par) {
    int cell = (int)qd_rng_below(rng, qd_level_n_cells(level));
    QdPoint at = qd_level_point(level, cell);
    QdPoint twin = { level->width - 1 - at.x, at.y };

    if (level->cells[cell] == QD_CELL_HOLE || (kind->mirrored && at.x >= twin.x) ||
        ++counts[cell] >= qd_lights_get_states(level))
      continue;
    unpress(level, at);
    n_presses++;
    if (kind->mirrored) {
      unpress(level, twin);
      n_presses++;
    }
  }
  return n_presses;
}

QdLevel *
qd_lights_daily(GDateWeekday weekday, guint64 seed, const QdBudget *budget, GError **error)
{
  const Kind *kind = &week[weekday];
  QdDeadline deadline = qd_deadline_start(budget);
  QdRng rng = qd_rng_seeded(seed);
  int par = kind->par + (int)qd_rng_below(&rng, 2);
  g_autoptr(QdLevel) dark = kind->shaped
                                ? cut_shape(shapes[qd_rng_below(&rng, G_N_ELEMENTS(shapes))])
                                : qd_level_new(&qd_lights_rules, kind->side, kind->side);

  dark->options[QD_LIGHTS_NEIGHBOURHOOD] = kind->neighbourhood;
  dark->options[QD_LIGHTS_WRAP] = kind->wrap;
  dark->options[QD_LIGHTS_STATES] = kind->three_states ? 3 : 2;
  dark->note = g_strdup(kind->note);

  for (int deal = 0; deal < MAX_DEALS; deal++) {
    if (!qd_deadline_check(&deadline, error))
      return NULL;

    g_autoptr(QdLevel) level = qd_level_copy(dark);
    int n_presses = press_at_random(level, kind, par, &rng);
    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(QdAnswer) answer = qd_solve(start, &(QdBudget){ 0 }, NULL, NULL, NULL);

    if ((int)answer->moves->len == n_presses) {
      qd_level_take_answer(level, answer);
      return g_steal_pointer(&level);
    }
  }
  g_set_error_literal(error, QD_ERROR, QD_ERROR_NOT_FOUND,
                      _("No such board was found, though one may exist"));
  return NULL;
}

/* The week of daily puzzles. Each is a uniform shuffle, so its board depends on the seed alone and
 * not on the solver. Released dates depend on every figure in this file. */
#include <glib/gi18n.h>

#include "core/rng.h"
#include "games/slide/board.h"
#include "games/slide/parts.h"

typedef struct {
  int width;
  int height;
  const char *note;
  gboolean has_picture;
  gboolean gap_first;
} Kind;

static const Kind week[] = {
  [G_DATE_MONDAY] = { 3, 3, .has_picture = TRUE },
  [G_DATE_TUESDAY] = { 5, 2,
                       N_("With two rows left, finish them a column at a time, from the left.") },
  [G_DATE_WEDNESDAY] = { 4, 3, N_("Here the gap belongs first, before tile 1."),
                         .gap_first = TRUE },
  [G_DATE_THURSDAY] = { 4, 4 },
  [G_DATE_FRIDAY] = { 5, 4, .has_picture = TRUE },
  [G_DATE_SATURDAY] = { 5, 5 },
  [G_DATE_SUNDAY] = { 6, 6, .has_picture = TRUE },
};

static const char *const pictures[] = {
  "apple",    "balloons", "butterfly",  "cat",       "cottage", "crescent",   "daisy",
  "duckling", "gift",     "lighthouse", "mountain",  "penguin", "pine",       "rainbow",
  "reef",     "regatta",  "rocket",     "toadstool", "tulip",   "watermelon",
};

/* A small board may be shuffled almost into order. */
static gboolean
is_well_shuffled(const QdLevel *level)
{
  QdSlideBoard board = qd_slide_board_read(level, level->cells);

  return qd_slide_board_distance(&board) > board.n_cells;
}

QdLevel *
qd_slide_daily(GDateWeekday weekday, guint64 seed, const QdBudget *budget, GError **error)
{
  const Kind *kind = &week[weekday];
  QdRecipe recipe = { &qd_slide_rules, kind->width, kind->height };
  QdRng rng = qd_rng_seeded(seed);
  const char *picture = pictures[qd_rng_below(&rng, G_N_ELEMENTS(pictures))];
  QdLevel *level = NULL;

  recipe.knobs[QD_SLIDE_KNOB_GAP_FIRST] = kind->gap_first;
  do {
    g_clear_pointer(&level, qd_level_unref);
    recipe.seed = qd_rng_next(&rng);
    level = qd_slide_generate(&recipe, budget, error);
    if (!level)
      return NULL;
  } while (!is_well_shuffled(level));

  level->note = g_strdup(kind->note);
  qd_level_set_picture(level, kind->has_picture ? picture : NULL);
  return level;
}

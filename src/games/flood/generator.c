#include <glib/gi18n.h>

#include "core/deadline.h"
#include "core/error.h"
#include "core/palette.h"
#include "core/rng.h"
#include "games/flood/board.h"
#include "games/flood/deal.h"
#include "games/flood/parts.h"

#define PAR_NODES 300000

/* The search for an exact par gives up after so many boards in a row that bring it no nearer, or
 * so many in all that may have that par but are too hard to prove. */
#define MAX_STALLED 4000
#define MAX_UNPROVED 20

/* After so many random boards that are all too easy, it makes one harder cell by cell. */
#define MAX_TOO_EASY 8

#define ENDLESS_COLOURS 5
#define ENDLESS_FIRST_SLACK 6
#define ENDLESS_LAST_SLACK 1
#define ENDLESS_ROUNDS_PER_SLACK 3

static const QdChoice limits[] = {
  /* Translators: a level has no move limit. */
  { "none", N_("No Limit") },
  /* Translators: par is the length of the shortest known solution. */
  { "0", N_("Par") },
  { "2", N_("Par + 2") },
  { "5", N_("Par + 5") },
  { NULL },
};
static const int limit_slack[] = { -1, 0, 2, 5 };

const QdOption qd_flood_knobs[QD_FLOOD_N_KNOBS] = {
  [QD_FLOOD_KNOB_COLOURS] = { "colors", N_("Colours"), QD_OPTION_INT, 2, QD_FLOOD_MAX_COLOURS, 6,
                              .free_play = TRUE },
  [QD_FLOOD_KNOB_PAR] = { "par", N_("Par"), QD_OPTION_INT, 1, QD_FLOOD_MAX_CELLS - 1, 0 },
  [QD_FLOOD_KNOB_LIMIT] = { "limit", N_("Move Limit"), QD_OPTION_CHOICE, .choices = limits,
                            .free_play = TRUE },
  [QD_FLOOD_KNOB_ANYWHERE] = { "anywhere", N_("Flood Anywhere"), QD_OPTION_BOOL,
                               .free_play = TRUE },
};

typedef struct {
  QdLevel *level;
  int n_colours;
  QdRng rng;
  QdDeadline deadline;
  QdEffort effort;
} Dealer;

static QdCell
random_colour(Dealer *dealer)
{
  return 1 + qd_rng_below(&dealer->rng, dealer->n_colours);
}

/* Recolours @cell, leaning to colours that its neighbours lack. */
static void
roughen(Dealer *dealer, int cell)
{
  QdCell *cells = dealer->level->cells;
  int neighbours[QD_N_DIRECTIONS];
  guint beside = 0;

  qd_flood_neighbours(dealer->level, cell, neighbours);
  for (int i = 0; i < QD_N_DIRECTIONS; i++)
    beside |= 1U << cells[neighbours[i]];
  cells[cell] = random_colour(dealer);
  for (int tries = 0; tries < dealer->n_colours && (beside >> cells[cell] & 1); tries++)
    cells[cell] = random_colour(dealer);
}

/* Gives the level its par and proof. Sets *@bound to the least that the true par can be. */
static gboolean
find_par(Dealer *dealer, int *bound, GError **error)
{
  g_autoptr(QdState) start = qd_state_new(dealer->level);
  QdBudget budget = qd_deadline_budget(&dealer->deadline, PAR_NODES);

  budget.tally = &dealer->effort.spent;

  g_autoptr(QdAnswer) answer = qd_solve(start, &budget, NULL, NULL, NULL);

  qd_level_take_answer(dealer->level, answer);
  *bound = answer->lower_bound;
  return qd_deadline_check(&dealer->deadline, error);
}

static gboolean
deal_any(Dealer *dealer, GError **error)
{
  QdLevel *level = dealer->level;
  int n_patches = qd_flood_count_usual_patches(level);
  int bound;

  do {
    if (qd_flood_is_anywhere(level))
      qd_flood_deal_patches(level, dealer->n_colours, n_patches, &dealer->rng);
    else
      qd_flood_deal_noise(level, dealer->n_colours, &dealer->rng);
    if (!find_par(dealer, &bound, error))
      return FALSE;
  } while (dealer->level->par == 0);
  return TRUE;
}

/* Par grows about as the root of the number of patches, which steers the first phase. Pars above
 * what chance gives are climbed to, by changes that never make the board easier. */
static gboolean
deal_with_par(Dealer *dealer, int par, GError **error)
{
  QdLevel *level = dealer->level;
  int n_cells = qd_level_n_cells(level);
  int n_seeds = MIN(par * par / 2 + 2, n_cells);
  int n_too_easy = 0;
  int n_unproved = 0;
  int reached = 0;

  for (int n_stalled = 0; n_stalled < MAX_STALLED && n_unproved < MAX_UNPROVED; n_stalled++) {
    gboolean climbing = n_too_easy >= MAX_TOO_EASY;
    int cell = (int)qd_rng_below(&dealer->rng, n_cells);
    QdCell before = level->cells[cell];
    int bound;

    if (climbing)
      roughen(dealer, cell);
    else
      qd_flood_deal_patches(level, dealer->n_colours, n_seeds, &dealer->rng);
    if (!find_par(dealer, &bound, error))
      return FALSE;
    if (level->par == par && level->par_is_optimal)
      return TRUE;
    if (!climbing || (level->par > reached && level->par <= par))
      dealer->effort.spent_at_gain = dealer->effort.spent;
    if (qd_effort_is_futile(&dealer->effort, par - reached))
      break;
    n_unproved += !level->par_is_optimal && bound <= par;

    if (!climbing) {
      n_too_easy = n_seeds == n_cells && level->par < par ? n_too_easy + 1 : 0;
      n_seeds = (int)((gint64)n_seeds * (par + 1) / (level->par + 1)) + (level->par < par);
      n_seeds = CLAMP(n_seeds, 2, n_cells);
      reached = level->par;
    } else if (level->par < reached || level->par > par) {
      level->cells[cell] = before;
    } else if (level->par > reached) {
      reached = level->par;
      n_stalled = 0;
    }
  }
  g_set_error(error, QD_ERROR, QD_ERROR_NOT_FOUND,
              n_unproved < MAX_UNPROVED
                  ? _("No board with a par of %d was found; try a larger one, or more colours")
                  : _("A par of %d is too hard to prove on such a board"),
              par);
  return FALSE;
}

/* A shortest line gains a cell with each move. Also, one move for each other colour takes all the
 * cells beside the flood, and so many of those rounds reach the far corner. */
static int
par_ceiling(int width, int height, int n_colours)
{
  return MIN(width * height - 1, (n_colours - 1) * (width + height - 2));
}

QdLevel *
qd_flood_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error)
{
  g_autoptr(QdLevel) level = qd_level_new(recipe->rules, recipe->width, recipe->height);
  Dealer dealer = { level, (int)recipe->knobs[QD_FLOOD_KNOB_COLOURS], qd_rng_seeded(recipe->seed),
                    qd_deadline_start(budget), qd_effort_start(budget) };
  int ceiling = par_ceiling(recipe->width, recipe->height, dealer.n_colours);
  int slack = limit_slack[recipe->knobs[QD_FLOOD_KNOB_LIMIT]];
  int par = (int)recipe->knobs[QD_FLOOD_KNOB_PAR];

  level->options[QD_FLOOD_OPTION_ANYWHERE] = recipe->knobs[QD_FLOOD_KNOB_ANYWHERE];
  if (ceiling == 0) {
    g_set_error_literal(error, QD_ERROR, QD_ERROR_IMPOSSIBLE,
                        _("A board of one cell is already won"));
    return NULL;
  }
  if (par > ceiling) {
    g_set_error(error, QD_ERROR, QD_ERROR_IMPOSSIBLE,
                _("With this size and these colours, par cannot be above %d"), ceiling);
    return NULL;
  }
  if (!(par ? deal_with_par(&dealer, par, error) : deal_any(&dealer, error)))
    return NULL;
  level->move_limit = slack < 0 ? 0 : level->par + slack;
  return g_steal_pointer(&level);
}

QdLevel *
qd_flood_endless_round(int round, double aspect, guint64 seed, const QdBudget *budget,
                       GError **error)
{
  int height = CLAMP(round, 1, QD_MAX_SIDE - 1) + 1;
  double columns = aspect > 0 ? height * aspect + 0.5 : height;
  QdRng rng = qd_rng_seeded(seed ^ (guint64)round << 32);
  QdRecipe recipe = { &qd_flood_rules,
                      (int)CLAMP(columns, 2, QD_MAX_SIDE),
                      height,
                      qd_rng_next(&rng),
                      { [QD_FLOOD_KNOB_COLOURS] = ENDLESS_COLOURS } };
  QdLevel *level = qd_flood_generate(&recipe, budget, error);
  int slack = ENDLESS_FIRST_SLACK - (height - 2) / ENDLESS_ROUNDS_PER_SLACK;

  if (level) {
    level->move_limit = level->par + MAX(slack, ENDLESS_LAST_SLACK);
    level->palette = qd_palette_generate(qd_rng_next(&rng), ENDLESS_COLOURS);
  }
  return level;
}

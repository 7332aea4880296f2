/* The method that people use (chase.h), and three players who know more or less of it. All of them
 * first look for the shapes of single presses. Only integers are used, so all machines agree. */
#include <glib/gi18n.h>

#include "core/analysis.h"
#include "core/deadline.h"
#include "core/rng.h"
#include "games/lights/chase.h"
#include "games/lights/parts.h"

#define WEAK_PATIENCE 2 /* presses that gain nothing, before the weak player turns to chasing */
#define WEAK_BLUR 3 /* it takes a press for up to this many lights better than it is, less one */
#define WEAK_GUESSES 3
#define SLIP_ODDS 40
#define STRONG_TRIES 27 /* solutions that the strong player compares */
#define STAR_STEP 3

#define MAX_GAMES 200
#define MIN_GAMES 4
#define CELLS_IN_ALL_GAMES 8000
#define WHOLE 1000 /* fractions are in thousandths */
#define MAX_CHOICE_BITS 6
#define BASE_EFFORT 2
#define MIDDLE_EFFORT 30 /* that of difficulty 50 */

static QdHand
take_board(const QdChase *chase, const QdCell *cells)
{
  return (QdHand){ chase, qd_lights_read_board(chase->level, cells) };
}

typedef struct {
  int cell;
  int times;
  int gain; /* lights that go out, less those that come on */
} Sight;

/* The most promising press of a cell that is not in @tried; its cell is -1 if there is none. */
static Sight
look(const QdHand *hand, const QdBits *tried, guint32 blur, QdRng *rng)
{
  const QdLightsSystem *system = hand->chase->system;
  Sight best = { -1 };
  gint64 best_appeal = G_MININT64;

  for (int cell = 0; cell < system->n_cells; cell++) {
    const QdBits *reach = &system->toggles[cell].ones;

    if (qd_bits_has(tried, cell) ||
        !(qd_bits_meet(reach, &hand->need.ones) || qd_bits_meet(reach, &hand->need.twos)))
      continue;

    int once = qd_bits_count_common(reach, &hand->need.ones);
    int twice = qd_bits_count_common(reach, &hand->need.twos);
    int dark = qd_bits_count(reach) - once - twice;
    /* A light that is toggled the wrong number of times stays on. */
    Sight sight = { cell, twice > once ? 2 : 1, MAX(once, twice) - dark };
    gint64 appeal = (gint64)sight.gain * WHOLE + qd_rng_below(rng, blur * WHOLE);

    if (appeal > best_appeal) {
      best = sight;
      best_appeal = appeal;
    }
  }
  return best;
}

/* Presses what seems to put out the most lights, until more than @patience presses gained none. */
static void
play_by_eye(QdHand *hand, int patience, guint32 blur, QdRng *rng)
{
  QdBits tried = { 0 };

  while (!qd_hand_has_won(hand)) {
    Sight sight = look(hand, &tried, blur, rng);

    if (sight.cell < 0 || (sight.gain <= 0 && patience-- == 0))
      return;
    qd_bits_flip(&tried, sight.cell);
    qd_hand_press(hand, sight.cell, sight.times);
  }
}

/* What comes of playing by eye in one's head. */
static QdHand
glance(QdHand hand, QdRng *rng)
{
  play_by_eye(&hand, 0, 1, rng);
  return hand;
}

/* Knows how to chase, but not how to fix the top row: it tries a cell, and chases again. */
static void
play_weakly(QdHand *hand, QdRng *rng)
{
  const QdBits *top = &hand->chase->top;

  play_by_eye(hand, WEAK_PATIENCE, WEAK_BLUR, rng);
  qd_hand_chase(hand);
  for (int guess = 0; guess < WEAK_GUESSES && qd_bits_count(top) > 0; guess++) {
    qd_hand_press(hand, qd_bits_pick(top, rng), 1);
    qd_hand_chase(hand);
  }
}

static void
play_ordinarily(QdHand *hand, QdRng *rng)
{
  QdHand seen = glance(*hand, rng);

  if (qd_hand_has_won(&seen))
    *hand = seen;
  else
    qd_hand_follow_method(hand);

  /* A slip is a wrong cell, pressed until it is as it was. */
  for (int n_left = hand->n_moves; n_left > 0; n_left--)
    hand->n_moves += qd_rng_below(rng, SLIP_ODDS) == 0 ? hand->chase->system->states : 0;
}

/* Works out the top row first, and so chases only once; and compares several that would do. */
static void
play_strongly(QdHand *hand, QdRng *rng)
{
  const QdLightsSystem *system = hand->chase->system;
  QdHand seen = glance(*hand, rng);
  QdHand planned = *hand;
  g_autoptr(GArray) moves = planned.moves = qd_moves_new();

  qd_hand_follow_method(&planned);
  if (!qd_hand_has_won(&planned))
    return;

  QdVector presses = qd_lights_sum_presses(hand->chase->level, moves);
  QdVector best = presses;

  for (guint64 step = 1; step < MIN(STRONG_TRIES, qd_count_sums(system->nullity, system->states));
       step++) {
    qd_vector_add(&presses, &system->quiet[qd_gray_step(step, system->states)], 1, system->states);
    if (qd_vector_weigh(&presses) < qd_vector_weigh(&best))
      best = presses;
  }
  qd_hand_press_all(hand, &best);
  if (qd_hand_has_won(&seen) && seen.n_moves < hand->n_moves)
    *hand = seen;
}

/* The moves of one game, or QD_NOT_WON. */
static int
play(const QdChase *chase, QdSkill skill, guint64 seed)
{
  static void (*const players[QD_N_SKILLS])(QdHand *, QdRng *) = { play_weakly, play_ordinarily,
                                                                   play_strongly };
  QdHand hand = take_board(chase, chase->level->cells);
  QdRng rng = qd_rng_seeded(seed);

  players[skill](&hand, &rng);
  return qd_hand_has_won(&hand) ? hand.n_moves : QD_NOT_WON;
}

static int
trial(const QdLevel *level, QdSkill skill, guint64 seed, int max_moves, const QdBudget *budget)
{
  g_autoptr(QdChase) chase = qd_chase_new(level);
  int n_moves = play(chase, skill, seed);

  return n_moves <= max_moves ? n_moves : QD_NOT_WON;
}

static char *
name_fix(const QdChase *chase)
{
  gboolean is_a_row = qd_bits_next(&chase->top, chase->level->width) < 0;

  return g_strdup(is_a_row ? _("Fix the top row") : _("Fix the cells that a chase never presses"));
}

static int
cell_of(const QdChase *chase, const GArray *moves, guint index)
{
  return qd_level_index(chase->level, qd_point_unpack(g_array_index(moves, QdMove, index)));
}

/* A fix is a run of presses in the top row, and a chase lasts until there is nothing to chase. */
static void
cut_into_legs(const QdChase *chase, const QdState *state, const GArray *moves, GArray *legs)
{
  QdHand hand = take_board(chase, state->cells);
  guint end = 0;

  for (gboolean again = FALSE; end < moves->len; again = TRUE) {
    for (; end < moves->len && qd_bits_has(&chase->top, cell_of(chase, moves, end)); end++)
      qd_hand_press(&hand, cell_of(chase, moves, end), 1);
    qd_legs_add(legs, end, name_fix(chase));
    while (end < moves->len) {
      qd_hand_press(&hand, cell_of(chase, moves, end++), 1);
      if (qd_hand_is_settled(&hand))
        break;
    }
    qd_legs_add(legs, end,
                g_strdup(again ? _("Chase them down again") : _("Chase the lights down")));
  }
}

static void
split(const QdState *state, const GArray *moves, GArray *legs)
{
  g_autoptr(QdChase) chase = qd_chase_new(state->level);

  cut_into_legs(chase, state, moves, legs);
}

static void
by_hand(const QdState *state, const QdBudget *budget, GArray *moves, GArray *legs)
{
  g_autoptr(QdChase) chase = qd_chase_new(state->level);
  QdHand hand = take_board(chase, state->cells);

  hand.moves = moves;
  qd_hand_follow_method(&hand);
  cut_into_legs(chase, state, moves, legs);
}

/* The mean share of a player's moves that were wasted, where a lost game is all waste. */
static int
measure_waste(const QdChase *chase, QdSkill skill, int par, const QdDeadline *deadline)
{
  int n_games = CLAMP(CELLS_IN_ALL_GAMES / chase->system->n_cells, MIN_GAMES, MAX_GAMES);
  int waste = 0;

  for (int game = 0; game < n_games && !qd_deadline_passed(deadline); game++) {
    int n_moves = play(chase, skill, game);

    waste += n_moves == QD_NOT_WON ? WHOLE : WHOLE - WHOLE * par / MAX(n_moves, par);
  }
  return waste / n_games;
}

/* The yes-or-no questions that it takes to find a shortest solution among all of them. */
static int
count_choices(const QdLightsSystem *system, const QdAnalysis *analysis)
{
  guint64 odds =
      qd_count_sums(system->nullity, system->states) / MAX(analysis->solutions.lines->len, 1);

  return (int)g_bit_storage(CLAMP(odds, 1, 1 << MAX_CHOICE_BITS)) - 1;
}

/* Effort is counted in presses. The par is always there. To the degree that a player goes astray,
 * so are the top row to work out, and the choice among solutions. */
static int
difficulty(const QdLevel *level, const QdAnalysis *analysis, const QdBudget *budget)
{
  if (!qd_answer_wins(analysis->shortest))
    return -1;
  if (analysis->shortest->moves->len == 0)
    return 0;

  g_autoptr(QdChase) chase = qd_chase_new(level);
  const QdLightsSystem *system = chase->system;
  QdDeadline deadline = qd_deadline_start(budget);
  int par = (int)analysis->shortest->moves->len;
  gint64 weak = measure_waste(chase, QD_SKILL_WEAK, par, &deadline);
  gint64 ordinary = measure_waste(chase, QD_SKILL_ORDINARY, par, &deadline);
  int unknowns = MAX(qd_bits_count(&chase->top) - system->nullity, 0) * (system->states - 1);
  gint64 effort = (gint64)(BASE_EFFORT + par) * WHOLE + weak * (par + unknowns) +
                  ordinary * (par + 2 * count_choices(system, analysis));

  return (int)(100 * effort / (effort + (gint64)MIDDLE_EFFORT * WHOLE));
}

/* Three stars for the strong player, who is at par wherever there are few solutions to compare, and
 * two for the method. */
gboolean
qd_lights_default_stars(const QdLevel *level, int stars[QD_N_STARS])
{
  if (level->par == QD_NO_PAR)
    return FALSE;

  g_autoptr(QdChase) chase = qd_chase_new(level);
  QdHand method = take_board(chase, level->cells);

  qd_hand_follow_method(&method);

  int strong = play(chase, QD_SKILL_STRONG, 0);

  stars[2] = MAX(level->par, strong);
  stars[1] = MAX(stars[2] + STAR_STEP, method.n_moves);
  stars[0] = stars[1] + STAR_STEP;
  for (int i = 0; level->move_limit > 0 && i < QD_N_STARS; i++)
    stars[i] = MIN(stars[i], level->move_limit);
  return TRUE;
}

const QdMethod qd_lights_method = {
  /* Translators: the usual way to solve Lights, by pushing the lights down row by row. */
  .name = N_("Chasing"), .by_hand = by_hand,       .split = split,
  .trial = trial,        .count = qd_lights_count, .difficulty = difficulty,
};

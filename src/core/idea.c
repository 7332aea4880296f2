/* A search in rounds. Each deals a fresh board, and measures how far it misses the idea. If it is
 * far too hard or too easy, the next is dealt less or more tangled. Otherwise it is varied a little
 * at a time, keeping every change that misses by no more. The costly measures are taken only of
 * boards that pass the cheap ones. All budgets are in nodes, so a seed gives one level. */
#include "core/idea.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/analysis.h"
#include "core/deadline.h"
#include "core/error.h"
#include "core/odds.h"

#define SEARCH_NODES 100000
#define COUNT_NODES 100000
#define AIM_GAMES 250

/* Where chance decides, a level that is always just won has about this difficulty, and each point
 * more costs so many points of win rate. */
#define SURE_DIFFICULTY 40
#define RATE_PER_DIFFICULTY 2
#define SURE_RATE 99
#define MAX_SLACK 1000

#define MAX_ROUNDS 300
#define MAX_DUDS 60 /* fresh boards in a row that cannot be won */
#define FIRST_PATIENCE 24
#define PATIENCE_PER_ROUND 4

/* Tangles, and the factors by which they change, are in per cent. */
#define MIN_TANGLE 4
#define SAME 100
#define A_LITTLE_EASIER 92
#define EASIER 75
#define HARDER 125
#define NEAR_ENOUGH 10

/* Each stage of measuring misses by more than all later ones can. */
#define MISS_COUNT 1000
#define MISS_SHAPE 2000
#define MISS_UNPROVED 1000000
#define MISS_DUD G_MAXINT

typedef struct {
  QdLevel *level;
  int miss;
  int factor; /* for the tangle of the next fresh board */
} Attempt;

typedef struct {
  QdIdea idea;
  QdRecipe recipe;
  int par;
  int spare_moves;     /* that the limit lies above par, or QD_FIXED_LIMIT */
  gboolean is_frozen;  /* only the game's generator can honour the knobs */
  const QdLevel *base; /* what fresh boards are dealt into */
  QdRng rng;
  QdRoll roll;
  int tangle;
  int win_rate; /* aimed at; where chance decides, that is also the way to a difficulty */
  int slack;    /* per cent of the move limit that is allowed, where a sure win is still too hard */
  QdDeadline deadline;
  char *dud_reason;
} Hunt;

static void
attempt_clear(Attempt *attempt)
{
  g_clear_pointer(&attempt->level, qd_level_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static int
factor_for(int wanted, int actual)
{
  return CLAMP(SAME * (wanted + 1) / (actual + 1), SAME / 2, HARDER);
}

static gboolean
is_left_to_chance(const QdLevel *level)
{
  const QdDesign *design = level->rules->design;
  QdPieceCount counts[QD_MAX_PIECE_COUNTS];

  return qd_odds_suit(level->rules) &&
         !(design->count_pieces && design->count_pieces(level, counts) > 0);
}

/* Sets the goal, or else the move limit. Returns by how many points the win rate is still off. */
static int
aim(Hunt *hunt, QdLevel *level)
{
  const QdDesign *design = level->rules->design;
  QdBudget budget = qd_deadline_budget(&hunt->deadline, 0);
  double rate = hunt->win_rate / 100.0;
  gboolean aimed =
      level->move_limit > 0 && design->aim && design->aim(level, rate, AIM_GAMES, &budget);

  g_autoptr(QdOdds) odds = qd_odds_new(aimed ? level->move_limit : qd_odds_choose_horizon(level));

  if (!aimed || hunt->idea.win_rate)
    qd_odds_play(odds, level, hunt->idea.win_rate ? QD_ODDS_MAX_GAMES : AIM_GAMES, &budget);
  if (!aimed) {
    int limit = qd_odds_find_limit(odds, rate);

    level->move_limit = limit ? limit : odds->horizon;
  }
  if (!hunt->idea.win_rate) {
    level->move_limit = MIN(level->move_limit * hunt->slack / SAME, QD_MAX_MOVE_LIMIT);
    return 0;
  }

  long off = labs(lround(100 * qd_odds_get_rate(odds, level->move_limit).rate) - hunt->win_rate);

  return (int)MAX(off - QD_IDEA_WIN_RATE_MARGIN, 0);
}

/* Where moves are scarce, a method that does not win at all is trapped. Elsewhere it does not apply
 * to the board. */
static int
miss_trap(Hunt *hunt, const QdState *start, int par)
{
  g_autoptr(GArray) moves = qd_moves_new();
  g_autoptr(GArray) legs = qd_legs_new();
  QdBudget budget = qd_deadline_budget(&hunt->deadline, 2 * SEARCH_NODES);

  start->level->rules->method->by_hand(start, &budget, moves, legs);
  if (!qd_state_is_won_by(start, moves))
    return qd_level_get_ranking(start->level)->spends_moves ? 0 : hunt->idea.trap;
  return MAX(par + hunt->idea.trap - (int)moves->len, 0);
}

/* Most second solutions are the first with two moves exchanged, which costs no search to see. */
static int
count_exchanges(const QdState *start, const GArray *line)
{
  g_autoptr(GArray) other = g_array_copy((GArray *)line);
  QdMove *moves = (QdMove *)other->data;
  const QdMove *own = (const QdMove *)line->data;
  int n_exchanges = 0;

  for (guint i = 1; i < line->len && !(start->level->rules->flags & QD_RULES_ANY_ORDER); i++) {
    moves[i - 1] = own[i];
    moves[i] = own[i - 1];
    n_exchanges += own[i] != own[i - 1] && qd_state_is_won_by(start, other);
    moves[i - 1] = own[i - 1];
    moves[i] = own[i];
  }
  return n_exchanges;
}

static int
miss_unique(Hunt *hunt, const QdState *start, const QdAnswer *answer)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  QdSolutions solutions = { lines };
  QdBudget budget = qd_deadline_budget(&hunt->deadline, COUNT_NODES);

  if (!start->level->rules->method->count(start, answer, &budget, &solutions) || !solutions.exact)
    return QD_MAX_SOLUTIONS;
  return (int)lines->len - 1;
}

static void
measure_difficulty(Hunt *hunt, Attempt *attempt)
{
  QdBudget budget = { .cancellable = hunt->deadline.cancellable };
  g_autoptr(QdAnalysis) analysis = qd_analyse(attempt->level, &budget);
  int excess = analysis->difficulty - hunt->idea.difficulty;

  if (analysis->difficulty < 0) {
    attempt->miss = MISS_COUNT;
    return;
  }
  attempt->miss = MAX(ABS(excess) - QD_IDEA_DIFFICULTY_MARGIN, 0);
  if (is_left_to_chance(attempt->level)) {
    if (hunt->win_rate == SURE_RATE && (excess > 0 || hunt->slack > SAME))
      hunt->slack =
          CLAMP(hunt->slack * analysis->difficulty / hunt->idea.difficulty, SAME, MAX_SLACK);
    else if (!hunt->idea.win_rate)
      hunt->win_rate = CLAMP(hunt->win_rate + RATE_PER_DIFFICULTY * excess, 1, SURE_RATE);
  } else if (!hunt->par) {
    /* Difficulty is too steep in the tangle to follow it all the way. */
    attempt->factor = (SAME + factor_for(hunt->idea.difficulty, analysis->difficulty)) / 2;
  }
}

/* Measures a level that has its proof, and whose limit is yet to follow. */
static void
measure_win(Hunt *hunt, Attempt *attempt, const QdState *start, const QdAnswer *answer)
{
  const QdIdea *idea = &hunt->idea;
  const QdLevel *level = start->level;
  int length = (int)answer->moves->len;
  int overrun = level->move_limit > 0 ? MAX(length - level->move_limit, 0) : 0;
  int miss = overrun + (hunt->par ? ABS(length - hunt->par) : 0);

  if (hunt->par || overrun)
    attempt->factor = factor_for(overrun ? level->move_limit : hunt->par, length);
  if ((hunt->par || idea->unique) && qd_level_get_ranking(level)->has_par &&
      answer->verdict != QD_VERDICT_OPTIMAL) {
    attempt->miss = MISS_UNPROVED + miss;
    attempt->factor = MIN(attempt->factor, EASIER);
    return;
  }
  miss += idea->trap ? miss_trap(hunt, start, length) : 0;
  miss += idea->unique ? count_exchanges(start, answer->moves) : 0;
  if (miss > 0)
    attempt->miss = MISS_SHAPE + miss;
  else if (idea->unique && (miss = miss_unique(hunt, start, answer)) > 0)
    attempt->miss = MISS_COUNT + miss;
  else
    attempt->miss = 0;
}

static void
note_dud(Hunt *hunt, const char *reason)
{
  g_free(hunt->dud_reason);
  hunt->dud_reason = g_strdup(reason);
}

/* Takes @level. */
static Attempt
measure(Hunt *hunt, QdLevel *level)
{
  const QdMethod *method = level->rules->method;
  g_autoptr(GError) error = NULL;
  Attempt attempt = { level, MISS_DUD, SAME };

  if (!qd_level_validate(level, &error)) {
    note_dud(hunt, error->message);
    return attempt;
  }
  if (hunt->spare_moves != QD_FIXED_LIMIT)
    level->move_limit = 0;

  int off = hunt->idea.win_rate || (hunt->idea.difficulty && is_left_to_chance(level))
                ? aim(hunt, level)
                : 0;

  if (off > 0) {
    attempt.miss = MISS_SHAPE + off;
    return attempt;
  }

  g_autoptr(QdLevel) puzzle = qd_level_copy(level);
  g_autoptr(QdState) start = qd_state_new(puzzle);
  QdBudget budget = qd_deadline_budget(&hunt->deadline, SEARCH_NODES);
  g_autoptr(QdAnswer) answer = method->shortest
                                   ? method->shortest(start, &budget)
                                   : qd_solve(start, &budget, level->proof, NULL, NULL);

  if (!qd_answer_wins(answer) || answer->moves->len == 0) {
    note_dud(hunt, answer->reason);
    attempt.factor = qd_answer_wins(answer) ? HARDER : A_LITTLE_EASIER;
    return attempt;
  }
  measure_win(hunt, &attempt, start, answer);
  qd_level_take_answer(level, answer);
  if (hunt->spare_moves != QD_FIXED_LIMIT)
    level->move_limit = MIN((int)answer->moves->len + hunt->spare_moves, QD_MAX_MOVE_LIMIT);
  if (attempt.miss == 0 && hunt->idea.difficulty)
    measure_difficulty(hunt, &attempt);
  return attempt;
}

static Attempt
change(Hunt *hunt, const QdLevel *level, void (*how)(QdLevel *draft, const QdRoll *roll))
{
  QdLevel *draft = qd_level_copy(level);

  qd_level_drop_claims(draft);
  hunt->roll.tangle = hunt->tangle / 100.0;
  how(draft, &hunt->roll);
  return measure(hunt, draft);
}

static QdLevel *
ask_the_game(Hunt *hunt, GError **error)
{
  QdBudget budget = qd_deadline_budget(&hunt->deadline, 0);

  hunt->recipe.seed = qd_rng_next(&hunt->rng);
  return qd_generate(&hunt->recipe, &budget, error);
}

static gboolean
is_worth_varying(const Hunt *hunt, const Attempt *attempt)
{
  if (hunt->is_frozen || attempt->miss == MISS_DUD || !hunt->recipe.rules->design->vary ||
      is_left_to_chance(attempt->level))
    return FALSE;
  return ABS(attempt->factor - SAME) <= (attempt->miss < MISS_COUNT ? 0 : NEAR_ENOUGH) ||
         hunt->tangle == (attempt->factor < SAME ? MIN_TANGLE : SAME);
}

static void
climb(Hunt *hunt, Attempt *best, int patience)
{
  for (int n_stalled = 0;
       best->miss > 0 && n_stalled < patience && !qd_deadline_passed(&hunt->deadline);
       n_stalled++) {
    g_auto(Attempt) other = change(hunt, best->level, best->level->rules->design->vary);

    if (other.miss < best->miss)
      n_stalled = 0;
    if (other.miss <= best->miss) {
      Attempt worse = *best;

      *best = other;
      other = worse;
    }
  }
}

static void
steer(Hunt *hunt, const Attempt *attempt)
{
  int factor = attempt->factor;

  /* A shorter solution has fewer ways to differ. */
  if (factor == SAME && hunt->idea.unique && !hunt->par && attempt->miss >= MISS_COUNT)
    factor = A_LITTLE_EASIER;
  hunt->tangle = hunt->tangle * factor / SAME + (factor > SAME);
  /* At the bottom there is nothing left to find. */
  if (hunt->tangle < MIN_TANGLE && factor == A_LITTLE_EASIER)
    hunt->tangle = SAME;
  hunt->tangle = CLAMP(hunt->tangle, MIN_TANGLE, SAME);
}

static void
report_failure(const Hunt *hunt, gboolean only_duds, GError **error)
{
  if (only_duds && hunt->dud_reason)
    /* Translators: %s is the reason why a level cannot be played or won. */
    g_set_error(error, QD_ERROR, QD_ERROR_NOT_FOUND, _("No level was found that can be won: %s"),
                hunt->dud_reason);
  else
    g_set_error_literal(error, QD_ERROR, QD_ERROR_NOT_FOUND,
                        only_duds
                            ? _("No level was found that can be won")
                            : _("No such level was found. Ask for less, or try another size."));
}

static QdLevel *
run(Hunt *hunt, GError **error)
{
  gboolean only_duds = TRUE;

  for (int round = 0; round < (only_duds ? MAX_DUDS : MAX_ROUNDS); round++) {
    /* The game's own generator is the quickest way to an exact par. */
    gboolean asks = !hunt->idea.layout && (hunt->is_frozen || hunt->par);
    QdLevel *given = !asks ? NULL : round ? ask_the_game(hunt, error) : qd_level_copy(hunt->base);

    if (asks && !given)
      return NULL;

    g_auto(Attempt) attempt =
        asks ? measure(hunt, given) : change(hunt, hunt->base, hunt->recipe.rules->design->roll);

    only_duds &= attempt.miss == MISS_DUD;
    if (attempt.miss > 0 && is_worth_varying(hunt, &attempt))
      climb(hunt, &attempt, FIRST_PATIENCE + PATIENCE_PER_ROUND * round);
    if (g_cancellable_set_error_if_cancelled(hunt->deadline.cancellable, error))
      return NULL;
    if (qd_deadline_passed(&hunt->deadline))
      break;
    if (attempt.miss == 0)
      return g_steal_pointer(&attempt.level);
    steer(hunt, &attempt);
  }
  report_failure(hunt, only_duds, error);
  return NULL;
}

gboolean
qd_idea_is_puzzle(const QdIdea *idea, const QdRules *rules)
{
  return (idea->puzzle || idea->unique) && qd_odds_suit(rules);
}

gboolean
qd_idea_heeds_knob(const QdOption *knob)
{
  return g_str_equal(knob->key, "par") || g_str_equal(knob->key, "colors");
}

static int
read_knob(const QdRecipe *recipe, const char *key)
{
  int index = qd_option_find(recipe->rules->knobs, recipe->rules->n_knobs, key);

  return index < 0 ? 0 : (int)MAX(recipe->knobs[index], 0);
}

/* A knob that may be left open is a figure of the board, which any change to it would upset. */
static gboolean
sets_another_figure(const QdRecipe *recipe)
{
  for (int i = 0; i < recipe->rules->n_knobs; i++) {
    const QdOption *knob = &recipe->rules->knobs[i];

    if (knob->type == QD_OPTION_INT && knob->fallback < knob->min && !qd_idea_heeds_knob(knob) &&
        recipe->knobs[i] != knob->fallback)
      return TRUE;
  }
  return FALSE;
}

static gboolean
check(const QdIdea *idea, const QdRules *rules, GError **error)
{
  const char *problem = NULL;

  if (!rules->method || !rules->design || !rules->design->roll ||
      (idea->unique && !rules->method->count))
    problem = _("This game cannot be generated for an idea");
  else if ((idea->win_rate || idea->puzzle) && !qd_odds_suit(rules))
    problem = _("Chance has no part in this game, so it has no win rate and no refills");
  else if (idea->win_rate && (idea->puzzle || idea->unique))
    problem = _("A win rate needs refills, and a puzzle with counted solutions has none");
  else if (idea->trap && qd_odds_suit(rules) && !idea->layout && !idea->win_rate &&
           !idea->difficulty && !qd_idea_is_puzzle(idea, rules))
    problem = _("Every game for points is equally long, so a trap needs a puzzle or another goal");
  if (problem)
    g_set_error_literal(error, QD_ERROR, QD_ERROR_IMPOSSIBLE, problem);
  return !problem;
}

/* The target is about to be set anyway, so it must not stand in the generator's way. */
static void
lower_target(QdRecipe *recipe)
{
  int index = qd_option_find(recipe->rules->knobs, recipe->rules->n_knobs, "target");

  if (index >= 0)
    recipe->knobs[index] = recipe->rules->knobs[index].min;
}

static QdLevel *
make_base(Hunt *hunt, GError **error)
{
  const QdRecipe *recipe = &hunt->recipe;
  QdLevel *base = NULL;

  if (hunt->idea.layout) {
    base = qd_level_copy(hunt->idea.layout);
    g_clear_pointer(&base->id, g_free);
    g_clear_pointer(&base->title, g_free);
    g_clear_pointer(&base->note, g_free);
    hunt->spare_moves = qd_level_get_ranking(base)->has_par ? base->spare_moves : QD_FIXED_LIMIT;
  } else if (hunt->roll.puzzle) {
    /* A puzzle may be smaller than the game's random boards. */
    if (!qd_rules_check_size(recipe->rules, recipe->width, recipe->height, error))
      return NULL;
    base = qd_level_new(recipe->rules, recipe->width, recipe->height);
    recipe->rules->design->clear(base);
  } else {
    hunt->is_frozen = sets_another_figure(recipe);
    if (hunt->idea.win_rate || hunt->idea.difficulty)
      lower_target(&hunt->recipe);
    base = ask_the_game(hunt, error);
    if (base && base->par > 0 && base->move_limit >= base->par &&
        !qd_level_get_ranking(base)->spends_moves)
      hunt->spare_moves = base->move_limit - base->par;
  }
  return base;
}

QdLevel *
qd_idea_generate(const QdIdea *idea, const QdRecipe *recipe, const QdBudget *budget, GError **error)
{
  if (!idea->unique && !idea->trap && !idea->difficulty && !idea->win_rate && !idea->puzzle &&
      !idea->layout)
    return qd_generate(recipe, budget, error);
  if (!check(idea, recipe->rules, error))
    return NULL;

  int likely_rate = 100 - RATE_PER_DIFFICULTY * (idea->difficulty - SURE_DIFFICULTY);
  Hunt hunt = {
    .idea = *idea,
    .recipe = *recipe,
    .par = read_knob(recipe, "par"),
    .spare_moves = QD_FIXED_LIMIT,
    .rng = qd_rng_seeded(recipe->seed),
    .roll = { .rng = &hunt.rng,
              .n_colours = read_knob(recipe, "colors"),
              .puzzle = qd_idea_is_puzzle(idea, recipe->rules) },
    .tangle = SAME,
    .win_rate = idea->win_rate ? idea->win_rate : CLAMP(likely_rate, 1, SURE_RATE),
    .slack = SAME,
    .deadline = qd_deadline_start(budget),
  };
  g_autoptr(QdLevel) base = make_base(&hunt, error);

  if (!base)
    return NULL;

  g_autofree guint8 *all = memset(g_malloc(qd_level_n_cells(base)), 1, qd_level_n_cells(base));

  hunt.base = base;
  hunt.roll.open = idea->open ? idea->open : all;

  QdLevel *level = run(&hunt, error);

  g_free(hunt.dud_reason);
  return level;
}

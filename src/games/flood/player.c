/* How people play Flood. The method is greedy: take the colour that gains the most cells at once.
 * The model players misjudge those gains, or look beyond them. */
#include <glib/gi18n.h>

#include "core/rng.h"
#include "games/flood/anywhere/anywhere.h"
#include "games/flood/parts.h"
#include "games/flood/shore.h"

/* The strong player sees so many moves ahead, but one fewer on a board of many regions. */
#define FORESIGHT 3
#define MANY_REGIONS 600

/* One move in so many of the weak player's is any that gains something. */
#define MOVES_PER_SLIP 3

/* A gain is seen as anything from its size up to so many percent more. */
static const int blur[QD_N_SKILLS] = { [QD_SKILL_WEAK] = 400, [QD_SKILL_ORDINARY] = 40 };

/* Without @rng, the gains are seen as they are. */
static int
choose_by_gain(const QdFloodShore *shore, QdSkill skill, QdRng *rng)
{
  int best = 0, most = 0;

  for (int colour = 0; colour < shore->regions->n_colours; colour++) {
    int seen = shore->gain[colour] * (100 + (rng ? (int)qd_rng_below(rng, blur[skill]) : 0));

    if (seen > most) {
      most = seen;
      best = colour;
    }
  }
  return best;
}

static int
choose_blindly(const QdFloodShore *shore, QdRng *rng)
{
  int n_colours = shore->regions->n_colours, best = 0;

  for (int colour = 0, n_seen = 0; colour < n_colours; colour++) {
    if (shore->gain[colour] > 0 && qd_rng_below(rng, ++n_seen) == 0)
      best = colour;
  }
  return best;
}

static gboolean
clears(const QdFloodShore *shore, int colour)
{
  return shore->n_unseen[colour] == 0 && shore->gain[colour] > 0;
}

/* The fewest regions that can still be out of reach after @depth moves, of which the first is
 * @colour. Less for reaching them all with moves to spare. */
static int
foresee(const QdFloodShore *shore, int colour, int depth)
{
  QdFloodShore next;
  int n_unseen = 0;

  qd_flood_shore_copy(shore, &next);
  qd_flood_shore_play(&next, colour);
  for (int i = 0; i < shore->regions->n_colours; i++)
    n_unseen += next.n_unseen[i];
  if (n_unseen == 0)
    return -depth;

  int fewest = n_unseen;

  for (int i = 0; depth > 1 && i < shore->regions->n_colours; i++) {
    int left = next.gain[i] > 0 ? foresee(&next, i, depth - 1) : n_unseen;

    fewest = MIN(fewest, left);
  }
  return fewest;
}

static int
choose_by_reach(const QdFloodShore *shore, QdRng *rng)
{
  int depth = FORESIGHT - (shore->regions->n_regions > MANY_REGIONS);
  int best = 0, least = G_MAXINT;

  for (int colour = 0; colour < shore->regions->n_colours; colour++) {
    if (clears(shore, colour))
      return colour;
    if (shore->gain[colour] == 0)
      continue;

    /* The chance part can outweigh one region. */
    int left = 8 * foresee(shore, colour, depth) + (int)qd_rng_below(rng, 12);

    if (left < least) {
      least = left;
      best = colour;
    }
  }
  return best;
}

static int
choose(const QdFloodShore *shore, QdSkill skill, QdRng *rng)
{
  if (skill == QD_SKILL_STRONG)
    return choose_by_reach(shore, rng);
  if (skill == QD_SKILL_WEAK && qd_rng_below(rng, MOVES_PER_SLIP) == 0)
    return choose_blindly(shore, rng);
  return choose_by_gain(shore, skill, rng);
}

void
qd_flood_play_greedily(const QdFloodRegions *regions, GArray *moves)
{
  QdFloodShore shore = { regions, moves };

  qd_flood_shore_begin(&shore);
  while (qd_flood_shore_play(&shore, choose_by_gain(&shore, QD_SKILL_ORDINARY, NULL)))
    continue;
}

void
qd_flood_greedy(const QdState *state, GArray *moves)
{
  if (qd_flood_is_anywhere(state->level)) {
    qd_anywhere_greedy(state, moves);
    return;
  }

  g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(state);

  qd_flood_play_greedily(regions, moves);
}

static void
by_hand(const QdState *state, const QdBudget *budget, GArray *moves, GArray *legs)
{
  guint first = moves->len, played = 0;

  qd_flood_greedy(state, moves);
  if (qd_flood_is_anywhere(state->level)) {
    qd_legs_add(legs, moves->len, g_strdup(_("Join the most regions each time")));
    return;
  }

  /* The ending is the moves that each take the last of a colour. */
  guint ending = moves->len;

  for (; ending > first && !(played >> g_array_index(moves, QdMove, ending - 1) & 1); ending--)
    played |= 1U << g_array_index(moves, QdMove, ending - 1);
  qd_legs_add(legs, ending, g_strdup(_("Take the biggest gain each time")));
  qd_legs_add(legs, moves->len, g_strdup(_("Clear the colours one by one")));
}

static int
play_game(const QdState *start, QdSkill skill, guint64 seed)
{
  g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(start);
  QdFloodShore shore = { regions };
  QdRng rng = qd_rng_seeded(seed);
  int n_moves = 0;

  qd_flood_shore_begin(&shore);
  while (qd_flood_shore_play(&shore, choose(&shore, skill, &rng)))
    n_moves++;
  for (int colour = 0; colour < regions->n_colours; colour++) {
    if (shore.n_unseen[colour] > 0)
      return QD_NOT_WON;
  }
  return n_moves;
}

static int
trial(const QdLevel *level, QdSkill skill, guint64 seed, int max_moves, const QdBudget *budget)
{
  g_autoptr(QdState) start = qd_state_new(level);
  int n_moves = (qd_flood_is_anywhere(level) ? qd_anywhere_trial : play_game)(start, skill, seed);

  return n_moves <= max_moves ? n_moves : QD_NOT_WON;
}

const QdMethod qd_flood_method = {
  /* Translators: the strategy that always takes the most cells. */
  .name = N_("Greedy"),
  .by_hand = by_hand,
  .trial = trial,
  .count = qd_flood_count,
  .difficulty = qd_flood_difficulty,
};

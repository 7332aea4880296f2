/* The computer's side of a duel.
 *
 * Strength 1 picks at random, in proportion to the gain. Strength 2 looks two of its own turns
 * ahead for area. Strength 3 deepens an alpha-beta search that values territory: the free regions
 * that each player can reach before the other. All three are functions of the position alone. */
#include "core/deadline.h"
#include "core/rng.h"
#include "games/flood/duel/duel.h"
#include "games/flood/regions.h"

#define AREA_DEPTH 3
#define TERRITORY_DEPTH 9
#define WIN 1000000

/* A cell that is held counts for a little more than one that is only nearer. */
#define HELD_VALUE 5
#define NEARER_VALUE 4

#define DEFAULT_NODES 120000
#define REGIONS_PER_NODE 64

/* A region's marks are a bit for each player whose area it borders on, or this. */
#define TAKEN 4
#define BOTH 3

typedef struct {
  QdDuelStanding standing;
  int player;
  guint8 *marks; /* the next position's follow these */
} Position;

typedef struct {
  const QdFloodRegions *regions;
  int n_cells;
  gboolean values_territory;
  gint64 nodes_left;
  QdDeadline deadline;
} Thinker;

static Position
play(const Thinker *thinker, const Position *from, QdMove move)
{
  const QdFloodRegions *regions = thinker->regions;
  Position to = { from->standing, !from->player, from->marks + regions->n_regions };
  int area = from->standing.area[from->player];
  int mine = 1 << from->player;

  memcpy(to.marks, from->marks, regions->n_regions);
  for (int colour = 0; colour < regions->n_colours; colour++) {
    if (regions->move[colour] != move)
      continue;
    for (int region = regions->first[colour]; region < regions->first[colour + 1]; region++) {
      if ((to.marks[region] & (mine | TAKEN)) != mine)
        continue;
      to.marks[region] = TAKEN;
      area += regions->area[region];
      for (int i = regions->first_link[region]; i < regions->first_link[region + 1]; i++)
        to.marks[regions->links[i]] |= mine;
    }
  }
  qd_duel_record_turn(&to.standing, from->player, move, area);
  return to;
}

/* The free area that is nearer to the first player, less that which is nearer to the second. */
static int
territory_lead(const QdFloodRegions *regions, const guint8 *marks)
{
  static const int sign[] = { 0, 1, -1, 0 };
  guint8 nearer[QD_FLOOD_MAX_CELLS];
  guint16 queue[QD_FLOOD_MAX_CELLS];
  int n_queued = 0;
  int lead = 0;

  memcpy(nearer, marks, regions->n_regions);
  for (int region = 0; region < regions->n_regions; region++) {
    if (marks[region] && marks[region] < TAKEN)
      queue[n_queued++] = region;
  }
  for (int next = 0; next < n_queued;) {
    int ring_end = n_queued;

    for (int i = next; i < ring_end; i++)
      nearer[queue[i]] |= TAKEN;
    for (; next < ring_end; next++) {
      int region = queue[next];
      int players = nearer[region] & BOTH;

      lead += sign[players] * regions->area[region];
      for (int i = regions->first_link[region]; i < regions->first_link[region + 1]; i++) {
        int other = regions->links[i];

        if (nearer[other] == 0)
          queue[n_queued++] = other;
        nearer[other] |= nearer[other] & TAKEN ? 0 : players;
      }
    }
  }
  return lead;
}

/* The value for the player in turn. */
static int
evaluate(const Thinker *thinker, const Position *position, QdStatus status, int depth)
{
  int value = HELD_VALUE * (position->standing.area[0] - position->standing.area[1]);

  if (status == QD_STATUS_WON || status == QD_STATUS_LOST)
    value += (status == QD_STATUS_WON ? 1 : -1) * (WIN + depth * HELD_VALUE * thinker->n_cells);
  else if (status == QD_STATUS_PLAYING && thinker->values_territory)
    value += NEARER_VALUE * territory_lead(thinker->regions, position->marks);
  return position->player ? -value : value;
}

static int
gain(const Thinker *thinker, const Position *position, QdMove move)
{
  return play(thinker, position, move).standing.area[position->player] -
         position->standing.area[position->player];
}

/* Lists the legal moves with @first, then the largest gains, in front. Returns how many. */
static int
order_moves(const Thinker *thinker, const Position *position, QdMove first, QdMove *moves)
{
  int ranks[QD_FLOOD_MAX_COLOURS];
  int n_moves = 0;

  for (QdMove move = 1; move <= QD_FLOOD_MAX_COLOURS; move++) {
    if (!qd_duel_allows(&position->standing, move))
      continue;

    int rank = move == first ? G_MAXINT : gain(thinker, position, move);
    int at = n_moves++;

    for (; at > 0 && ranks[at - 1] < rank; at--) {
      ranks[at] = ranks[at - 1];
      moves[at] = moves[at - 1];
    }
    ranks[at] = rank;
    moves[at] = move;
  }
  return n_moves;
}

static gboolean
may_go_on(Thinker *thinker)
{
  if (qd_deadline_passed(&thinker->deadline))
    thinker->nodes_left = 0;
  return thinker->nodes_left > 0;
}

/* Tries *@best first. Once the budget is out, *@best is the best of the moves that were finished.
 */
static int
search(Thinker *thinker, const Position *position, int depth, int alpha, int beta, QdMove *best)
{
  QdStatus status = qd_duel_judge(&position->standing, thinker->n_cells);
  QdMove moves[QD_FLOOD_MAX_COLOURS];
  QdMove reply = 0;

  thinker->nodes_left -= 1 + thinker->regions->n_regions / REGIONS_PER_NODE;
  if (depth == 0 || status != QD_STATUS_PLAYING)
    return evaluate(thinker, position, status, depth);

  int n_moves = order_moves(thinker, position, *best, moves);

  *best = n_moves > 0 ? moves[0] : 0;
  for (int i = 0; i < n_moves && alpha < beta; i++) {
    Position next = play(thinker, position, moves[i]);
    int value = -search(thinker, &next, depth - 1, -beta, -alpha, &reply);

    if (!may_go_on(thinker))
      break;
    if (value > alpha) {
      alpha = value;
      *best = moves[i];
    }
  }
  return alpha;
}

static QdMove
pick_by_gain(const Thinker *thinker, const Position *position, const QdState *state)
{
  QdRng rng = qd_rng_seeded(state->n_moves);
  QdMove pick = 0;
  int total = 0;

  for (int i = 0; i < thinker->n_cells; i++)
    rng = qd_rng_seeded(qd_rng_next(&rng) + state->cells[i]);
  for (QdMove move = 1; move <= QD_FLOOD_MAX_COLOURS; move++) {
    if (!qd_duel_allows(&position->standing, move))
      continue;

    int weight = gain(thinker, position, move);

    total += weight;
    if (total == 0 || (int)qd_rng_below(&rng, total) < weight)
      pick = move;
  }
  return pick;
}

gboolean
qd_duel_advise(const QdState *state, int strength, const QdBudget *budget, QdMove *move)
{
  if (qd_state_status(state) != QD_STATUS_PLAYING)
    return FALSE;

  g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(state);
  g_autofree guint8 *marks = g_new(guint8, (TERRITORY_DEPTH + 1) * regions->n_regions);
  Position position = { *(const QdDuelStanding *)state->data, state->player, marks };
  Thinker thinker = {
    .regions = regions,
    .n_cells = qd_level_n_cells(state->level),
    .values_territory = strength >= 3,
    .nodes_left = (gint64)(budget->nodes ? MIN(budget->nodes, G_MAXINT64) : DEFAULT_NODES),
    .deadline = qd_deadline_start(budget),
  };

  memcpy(marks, regions->touches, regions->n_regions);
  if (strength <= 1) {
    *move = pick_by_gain(&thinker, &position, state);
    return TRUE;
  }
  *move = 0;
  for (int depth = 1; depth <= (strength == 2 ? AREA_DEPTH : TERRITORY_DEPTH); depth += 2) {
    search(&thinker, &position, depth, -G_MAXINT, G_MAXINT, move);
    if (!may_go_on(&thinker))
      break;
  }
  return TRUE;
}

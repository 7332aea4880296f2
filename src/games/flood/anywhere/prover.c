/* A depth-first search for a win within so many moves. Four things keep it small.
 *
 * Colours. A move takes a colour off the board only by recolouring its last region. When every move
 * that is left must do so, a position in which no colour is down to one region is lost.
 *
 * Centres. If k moves win, then some region has all others within k steps, and those exactly k
 * steps away have one colour. This holds for k = 1. Undo a move of a longer win: if the centre was
 * the joined region, the one that was recoloured is a centre for k + 1; if not, the centre's
 * neighbour on the way there is. So a position without a centre is lost, and a child's centres need
 * only be sought among the recoloured region and the neighbours of its parent's.
 *
 * Balls. A position keeps, for each region, those within 1, 2, … k steps. A path either avoids the
 * joined region or passes through it, so a child's ball is its parent's together with one ball of
 * the joined region. Most moves are refuted by a few such unions, and no graph is ever walked.
 *
 * Sleep. Moves on regions that are far enough apart commute. Once a move has failed, it is not
 * tried again below its later siblings, until something next to its region has changed. That finds
 * nearly all transpositions with no table. */
#include "games/flood/anywhere/prover.h"

#define WORDS QD_FLOOD_WORDS
#define N_COLOURS (QD_FLOOD_MAX_COLOURS + 1)

/* So many moves are tried for a node of the budget, which is told of so many nodes at a time. */
#define MOVES_PER_NODE (32 / WORDS)
#define NODES_PER_REPORT 64

typedef struct {
  guint64 words[WORDS];
} Set;

typedef struct {
  Set regions; /* a joined region has the number of the one that was recoloured */
  Set centres;
  Set of_colour[N_COLOURS];
  Set asleep[N_COLOURS]; /* those that fail when they are given this colour */
  int n_colours;
  int moves_left;
  /* A row for each region, with radii from 0 to @moves_left. They may hold dead regions. */
  Set *balls;
} Position;

typedef struct {
  int n_regions;
  int highest_colour;
  QdSearch *search;
  guint64 allowance;
  guint64 n_tried;
  guint64 n_reported; /* nodes */
  gboolean stopped;
  struct {
    int region;
    int colour;
  } line[QD_PROVER_MAX_MOVES + 1]; /* by the moves left */
} Prover;

static inline Set
unite(Set a, Set b)
{
  for (int i = 0; i < WORDS; i++)
    a.words[i] |= b.words[i];
  return a;
}

static inline Set
intersect(Set a, Set b)
{
  for (int i = 0; i < WORDS; i++)
    a.words[i] &= b.words[i];
  return a;
}

static inline Set
subtract(Set a, Set b)
{
  for (int i = 0; i < WORDS; i++)
    a.words[i] &= ~b.words[i];
  return a;
}

static inline gboolean
is_empty(Set set)
{
  guint64 any = 0;

  for (int i = 0; i < WORDS; i++)
    any |= set.words[i];
  return any == 0;
}

static inline Set
only(int region)
{
  Set set;

  for (int i = 0; i < WORDS; i++)
    set.words[i] = (guint64)(WORDS == 1 || region / 64 == i) << (region & 63);
  return set;
}

static inline gboolean
is_single(Set set)
{
  int n_words = 0;
  guint64 more = 0;

  for (int i = 0; i < WORDS; i++) {
    n_words += set.words[i] != 0;
    more |= set.words[i] & (set.words[i] - 1);
  }
  return (n_words == 1) & (more == 0);
}

/* Removes the lowest region and returns it; -1 if there is none. */
static inline int
take(Set *set)
{
  for (int i = 0; i < WORDS; i++) {
    guint64 word = set->words[i];

    if (word) {
      set->words[i] = word & (word - 1);
      return 64 * i + __builtin_ctzll(word);
    }
  }
  return -1;
}

static inline Set *
balls_of(const Position *position, int region)
{
  return position->balls + (gsize)region * (position->moves_left + 1);
}

/* @outer and @inner are a region's balls of the moves left, and of one fewer. */
static inline gboolean
is_centre(const Prover *prover, const Position *position, Set outer, Set inner)
{
  if (!is_empty(subtract(position->regions, outer)))
    return FALSE;

  Set farthest = subtract(position->regions, inner);

  for (int colour = 1; colour <= prover->highest_colour; colour++) {
    if (is_empty(subtract(farthest, position->of_colour[colour])))
      return TRUE;
  }
  return FALSE;
}

/* @around has the balls of @joined, the region that a move made, and @suspects are the other
 * regions that may be centres. */
static inline Set
find_centres(const Prover *prover, const Position *parent, const Position *child, int joined,
             const Set *around, Set suspects)
{
  int radius = child->moves_left;
  Set centres = { 0 };

  if (is_centre(prover, child, around[radius], around[radius - 1]))
    centres = only(joined);
  for (int distance = 1; distance <= radius && !is_empty(suspects); distance++) {
    Set ring = intersect(suspects, around[distance]);
    Set outer = around[radius - distance];
    Set inner = distance < radius ? around[radius - distance - 1] : (Set){ 0 };

    suspects = subtract(suspects, ring);
    for (int region; (region = take(&ring)) >= 0;) {
      const Set *balls = balls_of(parent, region);

      if (is_centre(prover, child, unite(balls[radius], outer), unite(balls[radius - 1], inner)))
        centres = unite(centres, only(region));
    }
  }
  return centres;
}

/* Every region is within the child's moves of a centre, but not always of @joined. */
static void
derive_balls(const Position *parent, Position *child, int joined, const Set *around)
{
  int radius = child->moves_left;
  Set rest = subtract(child->regions, around[0]);

  memcpy(balls_of(child, joined), around, (radius + 1) * sizeof(Set));
  for (int distance = 1; distance <= radius + 1; distance++) {
    Set ring = distance <= radius ? intersect(rest, around[distance]) : rest;

    rest = subtract(rest, ring);
    for (int region; (region = take(&ring)) >= 0;) {
      const Set *from = balls_of(parent, region);
      Set *to = balls_of(child, region);

      for (int r = 0; r <= radius; r++)
        to[r] = r < distance ? from[r] : unite(from[r], around[r - distance]);
    }
  }
}

static gboolean
may_go_on(Prover *prover)
{
  if (prover->n_tried / MOVES_PER_NODE >= prover->n_reported + NODES_PER_REPORT) {
    prover->n_reported += NODES_PER_REPORT;
    prover->stopped |= !qd_search_spend(prover->search, NODES_PER_REPORT) ||
                       prover->n_reported > prover->allowance;
  }
  return !prover->stopped;
}

static gboolean wins(Prover *prover, Position *position);

static inline gboolean
has_time_for_colours(const Prover *prover, const Position *position)
{
  gboolean can_clear = FALSE;

  if (position->n_colours <= position->moves_left)
    return TRUE;
  for (int colour = 1; colour <= prover->highest_colour; colour++)
    can_clear |= is_single(position->of_colour[colour]);
  return can_clear;
}

/* @child has its colours, after @region has been joined with its neighbours @joining. */
static inline gboolean
child_wins(Prover *prover, const Position *position, Position *child, int region, Set joining,
           Set suspects)
{
  const Set *own = balls_of(position, region);
  Set around[QD_PROVER_MAX_MOVES];
  Set rest = joining;
  const Set *first = balls_of(position, take(&rest));

  for (int r = 0; r <= child->moves_left; r++)
    around[r] = unite(own[r], first[r]);
  for (int other; (other = take(&rest)) >= 0;) {
    for (int r = 0; r <= child->moves_left; r++)
      around[r] = unite(around[r], balls_of(position, other)[r]);
  }
  child->regions = subtract(position->regions, joining);
  child->centres =
      find_centres(prover, position, child, region, around, subtract(suspects, around[0]));
  if (is_empty(child->centres))
    return FALSE;
  for (int i = 1; i <= prover->highest_colour; i++)
    child->asleep[i] = subtract(position->asleep[i], around[1]);
  derive_balls(position, child, region, around);
  return wins(prover, child);
}

/* Whether giving @region this @colour, in place of @old, leads to a win. @child has @position's
 * colours, and gets them back. */
static inline gboolean
try_move(Prover *prover, Position *position, Position *child, int region, int old, int colour,
         Set suspects)
{
  Set joining = intersect(balls_of(position, region)[1], position->of_colour[colour]);

  prover->n_tried++;
  child->of_colour[old] = subtract(position->of_colour[old], only(region));
  child->of_colour[colour] = unite(subtract(position->of_colour[colour], joining), only(region));
  child->n_colours = position->n_colours - is_empty(child->of_colour[old]);
  if (has_time_for_colours(prover, child) &&
      child_wins(prover, position, child, region, joining, suspects))
    return TRUE;
  child->of_colour[old] = position->of_colour[old];
  child->of_colour[colour] = position->of_colour[colour];
  return FALSE;
}

static gboolean
try_regions(Prover *prover, Position *position, Position *child, Set regions, Set suspects)
{
  /* A move takes at most one colour off the board. */
  gboolean must_clear = position->n_colours > position->moves_left;

  for (int old = 1; old <= prover->highest_colour; old++) {
    Set untried = intersect(regions, position->of_colour[old]);

    for (int region; (region = take(&untried)) >= 0;) {
      Set beside = balls_of(position, region)[1];

      if (must_clear && !is_empty(subtract(position->of_colour[old], only(region))))
        break;
      for (int colour = 1; colour <= prover->highest_colour; colour++) {
        if (colour == old || is_empty(intersect(beside, position->of_colour[colour])) ||
            !is_empty(intersect(only(region), position->asleep[colour])))
          continue;
        prover->line[position->moves_left].region = region;
        prover->line[position->moves_left].colour = colour;
        if (try_move(prover, position, child, region, old, colour, suspects))
          return TRUE;
        if (prover->stopped)
          return FALSE;
        position->asleep[colour] = unite(position->asleep[colour], only(region));
      }
    }
  }
  return FALSE;
}

/* Wins with one move, if @position is a centre amid regions of one colour. */
static gboolean
finish(Prover *prover, const Position *position)
{
  for (Set centres = position->centres; position->n_colours == 2 && !is_empty(centres);) {
    int centre = take(&centres);
    Set others = subtract(position->regions, only(centre));

    for (int colour = 1; colour <= prover->highest_colour; colour++) {
      if (is_empty(subtract(others, position->of_colour[colour]))) {
        prover->line[position->moves_left].region = centre;
        prover->line[position->moves_left].colour = colour;
        prover->line[position->moves_left - 1].colour = 0;
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* @position has a centre, and is not yet won. */
static gboolean
wins(Prover *prover, Position *position)
{
  if (finish(prover, position))
    return TRUE;
  if (position->moves_left == 1 || !may_go_on(prover))
    return FALSE;

  Position child;
  Set suspects = { 0 };

  child.moves_left = position->moves_left - 1;
  child.balls = balls_of(position, prover->n_regions);
  memcpy(child.of_colour, position->of_colour, sizeof child.of_colour);
  for (Set centres = position->centres; !is_empty(centres);)
    suspects = unite(suspects, balls_of(position, take(&centres))[1]);
  suspects = intersect(suspects, position->regions);

  /* Wins are mostly played from the middle. */
  return try_regions(prover, position, &child, position->centres, suspects) ||
         (!prover->stopped &&
          try_regions(prover, position, &child, subtract(position->regions, position->centres),
                      suspects));
}

static void
set_up(Prover *prover, Position *start, const QdFloodMap *map)
{
  int radius = start->moves_left;

  for (int region = 0; region < map->n_regions; region++) {
    int colour = map->colour[region];

    start->n_colours += is_empty(start->of_colour[colour]);
    start->regions = unite(start->regions, only(region));
    start->of_colour[colour] = unite(start->of_colour[colour], only(region));
    prover->highest_colour = MAX(prover->highest_colour, colour);
    balls_of(start, region)[0] = only(region);
  }
  for (int r = 1; r <= radius; r++) {
    for (int region = 0; region < map->n_regions; region++) {
      Set ball = only(region);

      for (int i = map->first_link[region]; i < map->first_link[region + 1]; i++)
        ball = unite(ball, balls_of(start, map->links[i])[r - 1]);
      balls_of(start, region)[r] = ball;
    }
  }
  for (int region = 0; region < map->n_regions; region++) {
    if (is_centre(prover, start, balls_of(start, region)[radius],
                  balls_of(start, region)[radius - 1]))
      start->centres = unite(start->centres, only(region));
  }
}

QdProof
G_PASTE(qd_flood_prove_, WORDS)(const QdFloodMap *map, int n_moves, QdSearch *search,
                                guint64 allowance, GArray *moves)
{
  g_autofree Set *balls = g_new(Set, (gsize)map->n_regions * (n_moves + 1) * (n_moves + 2) / 2);
  Prover prover = { map->n_regions, .search = search, .allowance = allowance };
  Position start = { .moves_left = n_moves, .balls = balls };

  set_up(&prover, &start, map);
  if (start.n_colours > n_moves + 1 || is_empty(start.centres) || !wins(&prover, &start))
    return prover.stopped ? QD_PROOF_UNFINISHED : QD_PROOF_NO_WIN;
  for (int left = n_moves; prover.line[left].colour; left--) {
    QdMove move = qd_flood_map_move(map, prover.line[left].region, prover.line[left].colour);

    g_array_append_val(moves, move);
  }
  return QD_PROOF_WIN;
}

/* How people play with “anywhere”: they look for the move that joins the most regions, and of equal
 * ones prefer the region with the most neighbours. */
#include "core/rng.h"
#include "games/flood/anywhere/anywhere.h"
#include "games/flood/anywhere/map.h"

/* The strong player plays out so many of the likeliest moves in their head, once the board has so
 * few regions. */
#define N_CANDIDATES 5
#define FEW_REGIONS 150

/* A move's appeal is in these parts of a joined region. */
#define JOIN 64

/* A move is seen as joining up to so much more than it does. */
static const int blur[QD_N_SKILLS] = { 3 * JOIN, JOIN + JOIN / 4, JOIN };

typedef struct {
  int region;
  int colour; /* 0 for no move */
  int appeal;
} Choice;

/* Fills @best with the @n_best most appealing moves. Without @rng, each is seen as it is. */
static void
rank_moves(const QdFloodMap *map, QdSkill skill, QdRng *rng, Choice *best, int n_best)
{
  memset(best, 0, n_best * sizeof *best);
  for (int region = 0; region < map->n_regions; region++) {
    int degree = map->first_link[region + 1] - map->first_link[region];
    int n_beside[QD_FLOOD_MAX_COLOURS + 1];

    qd_flood_map_count_neighbours(map, region, n_beside);
    for (int colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
      if (n_beside[colour] == 0)
        continue;

      int appeal = JOIN * n_beside[colour] + MIN(degree, JOIN - 1) +
                   (rng ? (int)qd_rng_below(rng, blur[skill]) : 0);
      int place = n_best;

      for (; place > 0 && appeal > best[place - 1].appeal; place--) {
        if (place < n_best)
          best[place] = best[place - 1];
      }
      if (place < n_best)
        best[place] = (Choice){ region, colour, appeal };
    }
  }
}

static int play_out(QdFloodMap *map, QdSkill skill, QdRng *rng, GArray *moves);

static Choice
choose(const QdFloodMap *map, QdSkill skill, QdRng *rng)
{
  int n_candidates = skill == QD_SKILL_STRONG && map->n_regions <= FEW_REGIONS ? N_CANDIDATES : 1;
  Choice candidates[N_CANDIDATES];
  int best = 0;

  rank_moves(map, skill, rng, candidates, n_candidates);
  for (int i = 0, fewest = G_MAXINT; n_candidates > 1 && i < n_candidates && candidates[i].colour;
       i++) {
    int region = candidates[i].region;
    int length = play_out(qd_flood_map_play(map, &region, candidates[i].colour), QD_SKILL_ORDINARY,
                          NULL, NULL);

    if (length < fewest) {
      fewest = length;
      best = i;
    }
  }
  return candidates[best];
}

/* Takes @map. Returns the number of moves played, or QD_NOT_WON. */
static int
play_out(QdFloodMap *map, QdSkill skill, QdRng *rng, GArray *moves)
{
  g_autofree QdFloodMap *position = map;
  int n_moves = 0;

  for (Choice choice; (choice = choose(position, skill, rng)).colour; n_moves++)
    qd_flood_map_step(&position, &choice.region, choice.colour, moves);
  return position->n_regions == 1 ? n_moves : QD_NOT_WON;
}

void
qd_anywhere_greedy(const QdState *state, GArray *moves)
{
  play_out(qd_flood_map_new(state), QD_SKILL_ORDINARY, NULL, moves);
}

int
qd_anywhere_trial(const QdState *start, QdSkill skill, guint64 seed)
{
  QdRng rng = qd_rng_seeded(seed);

  return play_out(qd_flood_map_new(start), skill, &rng, NULL);
}

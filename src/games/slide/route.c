/* A breadth-first search over where the gap and the stage's tiles are. Two things keep it small on
 * any board. Several tiles are followed only inside a window about their homes. And one tile on its
 * own gains nothing by turning away from its target, nor the gap by leaving its side. */
#include "games/slide/route.h"

#define WINDOW_CELLS 25
#define WINDOW_SIDE 5
#define MAX_STEPS (WINDOW_CELLS * WINDOW_CELLS * WINDOW_CELLS)
#define LEASH 3 /* how far the gap may go from a lone tile */
#define CLOSED (-1)

typedef struct {
  guint16 gap;
  guint16 cells[QD_SLIDE_MAX_STAGE_TILES];
  guint16 parent;
  guint16 move;
} Step;

typedef struct {
  QdSlideBoard *board;
  int n_tiles;
  int tiles[QD_SLIDE_MAX_STAGE_TILES];
  int targets[QD_SLIDE_MAX_STAGE_TILES];
  const gint16 *window; /* if given, it is enough for a lone tile and the gap to be in it */
  gint16 places[QD_SLIDE_MAX_CELLS]; /* numbers the cells that may be used; the rest are CLOSED */
  int n_places;
  QdPoint points[QD_SLIDE_MAX_CELLS];
} Route;

static int
steps_between(const Route *route, int a, int b)
{
  return ABS(route->points[a].x - route->points[b].x) +
         ABS(route->points[a].y - route->points[b].y);
}

static gboolean
is_in_window(const QdSlideStage *stage, const QdSlideBoard *board, QdPoint at)
{
  QdSlideLine line = stage->line;
  int length = line.by_column ? board->height - line.corner.y : board->width - line.corner.x;
  int depth = line.by_column ? board->width - line.corner.x : board->height - line.corner.y;
  int from_end = line.by_column ? board->height - 1 - at.y : board->width - 1 - at.x;
  int from_line = line.by_column ? at.x - line.corner.x : at.y - line.corner.y;

  length = MIN(length, MAX(WINDOW_SIDE, WINDOW_CELLS / depth));
  return from_end < length && from_line < WINDOW_CELLS / length;
}

/* The route of the stage's own tiles to their homes. */
static void
plan(Route *route, const QdSlideStage *stage, QdSlideBoard *board, gboolean windowed)
{
  route->board = board;
  route->n_tiles = stage->n_tiles;
  route->window = NULL;
  route->n_places = 0;
  memcpy(route->tiles, stage->tiles, sizeof route->tiles);
  memcpy(route->targets, stage->tiles, sizeof route->targets);
  for (int cell = 0; cell < board->n_cells; cell++) {
    QdPoint at = route->points[cell] = (QdPoint){ cell % board->width, cell / board->width };
    gboolean open =
        !qd_slide_stage_spares(stage, board, cell) && (!windowed || is_in_window(stage, board, at));

    route->places[cell] = (gint16)(open ? route->n_places++ : CLOSED);
  }
}

static Step
find_start(const Route *route)
{
  Step start = { .gap = route->board->gap };

  for (int i = 0; i < route->n_tiles; i++) {
    while (route->board->tiles[start.cells[i]] != route->tiles[i])
      start.cells[i]++;
  }
  return start;
}

static gboolean
has_arrived(const Route *route, const Step *step)
{
  if (route->window)
    return route->window[step->cells[0]] != CLOSED && route->window[step->gap] != CLOSED;
  for (int i = 0; i < route->n_tiles; i++) {
    if (step->cells[i] != route->targets[i])
      return FALSE;
  }
  return TRUE;
}

static gboolean
strays(const Route *route, int anchor, int from, int to)
{
  return steps_between(route, anchor, to) > MAX(LEASH, steps_between(route, anchor, from));
}

/* FALSE if @move is not allowed, or not worth trying. */
static gboolean
take_step(const Route *route, const Step *step, QdMove move, Step *next)
{
  int gap = step->gap + qd_slide_board_stride(route->board, move);

  if (route->places[gap] == CLOSED)
    return FALSE;
  *next = *step;
  next->gap = gap;
  next->move = move;
  for (int i = 0; i < route->n_tiles; i++) {
    if (step->cells[i] == gap)
      next->cells[i] = step->gap;
  }
  return route->n_tiles > 1 || (!strays(route, step->cells[0], step->gap, gap) &&
                                !strays(route, route->targets[0], step->cells[0], next->cells[0]));
}

/* Adds @step to the set @seen. FALSE if it was there already. */
static gboolean
see(const Route *route, const Step *step, guint8 *seen)
{
  int key = route->places[step->gap];

  for (int i = 0; i < route->n_tiles; i++)
    key = key * route->n_places + route->places[step->cells[i]];

  gboolean is_new = !(seen[key / 8] >> key % 8 & 1);

  seen[key / 8] |= 1 << key % 8;
  return is_new;
}

static void
play_back(const Route *route, const Step *steps, int last, GArray *moves)
{
  if (last == 0)
    return;

  QdMove move = steps[last].move;

  play_back(route, steps, steps[last].parent, moves);
  qd_slide_board_play(route->board, move);
  g_array_append_val(moves, move);
}

static void
travel(const Route *route, QdRng *rng, GArray *moves)
{
  g_autofree Step *steps = g_new(Step, MAX_STEPS);
  g_autofree guint8 *seen = g_malloc0(MAX(route->n_places * route->n_places, MAX_STEPS) / 8 + 1);
  int n_steps = 1;
  int at = 0;

  steps[0] = find_start(route);
  see(route, &steps[0], seen);
  for (; !has_arrived(route, &steps[at]); at++) {
    guint legal = qd_slide_board_moves(route->board, steps[at].gap);
    guint shuffle = rng ? qd_rng_below(rng, QD_N_DIRECTIONS) : 0;

    for (guint i = 0; i < QD_N_DIRECTIONS; i++) {
      QdMove move = i ^ shuffle;
      Step next = { 0 };

      if (legal >> move & 1 && take_step(route, &steps[at], move, &next) &&
          see(route, &next, seen)) {
        next.parent = at;
        steps[n_steps++] = next;
      }
    }
    g_assert(at + 1 < n_steps);
  }
  play_back(route, steps, at, moves);
}

void
qd_slide_route_gather(const QdSlideStage *stage, QdSlideBoard *board, QdRng *rng, GArray *moves)
{
  int corner = stage->tiles[1];
  Route window;
  Route route;

  plan(&window, stage, board, TRUE);
  plan(&route, stage, board, FALSE);
  route.n_tiles = 1;
  route.targets[0] = corner;
  travel(&route, rng, moves);

  route.tiles[0] = stage->tiles[1];
  route.places[corner] = CLOSED;
  route.window = window.places;
  travel(&route, rng, moves);
}

void
qd_slide_route_stage(const QdSlideStage *stage, QdSlideBoard *board, QdRng *rng, GArray *moves)
{
  Route route = { 0 };

  if (qd_slide_stage_is_done(stage, board))
    return;
  plan(&route, stage, board, stage->n_tiles > 1);

  Step start = find_start(&route);

  if (stage->n_tiles == 2 &&
      (route.places[start.gap] == CLOSED || route.places[start.cells[0]] == CLOSED ||
       route.places[start.cells[1]] == CLOSED))
    qd_slide_route_gather(stage, board, rng, moves);
  travel(&route, rng, moves);
}

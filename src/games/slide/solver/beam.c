/* Each round tries every move from every kept position, and keeps the best that were not seen
 * before. A tile costs its straight-line distance from home to the power 1.5, so that the farthest
 * ones move first, and a move changes the sum by two look-ups. For a whole board there is also a
 * tension between neighbours that want to go different ways, which sees tangles that distance
 * misses.
 *
 * For the top row, that row's tiles are “wanted” and cost more, while the others drift homewards on
 * the way. The gap is drawn to the nearest wanted tile, and a lone vacancy in the row is fined,
 * since filling it means undoing its neighbour. Positions that agree in their outline, which is the
 * wanted tiles and the gap, count as seen until the best score improves: otherwise the beam fills
 * up with idle shuffles of the other tiles and never takes that step back.
 *
 * Boards are large, so a position's last surviving child takes over its memory, and only the others
 * are copied. */
#include "games/slide/solver/beam.h"

#include <math.h>

#include "core/rng.h"
#include "games/slide/solver/memory.h"

/* A cell's code is such that the difference of two tells how far apart they are on each axis. */
#define REACH (QD_SLIDE_MAX_SIDE + 1)
#define CODE_STRIDE (2 * REACH)
#define N_OFFSETS (CODE_STRIDE * CODE_STRIDE)
#define ZERO_OFFSET (REACH * CODE_STRIDE + REACH)

#define ROW_LANES 32
#define FAR_AWAY 100
#define N_BUCKETS 2048
#define SEEN_PER_POSITION 8
#define LOOK_AHEAD 12
#define NO_MOVE QD_N_DIRECTIONS

/* Tuned on random boards. A tile that is one step from home costs STEP_COST. */
#define STEP_COST 8
#define TENSION_COST 4
#define WANTED_LONG_COST 42  /* for each step on the axis where it has further to go */
#define WANTED_SHORT_COST 12 /* and on the other */
#define ASTRAY_COST 4
#define GAP_COST 6
#define VACANCY_COST 50

typedef struct {
  guint8 x[ROW_LANES]; /* where each tile of the top row is; FAR_AWAY if at home */
  guint8 y[ROW_LANES];
  guint16 tiles[]; /* the code of its home, plus ZERO_OFFSET, plus N_OFFSETS if it is wanted */
} Slot;

typedef struct {
  guint32 hash;
  guint32 outline; /* a hash too */
  guint32 astray;  /* the wanted tiles that are not at home, a bit for each */
  int cost;        /* the score, less any surcharge */
  guint32 slot;
  guint16 gap;
  guint8 last_move;
} Position;

typedef struct {
  guint32 hash;
  guint32 outline;
  int score;
  guint32 link; /* the parent's index × 4 + the move */
} Child;

typedef struct {
  guint32 key;
  guint16 code;
  guint8 x;
  guint8 y;
  guint8 moves;
} Cell;

typedef struct {
  const QdSlideBeam *task;
  int width;
  int strides[QD_N_DIRECTIONS];
  Cell cells[QD_SLIDE_MAX_CELLS];
  guint16 costs[2 * N_OFFSETS];
  guint16 tensions[N_OFFSETS];

  char *slots;
  gsize slot_size;
  guint32 *free_slots;
  int n_free_slots;

  Position *positions;
  Position *next;
  int n_positions;
  Child *children;
  Child *ranked;
  guint8 *n_heirs;
  guint32 *seen;
  guint32 *seen_outlines;
  guint32 seen_mask;
  int record;       /* the best score so far */
  GPtrArray *links; /* for each round, the link of each position that it kept */
} Beam;

static Slot *
get_slot(const Beam *beam, guint32 index)
{
  return (Slot *)(beam->slots + index * beam->slot_size);
}

static guint32
tile_key(guint tile)
{
  guint32 key = tile * 0x9e3779b9U;

  return key ^ key >> 15;
}

static gboolean
is_wanted(guint tile)
{
  return tile >= N_OFFSETS;
}

/* For a wanted tile. */
static gboolean
is_home(guint tile, const Cell *cell)
{
  return tile - cell->code == N_OFFSETS + ZERO_OFFSET;
}

/* Only square roots, which come out the same on every processor. */
static void
weigh(Beam *beam)
{
  double step_cost = STEP_COST + 0.5 * (beam->task->style % STEP_COST);

  for (int i = 0; i < N_OFFSETS; i++) {
    int dx = ABS(i % CODE_STRIDE - REACH);
    int dy = ABS(i / CODE_STRIDE - REACH);
    double distance = sqrt(dx * dx + dy * dy);
    int cost = (int)lround(step_cost * distance * sqrt(distance));
    int astray = distance > 0 ? ASTRAY_COST : 0;

    beam->tensions[i] = (guint16)lround(TENSION_COST * distance);
    beam->costs[i] = cost;
    beam->costs[N_OFFSETS + i] =
        cost + astray + WANTED_LONG_COST * MAX(dx, dy) + WANTED_SHORT_COST * MIN(dx, dy);
  }
}

/* A wanted tile's home is in the top row, so its code is its column. */
static guint
home_column(guint tile)
{
  return tile - N_OFFSETS - ZERO_OFFSET;
}

static void
track_wanted(Slot *slot, guint tile, const Cell *cell)
{
  slot->x[home_column(tile)] = is_home(tile, cell) ? FAR_AWAY : cell->x;
  slot->y[home_column(tile)] = cell->y;
}

static guint32
update_astray(guint32 astray, guint tile, const Cell *from, const Cell *to)
{
  return astray ^ (guint32)(is_home(tile, from) || is_home(tile, to)) << home_column(tile);
}

/* Between @tile, if it stood on @cell, and its neighbours in the directions of @moves. */
static inline int
tension(const Beam *beam, const Slot *slot, guint tile, const Cell *cell, guint moves)
{
  int sum = 0;

  for (; moves; moves &= moves - 1) {
    const Cell *other = cell + beam->strides[__builtin_ctz(moves)];

    sum += beam->tensions[ZERO_OFFSET + (tile - cell->code) -
                          (slot->tiles[other - beam->cells] - other->code)];
  }
  return sum;
}

static int
total_tension(const Beam *beam, const Slot *slot, const QdSlideBoard *board)
{
  int twice = 0;

  for (int i = 0; i < board->n_cells; i++) {
    guint moves = i == board->gap ? 0 : beam->cells[i].moves;

    for (QdMove move = 0; move < QD_N_DIRECTIONS; move++)
      moves &= ~((guint)(i + beam->strides[move] == board->gap) << move);
    twice += tension(beam, slot, slot->tiles[i], &beam->cells[i], moves);
  }
  return twice / 2;
}

static void
place_start(Beam *beam, const QdSlideBoard *board)
{
  Position start = { .gap = board->gap, .last_move = NO_MOVE };
  Slot *slot = get_slot(beam, 0);

  memset(slot->x, FAR_AWAY, sizeof slot->x);
  memset(slot->y, 0, sizeof slot->y);
  for (int i = 0; i < board->n_cells; i++) {
    const Cell *cell = &beam->cells[i];
    gboolean wanted = beam->task->top_row_only && board->tiles[i] < board->width;
    guint tile = beam->cells[board->tiles[i]].code + ZERO_OFFSET + (wanted ? N_OFFSETS : 0);

    slot->tiles[i] = tile;
    if (i != board->gap)
      start.cost += beam->costs[tile - cell->code];
    if (wanted) {
      start.astray |= (guint32)!is_home(tile, cell) << home_column(tile);
      track_wanted(slot, tile, cell);
    }
  }
  if (!beam->task->top_row_only)
    start.cost += total_tension(beam, slot, board);
  beam->record = G_MAXINT;
  beam->positions[0] = start;
  beam->n_positions = 1;
}

static void
beam_free(Beam *beam)
{
  g_free(beam->slots);
  g_free(beam->free_slots);
  g_free(beam->positions);
  g_free(beam->next);
  g_free(beam->children);
  g_free(beam->ranked);
  g_free(beam->n_heirs);
  g_free(beam->seen);
  g_free(beam->seen_outlines);
  g_ptr_array_unref(beam->links);
  g_free(beam);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Beam, beam_free)

/* NULL if there is not enough memory. */
static Beam *
beam_new(const QdSlideBeam *task, const QdSlideBoard *board)
{
  g_autoptr(Beam) beam = g_new0(Beam, 1);
  QdRng rng = qd_rng_seeded(task->style);

  beam->task = task;
  beam->slot_size = (sizeof(Slot) + board->n_cells * sizeof(guint16) + 15) / 16 * 16;

  gsize position_size = beam->slot_size + 2 * sizeof(Position) + 8 * sizeof(Child) +
                        (4 * SEEN_PER_POSITION + 2 + task->max_moves) * sizeof(guint32);
  int width = beam->width = (int)CLAMP(task->memory / position_size, 1, (gsize)task->width);

  beam->slots = qd_slide_try_alloc(width * beam->slot_size);
  beam->free_slots = qd_slide_try_alloc(width * sizeof(guint32));
  beam->positions = qd_slide_try_alloc(width * sizeof(Position));
  beam->next = qd_slide_try_alloc(width * sizeof(Position));
  beam->children = qd_slide_try_alloc(QD_N_DIRECTIONS * width * sizeof(Child));
  beam->ranked = qd_slide_try_alloc(QD_N_DIRECTIONS * width * sizeof(Child));
  beam->n_heirs = qd_slide_try_alloc(width);
  beam->seen_mask = (1U << g_bit_storage(MAX(SEEN_PER_POSITION * width, 8192) - 1)) - 1;
  beam->seen = qd_slide_try_alloc((beam->seen_mask + 1) * sizeof(guint32));
  beam->seen_outlines = qd_slide_try_alloc((beam->seen_mask + 1) * sizeof(guint32));
  beam->links = g_ptr_array_new_with_free_func(g_free);
  if (!beam->slots || !beam->free_slots || !beam->positions || !beam->next || !beam->children ||
      !beam->ranked || !beam->n_heirs || !beam->seen || !beam->seen_outlines)
    return NULL;

  for (int slot = width - 1; slot > 0; slot--)
    beam->free_slots[beam->n_free_slots++] = slot;
  for (QdMove move = 0; move < QD_N_DIRECTIONS; move++)
    beam->strides[move] = qd_slide_board_stride(board, move);
  for (int i = 0; i < board->n_cells; i++) {
    int x = i % board->width;
    int y = i / board->width;

    beam->cells[i] =
        (Cell){ qd_rng_next(&rng), y * CODE_STRIDE + x, x, y, qd_slide_board_moves(board, i) };
  }
  weigh(beam);
  place_start(beam, board);
  return g_steal_pointer(&beam);
}

/* Written so that compilers turn it into a few vector instructions. */
static inline int
steps_to_wanted(const Slot *slot, const Cell *cell)
{
  guint8 x = cell->x;
  guint8 y = cell->y;
  guint8 least = G_MAXUINT8;

  for (int i = 0; i < ROW_LANES; i++) {
    guint8 steps = (guint8)(MAX(slot->x[i], x) - MIN(slot->x[i], x)) +
                   (guint8)(MAX(slot->y[i], y) - MIN(slot->y[i], y));

    least = MIN(least, steps);
  }
  return least;
}

/* How far the gap is from work after @tile has gone from @from to @to. */
static inline int
gap_distance(Slot *slot, guint tile, const Cell *from, const Cell *to)
{
  if (G_LIKELY(!is_wanted(tile)))
    return steps_to_wanted(slot, from);
  if (!is_home(tile, to))
    return 1;
  track_wanted(slot, tile, to);

  int steps = steps_to_wanted(slot, from);

  track_wanted(slot, tile, from);
  return steps < FAR_AWAY / 2 ? steps : 0;
}

/* What is added to the tiles' cost, for the top row, after @tile has gone from @from to @to. */
static inline int
surcharge(const Position *parent, Slot *slot, guint tile, const Cell *from, const Cell *to)
{
  guint32 astray = is_wanted(tile) ? update_astray(parent->astray, tile, from, to) : parent->astray;
  guint32 vacancies = astray & ~(astray << 1) & ~(astray >> 1);
  int sum = GAP_COST * gap_distance(slot, tile, from, to);

  /* The gap is in one, and the right tile waits just below. */
  if (from->y == 0 && slot->x[from->x] == from->x && slot->y[from->x] == 1)
    vacancies &= ~(1U << from->x);
  for (; vacancies; vacancies &= vacancies - 1)
    sum += VACANCY_COST;
  return sum;
}

/* Fills beam->children, and returns how many there are. */
static int
expand(Beam *beam)
{
  gboolean top_row_only = beam->task->top_row_only;
  Child *child = beam->children;

  for (int i = 0; i < beam->n_positions; i++) {
    const Position *parent = &beam->positions[i];
    const Cell *to = &beam->cells[parent->gap];
    Slot *slot = get_slot(beam, parent->slot);

    for (guint moves = to->moves & ~(1U << qd_slide_opposite(parent->last_move)); moves;
         moves &= moves - 1) {
      QdMove move = __builtin_ctz(moves);
      const Cell *from = to + beam->strides[move];
      guint tile = slot->tiles[from - beam->cells];
      guint32 step = to->key - from->key;
      guint32 change = tile_key(tile) * step;
      int score = parent->cost + beam->costs[tile - to->code] - beam->costs[tile - from->code];

      if (top_row_only) {
        score += surcharge(parent, slot, tile, from, to);
      } else {
        score += tension(beam, slot, tile, to, to->moves & ~(1U << move)) -
                 tension(beam, slot, tile, from, from->moves & ~(1U << qd_slide_opposite(move)));
      }
      *child++ = (Child){ .hash = parent->hash + change,
                          .outline = parent->outline + step + (is_wanted(tile) ? change : 0),
                          .score = score,
                          .link = i * 4 + move };
    }
  }
  return (int)(child - beam->children);
}

/* A counting sort into beam->ranked. Scores far behind the best share the last bucket. */
static void
rank(Beam *beam, int n_children)
{
  const Child *children = beam->children;
  int starts[N_BUCKETS + 1];
  int best = G_MAXINT;
  int worst = 0;

  for (int i = 0; i < n_children; i++) {
    best = MIN(best, children[i].score);
    worst = MAX(worst, children[i].score);
  }

  int last = CLAMP(worst - best, 0, N_BUCKETS - 1);

  beam->record = MIN(beam->record, best);
  memset(starts, 0, (last + 2) * sizeof *starts);
  for (int i = 0; i < n_children; i++)
    starts[MIN(children[i].score - best, last) + 1]++;
  for (int i = 0; i < last; i++)
    starts[i + 1] += starts[i];
  for (int i = 0; i < n_children; i++)
    beam->ranked[starts[MIN(children[i].score - best, last)]++] = children[i];
}

/* Notes @mark under @hash. FALSE if it was there already. */
static gboolean
see(const Beam *beam, guint32 *table, guint32 hash, guint32 mark)
{
  guint32 *place = &table[hash >> 8 & beam->seen_mask];
  gboolean is_new = *place != mark;

  *place = mark;
  return is_new;
}

/* Moves the best unseen children to the front of beam->ranked, and returns how many. */
static int
choose(Beam *beam, int n_children)
{
  int n_chosen = 0;

  for (int i = 0; i < n_children && n_chosen < beam->width; i++) {
    __builtin_prefetch(
        &beam->seen[beam->ranked[MIN(i + LOOK_AHEAD, n_children - 1)].hash >> 8 & beam->seen_mask]);

    Child child = beam->ranked[i];
    int is_new = see(beam, beam->seen, child.hash, child.hash) &&
                 (!beam->task->top_row_only ||
                  see(beam, beam->seen_outlines, child.outline, child.outline + beam->record));

    beam->ranked[n_chosen] = child;
    beam->n_heirs[child.link / 4] += is_new;
    n_chosen += is_new;
  }
  return n_chosen;
}

static Position
bear(Beam *beam, const Child *child)
{
  Position position = beam->positions[child->link / 4];
  QdMove move = child->link % 4;
  int gap = position.gap;
  const Cell *to = &beam->cells[gap];
  const Cell *from = to + beam->strides[move];
  Slot *slot = get_slot(beam, position.slot);

  if (--beam->n_heirs[child->link / 4] > 0) {
    position.slot = beam->free_slots[--beam->n_free_slots];
    slot = memcpy(get_slot(beam, position.slot), slot, beam->slot_size);
  }
  position.gap = gap + beam->strides[move];

  guint tile = slot->tiles[gap] = slot->tiles[position.gap];

  if (is_wanted(tile)) {
    track_wanted(slot, tile, to);
    position.astray = update_astray(position.astray, tile, from, to);
  }
  position.hash = child->hash;
  position.outline = child->outline;
  if (beam->task->top_row_only)
    position.cost += beam->costs[tile - to->code] - beam->costs[tile - from->code];
  else
    position.cost = child->score;
  position.last_move = move;
  return position;
}

static gboolean
is_done(const Beam *beam, const Position *position)
{
  return beam->task->top_row_only ? position->astray == 0 : position->cost == 0;
}

/* One round. Returns the index of a position that is done, or -1. */
static int
advance(Beam *beam)
{
  int n_children = expand(beam);

  rank(beam, n_children);

  int n_chosen = choose(beam, n_children);
  guint32 *links = qd_slide_try_alloc(n_chosen * sizeof *links);
  Position *born = beam->next;

  if (!links) {
    beam->n_positions = 0;
    return -1;
  }
  g_ptr_array_add(beam->links, links);
  for (int i = 0; i < beam->n_positions; i++) {
    if (beam->n_heirs[i] == 0)
      beam->free_slots[beam->n_free_slots++] = beam->positions[i].slot;
  }
  for (int i = 0; i < n_chosen; i++) {
    const Position *soon =
        &beam->positions[beam->ranked[MIN(i + LOOK_AHEAD, n_chosen - 1)].link / 4];

    __builtin_prefetch(get_slot(beam, soon->slot)->tiles);
    links[i] = beam->ranked[i].link;
    born[i] = bear(beam, &beam->ranked[i]);
    if (is_done(beam, &born[i]))
      return i;
  }
  beam->next = beam->positions;
  beam->positions = born;
  beam->n_positions = n_chosen;
  return -1;
}

static void
play_line(const Beam *beam, guint32 index, QdSlideBoard *board, GArray *moves)
{
  guint first = moves->len;

  g_array_set_size(moves, first + beam->links->len);
  for (guint round = beam->links->len; round-- > 0;) {
    guint32 link = ((const guint32 *)beam->links->pdata[round])[index];

    g_array_index(moves, QdMove, first + round) = link % 4;
    index = link / 4;
  }
  for (guint i = first; i < moves->len; i++)
    qd_slide_board_play(board, g_array_index(moves, QdMove, i));
}

gboolean
qd_slide_beam_run(const QdSlideBeam *task, QdSlideBoard *board, GArray *moves)
{
  g_autoptr(Beam) beam = beam_new(task, board);

  if (!beam)
    return FALSE;

  int done = is_done(beam, &beam->positions[0]) ? 0 : -1;

  while (done < 0) {
    if (beam->n_positions == 0 || (int)beam->links->len >= task->max_moves ||
        !qd_search_spend(task->search, 1 + beam->n_positions / QD_SLIDE_BEAM_POSITIONS_PER_NODE))
      return FALSE;
    done = advance(beam);
  }
  play_line(beam, done, board, moves);
  return TRUE;
}

/* The best line with the level's real refills, by beam searches of growing width.
 *
 * A beam keeps the most promising distinct positions after each move. Of two equal positions the
 * one with the higher score is kept, which loses nothing. So a beam that never had to drop any
 * other position has seen every line: its best win is optimal, and if it has none there is none.
 *
 * Where the quickest win is sought, a beam ends at its first win, and the next looks one move less
 * far. */
#include <glib/gi18n.h>

#include "core/parallel.h"
#include "games/match/judge.h"
#include "games/match/parts.h"

#define MAX_WIDTH 65536
#define FAST_WIDTH 16 /* a fast search stops at this width, once it has a win */
#define MIN_SHARE 64  /* the fewest positions that are worth a thread */
#define MAX_THREADS 64
#define NODES_PER_CHECK 500

/* The first line tries only a few moves at each turn, since one can take very long. */
#define FIRST_BREADTH 3

/* The goals come first until a win is known. Then some searches give the score more weight. */
#define URGENT_GOAL_POINTS 3000
#define RELAXED_GOAL_POINTS 300

/* A search ends, with its best line, rather than leave the program less memory than this. */
#define HEADROOM ((gsize)8 << 20)

/* A move from a position of the layer before. */
typedef struct {
  guint32 parent;
  QdMove move;
} Link;

typedef struct {
  gint64 value;
  Link link;
} Child;

/* An array that, unlike a GArray, survives a lack of memory. */
typedef struct {
  gpointer data;
  gsize length;
  gsize room;
} List;

/* The best finished game in a layer. */
typedef struct {
  gboolean wins;
  int score; /* -1: none */
  Link link;
} Ending;

typedef struct {
  QdSearch *search;
  const QdMatchBoard *root;
  gboolean seeks_quickest;
  int depth;     /* how many moves to look at */
  gboolean ends; /* no longer line is of any use */
  Ending best;

  int width;
  int breadth; /* the most moves to try from one position */
  int goal_points;
  gboolean complete;
  QdMatchBoard *layer;
  QdMatchBoard *next;
  int n_boards;
  List children;  /* Child, of @layer */
  List links;     /* Link, for every layer after the root in turn */
  List starts;    /* gsize: where each of those layers begins in @links */
  guint32 *slots; /* a hash table of indices into @next, plus 1 */
} Beam;

/* One thread's part of a layer. */
typedef struct {
  const Beam *beam;
  int first;
  int end;
  gboolean is_last;
  gboolean stopped;
  gboolean cut_short;
  List children;
  Ending best;
} Share;

static gboolean
has_headroom(void)
{
  gpointer spare = g_try_malloc(HEADROOM);

  g_free(spare);
  return spare != NULL;
}

/* Makes room for @n more items of @size bytes. */
static gboolean
reserve(List *list, gsize n, gsize size)
{
  if (list->length + n <= list->room)
    return TRUE;

  gsize room = 2 * (list->length + n);
  gpointer data = g_try_realloc_n(list->data, room, size);

  if (!data)
    return FALSE;
  list->data = data;
  list->room = room;
  return room * size < HEADROOM / 64 || has_headroom();
}

static gboolean
is_better(const Ending *ending, const Ending *than)
{
  return ending->wins != than->wins ? ending->wins : ending->score > than->score;
}

static void
expand(int index, gpointer shares)
{
  Share *share = (Share *)shares + index;
  const Beam *beam = share->beam;
  QdMove moves[QD_MATCH_MAX_MOVES];

  for (int parent = share->first; parent < share->end && !share->stopped; parent++) {
    int n_moves = qd_match_list_moves(&beam->layer[parent], moves);
    guint64 cost = 0;

    share->stopped = !reserve(&share->children, n_moves, sizeof(Child));
    share->cut_short |= n_moves > beam->breadth;
    for (int i = 0; i < MIN(n_moves, beam->breadth) && !share->stopped; i++) {
      QdMatchBoard board = beam->layer[parent];
      Link link = { parent, moves[i] };

      cost += qd_match_play(&board, moves[i], NULL);

      QdStatus status = qd_match_status(&board);

      if (status == QD_STATUS_PLAYING && !share->is_last) {
        Child child = { qd_match_judge(&board, beam->goal_points), link };

        ((Child *)share->children.data)[share->children.length++] = child;
      } else {
        Ending ending = { status == QD_STATUS_WON, board.score, link };

        share->cut_short |= status == QD_STATUS_PLAYING && !beam->ends;
        if (is_better(&ending, &share->best))
          share->best = ending;
      }
      if (cost >= NODES_PER_CHECK) {
        share->stopped = !qd_search_spend(beam->search, cost);
        cost = 0;
      }
    }
    share->stopped |= !qd_search_spend(beam->search, cost);
  }
}

static void
offer(Beam *beam, const Ending *ending)
{
  /* Any win that such a search still looks at is quicker than the last. */
  if (beam->seeks_quickest ? !ending->wins : !is_better(ending, &beam->best))
    return;

  const Link *links = beam->links.data;
  const gsize *starts = beam->starts.data;
  guint length = beam->starts.length + 1;
  QdMove *line = g_new(QdMove, length);
  Link link = ending->link;

  for (guint i = length - 1; i > 0; i--) {
    line[i] = link.move;
    link = links[starts[i - 1] + link.parent];
  }
  line[0] = link.move;
  beam->best = *ending;
  qd_search_offer(beam->search, line, length);
  g_free(line);
}

static gboolean
append_children(List *all, const List *more)
{
  if (!reserve(all, more->length, sizeof(Child)))
    return FALSE;
  for (gsize i = 0; i < more->length; i++)
    ((Child *)all->data)[all->length++] = ((const Child *)more->data)[i];
  return TRUE;
}

/* Plays every move from every position of the layer. FALSE if the budget ran out. */
static gboolean
expand_layer(Beam *beam, gboolean is_last)
{
  int wanted = MIN(qd_search_get_budget(beam->search)->threads, MAX_THREADS);
  int n_shares = CLAMP(beam->n_boards / MIN_SHARE, 1, wanted);
  Share shares[MAX_THREADS];
  gboolean stopped = FALSE;

  for (int i = 0; i < n_shares; i++) {
    shares[i] = (Share){
      .beam = beam,
      .first = beam->n_boards * i / n_shares,
      .end = beam->n_boards * (i + 1) / n_shares,
      .is_last = is_last,
      .best.score = -1,
    };
  }
  shares[0].children = (List){ beam->children.data, 0, beam->children.room };
  qd_run_in_parallel(n_shares, expand, shares);
  beam->children = shares[0].children;
  for (int i = 0; i < n_shares; i++) {
    if (i > 0) {
      stopped |= !append_children(&beam->children, &shares[i].children);
      g_free(shares[i].children.data);
    }
    offer(beam, &shares[i].best);
    stopped |= shares[i].stopped;
    beam->complete &= !shares[i].cut_short;
  }
  return !stopped;
}

static void
sift_down(Child *heap, guint size, guint at)
{
  Child sinking = heap[at];

  for (guint below = 2 * at + 1; below < size; at = below, below = 2 * at + 1) {
    below += below + 1 < size && heap[below + 1].value > heap[below].value;
    if (heap[below].value <= sinking.value)
      break;
    heap[at] = heap[below];
  }
  heap[at] = sinking;
}

/* Enters @next[@index] in the table; FALSE if its position is there already. */
static gboolean
is_new(Beam *beam, int index)
{
  const QdMatchPosition *position = &beam->next[index].now;
  guint32 n_slots = 2 * beam->width;
  guint32 slot = qd_match_hash_position(position) % n_slots;

  for (; beam->slots[slot]; slot = (slot + 1) % n_slots) {
    if (memcmp(&beam->next[beam->slots[slot] - 1].now, position, sizeof *position) == 0)
      return FALSE;
  }
  beam->slots[slot] = index + 1;
  return TRUE;
}

/* Makes the best of the children the new layer. FALSE if the budget ran out. */
static gboolean
select_layer(Beam *beam)
{
  Child *heap = beam->children.data;
  guint size = beam->children.length;
  int n_kept = 0;

  if (!reserve(&beam->starts, 1, sizeof(gsize)) ||
      !reserve(&beam->links, beam->width, sizeof(Link)))
    return FALSE;
  memset(beam->slots, 0, sizeof *beam->slots * 2 * beam->width);
  ((gsize *)beam->starts.data)[beam->starts.length++] = beam->links.length;
  for (guint i = size / 2; i-- > 0;)
    sift_down(heap, size, i);
  while (size > 0 && n_kept < beam->width) {
    Link link = heap[0].link;

    heap[0] = heap[--size];
    sift_down(heap, size, 0);
    beam->next[n_kept] = beam->layer[link.parent];
    if (!qd_search_spend(beam->search, qd_match_play(&beam->next[n_kept], link.move, NULL)))
      return FALSE;
    if (is_new(beam, n_kept)) {
      ((Link *)beam->links.data)[beam->links.length++] = link;
      n_kept++;
    }
  }

  QdMatchBoard *old = beam->layer;

  beam->layer = beam->next;
  beam->next = old;
  beam->n_boards = n_kept;
  beam->complete &= size == 0;
  return TRUE;
}

/* Leaves out the lines that are no quicker than a known win. */
static void
shorten(Beam *beam)
{
  int known = qd_search_best_length(beam->search);

  if (beam->seeks_quickest && known - 1 <= beam->depth) {
    beam->depth = known - 1;
    beam->ends = TRUE;
  }
}

static gboolean
run_layers(Beam *beam)
{
  beam->layer[0] = *beam->root;
  beam->n_boards = 1;
  beam->complete = TRUE;
  beam->links.length = beam->starts.length = 0;
  for (int played = 1; beam->n_boards > 0 && played <= beam->depth; played++) {
    if (!expand_layer(beam, played == beam->depth))
      return FALSE;
    shorten(beam);
    if (played > beam->depth)
      break;
    if (beam->seeks_quickest && beam->complete && played < beam->depth)
      qd_search_raise_bound(beam->search, played + 1);
    if (!select_layer(beam))
      return FALSE;
  }
  return TRUE;
}

/* FALSE if the budget or the memory ran out. */
static gboolean
run_beam(Beam *beam)
{
  beam->layer = g_try_new(QdMatchBoard, beam->width);
  beam->next = g_try_new(QdMatchBoard, beam->width);
  beam->slots = g_try_new(guint32, (gsize)2 * beam->width);

  gboolean finished = beam->layer && beam->next && beam->slots &&
                      (beam->width <= FAST_WIDTH || has_headroom()) && run_layers(beam);

  g_clear_pointer(&beam->layer, g_free);
  g_clear_pointer(&beam->next, g_free);
  g_clear_pointer(&beam->slots, g_free);
  return finished;
}

static int
widest_beam(const Beam *beam)
{
  /* Growing arrays may take twice their size. Few positions have more moves than cells. */
  gsize each = 2 * (sizeof(QdMatchBoard) + sizeof(guint32) + beam->depth * sizeof(Link) +
                    sizeof(Child) * qd_match_set_count(beam->root->cells));

  return (int)CLAMP(qd_search_get_budget(beam->search)->memory / each, 1, MAX_WIDTH);
}

/* Jelly that no piece can reach: without refills, pieces only ever go down. */
static void
find_dry_jelly(const QdMatchBoard *board, GArray *points)
{
  for (int x = 0; board->clear_jelly && !board->refill && x < board->width; x++) {
    guint filled = board->filled[x];

    for (guint rows = board->now.jelly[0][x] & ((filled & -filled) - 1); rows;) {
      QdPoint at = { x, qd_match_pop_row(&rows) };

      g_array_append_val(points, at);
    }
  }
}

/* Why the game cannot be won, if that shows without a search. */
static const char *
find_obstacle(const QdMatchBoard *board, GArray *witness)
{
  if (board->move_limit && board->n_moves >= board->move_limit)
    return _("No moves are left");
  if (!board->can_move)
    return _("No swap is possible");
  if (board->clear_board && board->refill)
    return _("The board cannot be cleared while new pieces enter");
  find_dry_jelly(board, witness);
  if (witness->len > 0)
    return _("No piece can reach some of the jelly");
  for (int i = 0; !board->refill && i < QD_MATCH_N_COLOURS; i++) {
    int count = qd_match_set_count(qd_match_cells_of(board, QD_MATCH_RED + i));

    /* A match that leaves a new piece uses up three more. */
    if (board->now.wanted[i] > count + count / 3)
      return _("Too few pieces of a colour are left to collect");
  }
  return NULL;
}

static void
widen_until_done(Beam *beam)
{
  int widest = widest_beam(beam);

  while (run_beam(beam)) {
    gboolean has_win =
        beam->seeks_quickest ? qd_search_best_length(beam->search) < G_MAXINT : beam->best.wins;

    if (beam->complete && has_win)
      qd_search_prove(beam->search);
    else if (beam->complete)
      qd_search_refute(beam->search, _("Every line of play has been tried, and none wins"), NULL);
    if (!beam->complete && beam->breadth == FIRST_BREADTH) {
      beam->breadth = QD_MATCH_MAX_MOVES;
      continue;
    }
    if (beam->complete || beam->width == widest ||
        (qd_search_get_budget(beam->search)->fast && has_win && beam->width >= FAST_WIDTH))
      break;
    beam->width = MIN(2 * beam->width, widest);
    beam->goal_points = has_win && !beam->seeks_quickest && beam->goal_points == URGENT_GOAL_POINTS
                            ? RELAXED_GOAL_POINTS
                            : URGENT_GOAL_POINTS;
  }
}

void
qd_match_solve(const QdState *state, QdSearch *search)
{
  const QdMatchBoard *root = state->data;
  g_autoptr(GArray) witness = qd_points_new();
  const char *obstacle = find_obstacle(root, witness);

  if (obstacle) {
    qd_search_refute(search, obstacle, witness);
    return;
  }

  Beam beam = {
    .search = search,
    .root = root,
    .seeks_quickest = qd_search_get_budget(search)->ranking->direction < 0,
    .depth = root->move_limit ? root->move_limit - root->n_moves : QD_MATCH_HORIZON,
    .best.score = -1,
    .width = 1,
    .breadth = FIRST_BREADTH,
    .goal_points = URGENT_GOAL_POINTS,
  };

  shorten(&beam);
  widen_until_done(&beam);
  g_free(beam.children.data);
  g_free(beam.links.data);
  g_free(beam.starts.data);
}

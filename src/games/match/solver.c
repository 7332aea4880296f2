/* The best line with the level's real refills, by beam searches of growing width.
 *
 * A beam keeps the most promising distinct positions after each move. Of two equal positions the
 * one with the higher score is kept, which loses nothing. So a beam that never had to drop any
 * other position has seen every line: its best win is optimal, and if it has none there is none. */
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

/* A move from a position of the layer before. */
typedef struct {
  guint32 parent;
  QdMove move;
} Link;

typedef struct {
  gint64 value;
  Link link;
} Child;

/* The best finished game in a layer. */
typedef struct {
  gboolean wins;
  int score; /* -1: none */
  Link link;
} Ending;

typedef struct {
  QdSearch *search;
  const QdMatchBoard *root;
  int depth; /* how many moves to look at */
  Ending best;

  int width;
  int breadth; /* the most moves to try from one position */
  int goal_points;
  gboolean complete;
  QdMatchBoard *layer;
  QdMatchBoard *next;
  int n_boards;
  GArray *links;  /* Link, for every layer after the root in turn */
  GArray *starts; /* guint: where each of those layers begins in @links */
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
  GArray *children;
  Ending best;
} Share;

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

    share->cut_short |= n_moves > beam->breadth;
    for (int i = 0; i < MIN(n_moves, beam->breadth) && !share->stopped; i++) {
      QdMatchBoard board = beam->layer[parent];
      Link link = { parent, moves[i] };

      cost += qd_match_play(&board, moves[i], NULL);

      QdStatus status = qd_match_status(&board);

      if (status == QD_STATUS_PLAYING && !share->is_last) {
        Child child = { qd_match_judge(&board, beam->goal_points), link };

        g_array_append_val(share->children, child);
      } else {
        Ending ending = { status == QD_STATUS_WON, board.score, link };

        share->cut_short |= status == QD_STATUS_PLAYING;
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
  if (!is_better(ending, &beam->best))
    return;

  guint length = beam->starts->len + 1;
  QdMove *line = g_new(QdMove, length);
  Link link = ending->link;

  for (guint i = length - 1; i > 0; i--) {
    line[i] = link.move;
    link =
        g_array_index(beam->links, Link, g_array_index(beam->starts, guint, i - 1) + link.parent);
  }
  line[0] = link.move;
  beam->best = *ending;
  qd_search_offer(beam->search, line, length);
  g_free(line);
}

/* Plays every move from every position of the layer. FALSE if the budget ran out. */
static gboolean
expand_layer(Beam *beam, gboolean is_last, GArray *children)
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
      .children = i ? g_array_new(FALSE, FALSE, sizeof(Child)) : g_array_set_size(children, 0),
      .best.score = -1,
    };
  }
  qd_run_in_parallel(n_shares, expand, shares);
  for (int i = 0; i < n_shares; i++) {
    if (i > 0) {
      g_array_append_vals(children, shares[i].children->data, shares[i].children->len);
      g_array_unref(shares[i].children);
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

static guint32
hash_position(const QdMatchPosition *position)
{
  guint64 hash = 0;

  for (gsize i = 0; i < sizeof *position; i += sizeof hash) {
    guint64 word;

    memcpy(&word, (const char *)position + i, sizeof word);
    hash = (hash ^ hash >> 29 ^ word) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  }
  return hash >> 32;
}

/* Enters @next[@index] in the table; FALSE if its position is there already. */
static gboolean
is_new(Beam *beam, int index)
{
  const QdMatchPosition *position = &beam->next[index].now;
  guint32 n_slots = 2 * beam->width;
  guint32 slot = hash_position(position) % n_slots;

  for (; beam->slots[slot]; slot = (slot + 1) % n_slots) {
    if (memcmp(&beam->next[beam->slots[slot] - 1].now, position, sizeof *position) == 0)
      return FALSE;
  }
  beam->slots[slot] = index + 1;
  return TRUE;
}

/* Makes the best of @children the new layer. FALSE if the budget ran out. */
static gboolean
select_layer(Beam *beam, GArray *children)
{
  Child *heap = (Child *)children->data;
  guint size = children->len;
  int n_kept = 0;

  memset(beam->slots, 0, sizeof *beam->slots * 2 * beam->width);
  g_array_append_val(beam->starts, beam->links->len);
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
      g_array_append_val(beam->links, link);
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

/* FALSE if the budget ran out. */
static gboolean
run_beam(Beam *beam)
{
  g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(Child));
  gboolean in_budget = TRUE;

  beam->layer = g_new(QdMatchBoard, beam->width);
  beam->next = g_new(QdMatchBoard, beam->width);
  beam->slots = g_new(guint32, (gsize)2 * beam->width);
  beam->layer[0] = *beam->root;
  beam->n_boards = 1;
  beam->complete = TRUE;
  g_array_set_size(beam->links, 0);
  g_array_set_size(beam->starts, 0);
  for (int played = 1; in_budget && beam->n_boards > 0; played++)
    in_budget = expand_layer(beam, played == beam->depth, children) && select_layer(beam, children);
  g_clear_pointer(&beam->layer, g_free);
  g_clear_pointer(&beam->next, g_free);
  g_clear_pointer(&beam->slots, g_free);
  return in_budget;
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

  g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
  g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(guint));
  Beam beam = {
    .search = search,
    .root = root,
    .depth = root->move_limit ? root->move_limit - root->n_moves : QD_MATCH_HORIZON,
    .best.score = -1,
    .width = 1,
    .breadth = FIRST_BREADTH,
    .goal_points = URGENT_GOAL_POINTS,
    .links = links,
    .starts = starts,
  };
  int widest = widest_beam(&beam);

  while (run_beam(&beam)) {
    if (beam.complete && beam.best.wins)
      qd_search_prove(search);
    else if (beam.complete)
      qd_search_refute(search, _("Every line of play has been tried, and none wins"), NULL);
    if (!beam.complete && beam.breadth == FIRST_BREADTH) {
      beam.breadth = QD_MATCH_MAX_MOVES;
      continue;
    }
    if (beam.complete || beam.width == widest ||
        (qd_search_get_budget(search)->fast && beam.best.wins && beam.width >= FAST_WIDTH))
      break;
    beam.width = MIN(2 * beam.width, widest);
    beam.goal_points = beam.best.wins && beam.goal_points == URGENT_GOAL_POINTS
                           ? RELAXED_GOAL_POINTS
                           : URGENT_GOAL_POINTS;
  }
}

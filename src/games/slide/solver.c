/* The order of work. A fixed method answers at once. Then ever wider beams shorten the line, in
 * turn with ever longer spells of exact search that raise the bound, until the two meet. */
#include <glib/gi18n.h>

#include "core/parallel.h"
#include "games/slide/parts.h"
#include "games/slide/solver/deepen.h"
#include "games/slide/solver/peel.h"

/* Enough exact search for a position near the goal, before any tables are asked for. */
#define GLANCE_NODES 200

/* Up to this size a proof is sure to come, and mostly within so many nodes. */
#define PROVABLE_CELLS 16
#define SURE_NODES 300000

/* A bound further than this from the best line will hardly be raised to it. */
#define HOPELESS_GAP 50

#define FIRST_WIDTH 16
#define WIDENING 8
#define MAX_QUICK_WIDTH 16000 /* a wider beam outgrows the processor’s cache */

/* What a beam of the full width costs, in nodes. */
#define FAST_NODES 200000
#define THOROUGH_NODES 16000000

#define WAIT_MICROSECONDS 5000

typedef struct {
  QdSearch *search;
  const QdBudget *budget;
  QdSlideBoard board;
  QdSlideProof proof;
  int width;      /* of the latest beam */
  double seconds; /* that it took */
} Solver;

/* Turns @moves, which were found on the solver's board, into the level's. */
static void
offer(const Solver *solver, GArray *moves)
{
  qd_slide_board_turn_moves(&solver->board, (QdMove *)moves->data, moves->len);
  qd_search_offer(solver->search, (const QdMove *)moves->data, moves->len);
}

/* What to add to a refutation if the other goal can be reached; else NULL. */
static const char *
mention_other_goal(const QdState *state)
{
  g_autoptr(QdLevel) other = qd_level_copy(state->level);

  other->options[QD_SLIDE_GAP_FIRST] = !qd_slide_gap_is_first(state->level);
  if (!qd_slide_is_solvable(other, state->cells))
    return NULL;
  return qd_slide_gap_is_first(other) ? _("It could be solved with the gap first")
                                      : _("It could be solved with the gap last");
}

static void
refute(const QdState *state, QdSearch *search)
{
  g_autoptr(GArray) witness = qd_points_new();
  int pair[2];

  qd_slide_find_exchange(state->level, state->cells, TRUE, pair);
  for (int i = 0; i < 2; i++) {
    QdPoint at = qd_level_point(state->level, pair[i]);

    g_array_append_val(witness, at);
  }

  int first = qd_slide_number(state->cells[pair[0]]);
  int second = qd_slide_number(state->cells[pair[1]]);
  g_autofree char *parity = g_strdup_printf(
      _("The tiles have the wrong parity: at best, %d and %d end up in each other’s place"),
      MIN(first, second), MAX(first, second));
  g_autofree char *reason = g_strjoin(". ", parity, mention_other_goal(state), NULL);

  qd_search_refute(search, reason, witness);
}

/* Each thread tries a style of its own. */
static void
run_beam(int style, gpointer data)
{
  const Solver *solver = data;
  QdSlideBoard board = solver->board;
  QdSlideBeam beam = { .width = solver->width,
                       .max_moves = qd_search_best_length(solver->search) - 1,
                       .style = style,
                       .memory = solver->budget->memory / 2 / solver->budget->threads,
                       .search = solver->search };
  g_autoptr(GArray) whole = qd_moves_new();

  /* Peeling wrecks a large board that is only a little out of order. */
  if (board.n_cells > QD_SLIDE_WHOLE_CELLS && qd_slide_board_distance(&board) < 2 * board.n_cells &&
      qd_slide_beam_run(&beam, &board, whole))
    offer(solver, whole);

  g_autoptr(GArray) peeled = qd_slide_peel(&solver->board, &beam);

  offer(solver, peeled);
}

/* The next beam's width; or 0 if one that is much wider than the last is not to be had. */
static int
widen(const Solver *solver)
{
  const QdBudget *budget = solver->budget;
  gboolean is_small = solver->board.n_cells <= PROVABLE_CELLS;
  double nodes = budget->fast ? FAST_NODES : THOROUGH_NODES;

  if (solver->width == 0)
    return FIRST_WIDTH;
  if (budget->nodes)
    nodes = MIN(nodes, (double)budget->nodes / 2);
  if (is_small && budget->fast)
    nodes /= 32;

  double width = nodes * QD_SLIDE_BEAM_POSITIONS_PER_NODE / qd_search_best_length(solver->search);

  if (is_small || budget->fast)
    width = MIN(width, MAX_QUICK_WIDTH);

  /* Work that is counted in nodes must not depend on the clock. */
  if (!budget->nodes)
    width = MIN(width, 0.7 * qd_search_time_left(solver->search) / solver->seconds * solver->width);
  if (width > 2 * WIDENING * solver->width)
    return WIDENING * solver->width;
  return width >= 1.5 * solver->width ? (int)width : 0;
}

/* FALSE if there was no wider beam to try. */
static gboolean
shorten(Solver *solver)
{
  int width = widen(solver);
  gint64 began = g_get_monotonic_time();

  if (width == 0 || !qd_search_spend(solver->search, 0))
    return FALSE;
  solver->width = width;
  qd_run_in_parallel(width > FIRST_WIDTH ? solver->budget->threads : 1, run_beam, solver);
  solver->seconds = (double)(g_get_monotonic_time() - began + 1) / G_USEC_PER_SEC;
  return TRUE;
}

static gboolean
can_have(const Solver *solver, QdSlideWeight weight)
{
  return !solver->budget->fast &&
         qd_slide_tables_exist(&solver->proof.board, weight, solver->budget->memory);
}

/* NULL if the search must stop first, or they cannot be made. */
static const QdSlideTables *
await_tables(const Solver *solver, QdSlideWeight weight)
{
  const QdSlideTables *tables = qd_slide_tables_get(&solver->proof.board, weight, 0);

  while (!tables && can_have(solver, weight) && qd_search_spend(solver->search, 0))
    tables = qd_slide_tables_get(&solver->proof.board, weight, WAIT_MICROSECONDS);
  return tables;
}

/* The tables for a search that was told to wait for them off the clock. */
static void
prepare_tables(const Solver *solver)
{
  QdSlideWeight weight =
      can_have(solver, QD_SLIDE_TABLES_HEAVY) ? QD_SLIDE_TABLES_HEAVY : QD_SLIDE_TABLES_LIGHT;

  if (!can_have(solver, weight))
    return;
  while (!qd_slide_tables_get(&solver->proof.board, weight, WAIT_MICROSECONDS) &&
         can_have(solver, weight) && !g_cancellable_is_cancelled(solver->budget->cancellable))
    continue;
  qd_search_restart_clock(solver->search);
}

/* Sets @is_final unless better ones are on their way. Heavy tables are ready sooner on one machine
 * than on another, so work that is counted in nodes only uses them if it waits. */
static const QdSlideTables *
find_tables(const Solver *solver, gboolean *is_final)
{
  const QdBudget *budget = solver->budget;

  *is_final = TRUE;
  if (can_have(solver, QD_SLIDE_TABLES_HEAVY) && (!budget->nodes || budget->wait_for_tables)) {
    const QdSlideTables *heavy =
        qd_slide_tables_get(&solver->proof.board, QD_SLIDE_TABLES_HEAVY, 0);

    if (heavy)
      return heavy;
    *is_final = FALSE;
  }
  return can_have(solver, QD_SLIDE_TABLES_LIGHT) ? await_tables(solver, QD_SLIDE_TABLES_LIGHT)
                                                 : NULL;
}

/* A spell that ends in mid-round has to repeat it, so spells are long when a proof is likely. */
static void
alternate(Solver *solver)
{
  QdSlideProof *proof = &solver->proof;
  gboolean can_widen = TRUE;

  for (guint64 spell = 16 * GLANCE_NODES; qd_search_spend(solver->search, 0); spell *= 4) {
    gboolean is_final;
    const QdSlideTables *tables = find_tables(solver, &is_final);
    gboolean sure = tables && solver->board.n_cells <= PROVABLE_CELLS;
    gboolean hopeless =
        solver->budget->fast ||
        (!sure && qd_search_best_length(solver->search) - proof->bound > HOPELESS_GAP);
    guint64 nodes = hopeless ? spell / 16 : spell;

    if (is_final && !hopeless && !can_widen)
      nodes = G_MAXUINT64;
    else if (is_final && sure)
      nodes = SURE_NODES;
    if (qd_slide_proof_deepen(proof, tables, nodes))
      return;
    do
      can_widen = shorten(solver);
    while (can_widen && sure && is_final);
    if (hopeless && !can_widen)
      return;
  }
}

void
qd_slide_solve(const QdState *state, QdSearch *search)
{
  if (!qd_slide_is_solvable(state->level, state->cells)) {
    refute(state, search);
    return;
  }

  Solver solver = { search, qd_search_get_budget(search),
                    qd_slide_board_read(state->level, state->cells) };
  g_autoptr(GArray) first = qd_slide_peel(&solver.board, NULL);

  offer(&solver, first);
  solver.proof = qd_slide_proof_start(&solver.board, search);
  if (qd_slide_proof_deepen(&solver.proof, NULL, GLANCE_NODES))
    return;
  if (solver.budget->wait_for_tables)
    prepare_tables(&solver);
  shorten(&solver);
  alternate(&solver);
}

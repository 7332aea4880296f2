/* Every solution has the same parity, so the length grows by two. A long round is split into all
 * the openings of a few moves, which the threads take one after another. */
#include "games/slide/solver/deepen.h"

#include <stdatomic.h>

#include "core/parallel.h"
#include "games/slide/solver/probe.h"

/* The round before must have taken so many nodes for threads to be worth starting. */
#define THREAD_NODES 1000
#define OPENING_LENGTH 8

typedef struct {
  QdSlideProof *proof;
  const QdSlideTables *tables;
  guint64 max_nodes;
  int opening_length;
  _Atomic guint next_opening;
  _Atomic guint64 nodes;
  _Atomic gboolean over; /* before every opening was searched */
} Round;

typedef struct {
  QdSlideProbe probe;
  Round *round;
  gboolean halted;
} Worker;

/* Pays for the fuel that was burnt. */
static gboolean
refuel(QdSlideProbe *probe)
{
  Worker *worker = (Worker *)probe;
  Round *round = worker->round;
  guint64 nodes = qd_slide_probe_refuel(probe);

  if (!qd_search_spend(round->proof->search, nodes) ||
      atomic_fetch_add(&round->nodes, nodes) + nodes > round->max_nodes)
    round->over = TRUE;
  worker->halted = round->over;
  return !worker->halted;
}

/* Plays the moves that @opening spells, two bits each. FALSE if one is illegal or redundant. */
static gboolean
open_with(const Round *round, guint opening, QdSlideProbe *probe, QdMove *line)
{
  const QdSlideTransitions *automaton = qd_slide_automaton();

  probe->board = round->proof->board;
  probe->state = 0;
  for (int i = 0; i < round->opening_length; i++) {
    QdMove move = line[i] = opening >> 2 * (round->opening_length - 1 - i) & 3;

    if (!((automaton[probe->state].moves & qd_slide_board_moves(&probe->board, probe->board.gap)) >>
              move &
          1))
      return FALSE;
    qd_slide_board_play(&probe->board, move);
    probe->state = automaton[probe->state].next[move];
  }
  return TRUE;
}

static void
work(int index, gpointer data)
{
  Round *round = data;
  const QdSlideProof *proof = round->proof;
  g_autofree QdMove *line = g_new0(QdMove, proof->bound);
  Worker worker = { { .tables = round->tables,
                      .length = proof->bound - round->opening_length,
                      .line = line + round->opening_length,
                      .fuel = QD_SLIDE_PROBE_FUEL,
                      .refuel = refuel },
                    round };

  for (guint opening; !round->over && (opening = atomic_fetch_add(&round->next_opening, 1)) <
                                          1U << 2 * round->opening_length;) {
    if (!open_with(round, opening, &worker.probe, line))
      continue;
    if (qd_slide_probe_run(&worker.probe) && !worker.halted) {
      round->over = TRUE;
      for (int i = 0; proof->transposed && i < proof->bound; i++)
        line[i] = qd_slide_transpose_move(line[i]);
      qd_slide_board_turn_moves(&proof->board, line, proof->bound);
      qd_search_offer(proof->search, line, proof->bound);
    }
    refuel(&worker.probe);
  }
}

static void
raise_bound(QdSlideProof *proof, int bound)
{
  proof->bound = MAX(proof->bound, bound);
  qd_search_raise_bound(proof->search, proof->bound);
}

QdSlideProof
qd_slide_proof_start(const QdSlideBoard *board, QdSearch *search)
{
  gboolean transposed = board->width > board->height;
  QdSlideProof proof = { search, transposed ? qd_slide_board_transpose(board) : *board,
                         transposed };

  raise_bound(&proof, qd_slide_bound_conflicts(board));
  return proof;
}

gboolean
qd_slide_proof_deepen(QdSlideProof *proof, const QdSlideTables *tables, guint64 max_nodes)
{
  int n_threads = qd_search_get_budget(proof->search)->threads;
  guint64 spent = 0;

  if (tables)
    raise_bound(proof, qd_slide_bound_patterns(tables, &proof->board));
  while (proof->bound < qd_search_best_length(proof->search)) {
    gboolean split =
        n_threads > 1 && proof->last_nodes > THREAD_NODES && proof->bound > OPENING_LENGTH;
    Round round = { proof, tables, max_nodes - spent, split ? OPENING_LENGTH : 0 };

    qd_run_in_parallel(split ? n_threads : 1, work, &round);
    proof->last_nodes = round.nodes;
    if (round.over)
      break;
    spent += round.nodes;
    raise_bound(proof, proof->bound + 2);
  }
  return proof->bound >= qd_search_best_length(proof->search);
}

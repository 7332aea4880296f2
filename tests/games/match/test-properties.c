/* Random games on random levels, move by move beside the reference rules. */
#include "core/history.h"
#include "games/match/board.h"
#include "reference.h"
#include "support.h"

#define N_LEVELS 400
#define N_MOVES 12
#define WANTED 9999

typedef struct {
  int n_compared;
  int n_shuffles;
  int n_calmed;
  int n_acorns;
  int n_chains;
  int n_growths;
  int n_blasts[QD_MATCH_BLAST_BOARD + 1];
} Coverage;

static QdLevel *
random_level(QdRng *rng)
{
  int width = 3 + (int)qd_rng_below(rng, 14);
  QdLevel *level = qd_level_new(&qd_match_rules, width, 3 + (int)qd_rng_below(rng, 14));
  guint32 holes = 15 * qd_rng_below(rng, 4);
  guint32 crates = 6 * qd_rng_below(rng, 3);
  guint32 acorns = 4 * qd_rng_below(rng, 2);
  guint32 chains = 15 * qd_rng_below(rng, 3);
  guint32 moss = 2 * qd_rng_below(rng, 2);
  guint32 specials = 8 * qd_rng_below(rng, 3);

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdCell piece = qd_rng_below(rng, 20) ? QD_MATCH_RANDOM : QD_MATCH_EMPTY;

    if (qd_rng_below(rng, 100) < specials) {
      guint32 special = qd_rng_below(rng, 4);

      piece = special ? QD_MATCH_CELL(QD_MATCH_RANDOM, special, 0) : QD_MATCH_BOMB;
    }
    if (qd_match_is_gem(piece) && qd_rng_below(rng, 100) < chains)
      piece |= QD_MATCH_CHAIN;
    piece = qd_rng_below(rng, 100) < acorns ? QD_MATCH_ACORN : piece;
    piece = qd_rng_below(rng, 100) < moss ? QD_MATCH_MOSS : piece;
    piece = qd_rng_below(rng, 100) < crates ? QD_MATCH_CRATE : piece;
    piece = QD_MATCH_CELL(piece, 0, qd_rng_below(rng, 3));
    level->cells[i] = qd_rng_below(rng, 100) < holes ? QD_CELL_HOLE : piece;
  }
  test_set_option(level, "seed", qd_rng_below(rng, G_MAXINT));
  test_set_option(level, "colors", 5 - qd_rng_below(rng, 8) / 2 * qd_rng_below(rng, 2));
  test_set_option(level, "refill", qd_rng_below(rng, 4) != 0);
  test_set_option(level, "collect_yellow", WANTED);
  if (!qd_level_validate(level, NULL))
    g_assert_cmpstr(level->rules->design->repair(level), ==, "Remove the Acorns at the Bottom");
  return level;
}

static Reference
reference_of(const QdState *state)
{
  const QdLevel *level = state->level;
  const QdMatchBoard *board = state->data;
  Reference copy = { level->width, level->height, board->n_colours, board->refill, board->now.rng };

  memcpy(copy.cells, state->cells, qd_level_n_cells(level) * sizeof(QdCell));
  copy.score = state->score;
  copy.collected[QD_MATCH_YELLOW] = WANTED - board->now.wanted[1];
  return copy;
}

static void
assert_settled(const QdState *state)
{
  Reference board = reference_of(state);
  int n_jelly = 0;

  g_assert_false(reference_has_match(&board));
  for (int x = 0; x < board.width; x++) {
    gboolean must_be_filled = board.refill;

    for (int y = 0; y < board.height; y++) {
      QdMatchKind kind = qd_match_kind(board.cells[y * board.width + x]);

      g_assert_false(kind == QD_MATCH_RANDOM || (kind == QD_MATCH_EMPTY && must_be_filled));
      must_be_filled |= qd_match_is_loose(board.cells[y * board.width + x]);
      n_jelly += qd_match_jelly(board.cells[y * board.width + x]);
    }
  }
  g_assert_cmpint(((const QdMatchBoard *)state->data)->now.n_jelly, ==, n_jelly);
}

static void
assert_same_moves(const QdState *state, const GArray *moves)
{
  Reference board = reference_of(state);
  guint n_distinct = 0;

  for (int i = 0; i < qd_level_n_cells(state->level); i++) {
    for (int direction = 0; direction < QD_N_DIRECTIONS; direction++) {
      QdPoint from = qd_level_point(state->level, i);
      QdPoint to = qd_point_step(from, direction);

      if (!qd_level_contains(state->level, to))
        continue;

      gboolean legal = reference_is_legal(&board, from, to);

      g_assert_cmpint(qd_match_is_legal(state->data, qd_match_move(from, to)), ==, legal);
      n_distinct += legal && (direction == QD_DOWN || direction == QD_RIGHT ||
                              (qd_match_special(board.cells[i]) &&
                               qd_match_special(board.cells[qd_level_index(state->level, to)])));
    }
  }
  g_assert_cmpuint(moves->len, ==, n_distinct);
}

/* A view that applies the events to the board before must arrive at the board after. */
static int
follow_phase(const QdLevel *level, const QdCell *before, const QdPhase *phase, Coverage *coverage)
{
  const QdEvent *events = (const QdEvent *)phase->events->data;
  QdCell pieces[QD_MATCH_MAX_CELLS] = { 0 };
  int score = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++)
    pieces[i] = qd_match_piece(before[i]);
  for (guint i = 0; i < phase->events->len; i++) {
    if (events[i].kind == QD_EVENT_MOVED) {
      pieces[qd_level_index(level, events[i].from)] = QD_MATCH_EMPTY;
    } else if (events[i].kind == QD_EVENT_CLEARED) {
      g_assert_cmpuint(pieces[qd_level_index(level, events[i].at)], ==, events[i].cell);
      pieces[qd_level_index(level, events[i].at)] = QD_MATCH_EMPTY;
      score += events[i].amount;
      coverage->n_acorns += events[i].cell == QD_MATCH_ACORN;
    } else if (events[i].kind == QD_EVENT_RECOLOURED) {
      coverage->n_chains += phase->kind == QD_PHASE_CLEAR;
      coverage->n_growths += events[i].cell == QD_MATCH_MOSS;
    }
  }
  for (guint i = 0; i < phase->events->len; i++) {
    if (events[i].kind == QD_EVENT_BLAST)
      coverage->n_blasts[events[i].amount]++;
    else if (events[i].kind != QD_EVENT_CLEARED)
      pieces[qd_level_index(level, events[i].at)] = events[i].cell;
  }
  for (int i = 0; i < qd_level_n_cells(level); i++)
    g_assert_cmpuint(pieces[i], ==, qd_match_piece(phase->cells[i]));
  return score;
}

static void
check_move(const QdState *before, QdMove move, Coverage *coverage)
{
  const QdLevel *level = before->level;
  gsize size = qd_level_n_cells(level) * sizeof(QdCell);
  g_autoptr(GPtrArray) phases = qd_phases_new();
  g_autoptr(QdState) after = qd_state_apply(before, move, phases);
  g_autoptr(QdState) unwatched = qd_state_apply(before, move, NULL);
  Reference expected = reference_of(before);
  const QdCell *shown = before->cells;
  const QdCell *unshuffled = NULL;
  int score = before->score;

  g_assert_true(qd_state_equal(after, unwatched));
  for (guint i = 0; i < phases->len; i++) {
    const QdPhase *phase = phases->pdata[i];

    score += follow_phase(level, shown, phase, coverage);
    shown = phase->cells;
    if (phase->kind == QD_PHASE_SHUFFLE)
      coverage->n_shuffles++;
    else
      unshuffled = shown;
  }
  g_assert_cmpmem(shown, size, after->cells, size);
  g_assert_cmpint(score, ==, after->score);

  if (!reference_play(&expected, qd_match_move_from(move), qd_match_move_to(move), 30)) {
    coverage->n_calmed++;
    return;
  }
  g_assert_cmpmem(expected.cells, size, unshuffled, size);
  g_assert_cmpint(expected.score, ==, after->score);
  g_assert_cmpint(MIN(expected.collected[QD_MATCH_YELLOW], WANTED), ==,
                  reference_of(after).collected[QD_MATCH_YELLOW]);
  coverage->n_compared++;
}

static void
check_game(const QdLevel *level, QdRng *rng, Coverage *coverage)
{
  g_autoptr(QdHistory) history = qd_history_new(level);
  g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)qd_state_unref);

  while (states->len < N_MOVES) {
    const QdState *state = qd_history_get_state(history);
    g_autoptr(GArray) moves = qd_moves_new();

    g_ptr_array_add(states, qd_state_ref(state));
    level->rules->list_moves(state, moves);
    assert_settled(state);
    assert_same_moves(state, moves);
    if (qd_state_status(state) != QD_STATUS_PLAYING)
      break;

    QdMove move = g_array_index(moves, QdMove, qd_rng_below(rng, moves->len));

    if (qd_rng_below(rng, 2))
      move = qd_match_move(qd_match_move_to(move), qd_match_move_from(move));
    check_move(state, move, coverage);
    g_assert_true(qd_history_push(history, move, FALSE, NULL));
  }
  for (guint position = states->len; position-- > 0;) {
    qd_history_seek(history, position);
    g_assert_true(qd_state_equal(qd_history_get_state(history), states->pdata[position]));
  }
}

static void
test_random_games(void)
{
  QdRng rng = qd_rng_seeded(3);
  Coverage coverage = { 0 };

  for (int i = 0; i < N_LEVELS; i++) {
    g_autoptr(QdLevel) level = random_level(&rng);

    g_assert_true(qd_level_validate(level, NULL));
    check_game(level, &rng, &coverage);
  }
  g_assert_cmpint(coverage.n_compared, >, N_LEVELS * N_MOVES / 2);
  g_assert_cmpint(coverage.n_shuffles, >, 10);
  g_assert_cmpint(coverage.n_calmed, >, 10);
  g_assert_true(coverage.n_acorns > 50 && coverage.n_chains > 50 && coverage.n_growths > 50);
  for (int blast = QD_MATCH_BLAST_ROW; blast <= QD_MATCH_BLAST_BOARD; blast++)
    g_assert_cmpint(coverage.n_blasts[blast], >, 0);
}

static void
test_two_colours_stay_two(void)
{
  g_autoptr(QdLevel) level = qd_level_new(&qd_match_rules, 16, 16);

  test_set_option(level, "colors", 2);
  for (int seed = 0; seed < 50; seed++) {
    test_set_option(level, "seed", seed);

    g_autoptr(QdState) start = qd_state_new(level);

    assert_settled(start);
    for (int i = 0; i < qd_level_n_cells(level); i++)
      g_assert_true(start->cells[i] == QD_MATCH_RED || start->cells[i] == QD_MATCH_YELLOW);
  }
}

/* Neither colour fits either blank, whatever the other holds. */
static void
test_hopeless_neighbours(void)
{
  g_autoptr(QdLevel) level =
      test_level("match", ". . y y . . . . . . . / . . y y . . . . . . . / r r ? ? r r . y r y y");

  test_set_option(level, "colors", 2);

  g_autoptr(QdState) start = qd_state_new(level);

  assert_settled(start);
  g_assert_cmpint(start->cells[qd_level_index(level, (QdPoint){ 2, 2 })], >, QD_MATCH_YELLOW);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/random-games", test_random_games);
  g_test_add_func("/match/two-colours-stay-two", test_two_colours_stay_two);
  g_test_add_func("/match/hopeless-neighbours", test_hopeless_neighbours);
  return g_test_run();
}

#include "core/error.h"
#include "games/flood/flood.h"
#include "support.h"

static QdLevel *
generate(int width, int height, int n_colours, guint64 seed)
{
  QdRecipe recipe = { &qd_duel_rules, width, height, seed, { n_colours } };

  return qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
}

static void
test_turns(void)
{
  g_autoptr(QdLevel) level = test_level("duel", "1 3 3 4 / 4 4 3 4 / 3 4 3 3 / 3 4 4 2");
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdState) state = test_play(level, "3 4");
  g_autofree char *board = test_format_board(level, state->cells);
  QdCounter counters[QD_MAX_COUNTERS];

  g_assert_null(qd_state_apply(start, 1, NULL));
  g_assert_null(qd_state_apply(start, 2, NULL));
  g_assert_null(qd_state_apply(start, 5, NULL));
  g_assert_cmpstr(board, ==, "3 3 3 4 / 4 4 3 4 / 3 4 3 3 / 3 4 4 4");
  g_assert_cmpint(qd_flood_owner(state->cells[1]), ==, 0);
  g_assert_cmpint(qd_flood_owner(state->cells[3]), ==, -1);
  g_assert_cmpint(qd_flood_owner(state->cells[4]), ==, 1);
  g_assert_cmpint(qd_duel_rules.get_counters(state, counters), ==, 3);
  g_assert_cmpint(counters[0].goal + counters[1].goal, ==, 0);
  g_assert_cmpint(counters[2].value, ==, 9);
  g_assert_cmpint(counters[0].value, ==, 6);
  g_assert_cmpint(counters[1].value, ==, 6);
  g_assert_true(counters[0].active && !counters[1].active);
}

static void
test_endings(void)
{
  static const struct {
    const char *board;
    const char *moves;
    QdStatus status;
  } games[] = {
    { "1 3 3 3 / 3 3 3 3 / 3 4 4 4 / 4 4 4 2", "3", QD_STATUS_WON },
    { "1 3 3 3 / 3 3 3 4 / 4 4 4 4 / 4 4 4 2", "3 4", QD_STATUS_LOST },
    { "1 3 3 3 / 3 3 3 3 / 4 4 4 4 / 4 4 4 2", "3", QD_STATUS_PLAYING },
    { "1 3 3 3 / 3 3 3 3 / 4 4 4 4 / 4 4 4 2", "3 4", QD_STATUS_DRAWN },
    { "1 4 4 4 / 4 4 4 4 / 4 4 4 4 / 4 4 4 2", "3 1 2 3 1", QD_STATUS_PLAYING },
    { "1 4 4 4 / 4 4 4 4 / 4 4 4 4 / 4 4 4 2", "3 1 2 3 1 2", QD_STATUS_DRAWN },
    { "1 4 4 4 / 4 4 4 4 / 4 4 4 4 / 4 4 3 2", "3 1 2 3 1 2 3 1 2", QD_STATUS_PLAYING },
    { "1 4 4 4 / 4 4 4 4 / 4 4 4 4 / 4 4 3 2", "3 1 2 3 1 2 3 1 2 3", QD_STATUS_LOST },
  };

  for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(QdLevel) level = test_level("duel", games[i].board);
    g_autoptr(QdState) end = test_play(level, games[i].moves);

    g_assert_cmpint(qd_state_status(end), ==, games[i].status);
  }
}

static void
test_invalid_boards(void)
{
  const char *const boards[] = {
    "1 3 3 3 / 3 3 3 3 / 3 3 3 3 / 3 3 3 2",
    "1 3 3 3 / 3 3 3 3 / 4 4 4 4 / 4 4 2 1",
  };

  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(QdLevel) level = test_level("duel", boards[i]);
    g_autoptr(GError) error = NULL;

    g_assert_false(qd_level_validate(level, &error));
    g_assert_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL);
  }
}

static void
test_boards_are_fair(void)
{
  for (int seed = 0; seed < 280; seed++) {
    g_autoptr(QdLevel) level = generate(4 + seed % 4, 4 + seed % 5, 4 + seed % 7, seed);
    g_autoptr(QdState) start = qd_state_new(level);
    QdCell image[QD_FLOOD_MAX_COLOURS + 1] = { 0 };

    g_assert_true(qd_level_validate(level, NULL));
    g_assert_cmpint(qd_flood_n_colours(level), ==, 4 + seed % 7);
    g_assert_cmpint(qd_state_status(start), ==, QD_STATUS_PLAYING);
    for (int i = 0, opposite = qd_level_n_cells(level) - 1; opposite >= 0; i++, opposite--) {
      if (!image[level->cells[i]])
        image[level->cells[i]] = level->cells[opposite];
      g_assert_cmpuint(image[level->cells[i]], ==, level->cells[opposite]);
    }
  }
}

static QdStatus
play_out(const QdLevel *level, int first, int second, guint64 nodes)
{
  g_autoptr(QdState) state = qd_state_new(level);
  QdMove move;

  while (qd_duel_rules.advise(state, state->player ? second : first, &(QdBudget){ .nodes = nodes },
                              &move))
    g_assert_true(qd_state_step(state, move, NULL));
  g_assert_cmpint(qd_state_status(state), !=, QD_STATUS_PLAYING);
  return qd_state_status(state);
}

static void
test_strengths(void)
{
  for (int stronger = 2; stronger <= 3; stronger++) {
    int n_wins = 0;

    for (int seed = 0; seed < 10; seed++) {
      g_autoptr(QdLevel) level = generate(12, 12, 6, seed);

      n_wins += play_out(level, stronger, stronger - 1, 1500) == QD_STATUS_WON;
      n_wins += play_out(level, stronger - 1, stronger, 1500) == QD_STATUS_LOST;
    }
    g_assert_cmpint(n_wins, >=, 14);
  }
}

static void
test_moves_are_legal_on_any_budget(void)
{
  for (int seed = 0; seed < 21; seed++) {
    g_autoptr(QdLevel) level = generate(5, 6, 4 + seed % 7, seed);

    play_out(level, 1 + seed % 3, 3, 1 + seed);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/duel/turns", test_turns);
  g_test_add_func("/duel/endings", test_endings);
  g_test_add_func("/duel/invalid-boards", test_invalid_boards);
  g_test_add_func("/duel/boards-are-fair", test_boards_are_fair);
  g_test_add_func("/duel/strengths", test_strengths);
  g_test_add_func("/duel/moves-are-legal-on-any-budget", test_moves_are_legal_on_any_budget);
  return g_test_run();
}

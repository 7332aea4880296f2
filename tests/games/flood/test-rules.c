#include "core/error.h"
#include "reference.h"
#include "support.h"

static guint64
owned_cells(const QdState *state)
{
  guint64 owned = 0;

  for (int i = 0; i < qd_level_n_cells(state->level); i++)
    owned |= (guint64)qd_flood_is_owned(state->cells[i]) << i;
  return owned;
}

static void
test_random_play(void)
{
  QdRng rng = qd_rng_seeded(1);

  for (int round = 0; round < 200; round++) {
    g_autoptr(QdLevel) level = random_level(&rng, 1 + round % 8, 1 + round / 8 % 8, 4, 15);
    g_autoptr(QdState) state = qd_state_new(level);
    guint64 owned = reference_start(level);
    QdCell held = level->cells[qd_level_index(level, qd_flood_start(level))];

    for (int turn = 0; turn < 30 && qd_state_status(state) == QD_STATUS_PLAYING; turn++) {
      QdMove move = qd_rng_below(&rng, 6);
      gboolean legal = move != 0 && move != held;

      g_assert_cmpint(qd_state_step(state, move, NULL), ==, legal);
      held = legal ? move : held;
      owned = reference_play(level, owned, held);
      g_assert_cmphex(owned_cells(state), ==, owned);
      for (int i = 0; i < qd_level_n_cells(level); i++)
        g_assert_cmphex(state->cells[i], ==,
                        owned >> i & 1 ? held | QD_FLOOD_OWNED : level->cells[i]);
    }
  }
}

static void
test_limit(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3");

  level->move_limit = 2;

  g_autoptr(QdState) won = test_play(level, "2 3");
  g_autoptr(QdState) lost = test_play(level, "10 2");

  g_assert_cmpint(qd_state_status(won), ==, QD_STATUS_WON);
  g_assert_cmpint(qd_state_status(lost), ==, QD_STATUS_LOST);
}

static void
test_wave(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 . 2 / 1 2 2 / 3 3 1");
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(GPtrArray) phases = qd_phases_new();
  g_autoptr(QdState) next = qd_state_apply(start, 2, phases);
  const QdPoint path[] = { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 2, 1 }, { 2, 0 } };

  g_assert_cmpuint(phases->len, ==, 1);

  const QdPhase *phase = phases->pdata[0];

  g_assert_cmpuint(phase->events->len, ==, G_N_ELEMENTS(path));
  for (guint i = 0; i < G_N_ELEMENTS(path); i++) {
    const QdEvent *event = &g_array_index(phase->events, QdEvent, i);

    g_assert_cmpint(event->kind, ==, QD_EVENT_RECOLOURED);
    g_assert_true(qd_point_equal(event->at, path[i]));
    g_assert_cmpint(event->amount, ==, i);
    g_assert_cmphex(event->cell, ==, next->cells[qd_level_index(level, path[i])]);
  }
}

static void
test_tokens(void)
{
  const char *const bad[] = { "", "0", "11", "01", "1 ", "-1", "a", "100" };
  QdCell cell;

  for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(qd_rules_parse_cell(&qd_flood_rules, bad[i], &cell));
  g_assert_true(qd_rules_parse_cell(&qd_flood_rules, "10", &cell));
  g_assert_cmpuint(cell, ==, 10);
}

static void
test_start_on_hole(void)
{
  g_autoptr(QdLevel) level = test_level("flood", ". 1");
  g_autoptr(GError) error = NULL;

  g_assert_false(qd_level_validate(level, &error));
  g_assert_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL);
  test_set_option(level, "start", qd_point_pack((QdPoint){ 1, 0 }));
  g_assert_true(qd_level_validate(level, NULL));
}

static void
test_input(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 . / 3 2 1");
  g_autoptr(QdState) state = qd_state_new(level);
  g_autoptr(GArray) moves = qd_moves_new();
  const QdInput inputs[] = {
    { QD_INPUT_CELL, .at = { 0, 1 } },
    { QD_INPUT_CELL, .at = { 2, 0 } },
    { QD_INPUT_NUMBER, .number = 2 },
    { QD_INPUT_NUMBER, .number = 4 },
    { QD_INPUT_DIRECTION },
  };
  const QdMove expected[] = { 3, 2 };

  for (guint i = 0; i < G_N_ELEMENTS(inputs); i++)
    qd_flood_rules.interpret(state, &inputs[i], moves);
  g_assert_cmpmem(moves->data, moves->len * sizeof(QdMove), expected, sizeof expected);
}

static void
test_hint_marks_the_gain(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 2 3 2");
  g_autoptr(QdState) state = qd_state_new(level);
  g_autoptr(GArray) points = qd_points_new();
  const QdPoint expected[] = { { 1, 0 }, { 2, 0 } };

  qd_flood_rules.mark_move(state, 2, points);
  g_assert_cmpmem(points->data, points->len * sizeof(QdPoint), expected, sizeof expected);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flood/rules/random-play", test_random_play);
  g_test_add_func("/flood/rules/limit", test_limit);
  g_test_add_func("/flood/rules/wave", test_wave);
  g_test_add_func("/flood/rules/tokens", test_tokens);
  g_test_add_func("/flood/rules/start-on-hole", test_start_on_hole);
  g_test_add_func("/flood/rules/input", test_input);
  g_test_add_func("/flood/rules/hint-marks-the-gain", test_hint_marks_the_gain);
  return g_test_run();
}

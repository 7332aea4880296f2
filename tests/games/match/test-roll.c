/* Dealing into a layout, and playing backwards. */
#include "typed.h"

static gboolean
can_be_won(const QdLevel *level)
{
  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ .fast = TRUE });

  return qd_answer_wins(answer) && answer->moves->len > 0;
}

static void
test_puzzles_are_winnable(void)
{
  guint8 open[30];

  memset(open, TRUE, sizeof open);
  for (int seed = 0; seed < 20; seed++) {
    g_autoptr(QdLevel) draft =
        test_level("match", ". ? ? ? ? . / ? ? ? ? ? ? / ? ? . ? ? ? / ? ? ? ? ? ? / ? ? ? ? ? ?");
    QdRng rng = qd_rng_seeded(seed);

    DESIGN->roll(draft, &(QdRoll){ &rng, open, seed % 2 ? 1 : 0.3, 4, TRUE });
    g_assert_true(draft->cells[14] == QD_CELL_HOLE && !draft->options[QD_MATCH_OPTION_REFILL]);
    g_assert_true(seed % 2 ? draft->move_limit > 2 : draft->move_limit == 2);
    g_assert_true(can_be_won(draft));
  }
}

static void
test_layout_stays(void)
{
  const guint8 open[16] = { FALSE, FALSE, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 };
  g_autoptr(QdLevel) layout = test_level("match", "r b @ . / g~ ?+ ? ? / _ # y& % / ? ? ? ?~~");
  QdRng rng = qd_rng_seeded(1);

  for (int i = 0; i < 20; i++) {
    g_autoptr(QdLevel) draft = qd_level_copy(layout);
    QdRoll roll = { &rng, open, 1, 0, i % 2 };

    DESIGN->roll(draft, &roll);
    g_assert_true(qd_level_validate(draft, NULL));

    g_autofree char *rolled = qd_level_fingerprint(draft);

    DESIGN->vary(draft, &roll);

    g_autofree char *varied = qd_level_fingerprint(draft);

    g_assert_cmpstr(rolled, !=, varied);
    for (int at = 0; at < 16; at++) {
      QdCell was = layout->cells[at];
      QdMatchKind kind = qd_match_kind(draft->cells[at]);
      gboolean is_dealt = open[at] && qd_match_is_gem(was);

      g_assert_cmpuint(draft->cells[at], ==, is_dealt ? qd_match_recolour(was, kind) : was);
      g_assert_true(!is_dealt || qd_match_is_colour(kind) == roll.puzzle);
    }
  }
}

/* Each stroke adds one move to a puzzle that can still be won. */
static void
test_brush(void)
{
  const QdBrush *brush = &DESIGN->brushes[DESIGN->n_brushes - 1];
  g_autoptr(QdLevel) draft = typed_classic(1);

  DESIGN->clear(draft);
  DESIGN->paint(draft, brush, (QdPoint){ 1, 1 }, (QdPoint){ 3, 1 }, FALSE);
  g_assert_cmpuint(draft->cells[80], ==, QD_MATCH_RANDOM);
  for (int n = 1; n <= 5; n++) {
    QdPoint from = { 2 + n % 3, 2 };

    DESIGN->paint(draft, brush, from, qd_point_step(from, n % 2 ? QD_RIGHT : QD_DOWN), FALSE);
    g_assert_cmpint(draft->move_limit, ==, n);
    g_assert_true(can_be_won(draft));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/roll/puzzles-are-winnable", test_puzzles_are_winnable);
  g_test_add_func("/match/roll/layout-stays", test_layout_stays);
  g_test_add_func("/match/roll/brush", test_brush);
  return g_test_run();
}

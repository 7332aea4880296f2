#include "../play-support.h"
#include "desk.h"
#include "model/editor/pack-check.h"

#define SMALL_MATCH "? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ?"

static void
finish(QdStudy *study)
{
  while (!qd_study_is_done(study))
    g_main_context_iteration(NULL, TRUE);
}

static void
test_slip(void)
{
  int n_slips = 0;

  for (guint64 seed = 0; seed < 24; seed++) {
    QdRecipe recipe = { qd_games_find("flood"), 4, 4, seed, { 4, 5 } };
    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
    g_autoptr(QdStudy) study = qd_study_get(level, FALSE);
    int slip = -1;

    finish(study);
    for (int played = level->par; played > 0; played--) {
      g_autoptr(QdState) state = qd_line_state_at(qd_study_get_by_hand(study), played);

      if (wins_within(state, level->par - played))
        break;
      slip = played - 1;
    }
    g_assert_cmpint(qd_study_get_slip(study), ==, slip);
    n_slips += slip >= 0;
  }
  g_assert_true(n_slips > 3 && n_slips < 24);
}

static void
test_study_follows_the_draft(void)
{
  g_auto(Desk) desk = desk_open(test_level("flood", "1 2 / 3 ."));
  QdStudy *first = qd_judge_get_study(desk.judge);

  finish(first);
  g_assert_cmpuint(qd_study_get_solutions(first)->lines->len, ==, 2);

  desk_stroke(&desk, "0,1");

  QdStudy *second = qd_judge_get_study(desk.judge);

  g_assert_null(qd_study_get_solutions(second));
  g_object_add_weak_pointer(G_OBJECT(second), (gpointer *)&second);
  qd_editor_undo(desk.editor);
  g_assert_null(second);
  g_assert_true(qd_judge_get_study(desk.judge) == first);
}

static void
test_one_win_rate_and_the_shortest_win(void)
{
  QdLevel *level = test_level("match", SMALL_MATCH);

  level->move_limit = 8;
  test_set_option(level, "target", 10);

  g_auto(Desk) desk = desk_open(level);
  g_autoptr(QdPackCheck) check = qd_pack_check_new(desk.editor);

  qd_pack_check_start_rating(check);
  while (qd_pack_check_get_n_rated(check) == 0 || !qd_judge_get_answer(desk.judge))
    g_main_context_iteration(NULL, TRUE);

  g_autoptr(QdStudy) study = qd_study_get(desk_level(&desk), FALSE);

  finish(study);
  g_assert_true(study == qd_judge_get_study(desk.judge));
  g_assert_cmpint(qd_study_get_win_rate(study).n_games, ==, QD_ODDS_MAX_GAMES);
  g_assert_cmpint(qd_pack_check_get_difficulty(check, 0), ==, qd_study_get_difficulty(study));
  g_assert_cmpuint(desk_level(&desk)->proof->len, ==, 8);
  g_assert_cmpint(qd_judge_get_n_moves(desk.judge), ==, 1);
  g_assert_cmpint(qd_pack_check_get_report(check, 0)->n_moves, ==, 1);
}

static void
test_heat_and_simple_reasons(void)
{
  QdLevel *level = test_level("match", SMALL_MATCH);

  level->move_limit = 3;
  test_paint(level, "jelly", (QdPoint){ 0, 4 }, (QdPoint){ 0, 4 }, FALSE);
  test_paint(level, "jelly", (QdPoint){ 2, 2 }, (QdPoint){ 2, 2 }, FALSE);

  g_auto(Desk) desk = desk_open(level);

  finish(qd_judge_get_study(desk.judge));

  const float *heat = (const float *)qd_study_get_heat(qd_judge_get_study(desk.judge))->data;

  g_assert_true(heat[0] == 0 && heat[12] < heat[20] && heat[20] <= 1);

  level = test_level("match", "r r g / g b r / b r b");
  test_set_option(level, "refill", FALSE);
  test_set_option(level, "clear_board", TRUE);
  desk_append(&desk, level);
  desk_wait_for_verdict(&desk);
  g_assert_nonnull(strstr(qd_judge_get_reason(desk.judge), "Green"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/studying/slip", test_slip);
  g_test_add_func("/studying/study-follows-the-draft", test_study_follows_the_draft);
  g_test_add_func("/studying/one-win-rate-and-the-shortest-win",
                  test_one_win_rate_and_the_shortest_win);
  g_test_add_func("/studying/heat-and-simple-reasons", test_heat_and_simple_reasons);
  return g_test_run();
}

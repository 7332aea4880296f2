/* Undo across a pack, the verdict, claims, generating and the pack check. */
#include "core/error.h"
#include "desk.h"
#include "model/editor/generator.h"
#include "model/editor/pack-check.h"

#define DARK_4X4 "0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"

static QdLevel *
titled(const char *title, const char *game, const char *rows)
{
  QdLevel *level = test_level(game, rows);

  level->title = g_strdup(title);
  return level;
}

static char *
list_titles(Desk *desk)
{
  GString *titles = g_string_new(NULL);

  for (guint i = 0; i < qd_pack_get_n_levels(desk->pack); i++) {
    g_string_append(titles, i == qd_editor_get_position(desk->editor) ? "*" : "");
    g_string_append(titles, qd_pack_get_level(desk->pack, i)->title);
  }
  return g_string_free(titles, FALSE);
}

/* The open level has a star before its title. */
static void
assert_titles(Desk *desk, const char *expected)
{
  g_autofree char *titles = list_titles(desk);

  g_assert_cmpstr(titles, ==, expected);
}

static void
type_title(Desk *desk, const char *title)
{
  g_autoptr(QdLevel) draft = qd_level_copy(desk_level(desk));

  g_free(draft->title);
  draft->title = g_strdup(title);
  qd_editor_commit(desk->editor, draft, "title");
}

static void
set_limit(Desk *desk, int limit, int spare_moves)
{
  g_autoptr(QdLevel) draft = qd_level_copy(desk_level(desk));

  draft->move_limit = limit;
  draft->spare_moves = spare_moves;
  qd_editor_commit(desk->editor, draft, NULL);
}

static void
test_pack_operations_undo(void)
{
  static const char *const history[] = { "",    "*a",   "a*b",  "ab*c", "*cab",
                                         "*ab", "*xyb", "b*xy", "b*xy" };
  g_auto(Desk) desk = desk_open(NULL);

  desk_append(&desk, titled("a", "flood", "1 2"));
  desk_append(&desk, titled("b", "lights", "1 1"));
  desk_append(&desk, titled("c", "slide", "1 2 / _ 3"));

  g_autofree char *id = g_strdup(desk_level(&desk)->id);

  qd_editor_gather(desk.editor, 0);
  qd_editor_remove(desk.editor);
  type_title(&desk, "x");
  type_title(&desk, "xy");
  qd_editor_reorder(desk.editor, (guint[]){ 1, 0 });
  qd_editor_set_detail(desk.editor, "title", "P");
  qd_editor_set_detail(desk.editor, "title", "Pack");

  for (gsize i = G_N_ELEMENTS(history); i-- > 0; qd_editor_undo(desk.editor)) {
    assert_titles(&desk, history[i]);
    g_assert_cmpint(qd_editor_can_undo(desk.editor), ==, i > 0);
    if (i == 3)
      g_assert_cmpstr(desk_level(&desk)->id, ==, id);
  }
  g_assert_cmpstr(qd_pack_get_title(desk.pack), ==, "");
  for (gsize i = 0; i < G_N_ELEMENTS(history); i++, qd_editor_redo(desk.editor))
    assert_titles(&desk, history[i]);
  g_assert_cmpstr(qd_pack_get_title(desk.pack), ==, "Pack");
}

static void
test_several_levels_at_once(void)
{
  g_auto(Desk) desk = desk_open(NULL);

  for (char title[] = "a"; *title <= 'f'; ++*title)
    desk_append(&desk, titled(title, "flood", "1 2"));
  qd_editor_choose(desk.editor, (guint[]){ 0, 1, 4 }, 3);
  qd_editor_gather(desk.editor, 3);
  assert_titles(&desk, "c*abedf");
  qd_editor_gather(desk.editor, G_MAXUINT);
  assert_titles(&desk, "cdf*abe");
  qd_editor_choose(desk.editor, (guint[]){ 1, 3 }, 2);
  qd_editor_duplicate(desk.editor);
  qd_editor_duplicate(desk.editor);
  assert_titles(&desk, "cdfad 2a 2*d 3a 3be");
  qd_editor_choose(desk.editor, (guint[]){ 2, 4, 5, 6, 7 }, 5);
  qd_editor_remove(desk.editor);
  assert_titles(&desk, "cd*abe");
  for (int i = 0; i < 5; i++)
    qd_editor_undo(desk.editor);
  assert_titles(&desk, "*abcdef");
}

static void
test_undo_opens_the_level(void)
{
  g_auto(Desk) desk = desk_open(titled("a", "flood", "1 2"));

  desk_append(&desk, titled("b", "flood", "1 2"));
  type_title(&desk, "x");
  qd_editor_open(desk.editor, 0);
  type_title(&desk, "y");
  qd_editor_undo(desk.editor);
  assert_titles(&desk, "*ax");
  qd_editor_undo(desk.editor);
  assert_titles(&desk, "a*b");
  type_title(&desk, "z");
  g_assert_false(qd_editor_can_redo(desk.editor));
}

static void
test_change_from_outside(void)
{
  g_auto(Desk) desk = desk_open(titled("a", "flood", "1 2"));

  desk_append(&desk, titled("b", "lights", "1 1 1"));
  qd_canvas_press(desk.canvas, (QdPoint){ 2, 0 }, TRUE);
  qd_pack_remove(desk.pack, 1);
  qd_canvas_release(desk.canvas);
  assert_titles(&desk, "*a");
  assert_board(qd_editor_get_draft(desk.editor), "1 2");
  g_assert_false(qd_editor_can_undo(desk.editor));
}

static void
test_claims_come_and_go(void)
{
  g_auto(Desk) desk = desk_open(test_level("flood", "1 2 3 3"));

  set_limit(&desk, 0, 2);
  desk_wait_for_verdict(&desk);
  g_assert_cmpint(qd_judge_get_finding(desk.judge), ==, QD_FINDING_OPTIMAL);
  g_assert_cmpint(desk_level(&desk)->par, ==, 2);
  g_assert_cmpint(desk_level(&desk)->move_limit, ==, 4);
  g_assert_true(desk_level(&desk)->par_is_optimal && qd_level_is_proved(desk_level(&desk)));

  g_autoptr(QdLevel) draft = qd_level_copy(desk_level(&desk));

  qd_claims_set_star(draft, 2, 6);
  g_assert_cmpmem(draft->stars, sizeof draft->stars, ((int[]){ 6, 6, 6 }), sizeof draft->stars);
  qd_editor_commit(desk.editor, draft, NULL);
  type_title(&desk, "Kept");
  g_assert_true(desk_level(&desk)->has_stars);
  g_assert_false(qd_judge_is_busy(desk.judge));

  desk_take_brush(&desk, "colour-4");
  desk_stroke(&desk, "3,0");
  g_assert_cmpint(desk_level(&desk)->par, ==, QD_NO_PAR);
  g_assert_cmpint(desk_level(&desk)->move_limit, ==, 0);
  g_assert_null(desk_level(&desk)->proof);
  g_assert_true(desk_level(&desk)->has_stars && qd_editor_has_stale_stars(desk.editor));
  desk_wait_for_verdict(&desk);
  g_assert_cmpint(desk_level(&desk)->move_limit, ==, 5);

  qd_editor_undo(desk.editor);
  g_assert_true(desk_level(&desk)->has_stars && !qd_editor_has_stale_stars(desk.editor));
  g_assert_cmpint(desk_level(&desk)->move_limit, ==, 4);

  qd_editor_redo(desk.editor);
  g_assert_true(qd_editor_has_stale_stars(desk.editor));
  qd_editor_confirm_stars(desk.editor);
  g_assert_false(qd_editor_has_stale_stars(desk.editor));
}

static void
test_false_claims_are_corrected(void)
{
  QdLevel *level = test_level("flood", "1 2 3");

  level->par = 1;
  level->par_is_optimal = TRUE;
  level->proof = test_moves(level->rules, "3");

  g_auto(Desk) desk = desk_open(level);

  desk_wait_for_verdict(&desk);
  g_assert_cmpint(desk_level(&desk)->par, ==, 2);
  g_assert_true(qd_level_is_proved(desk_level(&desk)));
  g_assert_false(qd_editor_can_undo(desk.editor));
}

static void
check_answer_fits_draft(QdJudge *judge, int *n_checks)
{
  const QdAnswer *answer = qd_judge_get_answer(judge);

  if (!answer || !qd_answer_wins(answer))
    return;

  g_autoptr(QdState) start = qd_state_new(qd_judge_get_draft(judge));
  g_autoptr(QdState) end =
      qd_state_replay(start, (QdMove *)answer->moves->data, answer->moves->len);

  g_assert_nonnull(end);
  g_assert_cmpint(qd_state_status(end), ==, QD_STATUS_WON);
  ++*n_checks;
}

static void
test_verdict_is_never_stale(void)
{
  g_auto(Desk) desk = desk_open(test_level("lights", DARK_4X4));
  int n_checks = 0;

  g_signal_connect(desk.judge, "changed", G_CALLBACK(check_answer_fits_draft), &n_checks);
  desk_take_brush(&desk, "press");
  for (int i = 0; i < 300; i++) {
    qd_canvas_press(desk.canvas, (QdPoint){ i % 4, i / 7 % 4 }, FALSE);
    g_assert_true(qd_judge_get_draft(desk.judge) == qd_editor_get_draft(desk.editor));
    g_assert_cmpint(qd_judge_get_finding(desk.judge), ==, QD_FINDING_UNKNOWN);
    g_main_context_iteration(NULL, FALSE);
    if (i % 10 == 0)
      desk_wait_for_verdict(&desk);
    (i % 3 ? qd_canvas_release : qd_canvas_cancel)(desk.canvas);
    g_assert_true(!desk_level(&desk)->proof || qd_level_is_proved(desk_level(&desk)));
  }
  g_assert_cmpint(n_checks, >=, 30);
}

static void
repair(Desk *desk, QdFinding fault)
{
  desk_wait_for_verdict(desk);
  g_assert_cmpint(qd_judge_get_finding(desk->judge), ==, fault);
  while (!qd_judge_get_repair_label(desk->judge))
    g_main_context_iteration(NULL, TRUE);
  type_title(desk, "Typed meanwhile");
  qd_editor_repair(desk->editor);
  g_assert_cmpstr(desk_level(desk)->title, ==, "Typed meanwhile");
  while (qd_judge_is_busy(desk->judge) && !desk_level(desk)->proof)
    g_main_context_iteration(NULL, TRUE);
  g_assert_true(qd_level_is_proved(desk_level(desk)));
}

static void
test_repairs(void)
{
  g_auto(Desk) desk = desk_open(test_level("lights", "1 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));

  desk_wait_for_verdict(&desk);
  g_assert_nonnull(qd_judge_get_reason(desk.judge));
  g_assert_cmpuint(qd_judge_get_answer(desk.judge)->witness->len, >, 0);
  repair(&desk, QD_FINDING_IMPOSSIBLE);

  desk_append(&desk, test_level("slide", "2 1 3 / 4 5 _"));
  repair(&desk, QD_FINDING_IMPOSSIBLE);

  desk_append(&desk, test_level("flood", "1 2 3 4"));
  set_limit(&desk, 2, QD_FIXED_LIMIT);
  repair(&desk, QD_FINDING_LIMIT_TOO_LOW);
  g_assert_cmpint(desk_level(&desk)->move_limit, ==, 3);

  desk_append(&desk, qd_draft_new(qd_games_find("match"), 9, 9));
  desk_take_brush(&desk, "red");
  desk_stroke(&desk, "0,8 2,8");
  repair(&desk, QD_FINDING_INVALID);
}

static void
test_optimality_is_kept(void)
{
  g_auto(Desk) desk = desk_open(test_level("flood", "1 2 3"));
  g_autoptr(QdState) start = qd_state_new(desk_level(&desk));
  g_autoptr(QdAnswer) proved = qd_solve(start, &(QdBudget){ 0 }, NULL, NULL, NULL);
  QdAnswer found = { .verdict = QD_VERDICT_SOLVED, .moves = proved->moves };

  /* The main loop has not run, so the judge's own solver has not been heard. */
  qd_judge_take_optimal(desk.judge, proved);
  g_assert_cmpint(qd_judge_get_finding(desk.judge), ==, QD_FINDING_OPTIMAL);
  g_assert_false(qd_judge_is_busy(desk.judge));
  g_assert_true(desk_level(&desk)->par_is_optimal);
  g_assert_null(qd_claims_settle(desk_level(&desk), &found));

  qd_canvas_set_brush(desk.canvas, 1);
  qd_canvas_press(desk.canvas, (QdPoint){ 0, 0 }, FALSE);
  g_assert_cmpint(qd_judge_get_finding(desk.judge), ==, QD_FINDING_UNKNOWN);
}

static void
test_faults_at_a_glance(void)
{
  static const struct {
    const char *game;
    const char *rows;
    QdFinding finding;
  } cases[] = {
    { "lights", "1 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0", QD_FINDING_IMPOSSIBLE },
    { "lights", DARK_4X4, QD_FINDING_ALREADY_WON },
    { "flood", "1 . 2", QD_FINDING_IMPOSSIBLE },
    { "flood", "1 2 3", QD_FINDING_OPTIMAL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdLevel) level = test_level(cases[i].game, cases[i].rows);

    g_assert_cmpint(qd_finding_at_a_glance(level, NULL), ==, cases[i].finding);
  }
}

static void
test_playtest_proof(void)
{
  g_auto(Desk) desk = desk_open(test_level("flood", "1 2 3"));
  g_autoptr(QdLevel) played = qd_level_ref(desk_level(&desk));
  g_autoptr(QdLevel) other = test_level("flood", "1 2 4");
  g_autoptr(GArray) loss = test_moves(played->rules, "2");
  g_autoptr(GArray) win = test_moves(played->rules, "4 2 3");

  /* The main loop has not run, so the solver has not been heard yet. */
  g_assert_false(qd_editor_offer_proof(desk.editor, played, loss));
  g_assert_false(qd_editor_offer_proof(desk.editor, other, win));
  g_assert_true(qd_editor_offer_proof(desk.editor, played, win));
  g_assert_cmpint(desk_level(&desk)->par, ==, 3);
  g_assert_false(desk_level(&desk)->par_is_optimal);

  desk_wait_for_verdict(&desk);
  g_assert_false(qd_editor_offer_proof(desk.editor, played, win));
  g_assert_cmpint(desk_level(&desk)->par, ==, 2);
}

static QdGenerator *
generate_lights(int side, int par, const QdLevel *like)
{
  QdOrder order = { qd_recipe_default(qd_games_find("lights"), 1), .like = like, .count = 10 };

  order.recipe.width = order.recipe.height = side;
  test_set_knob(&order.recipe, "par", par);
  return qd_generator_new(&order);
}

static const GPtrArray *
finish_generating(QdGenerator *generator)
{
  while (qd_generator_is_running(generator))
    g_main_context_iteration(NULL, TRUE);
  return qd_generator_get_levels(generator);
}

static void
test_generate(void)
{
  g_auto(Desk) desk = desk_open(titled("Mine", "lights", DARK_4X4));
  g_autoptr(QdLevel) like = qd_level_copy(desk_level(&desk));

  like->palette = (QdPalette){ 1, { 0x123456 } };

  /* A corner, an edge and the middle: every other single press is one of these, turned. */
  g_autoptr(QdGenerator) generator = generate_lights(3, 1, like);
  const GPtrArray *levels = finish_generating(generator);

  g_assert_cmpuint(levels->len, ==, 3);
  g_assert_cmphex(((QdLevel *)levels->pdata[2])->palette.colours[0], ==, 0x123456);
  qd_editor_take_generated(desk.editor, (const QdLevel *const *)levels->pdata, levels->len);
  g_assert_cmpuint(qd_pack_get_n_levels(desk.pack), ==, 3);
  g_assert_cmpstr(desk_level(&desk)->title, ==, "Mine");
  g_assert_cmpint(desk_level(&desk)->par, ==, 1);
  qd_editor_undo(desk.editor);
  assert_titles(&desk, "*Mine");
  assert_board(desk_level(&desk), DARK_4X4);

  g_autoptr(QdGenerator) stopped = generate_lights(5, 3, NULL);
  g_autoptr(QdGenerator) hopeless = generate_lights(4, 8, NULL);

  g_assert_finalize_object(generate_lights(5, 3, NULL));
  qd_generator_stop(stopped);
  g_assert_cmpuint(finish_generating(hopeless)->len, ==, 0);
  g_assert_error(qd_generator_get_error(hopeless), QD_ERROR, QD_ERROR_IMPOSSIBLE);
  g_assert_cmpuint(qd_generator_get_levels(stopped)->len, ==, 0);
}

static void
finish_check(QdPackCheck *check)
{
  while (qd_pack_check_is_running(check))
    g_main_context_iteration(NULL, TRUE);
}

/* No search proves a shuffle of this size, and a brief one is unlikely to beat the generator's. */
static void
test_pack_check_doubts_claims(void)
{
  QdRecipe recipe = { qd_games_find("slide"), 20, 20, 1 };
  QdLevel *level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
  g_auto(Desk) desk = desk_open(test_level("flood", "1 2"));
  g_autoptr(QdPackCheck) check = qd_pack_check_new(desk.editor);

  level->par_is_optimal = TRUE;
  qd_pack_insert(desk.pack, 1, level);
  qd_level_unref(level);
  qd_pack_check_start(check);
  finish_check(check);
  g_assert_cmpint(qd_pack_check_get_report(check, 0)->finding, ==, QD_FINDING_OPTIMAL);
  g_assert_cmpint(qd_pack_check_get_report(check, 1)->finding, ==, QD_FINDING_WINNABLE);
}

static void
test_unreadable_levels_take_room(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2");
  const QdLevel *levels[] = { level, level };
  QdPackData *data = qd_pack_data_new();

  for (int i = 1; i < QD_MAX_LEVELS; i++) {
    QdUnreadable unreadable = { 0, g_strdup("{}") };

    g_array_append_val(data->unreadable, unreadable);
  }

  g_autoptr(QdPack) pack = qd_pack_new(data);
  g_autoptr(QdEditor) editor = qd_editor_new(pack, 0);

  g_assert_false(qd_editor_add(editor, levels, 2));
  g_assert_true(qd_editor_add(editor, levels, 1));
  qd_editor_undo(editor);
  g_assert_cmpuint(qd_pack_get_n_levels(pack), ==, 0);
}

static void
test_following_limit_stays_in_range(void)
{
  g_auto(Desk) desk = desk_open(test_level("flood", "1 2 3"));

  set_limit(&desk, 0, QD_MAX_MOVE_LIMIT);
  desk_wait_for_verdict(&desk);
  g_assert_cmpint(desk_level(&desk)->move_limit, ==, QD_MAX_MOVE_LIMIT);
}

static void
test_pack_check(void)
{
  g_auto(Desk) desk = desk_open(titled("a", "flood", "1 2 3 4"));
  g_autoptr(QdPackCheck) check = qd_pack_check_new(desk.editor);

  desk_append(&desk, titled("b", "lights", "1 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
  desk_append(&desk, titled("c", "flood", "1 2"));
  desk_append(&desk, titled("d", "lights", "1 1"));
  desk_append(&desk, titled("e", "flood", "1 2 3 4"));
  qd_canvas_turn(desk.canvas, QD_TURN_ANTICLOCKWISE);
  /* The cells of “a” mirrored, but not its start. */
  desk_append(&desk, titled("f", "flood", "4 3 2 1"));
  desk_append(&desk, titled("g", "slide", "1 1 / 2 _"));

  qd_pack_check_start(check);
  finish_check(check);

  QdPackSummary summary = qd_pack_check_get_summary(check);

  g_assert_cmpuint(summary.n_faulty, ==, 2);
  g_assert_cmpuint(summary.n_unproved, ==, 0);
  g_assert_cmpuint(summary.n_duplicates, ==, 1);
  g_assert_cmpint(qd_pack_check_get_original(check, 4), ==, 0);
  g_assert_cmpint(qd_pack_check_get_report(check, 1)->finding, ==, QD_FINDING_IMPOSSIBLE);
  g_assert_cmpint(qd_pack_check_get_report(check, 6)->finding, ==, QD_FINDING_INVALID);
  g_assert_cmpint(qd_pack_get_level(desk.pack, 2)->par, ==, 1);

  qd_pack_check_start_rating(check);
  while (qd_pack_check_get_n_rated(check) < 7)
    g_main_context_iteration(NULL, TRUE);
  qd_pack_check_sort(check);
  assert_titles(&desk, "cdabef*g");
  g_assert_false(qd_pack_check_is_running(check));
  g_assert_cmpint(qd_pack_check_get_original(check, 4), ==, 2);
  qd_editor_undo(desk.editor);
  assert_titles(&desk, "abcdef*g");

  qd_editor_remove(desk.editor);
  g_assert_cmpuint(qd_pack_check_get_summary(check).n_faulty, ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/editing/pack-operations-undo", test_pack_operations_undo);
  g_test_add_func("/editing/several-levels-at-once", test_several_levels_at_once);
  g_test_add_func("/editing/undo-opens-the-level", test_undo_opens_the_level);
  g_test_add_func("/editing/change-from-outside", test_change_from_outside);
  g_test_add_func("/editing/claims-come-and-go", test_claims_come_and_go);
  g_test_add_func("/editing/false-claims-are-corrected", test_false_claims_are_corrected);
  g_test_add_func("/editing/verdict-is-never-stale", test_verdict_is_never_stale);
  g_test_add_func("/editing/repairs", test_repairs);
  g_test_add_func("/editing/optimality-is-kept", test_optimality_is_kept);
  g_test_add_func("/editing/faults-at-a-glance", test_faults_at_a_glance);
  g_test_add_func("/editing/playtest-proof", test_playtest_proof);
  g_test_add_func("/editing/generate", test_generate);
  g_test_add_func("/editing/pack-check", test_pack_check);
  g_test_add_func("/editing/pack-check-doubts-claims", test_pack_check_doubts_claims);
  g_test_add_func("/editing/unreadable-levels-take-room", test_unreadable_levels_take_room);
  g_test_add_func("/editing/following-limit-stays-in-range", test_following_limit_stays_in_range);
  return g_test_run();
}

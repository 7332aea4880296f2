#include "model/play/hint.h"
#include "play-support.h"

typedef struct {
  QdHint hint;
  gboolean unsolvable;
  int count;
} Reply;

static void
keep_reply(Reply *reply, const QdHint *hint)
{
  *reply = (Reply){ *hint, hint->answer != NULL, reply->count + 1 };
}

static Reply
ask(QdHinter *hinter)
{
  Reply reply = { 0 };

  g_assert_true(qd_hinter_can_help(hinter));
  g_signal_connect_swapped(hinter, "found", G_CALLBACK(keep_reply), &reply);
  qd_hinter_request(hinter);
  g_assert_true(qd_hinter_get_busy(hinter));
  wait_for_count(&reply.count, 1);
  g_assert_false(qd_hinter_get_busy(hinter));
  g_signal_handlers_disconnect_by_data(hinter, &reply);
  return reply;
}

static void
follow_hints_to_a_win(QdGame *game, int at_most)
{
  g_autoptr(QdHinter) hinter = qd_hinter_new(game);

  for (int i = 0; qd_game_get_status(game) != QD_STATUS_WON; i++) {
    QdHint hint = ask(hinter).hint;

    g_assert_cmpint(i, <, at_most);
    g_assert_true(qd_game_get_assisted(game));
    g_assert_cmpint(hint.kind, !=, QD_HINT_IMPOSSIBLE);
    if (hint.kind == QD_HINT_GO_BACK)
      qd_game_seek(game, hint.position);
    else
      g_assert_cmpuint(qd_game_play(game, &hint.move, 1), ==, 1);
  }
  g_assert_false(qd_hinter_can_help(hinter));
}

static void
test_hints_win(gconstpointer rules)
{
  for (guint64 seed = 1; seed <= 4; seed++) {
    g_autoptr(QdLevel) level = generate_level(rules, g_str_equal(rules, "slide") ? 3 : 6, seed);

    level->move_limit = seed % 2 ? level->par + 1 : 0;

    g_autoptr(QdGame) game = qd_game_new(level);

    play_at_random(game, 2 * (int)seed);
    follow_hints_to_a_win(game, 50);
  }
}

/* Every line starts with a wasted press, so a fresh search for each hint would never finish. */
static void
solve_with_a_detour(const QdState *state, QdSearch *search)
{
  g_autoptr(GArray) line =
      test_moves(state->level->rules, state->cells[0] ? "2,0 2,0 0,0" : "2,0 2,0");

  if (state->cells[2])
    g_array_remove_index(line, 0);
  qd_search_offer(search, (const QdMove *)line->data, line->len);
}

static void
test_a_poor_solver_cannot_make_hints_loop(void)
{
  static QdRules rules;
  g_autoptr(QdLevel) level = test_level("lights", "1 . 0");

  rules = *level->rules;
  rules.solve = solve_with_a_detour;
  level->rules = &rules;

  g_autoptr(QdGame) game = qd_game_new(level);

  follow_hints_to_a_win(game, 3);
}

static void
find_nothing(const QdState *state, QdSearch *search)
{
}

static void
test_the_proof_is_used(void)
{
  static QdRules rules;
  g_autoptr(QdLevel) level = generate_level("flood", 8, 1);

  rules = *level->rules;
  rules.solve = find_nothing;
  level->rules = &rules;

  g_autoptr(QdGame) game = qd_game_new(level);

  play_at_random(game, 3);
  follow_hints_to_a_win(game, level->par + 1);
}

static void
test_way_back(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3 1 / 3 1 2 3 / 2 3 3 1 / 1 2 1 2");
  int n_hopeless = 0;

  level->move_limit = 7;
  for (int round = 0; round < 30; round++) {
    g_autoptr(QdGame) game = qd_game_new(level);
    g_autoptr(QdHinter) hinter = qd_hinter_new(game);

    play_at_random(game, 4 + round % 4);

    int last = qd_game_get_n_moves(game);

    for (;; last--) {
      g_autoptr(QdState) state = qd_history_state_at(qd_game_get_history(game), last);

      if (wins_within(state, level->move_limit - last))
        break;
    }
    if (qd_game_get_status(game) == QD_STATUS_WON)
      continue;

    QdHint hint = ask(hinter).hint;

    g_assert_cmpint(hint.kind, ==,
                    last == qd_game_get_n_moves(game) ? QD_HINT_MOVE : QD_HINT_GO_BACK);
    if (hint.kind == QD_HINT_GO_BACK) {
      g_assert_cmpint(hint.position, ==, last);
      g_assert_true(hint.proved);
      n_hopeless++;
    }
  }
  g_assert_cmpint(n_hopeless, >, 0);
}

static void
test_impossible(void)
{
  for (int unsolvable = 0; unsolvable < 2; unsolvable++) {
    g_autoptr(QdLevel) level = test_level("flood", unsolvable ? "1 2 . 3" : "1 2 3 1");

    level->move_limit = 2;

    g_autoptr(QdGame) game = qd_game_new(level);
    g_autoptr(QdHinter) hinter = qd_hinter_new(game);

    play_text(game, "2");

    Reply reply = ask(hinter);

    g_assert_cmpint(reply.hint.kind, ==, QD_HINT_IMPOSSIBLE);
    g_assert_true(reply.hint.proved);
    g_assert_cmpint(reply.unsolvable, ==, unsolvable);
    g_assert_false(qd_game_get_assisted(game));
  }
}

static void
test_advice(gconstpointer rules)
{
  g_autoptr(QdLevel) level = generate_level(rules, 9, 1);
  g_autoptr(QdGame) game = qd_game_new(level);
  g_autoptr(QdHinter) hinter = qd_hinter_new(game);
  QdHint hint = ask(hinter).hint;

  g_assert_cmpint(hint.kind, ==, QD_HINT_MOVE);
  g_assert_cmpuint(qd_game_play(game, &hint.move, 1), ==, 1);
}

static void
test_no_advice_in_a_dead_end(void)
{
  g_autoptr(GString) rows = g_string_new(NULL);

  for (int y = 0; y < 8; y++)
    g_string_append(rows, ". . . . . . . . . / ");

  g_autoptr(QdLevel) level = test_level("match", g_string_append(rows, "r r y r . b b g b")->str);

  /* The blue swap scores 150 and the red one 90, and the limit allows only one of them. */
  test_set_option(level, "refill", FALSE);
  test_set_option(level, "target", 200);
  level->move_limit = 1;

  g_autoptr(QdGame) game = qd_game_new(level);
  g_autoptr(QdHinter) hinter = qd_hinter_new(game);

  g_assert_cmpint(ask(hinter).hint.kind, ==, QD_HINT_IMPOSSIBLE);
}

static void
test_a_move_drops_the_request(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3");
  g_autoptr(QdGame) game = qd_game_new(level);
  g_autoptr(GArray) right = test_moves(level->rules, "3");
  QdHinter *hinter = qd_hinter_new(game);

  qd_hinter_request(hinter);
  play_text(game, "2");
  g_assert_false(qd_hinter_get_busy(hinter));
  g_assert_false(qd_game_get_assisted(game));
  g_assert_cmpuint(ask(hinter).hint.move, ==, g_array_index(right, QdMove, 0));

  qd_hinter_request(hinter);
  g_assert_finalize_object(hinter);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hint/a-move-drops-the-request", test_a_move_drops_the_request);
  g_test_add_func("/hint/poor-solver", test_a_poor_solver_cannot_make_hints_loop);
  g_test_add_func("/hint/the-proof-is-used", test_the_proof_is_used);
  g_test_add_func("/hint/way-back", test_way_back);
  g_test_add_func("/hint/no-advice-in-a-dead-end", test_no_advice_in_a_dead_end);
  g_test_add_func("/hint/impossible", test_impossible);
  g_test_add_data_func("/hint/advice/match", "match", test_advice);
  g_test_add_data_func("/hint/advice/duel", "duel", test_advice);
  g_test_add_data_func("/hint/win/flood", "flood", test_hints_win);
  g_test_add_data_func("/hint/win/lights", "lights", test_hints_win);
  g_test_add_data_func("/hint/win/slide", "slide", test_hints_win);
  return g_test_run();
}

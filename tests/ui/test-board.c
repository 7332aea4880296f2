/* The board's promises about time, geometry and lifetime. tests/gui/test_board.py tries input. */
#include <adwaita.h>

#include "support.h"
#include "ui/board/board-private.h"
#include "ui/board/thumbnail.h"
#include "ui/common/settings.h"

typedef struct {
  GtkWindow *window;
  QdBoard *board;
  int n_idles;
  int n_frames;
  GPtrArray *phases_seen;
} Fixture;

static void
count(int *counter)
{
  ++*counter;
}

static void
set_animations(gboolean enabled)
{
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", enabled, NULL);
}

static void
wait_for_count(const int *counter, int wanted)
{
  while (*counter < wanted)
    g_main_context_iteration(NULL, TRUE);
}

static void
run_for(guint milliseconds)
{
  int done = 0;

  g_timeout_add_once(milliseconds, (GSourceOnceFunc)count, &done);
  wait_for_count(&done, 1);
}

static void
set_up(Fixture *f, gconstpointer data)
{
  set_animations(TRUE);
  f->window = GTK_WINDOW(gtk_window_new());
  f->board = g_object_new(QD_TYPE_BOARD, NULL);
  f->phases_seen = g_ptr_array_new();
  g_object_add_weak_pointer(G_OBJECT(f->board), (gpointer *)&f->board);
  g_signal_connect_swapped(f->board, "idle", G_CALLBACK(count), &f->n_idles);
  g_signal_connect_swapped(f->board, "phase", G_CALLBACK(g_ptr_array_add), f->phases_seen);
  gtk_window_set_child(f->window, GTK_WIDGET(f->board));
  gtk_window_set_decorated(f->window, FALSE);
  gtk_window_set_default_size(f->window, 424, 324);
  gtk_window_present(f->window);
  g_signal_connect_swapped(gtk_widget_get_frame_clock(GTK_WIDGET(f->window)), "after-paint",
                           G_CALLBACK(count), &f->n_frames);
  while (gtk_widget_get_width(GTK_WIDGET(f->board)) == 0)
    g_main_context_iteration(NULL, TRUE);
}

static void
tear_down(Fixture *f, gconstpointer data)
{
  g_signal_handlers_disconnect_by_data(gtk_widget_get_frame_clock(GTK_WIDGET(f->window)),
                                       &f->n_frames);
  gtk_window_set_child(f->window, NULL);
  gtk_window_destroy(f->window);
  run_for(20);
  g_assert_null(f->board);
  g_ptr_array_unref(f->phases_seen);
}

static void
show_and_settle(Fixture *f, const QdState *state)
{
  qd_board_set_state(f->board, state, NULL);
  wait_for_count(&f->n_frames, f->n_frames + 1);
  wait_for_count(&f->n_idles, 1);
  f->n_idles = 0;
}

/* Shows a Match board, and plays a move on it. Returns the move's phases. */
static GPtrArray *
start_cascade(Fixture *f)
{
  QdRecipe recipe = qd_recipe_default(qd_games_find("match"), 1);
  g_autoptr(QdLevel) level = qd_level_new(recipe.rules, recipe.width, recipe.height);
  GPtrArray *phases = qd_phases_new();

  recipe.rules->design->clear(level);

  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(GArray) moves = qd_state_list_moves(start);
  g_autoptr(QdState) next = qd_state_apply(start, g_array_index(moves, QdMove, 0), phases);

  g_assert_cmpuint(phases->len, >=, 3);
  show_and_settle(f, start);
  qd_board_set_state(f->board, next, phases);
  g_assert_cmpint(f->n_idles, ==, 0);
  return phases;
}

static void
test_phases(Fixture *f, gconstpointer animate)
{
  set_animations(animate != NULL);
  qd_board_set_speed(f->board, 4);

  g_autoptr(GPtrArray) phases = start_cascade(f);

  g_assert_cmpint(qd_board_is_animating(f->board), ==, animate != NULL);
  wait_for_count(&f->n_idles, 1);
  g_assert_false(qd_board_is_animating(f->board));
  g_assert_cmpmem(f->phases_seen->pdata, f->phases_seen->len * sizeof(gpointer), phases->pdata,
                  phases->len * sizeof(gpointer));
}

static void
test_finish(Fixture *f, gconstpointer data)
{
  g_autoptr(GPtrArray) phases = start_cascade(f);

  qd_board_finish_animation(f->board);
  g_assert_false(qd_board_is_animating(f->board));
  run_for(100);
  wait_for_count(&f->n_idles, 1);
  g_assert_cmpint(f->n_idles, ==, 1);
  g_assert_cmpuint(f->phases_seen->len, ==, 1);
}

static void
test_destroyed_while_animating(Fixture *f, gconstpointer data)
{
  g_autoptr(GPtrArray) phases = start_cascade(f);

  /* tear_down() checks that it goes. */
  g_assert_true(qd_board_is_animating(f->board));
}

static void
test_transitions(Fixture *f, gconstpointer data)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 / 2 3"), other = qd_level_copy(level);
  g_autoptr(QdState) start = qd_state_new(level), moved = test_play(level, "2");
  g_autoptr(QdState) elsewhere = test_play(other, "2");

  show_and_settle(f, moved);
  qd_board_set_state(f->board, moved, NULL);
  g_assert_false(qd_board_is_animating(f->board));
  qd_board_set_state(f->board, start, NULL);
  g_assert_true(qd_board_is_animating(f->board));
  qd_board_set_state(f->board, elsewhere, NULL);
  g_assert_false(qd_board_is_animating(f->board));
}

/* A clock that never stopped would never give the stretch without frames that ends this test. */
static void
test_comes_to_rest(Fixture *f, gconstpointer data)
{
  g_autoptr(GPtrArray) phases = start_cascade(f);
  g_autoptr(GArray) hint = qd_points_new();
  int stretches = 0;

  g_array_append_val(hint, ((QdPoint){ 1, 1 }));
  qd_board_set_marks(f->board, QD_MARK_HINT, hint);
  qd_board_refuse(f->board, &(QdInput){ QD_INPUT_CELL });
  wait_for_count(&f->n_idles, 1);
  do {
    g_assert_cmpint(stretches++, <, 60);
    f->n_frames = 0;
    run_for(300);
  } while (f->n_frames > 0);
}

static void
test_geometry(Fixture *f, gconstpointer data)
{
  g_autoptr(QdLevel) level = qd_level_new(qd_games_find("lights"), 20, 10);
  g_autoptr(QdState) state = qd_state_new(level);

  gtk_widget_set_direction(GTK_WIDGET(f->board), GTK_TEXT_DIR_RTL);
  show_and_settle(f, state);

  graphene_rect_t first = qd_board_get_cell_bounds(f->board, (QdPoint){ 0, 0 });

  g_assert_true(graphene_rect_equal(&first, &GRAPHENE_RECT_INIT(12, 62, 20, 20)));

  qd_board_set_zoom(f->board, 2);
  first = qd_board_get_cell_bounds(f->board, (QdPoint){ 10, 5 });
  g_assert_true(graphene_rect_equal(&first, &GRAPHENE_RECT_INIT(212, 162, 40, 40)));

  /* A hint scrolls into view, and a new draft of the same size keeps the zoom. */
  g_autoptr(GArray) hint = qd_points_new();

  g_array_append_val(hint, ((QdPoint){ 19, 9 }));
  qd_board_set_marks(f->board, QD_MARK_HINT, hint);
  qd_board_set_draft(f->board, level);
  first = qd_board_get_cell_bounds(f->board, (QdPoint){ 19, 9 });
  g_assert_true(graphene_rect_equal(&first, &GRAPHENE_RECT_INIT(372, 244, 40, 40)));

  g_autoptr(QdLevel) small = test_level("flood", "1 2");

  qd_board_set_cursor(f->board, (QdPoint){ 19, 9 });
  qd_board_set_draft(f->board, small);
  g_assert_cmpfloat(f->board->zoom, ==, 1);
  g_assert_true(qd_point_equal(f->board->cursor, (QdPoint){ 1, 0 }));
}

static void
test_outer_holes(Fixture *f, gconstpointer data)
{
  g_autoptr(QdLevel) level = test_level("lights", ". . . . . / . . . . . / . 1 0 1 1");
  g_autoptr(QdState) state = qd_state_new(level);

  show_and_settle(f, state);

  graphene_rect_t first = qd_board_get_cell_bounds(f->board, (QdPoint){ 1, 2 });

  g_assert_true(graphene_rect_equal(&first, &GRAPHENE_RECT_INIT(12, 112, 100, 100)));
  g_assert_true(qd_point_equal(f->board->cursor, (QdPoint){ 1, 2 }));

  qd_board_set_draft(f->board, level);
  wait_for_count(&f->n_frames, f->n_frames + 1);
  first = qd_board_get_cell_bounds(f->board, (QdPoint){ 0, 0 });
  g_assert_true(graphene_rect_equal(&first, &GRAPHENE_RECT_INIT(12, 42, 80, 80)));
}

static void
test_thumbnail(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "1 1 / 9 3");
  g_autoptr(GdkPaintable) thumbnail = qd_thumbnail_new_for_level(level);
  int n_changes = 0;

  g_signal_connect_swapped(thumbnail, "invalidate-contents", G_CALLBACK(count), &n_changes);
  g_settings_set_boolean(qd_settings(), "show-symbols", TRUE);
  run_for(10);
  g_assert_cmpint(n_changes, ==, 0);

  for (int side = 3; side < 200; side *= 3) {
    GtkSnapshot *snapshot = gtk_snapshot_new();
    graphene_rect_t bounds;

    gdk_paintable_snapshot(thumbnail, snapshot, side, side);

    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);

    gsk_render_node_get_bounds(node, &bounds);
    gsk_render_node_unref(node);
    g_assert_cmpfloat(bounds.size.width, <=, side);
    g_assert_cmpfloat(bounds.size.width, >, 0.8 * side);
  }
  g_settings_reset(qd_settings(), "show-symbols");
  wait_for_count(&n_changes, 1);
}

int
main(int argc, char **argv)
{
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add("/board/phases", Fixture, "animated", set_up, test_phases, tear_down);
  g_test_add("/board/phases-without-animation", Fixture, NULL, set_up, test_phases, tear_down);
  g_test_add("/board/finish", Fixture, NULL, set_up, test_finish, tear_down);
  g_test_add("/board/destroyed-while-animating", Fixture, NULL, set_up,
             test_destroyed_while_animating, tear_down);
  g_test_add("/board/transitions", Fixture, NULL, set_up, test_transitions, tear_down);
  g_test_add("/board/comes-to-rest", Fixture, NULL, set_up, test_comes_to_rest, tear_down);
  g_test_add("/board/geometry", Fixture, NULL, set_up, test_geometry, tear_down);
  g_test_add("/board/outer-holes", Fixture, NULL, set_up, test_outer_holes, tear_down);
  g_test_add_func("/board/thumbnail", test_thumbnail);
  return g_test_run();
}

/* How long the board takes to build a frame, in CPU time, while it animates real moves in a real
 * window. Sprites that a move needs for the first time are counted; rendering the nodes is not.
 *
 * usage: GSETTINGS_SCHEMA_DIR=BUILD/data tests/gui/session BUILD/tests/bench/bench-frames [GAME] */
#include <adwaita.h>
#include <time.h>

#include "games/registry.h"
#include "ui/board/board.h"
#include "ui/common/settings.h"
#include "ui/painters/pictures.h"

#define WINDOW_SIDE 900
#define ENOUGH_FRAMES 100
#define SIXTY_HERTZ_MS (1000.0 / 60)

typedef struct {
  const char *game;
  int side;
  gboolean symbols;
  gboolean picture;
} Case;

static const Case cases[] = {
  { "flood", 20 },  { "flood", 20, TRUE }, { "flood", 64 }, { "flood", 64, TRUE },
  { "lights", 20 }, { "lights", 32 },      { "slide", 20 }, { "slide", 20, FALSE, TRUE },
  { "match", 16 },
};

static void (*build_frame)(GtkWidget *, GtkSnapshot *);
static GArray *times;

static double
cpu_milliseconds(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void
time_frame(GtkWidget *board, GtkSnapshot *snapshot)
{
  double start = cpu_milliseconds();

  build_frame(board, snapshot);

  double spent = cpu_milliseconds() - start;

  g_array_append_val(times, spent);
}

static void
show(QdBoard *board, const QdState *state, GPtrArray *phases)
{
  guint n_frames = times->len;

  qd_board_set_state(board, state, phases);
  while (times->len == n_frames || qd_board_is_animating(board))
    g_main_context_iteration(NULL, TRUE);
}

static int
compare_times(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
percentile(int percent)
{
  return g_array_index(times, double, (times->len - 1) * (guint)percent / 100);
}

/* Plays the start of a generated level's proof, and then jumps to its middle and back. */
static void
run(QdBoard *board, const Case *c)
{
  QdRecipe recipe = qd_recipe_default(qd_games_find(c->game), 1);

  recipe.width = recipe.height = c->side;

  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
  g_autoptr(QdState) start = qd_state_new(level), state = qd_state_ref(start);
  g_autoptr(GdkTexture) picture =
      c->picture ? qd_picture_render("balloons", QD_PICTURE_SIZE) : NULL;
  const QdMove *moves = (const QdMove *)(gpointer)level->proof->data;
  g_autoptr(QdState) middle = qd_state_replay(start, moves, level->proof->len / 2);

  g_settings_set_boolean(qd_settings(), "show-symbols", c->symbols);
  qd_board_set_picture(board, picture);
  g_array_set_size(times, 0);
  show(board, start, NULL);

  double first = g_array_index(times, double, 0);

  g_array_set_size(times, 0);
  for (guint i = 0; i < level->proof->len && times->len < ENOUGH_FRAMES; i++) {
    g_autoptr(GPtrArray) phases = qd_phases_new();
    g_autoptr(QdState) previous = state;

    state = qd_state_apply(previous, moves[i], phases);
    show(board, state, phases);
  }
  show(board, middle, NULL);
  show(board, start, NULL);

  g_array_sort(times, compare_times);
  g_print("%-6s %2d×%-2d %-8s %6u %7.2f %7.2f %7.2f %7.2f %7.1f%%\n", c->game, c->side, c->side,
          c->symbols   ? "symbols"
          : c->picture ? "picture"
                       : "",
          times->len, percentile(50), percentile(95), percentile(100), first,
          100 * percentile(50) / SIXTY_HERTZ_MS);
}

int
main(int argc, char **argv)
{
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  adw_init();
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);

  GtkWidget *board = g_object_new(QD_TYPE_BOARD, NULL);
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", board, "default-width", WINDOW_SIDE,
                                   "default-height", WINDOW_SIDE, NULL);

  times = g_array_new(FALSE, FALSE, sizeof(double));
  build_frame = GTK_WIDGET_GET_CLASS(board)->snapshot;
  GTK_WIDGET_GET_CLASS(board)->snapshot = time_frame;
  gtk_window_present(window);
  show(QD_BOARD(board), NULL, NULL);

  g_print("%-21s %6s %7s %7s %7s %7s %8s\n", "milliseconds", "frames", "median", "95%", "worst",
          "first", "of 60 Hz");
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    if (argc < 2 || g_str_equal(argv[1], cases[i].game))
      run(QD_BOARD(board), &cases[i]);
  gtk_window_destroy(window);
  return 0;
}

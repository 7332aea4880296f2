/* What opening and leaving My Levels costs with few packs and with many, in CPU time, in the real
 * window. The two take turns. Exits with 1 if the many take more than twice as long.
 *
 * usage: GSETTINGS_SCHEMA_DIR=BUILD/data tests/gui/session BUILD/tests/bench/bench-library FOLDER
 */
#include <time.h>

#include "ui/app/style.h"
#include "ui/app/window.h"
#include "ui/common/settings.h"

#define N_ROUNDS 9
#define N_SETTLING_FRAMES 3
#define TARGET_RATIO 2

typedef struct {
  guint n_packs;
  QdWindow *window;
  double opening[N_ROUNDS];
  double leaving[N_ROUNDS];
} Side;

static double
cpu_milliseconds(void)
{
  struct timespec now;

  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static gboolean
count_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer n_frames)
{
  return ++*(int *)n_frames < N_SETTLING_FRAMES;
}

static void
settle(QdWindow *window)
{
  int n_frames = 0;

  gtk_widget_add_tick_callback(GTK_WIDGET(window), count_frame, &n_frames, NULL);
  while (n_frames < N_SETTLING_FRAMES || g_main_context_pending(NULL))
    g_main_context_iteration(NULL, TRUE);
}

static double
time_action(QdWindow *window, const char *action)
{
  QdPage *before = qd_navigation_get_top(qd_window_get_navigation(window));
  double start = cpu_milliseconds();

  gtk_widget_activate_action(GTK_WIDGET(window), action, NULL);
  settle(window);
  g_assert(qd_navigation_get_top(qd_window_get_navigation(window)) != before);
  return cpu_milliseconds() - start;
}

static void
write_packs(const char *folder, guint n_packs)
{
  g_autofree char *packs = g_build_filename(folder, "packs", NULL);

  g_mkdir_with_parents(packs, 0700);
  for (guint i = 0; i < n_packs; i++) {
    g_autofree char *path = g_strdup_printf("%s/%u.quadrille", packs, i);
    g_autofree char *text = g_strdup_printf(
        "{\"format\": \"quadrille-pack\", \"version\": 1, \"id\": \"%u\", \"title\": \"Pack %u\", "
        "\"author\": \"Author\", \"levels\": [{\"game\": \"flood\", \"board\": [\"1 2 3\", \"3 1 2\"]}]}",
        i, i);

    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  }
}

static void
open_window(Side *side, const char *parent)
{
  g_autofree char *folder = g_strdup_printf("%s/%u", parent, side->n_packs);

  write_packs(folder, side->n_packs);

  g_autoptr(QdStore) store = qd_store_new(folder);
  g_autoptr(QdLobby) lobby = qd_lobby_new(store, qd_settings());
  QdLibrary *library = qd_store_get_library(store);

  side->window = qd_window_new(NULL, lobby);
  gtk_window_present(GTK_WINDOW(side->window));
  while (qd_library_is_loading(library))
    g_main_context_iteration(NULL, TRUE);
  g_assert(g_list_model_get_n_items(qd_library_get_mine(library)) == side->n_packs);
  settle(side->window);
}

static int
compare_times(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
median(double *times)
{
  qsort(times, N_ROUNDS, sizeof *times, compare_times);
  return times[N_ROUNDS / 2];
}

static gboolean
report(const char *what, double *few, double *many)
{
  double ratio = median(many) / median(few);

  g_print("%-8s %9.1f %12.1f %6.2f\n", what, median(few), median(many), ratio);
  return ratio <= TARGET_RATIO;
}

int
main(int argc, char **argv)
{
  Side sides[] = { { 30 }, { 3000 } };

  if (argc != 2) {
    g_printerr("Usage: bench-library EMPTY_FOLDER\n");
    return 2;
  }
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  adw_init();
  qd_style_load();
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  for (int i = 0; i < 2; i++)
    open_window(&sides[i], argv[1]);
  for (int i = 0; i < 2 * N_ROUNDS; i++) {
    Side *side = &sides[i % 2];

    gtk_window_present(GTK_WINDOW(side->window));
    settle(side->window);
    side->opening[i / 2] = time_action(side->window, "win.show-library");
    side->leaving[i / 2] = time_action(side->window, "win.back");
  }
  g_print("CPU ms    30 packs  3,000 packs  ratio\n");

  gboolean opens = report("opening", sides[0].opening, sides[1].opening);
  gboolean leaves = report("leaving", sides[0].leaving, sides[1].leaving);

  return opens && leaves ? 0 : 1;
}

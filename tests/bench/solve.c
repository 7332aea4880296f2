/* Times a game's solver on sets of boards, checks each answer, and compares it with a peer.
 *
 * A set is DATA/GAME/NAME.ids, in any format that Quadrille opens, with the known length of each
 * board on the same line of NAME.optimal or NAME.best-known. Flood's “anywhere” boards are in
 * NAME.txt instead, each as its width and its digits. Each set is solved in a process of its own,
 * so that its peak memory is its own too. */
#include <locale.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#include "formats/import.h"
#include "games/flood/flood.h"
#include "games/registry.h"
#include "peer.h"

static char *data_folder;
static char **set_names;
static char *size_text;
static int n_colours;
static gboolean anywhere;
static int max_boards;
static int n_skipped;
static int megabytes;
static gboolean verbose;
static char *peer_command;
static char *peer_format;
static QdBudget budget = { .seconds = 60, .threads = 1, .wait_for_tables = TRUE };

static const GOptionEntry entries[] = {
  { "data", 0, 0, G_OPTION_ARG_FILENAME, &data_folder, "Read the sets in DIR/GAME", "DIR" },
  { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &set_names, "Only this set; may be repeated", "NAME" },
  { "size", 0, 0, G_OPTION_ARG_STRING, &size_text, "The size of seeded boards", "WxH" },
  { "colors", 0, 0, G_OPTION_ARG_INT, &n_colours, "The colours of seeded boards", "N" },
  { "anywhere", 0, 0, G_OPTION_ARG_NONE, &anywhere, "Flood with the rule “anywhere”", NULL },
  { "count", 0, 0, G_OPTION_ARG_INT, &max_boards, "At most so many boards (100 if seeded)", "N" },
  { "skip", 0, 0, G_OPTION_ARG_INT, &n_skipped, "Leave out the first boards of a set", "N" },
  { "fast", 0, 0, G_OPTION_ARG_NONE, &budget.fast, "Skip the proof", NULL },
  { "time-limit", 0, 0, G_OPTION_ARG_DOUBLE, &budget.seconds, "For each board (60)", "SECONDS" },
  { "threads", 0, 0, G_OPTION_ARG_INT, &budget.threads, "Threads (1)", "N" },
  { "memory", 0, 0, G_OPTION_ARG_INT, &megabytes, "The solver's memory budget (512)", "MB" },
  { "verbose", 0, 0, G_OPTION_ARG_NONE, &verbose, "Print a line for each board", NULL },
  { "peer", 0, 0, G_OPTION_ARG_STRING, &peer_command,
    "A shell command; it gets the boards in the file {} and on standard input", "COMMAND" },
  { "peer-format", 0, 0, G_OPTION_ARG_STRING, &peer_format,
    "A board a line, as “digits” (the default), “sized”, “numbers” or “rows”", "FORMAT" },
  { NULL },
};

typedef struct {
  GPtrArray *levels; /* QdLevel */
  GArray *known;     /* int, for each level; or empty */
  gboolean known_is_optimal;
} Set;

typedef struct {
  GArray *seconds;
  int n_proved;
  int n_wrong;
  int n_shorter;
  long n_moves;
  long n_known_moves;
  long bounds;
} Tally;

static gboolean
read_lengths(Set *set, const char *stem, const char *suffix)
{
  g_autofree char *path = g_strconcat(stem, suffix, NULL);
  g_autofree char *text = NULL;

  if (!g_file_get_contents(path, &text, NULL, NULL))
    return FALSE;
  for (char *at = text, *end;; at = end) {
    int length = (int)strtol(at, &end, 10);

    if (end == at)
      return TRUE;
    g_array_append_val(set->known, length);
  }
}

static const char *
boards_suffix(void)
{
  return anywhere ? ".txt" : ".ids";
}

static GPtrArray *
read_anywhere_boards(const QdRules *rules, const char *path, GError **error)
{
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_unref);
  g_autofree char *text = NULL;

  if (!g_file_get_contents(path, &text, NULL, error))
    return NULL;

  g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);

  for (char **line = lines; *line; line++) {
    char *digits;
    int width = (int)strtol(*line, &digits, 10), n_cells = (int)strlen(g_strstrip(digits));
    int height = width > 0 && n_cells % width == 0 ? n_cells / width : 0;

    if (!qd_rules_check_size(rules, width, height, error))
      return NULL;

    QdLevel *level = qd_level_new(rules, width, height);

    g_ptr_array_add(levels, level);
    level->options[QD_FLOOD_OPTION_ANYWHERE] = TRUE;
    for (int i = 0; i < n_cells; i++)
      level->cells[i] = digits[i] - '0';
    if (!qd_level_validate(level, error))
      return NULL;
  }
  return g_steal_pointer(&levels);
}

static GPtrArray *
read_boards(const QdRules *rules, const char *stem, GError **error)
{
  g_autofree char *path = g_strconcat(stem, boards_suffix(), NULL);

  if (anywhere)
    return read_anywhere_boards(rules, path, error);

  g_autofree char *text = NULL;
  gsize size = 0;

  if (!g_file_get_contents(path, &text, &size, error))
    return NULL;

  g_autoptr(QdImport) import = qd_import(text, size, QD_READ_STRICT, error);

  return import ? g_ptr_array_ref(import->pack->levels) : NULL;
}

static gboolean
read_set(Set *set, const QdRules *rules, const char *name, GError **error)
{
  g_autofree char *stem = g_build_filename(data_folder, rules->id, name, NULL);
  g_autoptr(GPtrArray) boards = read_boards(rules, stem, error);

  if (!boards)
    return FALSE;
  set->known_is_optimal = read_lengths(set, stem, ".optimal");
  if ((set->known_is_optimal || read_lengths(set, stem, ".best-known")) &&
      set->known->len != boards->len) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%u boards, but %u known lengths",
                boards->len, set->known->len);
    return FALSE;
  }
  for (guint i = MAX(n_skipped, 0); i < boards->len; i++) {
    if (max_boards <= 0 || (int)set->levels->len < max_boards)
      g_ptr_array_add(set->levels, qd_level_ref(boards->pdata[i]));
  }
  g_array_remove_range(set->known, 0, MIN((guint)MAX(n_skipped, 0), set->known->len));
  return TRUE;
}

static gboolean
make_set(Set *set, const QdRules *rules, GError **error)
{
  QdRecipe recipe = qd_recipe_default(rules, 0);
  int colours_knob = qd_option_find(rules->knobs, rules->n_knobs, "colors");

  if (size_text) {
    char *end;

    recipe.width = (int)strtol(size_text, &end, 10);
    recipe.height = *end == 'x' ? (int)strtol(end + 1, NULL, 10) : recipe.width;
  }
  if (n_colours && colours_knob >= 0)
    recipe.knobs[colours_knob] = n_colours;
  if (anywhere)
    recipe.knobs[qd_option_find(rules->knobs, rules->n_knobs, "anywhere")] = TRUE;
  for (int i = 0; i < (max_boards > 0 ? max_boards : 100); i++) {
    recipe.seed = n_skipped + i + 1;

    QdLevel *level = qd_generate(&recipe, &(QdBudget){ 0 }, error);

    if (!level)
      return FALSE;
    g_ptr_array_add(set->levels, level);
  }
  return TRUE;
}

/* What is wrong with the answer, or NULL. */
static const char *
find_fault(const Set *set, guint index, const QdState *start, const QdAnswer *answer)
{
  const GArray *moves = answer->moves;
  g_autoptr(QdState) end = qd_state_replay(start, (const QdMove *)moves->data, moves->len);

  if (!qd_answer_wins(answer) || !end || end->level->rules->status(end) != QD_STATUS_WON)
    return "no winning line";
  if (set->known->len == 0)
    return NULL;
  if (answer->lower_bound > g_array_index(set->known, int, index))
    return "the lower bound is above a known length";
  if (set->known_is_optimal && (int)moves->len < g_array_index(set->known, int, index))
    return "shorter than the known optimum";
  return NULL;
}

static void
solve_board(const Set *set, guint index, Tally *tally)
{
  g_autoptr(QdState) start = qd_state_new(set->levels->pdata[index]);
  clock_t began = clock();
  g_autoptr(QdAnswer) answer = qd_solve(start, &budget, NULL, NULL, NULL);
  double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
  const char *fault = find_fault(set, index, start, answer);
  int known = set->known->len ? g_array_index(set->known, int, index) : 0;

  g_array_append_val(tally->seconds, seconds);
  tally->n_proved += answer->verdict == QD_VERDICT_OPTIMAL;
  tally->n_wrong += fault != NULL;
  tally->n_shorter += !fault && (int)answer->moves->len < known;
  tally->n_moves += answer->moves->len;
  tally->n_known_moves += known;
  tally->bounds += answer->lower_bound;
  if (verbose || fault) {
    g_print("  board %u: %u moves, at least %d, known %d, %.4f s%s%s\n", n_skipped + index + 1,
            answer->moves->len, answer->lower_bound, known, seconds, fault ? "; WRONG: " : "",
            fault ? fault : "");
  }
}

static int
compare_seconds(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Returns the total time. */
static double
print_tally(const Set *set, const Tally *tally)
{
  const double *seconds = (const double *)tally->seconds->data;
  guint n = tally->seconds->len;
  struct rusage usage;
  double total = 0;

  g_array_sort(tally->seconds, compare_seconds);
  for (guint i = 0; i < n; i++)
    total += seconds[i];
  getrusage(RUSAGE_SELF, &usage);
  g_print("  %u boards, %d proved optimal, %d wrong\n", n, tally->n_proved, tally->n_wrong);
  g_print("  moves: %ld (mean %.2f); lower bounds: %ld\n", tally->n_moves,
          (double)tally->n_moves / n, tally->bounds);
  if (tally->n_known_moves > 0) {
    g_print("  %s: %ld (ours %+.2f%%), beaten on %d boards\n",
            set->known_is_optimal ? "optimal" : "best known", tally->n_known_moves,
            100.0 * (tally->n_moves - tally->n_known_moves) / tally->n_known_moves,
            tally->n_shorter);
  }
  g_print("  CPU: %.3f s, median %.3f ms, worst %.3f ms; peak memory %.1f MB\n", total,
          1e3 * seconds[n / 2], 1e3 * seconds[n - 1], usage.ru_maxrss / 1024.0);
  return total;
}

/* Loads or builds whatever tables the solver needs, off the clock. */
static void
warm_up(const QdLevel *level)
{
  g_autoptr(QdState) start = qd_state_new(level);
  QdBudget brief = budget;

  brief.seconds = 0.01;
  qd_answer_unref(qd_solve(start, &brief, NULL, NULL, NULL));
}

/* Returns an exit code. @name is NULL for seeded boards. */
static int
run_set(const QdRules *rules, const char *name)
{
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_unref);
  g_autoptr(GArray) known = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GError) error = NULL;
  Set set = { levels, known };
  Tally tally = { seconds };
  PeerCost peer = { 0 };

  g_print("%s, %s\n", rules->id, name ? name : "seeded boards");
  if (!(name ? read_set(&set, rules, name, &error) : make_set(&set, rules, &error)) ||
      levels->len == 0 ||
      (peer_command && !peer_run(peer_command, peer_format, levels, &peer, &error))) {
    g_printerr("%s\n", error ? error->message : "No boards");
    return 2;
  }
  warm_up(levels->pdata[0]);
  for (guint i = 0; i < levels->len; i++)
    solve_board(&set, i, &tally);

  double total = print_tally(&set, &tally);

  if (peer_command) {
    g_print("  peer: %.3f s, peak memory %.1f MB; we are %.1f times as fast\n", peer.seconds,
            peer.megabytes, peer.seconds / total);
  }
  return tally.n_wrong > 0;
}

static int
run_set_apart(const QdRules *rules, const char *name)
{
  int status = 0;
  pid_t child = fork();

  if (child == 0)
    _exit(run_set(rules, name));
  return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status)
                                                                               : 2;
}

static char **
list_sets(const QdRules *rules, GError **error)
{
  g_autofree char *path = g_build_filename(data_folder, rules->id, NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, error);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    if (g_str_has_suffix(name, boards_suffix())) {
      g_autofree char *stem = g_strndup(name, strlen(name) - strlen(boards_suffix()));

      g_strv_builder_add(names, stem);
    }
  }
  return folder ? g_strv_builder_end(names) : NULL;
}

int
main(int argc, char **argv)
{
  g_autoptr(GOptionContext) context = g_option_context_new("GAME");
  g_autoptr(GError) error = NULL;
  const QdRules *rules = NULL;
  int worst = 0;

  (void)setlocale(LC_CTYPE, "");
  g_option_context_add_main_entries(context, entries, NULL);
  if (g_option_context_parse(context, &argc, &argv, &error) && argc == 2)
    rules = qd_games_find(argv[1]);
  if (rules && data_folder && !set_names)
    set_names = list_sets(rules, &error);
  if (!rules || error || (anywhere && rules != &qd_flood_rules)) {
    g_printerr("%s\n", error ? error->message : "Name one game; see --help");
    return 2;
  }
  budget.memory = (gsize)MAX(megabytes, 0) << 20;
  if (!data_folder)
    return run_set(rules, NULL);
  for (char **name = set_names; *name; name++) {
    int status = run_set_apart(rules, *name);

    worst = MAX(worst, status);
  }
  return worst;
}

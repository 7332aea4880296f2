#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/cli.h"

#define DEFAULT_SECONDS 10
#define MAX_THREADS 1024

typedef struct {
  gboolean json;
  gboolean pack;
  gboolean resume;
  gboolean gap_moves;
  gboolean name_inputs;
  QdBudget budget;
} Settings;

/* The answer's moves in the notation that was asked for. */
static GArray *
get_moves(const Settings *settings, const QdRules *rules, const QdAnswer *answer)
{
  return settings->gap_moves && qd_plain_has_gap_moves(rules) ? qd_plain_mirror_moves(answer->moves)
                                                              : g_array_ref(answer->moves);
}

static void
print_json(const Settings *settings, const QdLevel *level, const QdAnswer *answer)
{
  const QdRules *rules = level->rules;
  gboolean keeps_score = qd_level_get_ranking(level)->keeps_score;
  g_autoptr(JsonObject) object = json_object_new();
  g_autoptr(GArray) moves = get_moves(settings, rules, answer);

  json_object_set_string_member(object, "game", rules->id);
  json_object_set_string_member(object, "status", qd_cli_name_verdict(answer->verdict));
  if (qd_answer_wins(answer) || keeps_score) {
    json_object_set_int_member(object, "length", answer->moves->len);
    json_object_set_array_member(object, "moves", qd_cli_list_moves(rules, moves));
  }
  if (keeps_score)
    json_object_set_int_member(object, "score", answer->score);
  else if (answer->verdict == QD_VERDICT_UNKNOWN || answer->verdict == QD_VERDICT_SOLVED)
    json_object_set_int_member(object, "lower_bound", answer->lower_bound);
  if (answer->reason)
    json_object_set_string_member(object, "reason", answer->reason);
  qd_cli_print_json(object);
}

static char *
describe_answer(const QdLevel *level, const QdAnswer *answer)
{
  guint length = answer->moves->len;

  if (answer->verdict == QD_VERDICT_UNSOLVABLE)
    return g_strdup_printf(_("unsolvable: %s"), answer->reason);
  if (qd_level_get_ranking(level)->keeps_score)
    return g_strdup_printf(qd_answer_wins(answer)
                               ? ngettext("won in %u move, with a score of %d",
                                          "won in %u moves, with a score of %d", length)
                               : ngettext("no win found; the best line has %u move and scores %d",
                                          "no win found; the best line has %u moves and scores %d",
                                          length),
                           length, answer->score);
  if (answer->verdict == QD_VERDICT_OPTIMAL)
    return g_strdup_printf(ngettext("%u move, optimal", "%u moves, optimal", length), length);
  if (answer->verdict == QD_VERDICT_SOLVED)
    return g_strdup_printf(ngettext("%u move, best known (lower bound %d)",
                                    "%u moves, best known (lower bound %d)", length),
                           length, answer->lower_bound);
  return g_strdup(_("no solution found in the time and memory allowed"));
}

static void
print_answer(const Settings *settings, const char *name, const QdLevel *level,
             const QdAnswer *answer)
{
  g_autofree char *description = describe_answer(level, answer);
  g_autoptr(GArray) line = get_moves(settings, level->rules, answer);
  g_autofree char *moves = qd_moves_to_text(level->rules, line);

  g_print("%s: %s\n", name, description);
  if (*moves)
    g_print("  %s\n", moves);
  if (*moves && qd_plain_has_gap_moves(level->rules))
    g_print("  %s\n", qd_cli_explain_letters(settings->gap_moves));
}

/* A claim of optimality that this search could not settle either way stays. */
static void
record_answer(QdPackData *pack, guint index, const QdAnswer *answer)
{
  g_autoptr(QdLevel) old = g_ptr_array_index(pack->levels, index);
  QdLevel *level = qd_level_copy(old);

  qd_level_take_answer(level, answer);
  level->par_is_optimal |= old->par_is_optimal && old->par == level->par;
  g_ptr_array_index(pack->levels, index) = level;
}

/* The aim is the game's, whatever a level's stars count: in Match, the highest score. */
static QdAnswer *
find_best_line(const Settings *settings, const QdState *state)
{
  QdBudget budget = settings->budget;

  budget.ranking = state->level->rules->ranking;
  return qd_solve(state, &budget, state->level->proof, NULL, NULL);
}

static void
solve_level(const Settings *settings, const char *input, QdImport *import, guint index)
{
  g_autoptr(QdState) state = qd_cli_get_position(import, index, settings->resume);
  const QdLevel *level = state->level;
  g_autoptr(QdAnswer) answer = find_best_line(settings, state);
  g_autofree char *name = qd_cli_name_level(import->pack, index);

  if (settings->json) {
    print_json(settings, level, answer);
  } else if (!settings->pack) {
    print_answer(settings, name, level, answer);
  } else if (qd_answer_wins(answer)) {
    record_answer(import->pack, index, answer);
  } else {
    g_autofree char *description = describe_answer(level, answer);
    g_autofree char *message = g_strdup_printf("%s: %s", name, description);

    qd_cli_tell(input, message);
  }
  fflush(stdout);
}

static QdExit
solve_input(const Settings *settings, const char *input)
{
  g_autoptr(QdImport) import = qd_cli_import(input, QD_READ_STRICT);
  g_autofree char *name = qd_cli_name_input(input);

  if (!import)
    return QD_EXIT_TROUBLE;
  if (settings->name_inputs)
    g_print("%s\n", name);
  for (guint i = 0; i < import->pack->levels->len; i++)
    solve_level(settings, input, import, i);
  return settings->pack ? qd_cli_print_pack(import->pack) : QD_EXIT_DONE;
}

static QdExit
run(const QdCommand *command, char **argv)
{
  Settings settings = { .budget.seconds = DEFAULT_SECONDS };
  g_autofree char *seconds = NULL;
  g_autofree char *threads = NULL;
  gint64 n_threads = g_get_num_processors();
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &settings.json, N_("Print one JSON object for each level") },
    { "pack", 0, 0, G_OPTION_ARG_NONE, &settings.pack,
      N_("Write the pack, with each level’s solution and par") },
    { "fast", 0, 0, G_OPTION_ARG_NONE, &settings.budget.fast,
      N_("Find a good solution, and skip the proof that it is the shortest") },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &seconds, N_("Time for each level (default: 10)"),
      N_("SECONDS") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads, N_("Threads to use (default: all cores)"),
      "N" },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &settings.resume,
      N_("Start from where a saved game stands") },
    { "gap-moves", 0, 0, G_OPTION_ARG_NONE, &settings.gap_moves,
      N_("In Slide, name where the gap goes, not the tile") },
    { NULL },
  };
  g_auto(GStrv) inputs = qd_cli_parse(command, entries, argv);
  QdExit status = QD_EXIT_DONE;

  if (!inputs || !qd_cli_parse_seconds(seconds, &settings.budget.seconds) ||
      !qd_cli_parse_int("threads", threads, 1, MAX_THREADS, &n_threads))
    return QD_EXIT_TROUBLE;
  if (settings.pack && (settings.json || settings.resume || inputs[1]))
    return qd_cli_fail(_("--pack takes one input, and neither --json nor --resume"));
  if (settings.pack && settings.gap_moves)
    return qd_cli_fail(_("A pack names where the tile goes, so --pack takes no --gap-moves"));

  settings.budget.threads = (int)n_threads;
  settings.budget.wait_for_tables = !settings.budget.fast;
  settings.name_inputs = inputs[1] && !settings.json;
  for (char **input = inputs; *input; input++) {
    QdExit outcome = solve_input(&settings, *input);

    status = MAX(status, outcome);
  }
  return status;
}

const QdCommand qd_solve_command = {
  "solve", N_("INPUT…"), N_("Solve each level"), 1, G_MAXINT, run, .reads_levels = TRUE,
};

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/cli.h"
#include "core/analysis.h"
#include "core/odds.h"

static void
add_win_rate(JsonObject *object, const QdWinRate *rate)
{
  JsonObject *estimate = json_object_new();

  json_object_set_double_member(estimate, "rate", rate->rate);
  json_object_set_double_member(estimate, "low", rate->low);
  json_object_set_double_member(estimate, "high", rate->high);
  json_object_set_int_member(estimate, "games", rate->n_games);
  json_object_set_object_member(object, "win_rate", estimate);
}

/* What is unknown, or has no meaning, is left out. */
static void
print_json(const QdLevel *level, const QdAnalysis *analysis)
{
  const QdAnswer *shortest = analysis->shortest;
  const QdSolutions *solutions = &analysis->solutions;
  g_autoptr(JsonObject) object = json_object_new();

  json_object_set_string_member(object, "game", level->rules->id);
  json_object_set_string_member(object, "status", qd_cli_name_verdict(shortest->verdict));
  if (shortest->reason)
    json_object_set_string_member(object, "reason", shortest->reason);
  if (qd_answer_wins(shortest)) {
    json_object_set_int_member(object, "par", shortest->moves->len);
    json_object_set_array_member(object, "moves", qd_cli_list_moves(level->rules, shortest->moves));
  }
  if (analysis->counted) {
    json_object_set_int_member(object, "solutions", solutions->lines->len);
    json_object_set_boolean_member(object, "solutions_exact", solutions->exact);
  }
  json_object_set_int_member(object, "first_moves", solutions->n_first_moves);
  if (analysis->counted && solutions->n_best_first_moves >= 0)
    json_object_set_int_member(object, "best_first_moves", solutions->n_best_first_moves);
  if (analysis->by_hand)
    json_object_set_int_member(object, "by_hand", analysis->by_hand->len);
  if (analysis->win_rate.n_games > 0)
    add_win_rate(object, &analysis->win_rate);
  if (analysis->difficulty >= 0)
    json_object_set_int_member(object, "difficulty", analysis->difficulty);
  qd_cli_print_json(object);
}

/* Takes @value; NULL is unknown. */
static void
print_figure(const char *label, char *value)
{
  g_print("  %s: %s\n", label, value ? value : _("unknown"));
  g_free(value);
}

static char *
describe_par(const QdAnswer *shortest)
{
  if (!qd_answer_wins(shortest))
    return NULL;
  return g_strdup_printf(shortest->verdict == QD_VERDICT_OPTIMAL ? _("%u, proved")
                                                                 : _("%u, best known"),
                         shortest->moves->len);
}

static void
print_solutions(const QdSolutions *solutions)
{
  print_figure(_("Solutions"),
               g_strdup_printf(solutions->exact ? "%u" : _("at least %u"), solutions->lines->len));
  print_figure(_("First moves that lead to one"),
               solutions->n_best_first_moves < 0
                   ? NULL
                   : g_strdup_printf(_("%d of %d"), solutions->n_best_first_moves,
                                     solutions->n_first_moves));
}

static void
print_text(const char *name, const QdLevel *level, const QdAnalysis *analysis)
{
  const QdWinRate *rate = &analysis->win_rate;

  g_print("%s\n", name);
  if (analysis->shortest->verdict == QD_VERDICT_UNSOLVABLE) {
    print_figure(_("Unsolvable"), g_strdup(analysis->shortest->reason));
    return;
  }
  print_figure(_("Par"), describe_par(analysis->shortest));
  if (!level->rules->method)
    return;
  if (analysis->counted)
    print_solutions(&analysis->solutions);
  print_figure(_("By hand"), analysis->by_hand ? g_strdup_printf("%u", analysis->by_hand->len)
                                               : g_strdup(_("no win found")));
  if (rate->n_games > 0)
    print_figure(_("Win rate"), g_strdup_printf(_("%.0f%% (%.0f%% to %.0f%%)"), 100 * rate->rate,
                                                100 * rate->low, 100 * rate->high));
  print_figure(_("Difficulty"),
               analysis->difficulty < 0
                   ? NULL
                   : g_strdup_printf(_("%d of 100 (a model’s estimate, not measured on people)"),
                                     analysis->difficulty));
}

/* The same games as the editor plays. */
static void
sharpen_win_rate(const QdLevel *level, QdAnalysis *analysis)
{
  g_autoptr(QdOdds) odds = qd_odds_new(qd_odds_choose_horizon(level));

  qd_odds_play(odds, level, QD_ODDS_MAX_GAMES, &(QdBudget){ 0 });
  analysis->win_rate = qd_odds_get_rate(odds, level->move_limit);
}

static QdExit
analyse_input(const char *input, const QdBudget *budget, gboolean json)
{
  g_autoptr(QdImport) import = qd_cli_import(input, QD_READ_STRICT);

  if (!import)
    return QD_EXIT_TROUBLE;
  for (guint i = 0; i < import->pack->levels->len; i++) {
    const QdLevel *level = import->pack->levels->pdata[i];
    g_autoptr(QdAnalysis) analysis = qd_analyse(level, budget);
    g_autofree char *name = qd_cli_name_level(import->pack, i);

    if (analysis->win_rate.n_games > 0 && qd_odds_suit(level->rules) && budget->seconds == 0)
      sharpen_win_rate(level, analysis);
    if (json)
      print_json(level, analysis);
    else
      print_text(name, level, analysis);
    fflush(stdout);
  }
  return QD_EXIT_DONE;
}

static QdExit
run(const QdCommand *command, char **argv)
{
  gboolean json = FALSE;
  g_autofree char *seconds = NULL;
  QdBudget budget = { .wait_for_tables = TRUE };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print one JSON object for each level") },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &seconds,
      N_("Time for each level (default: a fixed amount of work)"), N_("SECONDS") },
    { NULL },
  };
  g_auto(GStrv) inputs = qd_cli_parse(command, entries, argv);
  QdExit status = QD_EXIT_DONE;

  if (!inputs || !qd_cli_parse_seconds(seconds, &budget.seconds))
    return QD_EXIT_TROUBLE;
  for (char **input = inputs; *input; input++) {
    QdExit outcome = analyse_input(*input, &budget, json);

    status = MAX(status, outcome);
  }
  return status;
}

const QdCommand qd_analyse_command = {
  "analyse", N_("INPUT…"),         N_("Estimate what each level is like to play"), 1, G_MAXINT,
  run,       .reads_levels = TRUE,
};

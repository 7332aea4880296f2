#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/cli.h"

#define DEFAULT_SECONDS 0.1

typedef struct {
  QdBudget budget;
  gboolean require_proof;
  guint n_levels;
  guint n_faulty;
} Checker;

/* What is wrong with one level: translated phrases. */
typedef GPtrArray Faults;

G_GNUC_PRINTF(2, 3)
static void
add_fault(Faults *faults, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_ptr_array_add(faults, g_strdup_vprintf(format, args));
  va_end(args);
}

/* Whether @moves win, and within the limit. */
static gboolean
wins(const QdState *start, const GArray *moves)
{
  g_autoptr(QdState) end = qd_state_replay(start, (const QdMove *)moves->data, moves->len);

  return end && qd_state_status(end) == QD_STATUS_WON;
}

static void
check_proof(const QdState *start, Faults *faults)
{
  const QdLevel *level = start->level;
  g_autoptr(QdState) state = qd_state_copy(start);

  for (guint i = 0; i < level->proof->len; i++) {
    if (!qd_state_step(state, g_array_index(level->proof, QdMove, i), NULL)) {
      add_fault(faults, _("move %u of its solution is illegal"), i + 1);
      return;
    }
  }
  if (level->rules->status(state) != QD_STATUS_WON)
    add_fault(faults, _("its solution does not win"));
  else if (qd_state_status(state) != QD_STATUS_WON)
    add_fault(faults, _("its solution is longer than the move limit of %d"), level->move_limit);
}

static void
check_stars(const QdLevel *level, Faults *faults)
{
  const QdRanking *ranking = qd_level_get_ranking(level);

  for (int i = 1; level->has_stars && i < QD_N_STARS; i++) {
    if (!qd_ranking_reaches(ranking, level->stars[i], level->stars[i - 1])) {
      add_fault(faults, _("its star thresholds are out of order"));
      return;
    }
  }
}

static void
check_answer(const QdLevel *level, const QdAnswer *answer, Faults *faults)
{
  int length = (int)answer->moves->len;
  int least = answer->lower_bound;

  if (answer->verdict == QD_VERDICT_UNSOLVABLE) {
    add_fault(faults, _("unsolvable: %s"), answer->reason);
    return;
  }
  if (level->move_limit > 0 && least > level->move_limit)
    add_fault(faults,
              ngettext("it needs at least %d move, but the limit is %d",
                       "it needs at least %d moves, but the limit is %d", least),
              least, level->move_limit);
  if (level->par == QD_NO_PAR || !qd_level_get_ranking(level)->has_par)
    return;
  if (qd_answer_wins(answer) && length < level->par)
    add_fault(faults,
              ngettext("par is %d, but it can be won in %d move",
                       "par is %d, but it can be won in %d moves", length),
              level->par, length);
  else if (least > level->par)
    add_fault(faults,
              ngettext("par is %d, but it needs at least %d move",
                       "par is %d, but it needs at least %d moves", least),
              level->par, least);
  else if (level->move_limit > 0 && level->par > level->move_limit && least <= level->move_limit)
    add_fault(faults, _("par is %d, which is over the move limit of %d"), level->par,
              level->move_limit);
}

static char *
describe_sound_level(const QdState *start, const QdAnswer *answer)
{
  const QdLevel *level = start->level;
  int length = (int)answer->moves->len;

  if (!qd_answer_wins(answer) || !wins(start, answer->moves))
    return g_strdup(_("valid, but no win within the limit was found in the time allowed"));
  if (qd_level_get_ranking(level)->keeps_score)
    return g_strdup_printf(_("ok, won with a score of %d"), answer->score);
  if (level->par == QD_NO_PAR)
    return g_strdup_printf(
        ngettext("ok, won in %d move, no par", "ok, won in %d moves, no par", length), length);
  if (answer->verdict == QD_VERDICT_OPTIMAL)
    return g_strdup_printf(_("ok, par %d is optimal"), level->par);
  if (length == level->par)
    return g_strdup_printf(_("ok, par %d is the best known"), level->par);
  return g_strdup_printf(_("ok, par %d was neither reached nor refuted"), level->par);
}

/* Returns what to say if there is no fault. */
static char *
examine(const Checker *checker, const QdLevel *level, Faults *faults)
{
  g_autoptr(QdState) start = qd_state_new(level);
  QdBudget budget = checker->budget;

  if (level->rules->status(start) == QD_STATUS_WON) {
    add_fault(faults, _("it is already won"));
    return NULL;
  }
  if (level->proof)
    check_proof(start, faults);
  else if (checker->require_proof)
    add_fault(faults, _("it has no solution stored"));
  if (checker->require_proof && level->proof && level->par != QD_NO_PAR &&
      (int)level->proof->len > level->par)
    add_fault(faults, _("its solution is longer than par"));

  /* With no par to beat, a good proof settles it. */
  if (!qd_level_get_ranking(level)->has_par && level->proof && faults->len == 0)
    budget.nodes = 1;

  g_autoptr(QdAnswer) answer = qd_solve(start, &budget, level->proof, NULL, NULL);

  check_answer(level, answer, faults);
  check_stars(level, faults);
  return describe_sound_level(start, answer);
}

static void
check_level(Checker *checker, const char *input, const QdPackData *pack, guint index,
            GHashTable *ids)
{
  const QdLevel *level = g_ptr_array_index(pack->levels, index);
  g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *verdict = examine(checker, level, faults);
  g_autofree char *name = qd_cli_name_level(pack, index);

  if (level->id && !g_hash_table_add(ids, level->id))
    add_fault(faults, _("an earlier level has the same id, “%s”"), qd_excerpt(level->id).text);
  for (guint i = 0; i < faults->len; i++) {
    /* Translators: a file, a level, and what is wrong with it. */
    g_print(_("%s: %s: fault: %s\n"), input, name, (const char *)g_ptr_array_index(faults, i));
  }
  if (faults->len == 0)
    g_print("%s: %s: %s\n", input, name, verdict);
  checker->n_faulty += faults->len > 0;
  fflush(stdout);
}

/* The file is being checked, not what the import made of it. */
static void
undo_corrections(const QdImport *import)
{
  for (guint i = 0; i < import->corrections->len; i++) {
    QdCorrection correction = g_array_index(import->corrections, QdCorrection, i);
    QdLevel *level = g_ptr_array_index(import->pack->levels, correction.level);

    level->par = correction.stated_par;
  }
}

static gboolean
check_input(Checker *checker, const char *input)
{
  g_autoptr(QdImport) import = qd_cli_import(input, QD_READ_LENIENT);
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree char *name = qd_cli_name_input(input);

  if (!import)
    return FALSE;
  undo_corrections(import);

  const QdPackData *pack = import->pack;
  guint index = 0;
  guint n_told = 0;

  for (guint number = 1; index < pack->levels->len || n_told < pack->problems->len; number++) {
    const QdProblem *problem =
        n_told < pack->problems->len ? &g_array_index(pack->problems, QdProblem, n_told) : NULL;

    checker->n_levels++;
    if (problem && problem->number == number) {
      /* Translators: a file, and a message that names a level and what is wrong with it. */
      g_print(_("%s: invalid: %s\n"), name, problem->message);
      checker->n_faulty++;
      index += problem->index >= 0;
      n_told++;
    } else {
      check_level(checker, name, pack, index++, ids);
    }
  }
  return TRUE;
}

static QdExit
run(const QdCommand *command, char **argv)
{
  Checker checker = { { .seconds = DEFAULT_SECONDS, .threads = (int)g_get_num_processors() } };
  g_autofree char *seconds = NULL;
  const GOptionEntry entries[] = {
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &seconds,
      N_("Time to search for each level (default: 0.1)"), N_("SECONDS") },
    { "require-proof", 0, 0, G_OPTION_ARG_NONE, &checker.require_proof,
      N_("Fault a level unless it stores a solution at par") },
    { NULL },
  };
  g_auto(GStrv) inputs = qd_cli_parse(command, entries, argv);
  gboolean all_read = TRUE;

  if (!inputs || !qd_cli_parse_seconds(seconds, &checker.budget.seconds))
    return QD_EXIT_TROUBLE;
  for (char **input = inputs; *input; input++)
    all_read &= check_input(&checker, *input);
  if (checker.n_levels > 0 || all_read)
    g_print(ngettext("%u level checked, %u with faults\n", "%u levels checked, %u with faults\n",
                     checker.n_levels),
            checker.n_levels, checker.n_faulty);
  if (!all_read)
    return QD_EXIT_TROUBLE;
  return checker.n_faulty > 0 ? QD_EXIT_FAULT : QD_EXIT_DONE;
}

const QdCommand qd_check_command = {
  "check",
  N_("INPUT…"),
  N_("Say whether each level is valid and winnable, with the right par"),
  1,
  G_MAXINT,
  run,
  .reads_levels = TRUE,
};

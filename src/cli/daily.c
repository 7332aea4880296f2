#include "games/daily.h"

#include <glib/gi18n.h>

#include "cli/cli.h"

static QdExit
run(const QdCommand *command, char **argv)
{
  g_auto(GStrv) operands = qd_cli_parse(command, NULL, argv);
  g_autoptr(GError) error = NULL;
  const QdRules *rules = operands ? qd_rules_from_name(operands[0], 0, &error) : NULL;
  GDate day = qd_daily_today();

  if (!rules)
    return error ? qd_cli_fail("%s", error->message) : QD_EXIT_TROUBLE;
  if (operands[1] && !qd_daily_parse_date(operands[1], &day))
    return qd_cli_fail(_("“%s” is not a date such as 2026-12-25"), qd_excerpt(operands[1]).text);

  g_autoptr(QdPackData) pack = qd_pack_data_new();
  QdLevel *level = qd_daily_make(rules, &day, &(QdBudget){ 0 }, &error);

  if (!level)
    return qd_cli_fail("%s", error->message);
  pack->title = qd_daily_format_date(&day);
  g_ptr_array_add(pack->levels, level);
  return qd_cli_print_pack(pack);
}

const QdCommand qd_daily_command = {
  "daily", N_("GAME [YYYY-MM-DD]"), N_("Write a day’s puzzle, with its proof"), 1, 2, run,
};

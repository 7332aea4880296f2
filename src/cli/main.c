#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/cli.h"
#include "config.h"
#include "core/i18n.h"

static const QdCommand *const commands[] = {
  &qd_solve_command,   &qd_replay_command, &qd_check_command,   &qd_generate_command,
  &qd_convert_command, &qd_greedy_command, &qd_analyse_command, &qd_daily_command,
};

static char *
describe_usage(void)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, _("Usage: %s COMMAND [OPTION…] [ARGUMENT…]"), QD_CLI_NAME);
  g_string_append(text, "\n\n");
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(text, "  %-9s %s\n", commands[i]->name, _(commands[i]->summary));
  g_string_append_printf(
      text, "\n%s\n",
      _("An INPUT is a file in any format that Quadrille opens, “-” for "
        "standard input,\na share code, a game ID or a board, such as “1 2 3/4 5 6/7 0 8”."));
  g_string_append_printf(text, _("For a command’s options, run “%s COMMAND --help”."), QD_CLI_NAME);
  return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static QdExit
dispatch(char **argv)
{
  const char *name = argv[0] ? argv[0] : "";

  for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(name, commands[i]->name))
      return commands[i]->run(commands[i], argv);
  }
  if (g_str_equal(name, "--version")) {
    g_print("%s %s\n", QD_CLI_NAME, QD_VERSION);
    return QD_EXIT_DONE;
  }

  g_autofree char *usage = describe_usage();

  if (g_str_equal(name, "--help") || g_str_equal(name, "-h")) {
    g_print("%s", usage);
    return QD_EXIT_DONE;
  }
  if (*name)
    qd_cli_fail(_("There is no command “%s”"), qd_excerpt(name).text);
  g_printerr("%s", usage);
  return QD_EXIT_TROUBLE;
}

int
main(int argc, char **argv)
{
  qd_i18n_init();
  qd_i18n_print_utf8();

  QdExit status = dispatch(argv + (argc > 0));

  if (fflush(stdout) != 0 || ferror(stdout))
    return qd_cli_fail(_("The output could not be written: %s"), g_strerror(errno));
  return status;
}

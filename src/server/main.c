#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>

#include "config.h"
#include "core/i18n.h"
#include "server/http.h"
#include "server/owner.h"
#include "server/quotas.h"

#define PROGRAM "quadrille-server"
#define DEFAULT_ADDRESS "127.0.0.1"
#define DEFAULT_PORT 7340
#define MAX_RATE 100000
#define EXIT_USAGE 2

typedef struct {
  char *address;
  char *folder;
  char *proxy;
  int port;
  int rate;
  gboolean version;
} Options;

static void
clear_options(Options *options)
{
  g_free(options->address);
  g_free(options->folder);
  g_free(options->proxy);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static int
fail(int status, const char *subject, const char *cause)
{
  g_printerr("%s: %s%s%s\n", PROGRAM, subject ? subject : "", subject ? ": " : "", cause);
  return status;
}

static char *
describe_commands(void)
{
  GString *text = g_string_new(
      _("With no command, it keeps high scores for Quadrille’s players. The commands work while it "
        "runs:"));

  g_string_append_c(text, '\n');
  for (const QdOwnerCommand *command = qd_owner_commands; command->name; command++) {
    g_autofree char *usage =
        g_strjoin(" ", command->name, command->operand ? _(command->operand) : NULL, NULL);

    g_string_append_printf(text, "\n  %-20s %s", usage, _(command->summary));
  }
  return g_string_free(text, FALSE);
}

static gboolean
parse(Options *options, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "address", 0, 0, G_OPTION_ARG_STRING, &options->address,
      N_("Listen on this IP address, rather than 127.0.0.1"), N_("ADDRESS") },
    { "port", 0, 0, G_OPTION_ARG_INT, &options->port,
      N_("Listen on this port, rather than 7340; 0 is any free one"), "N" },
    { "data", 0, 0, G_OPTION_ARG_FILENAME, &options->folder, N_("Keep the database in this folder"),
      N_("FOLDER") },
    { "proxy", 0, 0, G_OPTION_ARG_STRING, &options->proxy,
      N_("Believe the X-Forwarded-For header from this IP address"), N_("ADDRESS") },
    { "rate", 0, 0, G_OPTION_ARG_INT, &options->rate,
      N_("Allow each client this many requests a second, rather than 20; 0 is no limit"), "N" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Print the version and exit") },
    { NULL },
  };
  g_autoptr(GOptionContext) context = g_option_context_new(_("[COMMAND]"));
  g_autofree char *summary = describe_commands();

  g_option_context_set_summary(context, summary);
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  return g_option_context_parse(context, argc, argv, error);
}

static gboolean
note_signal(gpointer signalled)
{
  *(gboolean *)signalled = TRUE;
  return G_SOURCE_CONTINUE;
}

static int
serve(const Options *options)
{
  const char *host = options->address ? options->address : DEFAULT_ADDRESS;
  g_autoptr(GInetAddress) address = g_inet_address_new_from_string(host);
  g_autoptr(GInetAddress) proxy =
      options->proxy ? g_inet_address_new_from_string(options->proxy) : NULL;
  g_autoptr(GError) error = NULL;
  gboolean signalled = FALSE;

  if (!address || (options->proxy && !proxy))
    return fail(EXIT_USAGE, address ? options->proxy : host, _("This is not an IP address"));
  if (options->port < 0 || options->port > G_MAXUINT16)
    return fail(EXIT_USAGE, "--port", _("The number is out of range"));
  if (options->rate < 0 || options->rate > MAX_RATE)
    return fail(EXIT_USAGE, "--rate", _("The number is out of range"));

  g_autoptr(QdDatabase) database = qd_database_open(options->folder, TRUE, &error);

  if (!database)
    return fail(EXIT_FAILURE, options->folder, error->message);

  g_autoptr(GSocketAddress) place = g_inet_socket_address_new(address, options->port);
  g_autoptr(QdApi) api = qd_api_new(database);
  QdHttp *http = qd_http_start(api, &(QdHttpOptions){ place, proxy, options->rate }, &error);

  if (!http)
    return fail(EXIT_FAILURE, NULL, error->message);

  g_autofree char *uri =
      g_uri_join(G_URI_FLAGS_NONE, "http", NULL, host, qd_http_get_port(http), "", NULL, NULL);

  g_unix_signal_add(SIGTERM, note_signal, &signalled);
  g_unix_signal_add(SIGINT, note_signal, &signalled);
  /* Translators: an address, and then a folder. */
  g_print(_("Listening on %s, with the scores in %s\n"), uri, options->folder);
  fflush(stdout);
  if (!g_inet_address_get_is_loopback(address))
    g_printerr("%s\n", _("This is plain HTTP. Beyond a network that you trust, put it behind a "
                         "proxy with TLS: see quadrille-server(8)."));
  while (!signalled)
    g_main_context_iteration(NULL, TRUE);
  qd_http_stop(http);
  return EXIT_SUCCESS;
}

static int
run_command(const Options *options, char **words)
{
  const QdOwnerCommand *command = qd_owner_commands;
  g_autoptr(GError) error = NULL;

  while (command->name && !g_str_equal(command->name, words[0]))
    command++;
  if (!command->name || g_strv_length(words) != (command->operand ? 2 : 1))
    return fail(EXIT_USAGE, words[0], _("For the commands and what each takes, use --help"));

  g_autoptr(QdDatabase) database = qd_database_open(options->folder, command->creates, &error);
  g_autofree char *output = database ? command->run(database, words[1], &error) : NULL;

  if (!output)
    return fail(EXIT_FAILURE, database ? words[1] : options->folder, error->message);
  g_print("%s", output);
  return EXIT_SUCCESS;
}

int
main(int argc, char **argv)
{
  g_auto(Options) options = { .port = DEFAULT_PORT, .rate = QD_DEFAULT_RATE };
  g_autoptr(GError) error = NULL;

  qd_i18n_init();
  qd_i18n_print_utf8();
  umask(S_IRWXG | S_IRWXO);
  /* Past a limit on the size of files, a write should fail rather than end the server. */
  signal(SIGXFSZ, SIG_IGN);
  if (!parse(&options, &argc, &argv, &error))
    return fail(EXIT_USAGE, NULL, error->message);
  if (options.version) {
    g_print("%s %s\n", PROGRAM, QD_VERSION);
    return EXIT_SUCCESS;
  }
  if (!options.folder)
    options.folder = g_build_filename(g_get_user_data_dir(), PROGRAM, NULL);
  return argc > 1 ? run_command(&options, argv + 1) : serve(&options);
}

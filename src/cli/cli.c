#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <math.h>

/* A budget of zero seconds would mean no limit. */
#define LEAST_SECONDS 1e-6

/* What the options say about plain text. It holds for every input. */
static QdPlainChoices plain_choices;

QdExit
qd_cli_fail(const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);

  g_printerr("%s: %s\n", QD_CLI_NAME, message);
  return QD_EXIT_TROUBLE;
}

static gboolean
is_inline(const char *input)
{
  return qd_import_is_inline(input) && !g_file_test(input, G_FILE_TEST_EXISTS);
}

char *
qd_cli_name_input(const char *input)
{
  if (g_str_equal(input, "-"))
    return g_strdup(_("standard input"));
  return is_inline(input) ? g_strdup(qd_excerpt(input).text) : g_filename_display_name(input);
}

void
qd_cli_tell(const char *input, const char *message)
{
  g_autofree char *name = qd_cli_name_input(input);

  qd_cli_fail("%s: %s", name, message);
}

static gboolean
choose(const char *option, const char *value, gpointer data, GError **error)
{
  return qd_plain_choose(&plain_choices, option + strlen("--"), value, error);
}

/* A value is taken as it is, like a file's name, so that a mark need not fit the locale. */
#define PLAIN_OPTION(name, description, value) \
  { \
    name, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, choose, description, value \
  }

static const GOptionEntry plain_entries[] = {
  PLAIN_OPTION("game", N_("Plain text: the game that it is"), N_("NAME")),
  PLAIN_OPTION("start", N_("Plain text: where Flood starts"), "X,Y|centre"),
  PLAIN_OPTION("goal", N_("Plain text: where Slide’s gap belongs"), "gap-last|gap-first"),
  PLAIN_OPTION("on", N_("Plain text: the mark of a light that is on"), N_("CHARACTER")),
  PLAIN_OPTION("lines", N_("Plain text: what each line is"), "rows|boards"),
  { NULL },
};

GStrv
qd_cli_parse(const QdCommand *command, const GOptionEntry *entries, char **argv)
{
  g_autoptr(GOptionContext) context = g_option_context_new(_(command->operands));
  g_autofree char *program = g_strconcat(QD_CLI_NAME, " ", command->name, NULL);
  g_auto(GStrv) arguments = g_strdupv(argv);
  g_auto(GStrv) operands = NULL;
  g_autoptr(GError) error = NULL;
  const GOptionEntry rest[] = {
    { G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &operands },
    { NULL },
  };

  g_set_prgname(program);
  g_option_context_set_summary(context, _(command->summary));
  g_option_context_add_main_entries(context, rest, NULL);
  if (entries)
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  if (command->reads_levels)
    g_option_context_add_main_entries(context, plain_entries, GETTEXT_PACKAGE);

  if (g_option_context_parse_strv(context, &arguments, &error)) {
    int n_operands = operands ? (int)g_strv_length(operands) : 0;

    if (n_operands >= command->min_operands && n_operands <= command->max_operands)
      return operands ? g_steal_pointer(&operands) : g_new0(char *, 1);
    /* Translators: a command, and its arguments such as “INPUT…”. */
    qd_cli_fail(_("Usage: %s [OPTION…] %s"), program, _(command->operands));
  } else {
    qd_cli_fail("%s", error->message);
  }
  g_printerr(_("Try “%s --help”.\n"), program);
  return NULL;
}

gboolean
qd_cli_parse_seconds(const char *text, double *seconds)
{
  if (!text)
    return TRUE;

  char *end;
  double value = g_ascii_strtod(text, &end);

  if (end == text || *end || !isfinite(value) || value < 0) {
    qd_cli_fail(_("--time-limit takes seconds, such as 2.5, not “%s”"), qd_excerpt(text).text);
    return FALSE;
  }
  *seconds = CLAMP(value, LEAST_SECONDS, G_MAXINT);
  return TRUE;
}

gboolean
qd_cli_parse_int(const char *option, const char *text, gint64 min, gint64 max, gint64 *value)
{
  if (!text || g_ascii_string_to_signed(text, 10, min, max, value, NULL))
    return TRUE;
  qd_cli_fail(_("--%s takes a whole number from %lld to %lld, not “%s”"), option, (long long)min,
              (long long)max, qd_excerpt(text).text);
  return FALSE;
}

GInputStream *
qd_cli_open(const char *input)
{
  if (g_str_equal(input, "-"))
    return g_unix_input_stream_new(STDIN_FILENO, FALSE);

  int descriptor = open(input, O_RDONLY | O_CLOEXEC);

  if (descriptor >= 0 && !g_file_test(input, G_FILE_TEST_IS_DIR))
    return g_unix_input_stream_new(descriptor, TRUE);
  qd_cli_tell(input, g_strerror(descriptor < 0 ? errno : EISDIR));
  if (descriptor >= 0)
    close(descriptor);
  return NULL;
}

static void
tell_refusal(const char *input, const GError *error)
{
  static const char *const remedies[] = {
    [QD_PLAIN_ERROR_GAME] = "--game NAME",
    [QD_PLAIN_ERROR_ON] = "--on CHARACTER",
    [QD_PLAIN_ERROR_LINES] = "--lines rows|boards",
  };
  const char *remedy = error->domain == QD_PLAIN_ERROR ? remedies[error->code] : NULL;
  g_autofree char *message =
      /* Translators: what is in doubt, and an option such as “--game NAME”. */
      remedy ? g_strdup_printf(_("%s. Say which with %s"), error->message, remedy) : NULL;

  qd_cli_tell(input, message ? message : error->message);
}

static void
tell_reading(const char *input, const QdPlainReading *reading)
{
  if (!reading) {
    if (qd_plain_has_choices(&plain_choices))
      qd_cli_tell(input, _("This is not plain text, so the options for plain text are ignored."));
    return;
  }
  qd_cli_tell(input, reading->summary);
  if (!reading->goal_doubt)
    return;

  g_autofree char *message = g_strdup_printf(
      /* Translators: a sentence about another goal, and the option that chooses it. */
      _("%s For that goal, use %s"), reading->goal_doubt,
      reading->other_goal == QD_PLAIN_GAP_FIRST ? "--goal gap-first" : "--goal gap-last");

  qd_cli_tell(input, message);
}

QdImport *
qd_cli_import(const char *input, QdReadMode mode)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = NULL;

  if (is_inline(input)) {
    bytes = g_bytes_new_static(input, strlen(input));
  } else {
    g_autoptr(GInputStream) stream = qd_cli_open(input);

    if (!stream)
      return NULL;
    bytes = qd_read_stream(stream, NULL, &error);
  }

  QdImport *import = bytes ? qd_import_as(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                          mode, &plain_choices, &error)
                           : NULL;

  if (error)
    tell_refusal(input, error);
  if (!import)
    return NULL;
  tell_reading(input, import->reading);
  for (guint i = 0; i < import->notices->len; i++)
    qd_cli_tell(input, g_ptr_array_index(import->notices, i));
  return import;
}

QdState *
qd_cli_get_position(const QdImport *import, guint index, gboolean resume)
{
  if (resume && import->save)
    return qd_state_ref(qd_history_get_state(import->save->history));
  return qd_state_new(g_ptr_array_index(import->pack->levels, index));
}

char *
qd_cli_name_level(const QdPackData *pack, guint index)
{
  const QdLevel *level = g_ptr_array_index(pack->levels, index);
  guint number = qd_pack_data_get_number(pack, index);
  char *name = g_strdup_printf(_("Level %d"), (int)number);

  if (!level->title || g_str_equal(level->title, name))
    return name;
  g_free(name);
  /* Translators: %s is the level's title. */
  return g_strdup_printf(_("Level %u, “%s”"), number, qd_excerpt(level->title).text);
}

const char *
qd_cli_explain_letters(gboolean gap_moves)
{
  return gap_moves ? _("Each letter is where the gap goes.")
                   : _("Each letter is where the tile goes.");
}

const char *
qd_cli_name_verdict(QdVerdict verdict)
{
  static const char *const statuses[] = {
    [QD_VERDICT_UNKNOWN] = "unknown",
    [QD_VERDICT_SOLVED] = "solved",
    [QD_VERDICT_OPTIMAL] = "optimal",
    [QD_VERDICT_UNSOLVABLE] = "unsolvable",
  };

  return statuses[verdict];
}

JsonArray *
qd_cli_list_moves(const QdRules *rules, const GArray *moves)
{
  JsonArray *list = json_array_sized_new(moves->len);

  for (guint i = 0; i < moves->len; i++) {
    char text[QD_TOKEN_SIZE];

    rules->format_move(g_array_index(moves, QdMove, i), text);
    json_array_add_string_element(list, text);
  }
  return list;
}

void
qd_cli_print_json(JsonObject *object)
{
  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
  g_autofree char *line = json_to_string(node, FALSE);

  g_print("%s\n", line);
}

QdExit
qd_cli_print_pack(const QdPackData *pack)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = qd_pack_data_write(pack, &error);

  if (!text)
    return qd_cli_fail("%s", error->message);
  g_print("%s", text);
  return QD_EXIT_DONE;
}

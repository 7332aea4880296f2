/* What a user can say about a text: on the command line, or in the same words in the text. */
#include <glib/gi18n.h>

#include "formats/plain/parts.h"

GQuark
qd_plain_error_quark(void)
{
  return g_quark_from_static_string("qd-plain-error");
}

static const char *const option_names[] = { "game", "start", "goal", "on", "lines" };

gboolean
qd_plain_refuse(GError **error, QdPlainError code, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  if (error)
    g_propagate_error(error, g_error_new_valist(QD_PLAIN_ERROR, (int)code, format, args));
  va_end(args);
  return FALSE;
}

/* 1 for @first and 2 for @second, as in the enumerations; else 0. */
static int
pick(const char *option, const char *value, const char *first, const char *second, GError **error)
{
  const QdChoice keys[] = { { first }, { second }, { NULL } };
  gint64 index = -1;

  qd_option_parse_choice(&(QdOption){ option, .choices = keys }, value, &index, error);
  return (int)index + 1;
}

static gboolean
choose_start(QdPlainChoices *choices, const char *value, GError **error)
{
  const char *end = qd_point_parse(value, &choices->start_cell);

  if (g_ascii_strcasecmp(value, "centre") == 0 || g_ascii_strcasecmp(value, "center") == 0)
    choices->start = QD_PLAIN_START_CENTRE;
  else if (end && !*end)
    choices->start = QD_PLAIN_START_CELL;
  else
    return qd_syntax_error(error, _("--start takes a cell, such as 2,0, or “centre”, not “%s”"),
                           qd_excerpt(value).text);
  return TRUE;
}

gboolean
qd_plain_choose(QdPlainChoices *choices, const char *option, const char *value, GError **error)
{
  if (g_str_equal(option, "game"))
    return (choices->rules = qd_rules_from_name(value, 0, error)) != NULL;
  if (g_str_equal(option, "start"))
    return choose_start(choices, value, error);
  if (g_str_equal(option, "goal"))
    return (choices->goal = pick("--goal", value, "gap-last", "gap-first", error)) != 0;
  if (g_str_equal(option, "lines"))
    return (choices->lines = pick("--lines", value, "rows", "boards", error)) != 0;
  if (!g_str_equal(option, "on"))
    return qd_syntax_error(error, _("There is no option --%s"), qd_excerpt(option).text);
  if (!g_utf8_validate(value, -1, NULL) || g_utf8_strlen(value, -1) != 1)
    return qd_syntax_error(error, _("--on takes one character, not “%s”"), qd_excerpt(value).text);
  choices->on = g_utf8_get_char(value);
  return TRUE;
}

gboolean
qd_plain_has_choices(const QdPlainChoices *choices)
{
  return choices->rules || choices->start || choices->goal || choices->on || choices->lines;
}

char *
qd_options_find(char *line)
{
  for (char *dashes = line; (dashes = strstr(dashes, "--")); dashes++) {
    for (guint i = 0; (dashes == line || dashes[-1] == ' ') && i < G_N_ELEMENTS(option_names);
         i++) {
      gsize length = strlen(option_names[i]);

      if (strncmp(dashes + 2, option_names[i], length) == 0 && dashes[2 + length] == ' ')
        return dashes;
    }
  }
  return NULL;
}

gboolean
qd_options_apply(const char *options, QdPlainChoices *choices, GError **error)
{
  g_autofree char *copy = g_strdup(options ? options : "");
  QdPlainChoices found = { NULL };

  for (char *rest = copy, *option; (option = qd_cut_word(&rest));) {
    const char *value = qd_cut_word(&rest);

    if (!qd_plain_choose(&found, option + strspn(option, "-"), value ? value : "", error))
      return FALSE;
  }
  if (!choices->start) {
    choices->start = found.start;
    choices->start_cell = found.start_cell;
  }
  choices->rules = choices->rules ? choices->rules : found.rules;
  choices->goal = choices->goal ? choices->goal : found.goal;
  choices->on = choices->on ? choices->on : found.on;
  choices->lines = choices->lines ? choices->lines : found.lines;
  return TRUE;
}

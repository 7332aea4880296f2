#include "formats/json-syntax.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/json.h"

/* Each function takes the start of its part and returns the end, or NULL with the fault noted. */
typedef struct {
  const char *at;
  const char *message;
  gboolean too_deep;
} Fault;

static const char *scan_value(const char *c, int depth, Fault *fault);

static const char *
skip_space(const char *c)
{
  while (*c == ' ' || *c == '\n' || *c == '\t')
    c++;
  return c;
}

static const char *
fail(Fault *fault, const char *at, const char *message)
{
  fault->at = at;
  fault->message = *at ? message : _("The file ends too soon");
  return NULL;
}

/* Names the habits from other languages, which say more than what was expected. */
static const char *
fail_unexpected(Fault *fault, const char *at, const char *message)
{
  if (*at == '/' || *at == '#')
    message = _("JSON does not allow comments");
  else if (*at == '\'' || g_str_has_prefix(at, "“") || g_str_has_prefix(at, "”"))
    message = _("Text must be in straight double quotes");
  return fail(fault, at, message);
}

static const char *
scan_string(const char *c, Fault *fault)
{
  for (c++; *c != '"'; c++) {
    if (*c == '\n' || !*c)
      return fail(fault, c, _("A closing quote is missing"));
    if (*c != '\\')
      continue;
    c++;
    if (*c == 'u' && g_ascii_isxdigit(c[1]) && g_ascii_isxdigit(c[2]) && g_ascii_isxdigit(c[3]) &&
        g_ascii_isxdigit(c[4]))
      c += 4;
    else if (!*c || !strchr("\"\\/bfnrt", *c))
      return fail(fault, c, _("A backslash starts an escape that JSON does not have"));
  }
  return c + 1;
}

static const char *
scan_digits(const char *c, Fault *fault)
{
  if (!g_ascii_isdigit(*c))
    return fail(fault, c, _("A number is incomplete"));
  while (g_ascii_isdigit(*c))
    c++;
  return c;
}

static const char *
scan_number(const char *c, Fault *fault)
{
  c += *c == '-';
  if (*c == '0' && g_ascii_isdigit(c[1]))
    return fail(fault, c, _("A number must not start with a zero"));
  c = scan_digits(c, fault);
  if (c && *c == '.')
    c = scan_digits(c + 1, fault);
  if (c && (*c == 'e' || *c == 'E'))
    c = scan_digits(c + 1 + (c[1] == '+' || c[1] == '-'), fault);
  return c;
}

static const char *
scan_key(const char *c, Fault *fault)
{
  if (*c != '"')
    return fail_unexpected(fault, c, _("A key in double quotes was expected"));
  if (!(c = scan_string(c, fault)))
    return NULL;
  c = skip_space(c);
  if (*c != ':')
    return fail_unexpected(fault, c, _("A colon is missing after a key"));
  return skip_space(c + 1);
}

static const char *
scan_container(const char *c, int depth, Fault *fault)
{
  char closer = *c == '{' ? '}' : ']';

  fault->too_deep = depth > QD_MAX_JSON_DEPTH;
  if (fault->too_deep)
    return fail(fault, c, NULL);
  c = skip_space(c + 1);
  while (*c != closer) {
    if ((closer == '}' && !(c = scan_key(c, fault))) || !(c = scan_value(c, depth, fault)))
      return NULL;
    c = skip_space(c);
    if (*c == ',') {
      const char *comma = c;

      c = skip_space(c + 1);
      if (*c == closer)
        return fail(fault, comma, _("A comma must not follow the last item"));
    } else if (*c != closer) {
      return fail_unexpected(fault, c, _("A comma or a closing bracket is missing"));
    }
  }
  return c + 1;
}

static const char *
scan_value(const char *c, int depth, Fault *fault)
{
  if (*c == '"')
    return scan_string(c, fault);
  if (*c == '-' || g_ascii_isdigit(*c))
    return scan_number(c, fault);
  if (*c == '{' || *c == '[')
    return scan_container(c, depth + 1, fault);
  if (strncmp(c, "true", 4) == 0 || strncmp(c, "null", 4) == 0)
    return c + 4;
  if (strncmp(c, "false", 5) == 0)
    return c + 5;
  return fail_unexpected(fault, c, _("A JSON value was expected"));
}

gboolean
qd_json_check_syntax(const char *text, int depth, GError **error)
{
  Fault fault = { text };
  const char *end = scan_value(skip_space(text), depth, &fault);
  guint line = 1;

  if (end && !*(end = skip_space(end)))
    return TRUE;
  if (end)
    fail_unexpected(&fault, end, _("More text follows the end of the JSON"));

  if (fault.too_deep)
    g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                _("The JSON is nested deeper than the limit of %d"), QD_MAX_JSON_DEPTH);
  else
    qd_syntax_error(error, "%s", fault.message);
  for (const char *c = text; c < fault.at; c++)
    line += *c == '\n';
  return qd_error_at_line(error, line);
}

QdJsonSpan
qd_json_span(const char *text)
{
  const char *start = skip_space(text);
  const char *end = scan_value(start, 0, &(Fault){ NULL });

  g_assert(end);
  return (QdJsonSpan){ start, end };
}

gboolean
qd_json_cut_next(QdJsonCut *cut)
{
  if (*cut->rest != '[' && *cut->rest != '{' && *cut->rest != ',')
    return FALSE;

  const char *c = skip_space(cut->rest + 1);

  if (*c == ']' || *c == '}')
    return FALSE;
  if (cut->key.start || *cut->rest == '{') {
    cut->key = qd_json_span(c);
    c = skip_space(cut->key.end) + 1;
  }
  cut->value = qd_json_span(c);
  cut->rest = skip_space(cut->value.end);
  cut->count++;
  return TRUE;
}

/* Whether @c is an escape from \uD800 to \uDFFF, with one of @digits after the D. */
static gboolean
is_surrogate(const char *c, const char *digits)
{
  return c[0] == '\\' && c[1] == 'u' && g_ascii_tolower(c[2]) == 'd' &&
         strchr(digits, g_ascii_tolower(c[3]));
}

gsize
qd_json_character_size(const char *c)
{
  if (*c != '\\')
    return g_utf8_next_char(c) - c;
  if (c[1] != 'u')
    return 2;
  if (is_surrogate(c, "89ab"))
    return is_surrogate(c + 6, "cdef") ? 12 : 0;
  return is_surrogate(c, "cdef") || strncmp(c, "\\u0000", 6) == 0 ? 0 : 6;
}

/* A QdJson is a pointer to the first character of a value in text that passed the syntax check. */
#include "formats/json.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/json-syntax.h"

struct QdJsonDoc {
  char *text;
  const char *counted_to; /* where qd_json_line() stopped */
  guint line;
};

QdJsonDoc *
qd_json_parse_text(char *text, GError **error)
{
  g_autoptr(QdJsonDoc) doc = g_new(QdJsonDoc, 1);

  *doc = (QdJsonDoc){ text, text, 1 };
  return qd_json_check_syntax(text, 0, error) ? g_steal_pointer(&doc) : NULL;
}

QdJsonDoc *
qd_json_parse(const char *data, gsize size, GError **error)
{
  char *text = qd_text_decode(data, size, error);

  return text ? qd_json_parse_text(text, error) : NULL;
}

void
qd_json_doc_free(QdJsonDoc *doc)
{
  g_free(doc->text);
  g_free(doc);
}

const QdJson *
qd_json_root(const QdJsonDoc *doc)
{
  return (const QdJson *)qd_json_skip_space(doc->text);
}

guint
qd_json_line(QdJsonDoc *doc, const QdJson *value)
{
  const char *target = value ? (const char *)value : doc->text;

  if (target < doc->counted_to)
    *doc = (QdJsonDoc){ doc->text, doc->text, 1 };
  for (const char *c = doc->counted_to; (c = memchr(c, '\n', target - c)); c++)
    doc->line++;
  doc->counted_to = target;
  return doc->line;
}

QdJsonType
qd_json_type(const QdJson *value)
{
  switch (value ? *(const char *)value : 'n') {
  case 'n':
    return QD_JSON_NULL;
  case 't':
  case 'f':
    return QD_JSON_BOOL;
  case '"':
    return QD_JSON_STRING;
  case '[':
    return QD_JSON_ARRAY;
  case '{':
    return QD_JSON_OBJECT;
  default:
    return QD_JSON_NUMBER;
  }
}

static const char *
skip_string(const char *c)
{
  for (c++; *c != '"'; c++)
    c += *c == '\\';
  return c + 1;
}

static const char *
skip_value(const char *c)
{
  int depth = 0;

  if (*c != '"' && *c != '[' && *c != '{') {
    while (g_ascii_isalnum(*c) || *c == '-' || *c == '+' || *c == '.')
      c++;
    return c;
  }
  do {
    depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
    c = *c == '"' ? skip_string(c) : c + 1;
  } while (depth > 0);
  return c;
}

char *
qd_json_source(const QdJson *value)
{
  const char *start = value ? (const char *)value : "null";

  return g_strndup(start, skip_value(start) - start);
}

QdJsonIter
qd_json_iter(const QdJson *container)
{
  QdJsonType type = qd_json_type(container);

  return (QdJsonIter){
    .rest = type == QD_JSON_ARRAY || type == QD_JSON_OBJECT ? (const char *)container : "]",
  };
}

gboolean
qd_json_next(QdJsonIter *iter)
{
  const char *c = iter->rest; /* a bracket or a comma */

  if (*c == ']' || *c == '}')
    return FALSE;
  c = qd_json_skip_space(c + 1);
  if (*c == ']' || *c == '}')
    return FALSE;
  if (iter->key || *iter->rest == '{') {
    iter->key = (const QdJson *)c;
    c = qd_json_skip_space(qd_json_skip_space(skip_string(c)) + 1);
  }
  iter->value = (const QdJson *)c;
  iter->rest = qd_json_skip_space(skip_value(c));
  return TRUE;
}

guint
qd_json_length(const QdJson *container)
{
  guint length = 0;

  for (QdJsonIter it = qd_json_iter(container); qd_json_next(&it);)
    length++;
  return length;
}

static gunichar
read_code_unit(const char *escape)
{
  gunichar unit = 0;

  for (int i = 2; i < 6; i++)
    unit = unit << 4 | g_ascii_xdigit_value(escape[i]);
  return unit;
}

/* Moves past the escape at *@c. The result may be 0 or half a surrogate pair. */
static gunichar
read_escape(const char **c)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *escape = *c;

  *c += escape[1] == 'u' ? 6 : 2;
  if (escape[1] != 'u')
    return (gunichar)meanings[strchr(letters, escape[1]) - letters];

  gunichar high = read_code_unit(escape);
  gunichar low = escape[6] == '\\' && escape[7] == 'u' ? read_code_unit(escape + 6) : 0;

  if ((high & 0xfc00) != 0xd800 || (low & 0xfc00) != 0xdc00)
    return high;
  *c += 6;
  return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

/* NULL if an escape is not a character. */
static char *
unescape(const char *string)
{
  g_autofree char *text = g_malloc(skip_string(string) - string);
  char *out = text;

  for (const char *c = string + 1; *c != '"';) {
    if (*c != '\\') {
      *out++ = *c++;
      continue;
    }

    gunichar character = read_escape(&c);

    if (character == 0 || !g_unichar_validate(character))
      return NULL;
    out += g_unichar_to_utf8(character, out);
  }
  *out = '\0';
  return g_steal_pointer(&text);
}

static inline gunichar
fold_case(gunichar c)
{
  return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
}

/* Compares without allocating, since a file may have millions of keys. */
static gboolean
key_is(const QdJson *key, const char *name)
{
  const char *c = (const char *)key + 1;

  for (; *c != '"' && *name; name++) {
    if (fold_case(*c == '\\' ? read_escape(&c) : (guchar)*c++) != fold_case((guchar)*name))
      return FALSE;
  }
  return *c == '"' && !*name;
}

const QdJson *
qd_json_get(const QdJson *object, const char *key)
{
  for (QdJsonIter it = qd_json_iter(object); qd_json_next(&it) && it.key;) {
    if (key_is(it.key, key))
      return it.value;
  }
  return NULL;
}

gboolean
qd_json_pick(const QdJson *object, const char *const *keys, int n_keys, const QdJson **values,
             char **others, GError **error)
{
  g_autoptr(GString) rest = NULL;

  for (int i = 0; i < n_keys; i++)
    values[i] = NULL;
  for (QdJsonIter it = qd_json_iter(object); qd_json_next(&it) && it.key;) {
    int i = 0;

    while (i < n_keys && !(keys[i] && key_is(it.key, keys[i])))
      i++;
    if (i < n_keys && values[i]) {
      /* Translators: %s is a key in a file, such as “board”. */
      return qd_syntax_error(error, _("“%s” is given twice"), keys[i]);
    }
    if (i < n_keys) {
      values[i] = it.value;
    } else if (others) {
      const char *start = (const char *)it.key;

      rest = rest ? g_string_append_c(rest, ',') : g_string_new("{");
      g_string_append_len(rest, start, skip_value((const char *)it.value) - start);
    }
  }
  if (others)
    *others = rest ? g_string_free(g_string_append_c(g_steal_pointer(&rest), '}'), FALSE) : NULL;
  return TRUE;
}

/* A string's content, or the source of a number or a truth value; else NULL. */
static char *
scalar_text(const QdJson *value)
{
  QdJsonType type = qd_json_type(value);

  if (type == QD_JSON_STRING)
    return unescape((const char *)value);
  return type == QD_JSON_NUMBER || type == QD_JSON_BOOL ? qd_json_source(value) : NULL;
}

gboolean
qd_json_to_int64(const QdJson *value, const char *name, gint64 min, gint64 max, gint64 *out,
                 GError **error)
{
  if (qd_json_type(value) == QD_JSON_NULL)
    return TRUE;

  g_autofree char *text = scalar_text(value);
  char *point = text ? strchr(g_strstrip(text), '.') : NULL;

  /* Some programs write every number as 5.0. In quotes, “5.000” could mean five thousand. */
  if (point && qd_json_type(value) == QD_JSON_NUMBER && !point[1 + strspn(point + 1, "0")])
    *point = '\0';
  if (text && g_ascii_string_to_signed(text, 10, min, max, out, NULL))
    return TRUE;
  if (min == G_MININT64 && max == G_MAXINT64)
    return qd_syntax_error(error, _("“%s” must be a whole number of at most 18 digits"), name);
  return qd_syntax_error(error, _("“%s” must be a whole number from %lld to %lld"), name,
                         (long long)min, (long long)max);
}

gboolean
qd_json_to_int(const QdJson *value, const char *name, int min, int max, int *out, GError **error)
{
  gint64 wide = 0;

  if (!qd_json_to_int64(value, name, min, max, &wide, error))
    return FALSE;
  if (qd_json_type(value) != QD_JSON_NULL)
    *out = (int)wide;
  return TRUE;
}

gboolean
qd_json_to_bool(const QdJson *value, const char *name, gboolean *out, GError **error)
{
  if (qd_json_type(value) == QD_JSON_NULL)
    return TRUE;

  g_autofree char *text = scalar_text(value);

  if (!text ||
      (g_ascii_strcasecmp(g_strstrip(text), "true") != 0 && g_ascii_strcasecmp(text, "false") != 0))
    /* Translators: do not translate “true” and “false”. */
    return qd_syntax_error(error, _("“%s” must be true or false"), name);
  *out = g_ascii_tolower(*text) == 't';
  return TRUE;
}

gboolean
qd_json_to_string(const QdJson *value, const char *name, char **out, GError **error)
{
  QdJsonType type = qd_json_type(value);

  if (type == QD_JSON_NULL)
    return TRUE;
  if (type != QD_JSON_NUMBER && !qd_json_check_type(value, name, QD_JSON_STRING, error))
    return FALSE;

  char *text = scalar_text(value);

  if (!text)
    return qd_syntax_error(error, _("“%s” holds an escape that is not a character"), name);
  g_free(*out);
  *out = text;
  return TRUE;
}

gboolean
qd_json_check_type(const QdJson *value, const char *name, QdJsonType type, GError **error)
{
  if (qd_json_type(value) == type || qd_json_type(value) == QD_JSON_NULL)
    return TRUE;

  switch (type) {
  case QD_JSON_ARRAY:
    return qd_syntax_error(error, _("“%s” must be a list in square brackets"), name);
  case QD_JSON_OBJECT:
    return qd_syntax_error(error, _("“%s” must be an object in curly brackets"), name);
  case QD_JSON_STRING:
    return qd_syntax_error(error, _("“%s” must be text in quotes"), name);
  default:
    return qd_syntax_error(error, _("“%s” has the wrong type"), name);
  }
}

gboolean
qd_json_require(const QdJson *value, const char *name, GError **error)
{
  return qd_json_type(value) != QD_JSON_NULL || qd_syntax_error(error, _("“%s” is missing"), name);
}

gboolean
qd_json_check_header(const QdJson *root, const char *format, int version, GError **error)
{
  const QdJson *found_format = qd_json_get(root, "format");
  const QdJson *found_version = qd_json_get(root, "version");
  g_autofree char *name = NULL;
  int number = 0;

  if (!qd_json_require(found_format, "format", error) ||
      !qd_json_to_string(found_format, "format", &name, error))
    return FALSE;
  if (g_ascii_strcasecmp(g_strstrip(name), format) != 0)
    return qd_syntax_error(error, _("The format is “%s”, not “%s”"), qd_excerpt(name).text, format);
  if (!qd_json_require(found_version, "version", error) ||
      !qd_json_to_int(found_version, "version", 1, G_MAXINT, &number, error))
    return FALSE;
  if (number <= version)
    return TRUE;
  g_set_error(error, QD_ERROR, QD_ERROR_NEWER_VERSION,
              _("The file is from a newer Quadrille: it has format version %d, and this one reads "
                "up to version %d"),
              number, version);
  return FALSE;
}

gboolean
qd_json_get_int64(const QdJson *object, const char *key, gint64 min, gint64 max, gint64 *out,
                  GError **error)
{
  return qd_json_to_int64(qd_json_get(object, key), key, min, max, out, error);
}

gboolean
qd_json_get_int(const QdJson *object, const char *key, int min, int max, int *out, GError **error)
{
  return qd_json_to_int(qd_json_get(object, key), key, min, max, out, error);
}

gboolean
qd_json_get_bool(const QdJson *object, const char *key, gboolean *out, GError **error)
{
  return qd_json_to_bool(qd_json_get(object, key), key, out, error);
}

gboolean
qd_json_get_string(const QdJson *object, const char *key, char **out, GError **error)
{
  return qd_json_to_string(qd_json_get(object, key), key, out, error);
}

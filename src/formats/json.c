/* The typed accessors. */
#include "formats/json.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/json-value.h"

/* json-glib wraps or clamps a number that does not fit, and rounds one that has a point. */
#define MAX_EXACT_DIGITS 18

/* A string's content, or a number as it was written; else NULL. */
static char *
scalar_text(const QdJson *value)
{
  if (qd_json_type(value) == QD_JSON_STRING)
    return qd_json_dup_string(value);
  return qd_json_type(value) == QD_JSON_NUMBER ? qd_json_source(value) : NULL;
}

static gboolean
read_integer(const QdJson *value, gint64 *number)
{
  g_autofree char *text = scalar_text(value);

  if (text && qd_json_type(value) == QD_JSON_NUMBER) {
    JsonNode *node = strlen(text) <= MAX_EXACT_DIGITS ? qd_json_node(value) : NULL;
    char *point = strchr(text, '.');

    if (node && json_node_get_value_type(node) == G_TYPE_INT64) {
      *number = json_node_get_int(node);
      return TRUE;
    }
    /* Some programs write every number as 5.0. In quotes, “5.000” could mean five thousand. */
    if (point && !point[1 + strspn(point + 1, "0")])
      *point = '\0';
  }
  return text &&
         g_ascii_string_to_signed(g_strstrip(text), 10, G_MININT64, G_MAXINT64, number, NULL);
}

gboolean
qd_json_to_int64(const QdJson *value, const char *name, gint64 min, gint64 max, gint64 *out,
                 GError **error)
{
  gint64 number = 0;

  if (qd_json_type(value) == QD_JSON_NULL)
    return TRUE;
  if (read_integer(value, &number) && number >= min && number <= max) {
    *out = number;
    return TRUE;
  }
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
  if (qd_json_type(value) == QD_JSON_BOOL) {
    *out = json_node_get_boolean(qd_json_node(value));
    return TRUE;
  }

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

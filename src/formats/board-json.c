#include "formats/board-json.h"

#include <glib/gi18n.h>

#include "core/error.h"

#define MAX_LINKS_PER_CELL (QD_MAX_SIDE * QD_MAX_SIDE)

/* One word more than fits is enough to refuse a row. */
typedef struct {
  char *text;
  char *words[QD_MAX_SIDE + 1];
  int n_words;
} Row;

static void
clear_row(gpointer row)
{
  g_free(((Row *)row)->text);
}

/* Takes @word, which may be too long to be copied. */
static char *
prepend_in_place(char *word, const GString *start)
{
  gsize size = strlen(word) + 1;
  char *text = g_realloc(word, start->len + size);

  memmove(text + start->len, text, size);
  return memcpy(text, start->str, start->len);
}

/* A list of words, as one string. */
static char *
read_words(const QdJson *value, const char *name, GError **error)
{
  char *text = NULL;

  if (qd_json_type(value) != QD_JSON_ARRAY)
    return qd_json_require(value, name, error) && qd_json_to_string(value, name, &text, error)
               ? text
               : NULL;

  g_autoptr(GString) joined = g_string_new(NULL);

  for (QdJsonIter it = qd_json_iter(value); qd_json_next(&it);) {
    g_autofree char *word = NULL;

    if (!qd_json_require(it.value, name, error) || !qd_json_to_string(it.value, name, &word, error))
      return NULL;
    if (joined->len + strlen(word) >= (gsize)QD_MAX_SIDE * QD_TOKEN_SIZE)
      return prepend_in_place(g_steal_pointer(&word), joined);
    g_string_append_c(g_string_append(joined, word), ' ');
  }
  return g_string_free(g_steal_pointer(&joined), FALSE);
}

static gboolean
refuse_size(const QdRules *rules, GError **error)
{
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
              /* Translators: %s is the name of a game. */
              _("The board is larger than the limit of %d×%d for %s"), rules->max_side,
              rules->max_side, _(rules->name));
  return FALSE;
}

static gboolean
read_rows(const QdRules *rules, const QdJson *list, GArray *rows, GError **error)
{
  for (QdJsonIter it = qd_json_iter(list); qd_json_next(&it);) {
    if (rows->len == QD_MAX_SIDE)
      return refuse_size(rules, error);

    Row row = { read_words(it.value, "board", error) };
    char *rest = row.text;

    if (!row.text)
      return FALSE;
    while (row.n_words <= QD_MAX_SIDE && (row.words[row.n_words] = qd_cut_word(&rest)))
      row.n_words++;
    g_array_append_val(rows, row);
  }
  return rows->len > 0 || qd_syntax_error(error, _("The board has no rows"));
}

/* A row of one word is usually cells typed without spaces. It is one cell only if every row is a
 * cell, written just as we would write it: “10” is a Flood colour, but two lights. */
static gboolean
is_one_column(const QdRules *rules, const GArray *rows)
{
  for (guint y = 0; y < rows->len; y++) {
    const Row *row = &g_array_index(rows, Row, y);
    char token[QD_TOKEN_SIZE];
    QdCell cell;

    if (row->n_words != 1 || !qd_rules_parse_cell(rules, row->words[0], &cell))
      return FALSE;
    qd_rules_format_cell(rules, cell, token);
    if (g_ascii_strcasecmp(token, row->words[0]) != 0)
      return FALSE;
  }
  return TRUE;
}

/* Returns the number of cells, or -1. */
static int
parse_row(const QdRules *rules, const Row *row, int y, gboolean one_column, QdCell *cells,
          GError **error)
{
  const char *letter = row->n_words == 1 && !one_column ? row->words[0] : NULL;
  int x = 0;

  for (; letter ? *letter != '\0' : x < row->n_words; x++) {
    char single[8] = "";
    const char *token = letter ? g_utf8_strncpy(single, letter, 1) : row->words[x];

    if (x == QD_MAX_SIDE) {
      refuse_size(rules, error);
      return -1;
    }
    if (!qd_rules_parse_cell(rules, token, &cells[x])) {
      /* Translators: the last %s is the name of a game. */
      qd_syntax_error(error, _("Row %d has “%s”, which is not a cell in %s"), y + 1,
                      qd_excerpt(token).text, _(rules->name));
      return -1;
    }
    if (letter)
      letter = g_utf8_next_char(letter);
  }
  if (x == 0)
    qd_syntax_error(error, _("Row %d is empty"), y + 1);
  return x > 0 ? x : -1;
}

QdLevel *
qd_board_from_json(const QdRules *rules, const QdJson *rows, GError **error)
{
  g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(Row));
  g_autoptr(QdLevel) level = NULL;

  g_array_set_clear_func(words, clear_row);
  if (!qd_json_require(rows, "board", error) ||
      !qd_json_check_type(rows, "board", QD_JSON_ARRAY, error) ||
      !read_rows(rules, rows, words, error))
    return NULL;

  gboolean one_column = is_one_column(rules, words);

  for (int y = 0; y < (int)words->len; y++) {
    QdCell cells[QD_MAX_SIDE];
    int width = parse_row(rules, &g_array_index(words, Row, y), y, one_column, cells, error);

    if (width < 0)
      return NULL;
    if (!level)
      level = qd_level_new(rules, width, (int)words->len);
    if (width != level->width) {
      g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                  ngettext("Row %d has %d cell, but the first row has %d",
                           "Row %d has %d cells, but the first row has %d", width),
                  y + 1, width, level->width);
      return NULL;
    }
    memcpy(level->cells + y * width, cells, width * sizeof *cells);
  }
  return g_steal_pointer(&level);
}

char *
qd_format_row(const QdLevel *level, const QdCell *cells, int y)
{
  GString *row = g_string_new(NULL);

  for (int x = 0; x < level->width; x++) {
    char token[QD_TOKEN_SIZE];

    qd_rules_format_cell(level->rules, cells[y * level->width + x], token);
    g_string_append(x > 0 ? g_string_append_c(row, ' ') : row, token);
  }
  return g_string_free(row, FALSE);
}

void
qd_board_to_json(const QdLevel *level, QdJsonWriter *writer, const char *key)
{
  qd_json_begin_array(writer, key, QD_JSON_BLOCK);
  for (int y = 0; y < level->height; y++) {
    g_autofree char *row = qd_format_row(level, level->cells, y);

    qd_json_write_string(writer, NULL, row);
  }
  qd_json_end(writer);
}

static gboolean
parse_point(const char *text, const char *name, QdPoint *point, GError **error)
{
  const char *end = qd_point_parse(text, point);

  return (end && !*end) ||
         qd_syntax_error(error, _("“%s” has “%s” where a cell such as 2,0 belongs"), name,
                         qd_excerpt(text).text);
}

gboolean
qd_point_from_json(const QdJson *value, const char *name, QdPoint *point, GError **error)
{
  g_autofree char *text = NULL;

  if (qd_json_type(value) == QD_JSON_NULL)
    return TRUE;
  if (qd_json_type(value) == QD_JSON_STRING)
    return qd_json_to_string(value, name, &text, error) &&
           parse_point(g_strstrip(text), name, point, error);
  if (qd_json_type(value) != QD_JSON_ARRAY || qd_json_length(value) != 2)
    return qd_syntax_error(error, _("“%s” must be a column and a row, such as [2, 0]"), name);

  int *parts[] = { &point->x, &point->y };
  QdJsonIter it = qd_json_iter(value);

  for (int i = 0; i < 2 && qd_json_next(&it); i++) {
    if (!qd_json_require(it.value, name, error) ||
        !qd_json_to_int(it.value, name, 0, G_MAXUINT8, parts[i], error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_link(GArray *points, QdPoint point, const char *name, GError **error)
{
  g_array_append_val(points, point);
  if (points->len <= MAX_LINKS_PER_CELL)
    return TRUE;
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("A list in “%s” is longer than the limit of %d"),
              name, MAX_LINKS_PER_CELL);
  return FALSE;
}

static gboolean
read_link_list(const QdJson *value, const char *name, GArray *points, GError **error)
{
  g_autofree char *text = NULL;
  QdPoint point = { 0, 0 };

  for (QdJsonIter it = qd_json_iter(value); qd_json_next(&it) && !it.key;) {
    if (!qd_json_require(it.value, name, error) ||
        !qd_point_from_json(it.value, name, &point, error) || !add_link(points, point, name, error))
      return FALSE;
  }
  if (qd_json_type(value) != QD_JSON_ARRAY && !qd_json_to_string(value, name, &text, error))
    return FALSE;
  for (char *rest = text, *word; text && (word = qd_cut_word(&rest));) {
    if (!parse_point(word, name, &point, error) || !add_link(points, point, name, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
qd_links_from_json(QdLevel *level, const QdJson *object, GError **error)
{
  const char *name = level->rules->links_key;

  if (!qd_json_check_type(object, name, QD_JSON_OBJECT, error))
    return FALSE;
  for (QdJsonIter it = qd_json_iter(object); qd_json_next(&it);) {
    g_autoptr(GArray) points = qd_points_new();
    QdPoint at = { 0, 0 };

    if (!qd_point_from_json(it.key, name, &at, error) || !qd_json_require(it.value, name, error) ||
        !read_link_list(it.value, name, points, error))
      return FALSE;
    if (!qd_level_contains(level, at))
      return qd_syntax_error(error, _("“%s” lists %d,%d, which is outside the board"), name, at.x,
                             at.y);
    if (qd_level_get_links(level, at))
      return qd_syntax_error(error, _("“%s” lists %d,%d twice"), name, at.x, at.y);
    qd_level_set_links(level, at, points);
  }
  return TRUE;
}

void
qd_links_to_json(const QdLevel *level, QdJsonWriter *writer)
{
  gboolean begun = FALSE;

  for (int i = 0; level->links && i < qd_level_n_cells(level); i++) {
    const GArray *links = qd_level_get_links(level, qd_level_point(level, i));

    if (!links)
      continue;

    QdPoint at = qd_level_point(level, i);
    g_autofree char *key = g_strdup_printf("%d,%d", at.x, at.y);
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint j = 0; j < links->len; j++) {
      QdPoint to = g_array_index(links, QdPoint, j);

      g_string_append_printf(list, "%s%d,%d", j > 0 ? " " : "", to.x, to.y);
    }
    if (!begun)
      qd_json_begin_object(writer, level->rules->links_key, QD_JSON_BLOCK);
    begun = TRUE;
    qd_json_write_string(writer, key, list->str);
  }
  if (begun)
    qd_json_end(writer);
}

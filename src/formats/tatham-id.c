/* Simon Tatham's game IDs: “WxH[letters]:description”. */
#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/tatham.h"
#include "games/flood/flood.h"
#include "games/lights/lights.h"
#include "games/slide/slide.h"

#define DIGITS "0123456789"
#define LINK_SUFFIX ".html#"
#define HEX_DIGITS "0123456789abcdefABCDEF"

/* A hex digit of a Flip ID can stand for four links of eight bytes each. This is about as many as
 * the largest pack could list. */
#define MAX_LINKS 4000000

typedef struct {
  int width;
  int height;
  const QdRules *hint; /* the game that the letters belong to, if any */
  const char *end;
} Params;

static int
read_side(const char **text)
{
  int side = 0;

  for (; g_ascii_isdigit(**text); ++*text)
    side = MIN(side * 10 + (**text - '0'), G_MAXINT16);
  return side;
}

/* Flood's letters are followed by numbers (“c6m5”), and Flip's is alone (“c” or “r”). */
static Params
read_params(const char *text)
{
  Params params = { read_side(&text) };

  params.height = params.width;
  if (g_ascii_tolower(*text) == 'x' || strncmp(text, "×", strlen("×")) == 0) {
    text = g_utf8_next_char(text);
    params.height = read_side(&text);
  }
  if (*text && strchr("cmCM", *text) && g_ascii_isdigit(text[1]))
    params.hint = &qd_flood_rules;
  else if (*text && strchr("crCR", *text) && !g_ascii_isalnum(text[1]))
    params.hint = &qd_lights_rules;
  while (g_ascii_isalnum(*text))
    text++;
  params.end = qd_skip_space(text);
  return params;
}

static gboolean
is_bare_id(const char *line)
{
  return g_ascii_isdigit(*line) && strspn(read_params(line).end, ":#") > 0;
}

/* Where “.html#” is in a link such as “https://…/flood.html#ID”, or NULL. */
static const char *
find_link(const char *line)
{
  const char *suffix = strstr(line, LINK_SUFFIX);

  return suffix && g_ascii_isdigit(suffix[strlen(LINK_SUFFIX)]) && strpbrk(suffix, ":%") ? suffix
                                                                                         : NULL;
}

gboolean
qd_tatham_is_id(const char *line)
{
  return is_bare_id(line) || find_link(line);
}

gboolean
qd_tatham_is_surely_id(const char *line)
{
  return find_link(line) || (is_bare_id(line) && g_ascii_isalnum(read_params(line).end[1]));
}

static gboolean
get_bit(const char *hex, int index)
{
  return g_ascii_xdigit_value(hex[index / 4]) >> (3 - index % 4) & 1;
}

static gsize
hex_length(gsize n_bits)
{
  return (n_bits + 3) / 4;
}

static gboolean
is_run_of(const char *text, const char *characters, gsize length)
{
  return strspn(text, characters) == length && !text[length];
}

/* Cuts the text before the next comma out of *@rest, which becomes NULL after the last field. */
static char *
cut_field(char **rest)
{
  char *field = strsep(rest, ",");

  return field ? g_strstrip(field) : NULL;
}

static gboolean
read_flood(QdLevel *level, const char *cells, const char *limit, GError **error)
{
  int n_cells = qd_level_n_cells(level);

  if (!is_run_of(cells, DIGITS, n_cells))
    return qd_syntax_error(error,
                           /* Translators: a game of Simon Tatham's keeps its English name. */
                           ngettext("A %d×%d Flood board needs %d digit before the comma",
                                    "A %d×%d Flood board needs %d digits before the comma",
                                    n_cells),
                           level->width, level->height, n_cells);
  /* To us 0 means no limit, which is the same only on a board of one colour. */
  if (!limit || !qd_parse_number(limit, QD_MAX_MOVE_LIMIT, &level->move_limit) ||
      (level->move_limit == 0 && memcmp(cells, cells + 1, n_cells - 1) != 0))
    return qd_syntax_error(error,
                           /* Translators: a game of Simon Tatham's keeps its English name. */
                           _("A Flood ID must end with a comma and a move limit from 1 to %d"),
                           QD_MAX_MOVE_LIMIT);
  for (int i = 0; i < n_cells; i++)
    level->cells[i] = cells[i] - '0' + 1;
  return TRUE;
}

static gboolean
read_fifteen(QdLevel *level, char *tiles, GError **error)
{
  int n_cells = qd_level_n_cells(level);
  int n_tiles = 0;

  for (const char *field; n_tiles < n_cells && (field = cut_field(&tiles)); n_tiles++) {
    int number;

    if (!qd_parse_number(field, n_cells - 1, &number))
      return qd_syntax_error(error, _("“%s” is not a tile from 0 to %d"), qd_excerpt(field).text,
                             n_cells - 1);
    level->cells[n_tiles] = qd_slide_cell(number, 0);
  }
  if (n_tiles == n_cells && !tiles)
    return TRUE;
  return qd_syntax_error(error,
                         /* Translators: a game of Simon Tatham's keeps its English name. */
                         ngettext("A %d×%d Fifteen board needs exactly %d number",
                                  "A %d×%d Fifteen board needs exactly %d numbers", n_cells),
                         level->width, level->height, n_cells);
}

static void
list_matrix_row(const QdLevel *level, const char *matrix, int row, GArray *points)
{
  int n_cells = qd_level_n_cells(level);

  g_array_set_size(points, 0);
  for (int i = 0; i < n_cells; i++) {
    if (get_bit(matrix, row * n_cells + i)) {
      QdPoint point = qd_level_point(level, i);

      g_array_append_val(points, point);
    }
  }
}

/* Gives links to the cells that need them under the level's options. With @or_stop, gives up and
 * returns FALSE at the first such cell. */
static gboolean
apply_matrix(QdLevel *level, const char *matrix, gboolean or_stop)
{
  g_autoptr(GArray) points = qd_points_new();

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdPoint at = qd_level_point(level, i);

    list_matrix_row(level, matrix, i, points);
    qd_lights_set_toggles(level, at, points);
    if (or_stop && qd_level_get_links(level, at)) {
      qd_level_set_links(level, at, NULL);
      return FALSE;
    }
  }
  return TRUE;
}

/* A matrix that one of our neighbourhoods explains is stored as that. */
static void
read_matrix(QdLevel *level, const char *matrix)
{
  const QdChoice *choices = level->rules->options[QD_LIGHTS_NEIGHBOURHOOD].choices;

  for (int wrap = FALSE; wrap <= TRUE; wrap++) {
    for (int i = 0; choices[i].key; i++) {
      level->options[QD_LIGHTS_NEIGHBOURHOOD] = i;
      level->options[QD_LIGHTS_WRAP] = wrap;
      if (apply_matrix(level, matrix, TRUE))
        return;
    }
  }
  level->options[QD_LIGHTS_NEIGHBOURHOOD] = QD_LIGHTS_CROSS;
  level->options[QD_LIGHTS_WRAP] = FALSE;
  apply_matrix(level, matrix, FALSE);
}

static gboolean
fits_flip(gsize n_cells, const char *matrix, const char *lights)
{
  return lights && is_run_of(matrix, HEX_DIGITS, hex_length(n_cells * n_cells)) &&
         is_run_of(lights, HEX_DIGITS, hex_length(n_cells));
}

static gboolean
read_flip(QdLevel *level, const char *matrix, const char *lights, GError **error)
{
  int n_cells = qd_level_n_cells(level);

  if (!lights || !fits_flip(n_cells, matrix, lights))
    return qd_syntax_error(
        /* Translators: a game of Simon Tatham's keeps its English name. */
        error, _("A %d×%d Flip ID needs two hexadecimal strings, of lengths %d and %d"),
        level->width, level->height, (int)hex_length(n_cells * n_cells), (int)hex_length(n_cells));
  for (int i = 0; i < n_cells; i++)
    level->cells[i] = get_bit(lights, i) ? QD_LIGHT_ON : QD_LIGHT_OFF;
  read_matrix(level, matrix);
  return TRUE;
}

/* Flood or Flip, or NULL if it could be either. On 1, 3 and 4 cells their descriptions are equally
 * long, but every cell of a real Flip board toggles itself, and Flood has no 1×1. */
static const QdRules *
tell_game(gsize n_cells, const char *first, const char *second)
{
  gsize length = strlen(first);

  if (!fits_flip(n_cells, first, second)) {
    gboolean nearer_flip = length > n_cells && 2 * length > n_cells + hex_length(n_cells * n_cells);

    return second && nearer_flip ? &qd_lights_rules : &qd_flood_rules;
  }
  if (!is_run_of(first, DIGITS, n_cells) || second[strspn(second, DIGITS)])
    return &qd_lights_rules;
  for (gsize i = 0; i < n_cells; i++) {
    if (!get_bit(first, (int)(i * n_cells + i)))
      return &qd_flood_rules;
  }
  return n_cells == 1 ? &qd_lights_rules : NULL;
}

static QdLevel *
new_level(const QdRules *rules, Params params, GError **error)
{
  return qd_rules_check_size(rules, params.width, params.height, error)
             ? qd_level_new(rules, params.width, params.height)
             : NULL;
}

QdLevel *
qd_tatham_parse(const QdRules *rules, const char *params_text, char *description, GError **error)
{
  Params params = read_params(params_text);
  const char *comma = strchr(description, ',');
  g_autoptr(QdLevel) level = NULL;

  if (!rules)
    rules = params.hint;
  if (rules ? rules == &qd_slide_rules : comma && strchr(comma + 1, ',')) {
    level = new_level(&qd_slide_rules, params, error);
    return level && read_fifteen(level, description, error) ? g_steal_pointer(&level) : NULL;
  }

  const char *first = cut_field(&description);
  const char *second = description ? g_strstrip(description) : NULL;

  if (!rules && !(rules = tell_game((gsize)params.width * params.height, first, second))) {
    /* Translators: a game of Simon Tatham's keeps its English name. */
    qd_syntax_error(error, _("This could be Flood or Flip: put “c10” after the size for Flood, or "
                             "“r” for Flip"));
    return NULL;
  }
  level = new_level(rules, params, error);
  if (!level || !(rules == &qd_flood_rules ? read_flood : read_flip)(level, first, second, error))
    return NULL;
  return g_steal_pointer(&level);
}

static QdLevel *
parse_id(const QdRules *rules, char *line, GError **error)
{
  char *separator = (char *)read_params(line).end;

  if (!is_bare_id(line))
    qd_syntax_error(error, _("“%s” is not a game ID"), qd_excerpt(line).text);
  else if (*separator == '#')
    qd_syntax_error(error,
                    _("This is a random seed, which holds no board: copy the game ID instead"));
  else
    return qd_tatham_parse(rules, line, separator + 1, error);
  return NULL;
}

/* The page names the game, and the ID is escaped. */
static QdLevel *
parse_link(const char *line, GError **error)
{
  const char *suffix = find_link(line);
  const char *escaped = suffix + strlen(LINK_SUFFIX);
  const char *page = suffix;

  while (page > line && g_ascii_isalnum(page[-1]))
    page--;

  g_autofree char *name = g_strndup(page, suffix - page);
  g_autofree char *id =
      g_uri_unescape_segment(escaped, escaped + strcspn(escaped, " \t>)\"."), NULL);
  const QdRules *rules = qd_tatham_find_game(name, error);

  if (rules && (!id || !g_utf8_validate(id, -1, NULL)))
    qd_syntax_error(error, _("“%s” is not a game ID"), qd_excerpt(escaped).text);
  else if (rules)
    return parse_id(rules, id, error);
  return NULL;
}

gboolean
qd_tatham_ids_read(QdImporter *importer, char *text, GError **error)
{
  guint number = 0;
  gsize n_links = 0;

  for (char *line; (line = qd_cut_line(&text, &number));) {
    GError *cause = NULL;
    QdLevel *level = find_link(line) ? parse_link(line, &cause) : parse_id(NULL, line, &cause);

    for (int i = 0; level && level->links && i < qd_level_n_cells(level); i++) {
      const GArray *links = qd_level_get_links(level, qd_level_point(level, i));

      n_links += links ? links->len : 0;
    }
    if (!qd_pack_builder_add(&importer->levels, number, level, cause, error))
      return FALSE;
    if (n_links > MAX_LINKS) {
      g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                  _("The levels list more toggled cells than the limit of %d"), MAX_LINKS);
      return FALSE;
    }
  }
  return TRUE;
}

static void
append_hex(GString *text, const guint8 *bits, int n_bits)
{
  for (int i = 0; i < n_bits; i += 4) {
    int digit = 0;

    for (int j = i; j < i + 4; j++)
      digit = digit << 1 | (j < n_bits && bits[j]);
    g_string_append_c(text, HEX_DIGITS[digit]);
  }
}

static void
describe_flip(const QdLevel *level, GString *text)
{
  int n_cells = qd_level_n_cells(level);
  g_autofree guint8 *matrix = g_new0(guint8, n_cells * n_cells);
  g_autofree guint8 *lights = g_new0(guint8, n_cells);
  g_autoptr(GArray) points = qd_points_new();

  for (int i = 0; i < n_cells; i++) {
    lights[i] = level->cells[i] == QD_LIGHT_ON;
    qd_lights_list_toggles(level, qd_level_point(level, i), g_array_set_size(points, 0));
    for (guint j = 0; j < points->len; j++)
      matrix[i * n_cells + qd_level_index(level, g_array_index(points, QdPoint, j))] = TRUE;
  }
  append_hex(text, matrix, n_cells * n_cells);
  append_hex(g_string_append_c(text, ','), lights, n_cells);
}

static void
describe_flood(const QdLevel *level, GString *text)
{
  int n_cells = qd_level_n_cells(level);

  for (int i = 0; i < n_cells; i++)
    g_string_append_c(text, (char)('0' + qd_flood_colour(level->cells[i]) - 1));
  /* The format needs a limit. No game in which every move gains a cell reaches this one. */
  g_string_append_printf(text, ",%d", level->move_limit > 0 ? level->move_limit : n_cells);
}

static void
describe_fifteen(const QdLevel *level, GString *text)
{
  for (int i = 0; i < qd_level_n_cells(level); i++)
    g_string_append_printf(text, "%s%d", i > 0 ? "," : "", qd_slide_number(level->cells[i]));
}

char *
qd_tatham_describe(const QdPackData *pack, guint index, GError **error)
{
  static const struct {
    const QdRules *rules;
    QdAllowance allowed;
    void (*describe)(const QdLevel *level, GString *text);
  } games[] = {
    { &qd_flood_rules, QD_ALLOW_OBLONG | QD_ALLOW_MOVE_LIMIT, describe_flood },
    { &qd_lights_rules, QD_ALLOW_OBLONG | QD_ALLOW_RULE_CHANGES, describe_flip },
    { &qd_slide_rules, QD_ALLOW_OBLONG, describe_fifteen },
  };
  const QdLevel *level = g_ptr_array_index(pack->levels, index);
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS(games) && games[i].rules != level->rules)
    i++;

  g_autofree char *obstacle = qd_find_obstacle(level, games[i].rules, games[i].allowed);

  if (obstacle)
    return qd_refuse_export(error, index, obstacle);
  if (level->rules == &qd_flood_rules && qd_level_n_cells(level) == 1)
    return qd_refuse_export(error, index, _("The format needs at least two cells"));

  GString *text = g_string_new(NULL);

  games[i].describe(level, text);
  return g_string_free(text, FALSE);
}

/* The letters that keep an ID from being read as another game's; nearly always none. */
static const char *
choose_letters(const QdLevel *level, const char *description)
{
  g_autofree char *copy = g_strdup(description);
  char *second = copy;
  const char *first = cut_field(&second);

  if (level->rules == &qd_slide_rules ||
      tell_game(qd_level_n_cells(level), first, second) == level->rules)
    return "";
  return level->rules == &qd_flood_rules ? "c10" : "r";
}

char *
qd_tatham_ids_write(const QdPackData *pack, const QdSave *save, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < pack->levels->len; i++) {
    const QdLevel *level = g_ptr_array_index(pack->levels, i);
    g_autofree char *description = qd_tatham_describe(pack, i, error);

    if (!description)
      return NULL;
    g_string_append_printf(text, "%dx%d%s:%s\n", level->width, level->height,
                           choose_letters(level, description), description);
    if (!qd_check_file_size(text->len, error))
      return NULL;
  }
  return g_string_free(g_steal_pointer(&text), FALSE);
}

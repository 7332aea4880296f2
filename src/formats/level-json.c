#include "formats/level-json.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/picture.h"
#include "formats/board-json.h"
#include "formats/json-syntax.h"
#include "games/registry.h"

#define DEPTH_IN_PACK 2
#define MAX_GAME_NAME_LENGTH 64

enum {
  KEY_ID,
  KEY_TITLE,
  KEY_AUTHOR,
  KEY_NOTE,
  KEY_TEACHING,
  KEY_GAME,
  KEY_MOVE_LIMIT,
  KEY_SPARE_MOVES,
  KEY_BOARD,
  KEY_PALETTE,
  KEY_PAR,
  KEY_OPTIMAL,
  KEY_STARS,
  KEY_SOLUTION,
  KEY_LINKS,
  KEY_PICTURE,
  KEY_STAR_MOVES,
  KEY_FIRST_OPTION,
  MAX_KEYS = KEY_FIRST_OPTION + QD_MAX_OPTIONS,
};

static const char *const common_keys[KEY_LINKS] = {
  "id",          "title", "author",  "note", "teaching", "game",  "move_limit",
  "spare_moves", "board", "palette", "par",  "optimal",  "stars", "solution",
};

static int
list_keys(const QdRules *rules, const char *keys[MAX_KEYS])
{
  memcpy(keys, common_keys, sizeof common_keys);
  keys[KEY_LINKS] = rules->links_key;
  keys[KEY_PICTURE] = rules->flags & QD_RULES_PICTURE ? "picture" : NULL;
  keys[KEY_STAR_MOVES] = rules->ranking->keeps_score ? "star_moves" : NULL;
  for (int i = 0; i < rules->n_options; i++)
    keys[KEY_FIRST_OPTION + i] = rules->options[i].key;
  return KEY_FIRST_OPTION + rules->n_options;
}

const QdRules *
qd_rules_from_name(const char *name, QdLevelFlags flags, GError **error)
{
  g_autofree char *id =
      strlen(name) <= MAX_GAME_NAME_LENGTH ? g_strstrip(g_ascii_strdown(name, -1)) : NULL;
  g_autoptr(GString) known = g_string_new(NULL);
  const QdRules *rules = qd_games_find(id);

  for (const QdRules *const *game = qd_games_list(); *game; game++) {
    if (*game == rules || (rules && (flags & QD_LEVEL_ALLOW_VARIANTS)))
      return rules;
    g_string_append(known->len ? g_string_append(known, ", ") : known, (*game)->id);
  }
  /* Translators: the last %s is a list such as “flood, lights”. */
  qd_syntax_error(error, _("The game “%s” is not one of: %s"), qd_excerpt(name).text, known->str);
  return NULL;
}

gboolean
qd_option_parse_choice(const QdOption *option, const char *text, gint64 *value, GError **error)
{
  g_autoptr(GString) known = g_string_new(NULL);

  for (int i = 0; option->choices[i].key; i++) {
    if (g_ascii_strcasecmp(text, option->choices[i].key) == 0) {
      *value = i;
      return TRUE;
    }
    g_string_append(i > 0 ? g_string_append(known, ", ") : known, option->choices[i].key);
  }
  /* Translators: a key in a file, its value, and a list such as “cross, diagonal”. */
  return qd_syntax_error(error, _("“%s” is “%s”, which is not one of: %s"), option->key,
                         qd_excerpt(text).text, known->str);
}

/* Ranges are left to qd_level_validate(), so that a draft keeps whatever was typed. */
static gboolean
read_option(const QdOption *option, const QdJson *json, gint64 *value, GError **error)
{
  g_autofree char *text = NULL;
  gboolean flag = FALSE;
  QdPoint point = { 0, 0 };

  if (qd_json_type(json) == QD_JSON_NULL)
    return TRUE;

  switch (option->type) {
  case QD_OPTION_BOOL:
    if (!qd_json_to_bool(json, option->key, &flag, error))
      return FALSE;
    *value = flag;
    return TRUE;
  case QD_OPTION_POINT:
    if (!qd_point_from_json(json, option->key, &point, error))
      return FALSE;
    *value = qd_point_pack(point);
    return TRUE;
  case QD_OPTION_CHOICE:
    return qd_json_to_string(json, option->key, &text, error) &&
           qd_option_parse_choice(option, g_strstrip(text), value, error);
  default:
    return qd_json_to_int64(json, option->key, G_MININT64, G_MAXINT64, value, NULL) ||
           qd_json_to_int64(json, option->key, option->min, option->max, value, error);
  }
}

static void
write_option(const QdOption *option, gint64 value, QdJsonWriter *writer)
{
  if (option->type == QD_OPTION_BOOL) {
    qd_json_write_bool(writer, option->key, value != 0);
  } else if (option->type == QD_OPTION_POINT) {
    qd_json_begin_array(writer, option->key, QD_JSON_INLINE);
    qd_json_write_int(writer, NULL, qd_point_unpack(value).x);
    qd_json_write_int(writer, NULL, qd_point_unpack(value).y);
    qd_json_end(writer);
  } else if (option->type == QD_OPTION_CHOICE && qd_option_check(option, value, NULL)) {
    qd_json_write_string(writer, option->key, option->choices[value].key);
  } else {
    qd_json_write_int(writer, option->key, value);
  }
}

static gboolean
read_palette(const QdJson *list, QdPalette *palette, GError **error)
{
  if (!qd_json_check_type(list, "palette", QD_JSON_ARRAY, error))
    return FALSE;
  for (QdJsonIter it = qd_json_iter(list); qd_json_next(&it);) {
    g_autofree char *text = NULL;

    if (palette->n_colours == QD_MAX_PALETTE)
      return qd_syntax_error(error, _("The palette has more colours than the limit of %d"),
                             QD_MAX_PALETTE);
    if (!qd_json_to_string(it.value, "palette", &text, NULL) || !text || *g_strstrip(text) != '#' ||
        strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
      return qd_syntax_error(error, _("Colour %d of the palette must look like “#3584e4”"),
                             palette->n_colours + 1);
    palette->colours[palette->n_colours++] = g_ascii_strtoull(text + 1, NULL, 16);
  }
  return TRUE;
}

static void
write_palette(const QdPalette *palette, QdJsonWriter *writer)
{
  qd_json_begin_array(writer, "palette", QD_JSON_INLINE);
  for (int i = 0; i < palette->n_colours; i++) {
    char text[8];

    g_snprintf(text, sizeof text, "#%06x", palette->colours[i] & 0xffffff);
    qd_json_write_string(writer, NULL, text);
  }
  qd_json_end(writer);
}

/* Any name is kept, since a later release may have more pictures. */
static gboolean
read_picture(const QdJson *value, QdLevel *level, GError **error)
{
  g_autofree char *picture = NULL;

  if (!qd_json_to_string(value, "picture", &picture, error))
    return FALSE;
  if (qd_picture_is_held(picture)) {
    g_autoptr(GBytes) file = qd_picture_unwrap(picture, error);

    if (!file)
      return FALSE;
  }
  qd_level_set_picture(level, picture);
  return TRUE;
}

/* An earlier release keeps “star_moves” unread, so “stars” beside it is the later word. */
static gboolean
read_stars(const QdJson **values, QdLevel *level, GError **error)
{
  level->stars_are_moves = qd_json_type(values[KEY_STARS]) == QD_JSON_NULL &&
                           qd_json_type(values[KEY_STAR_MOVES]) != QD_JSON_NULL;

  const char *key = level->stars_are_moves ? "star_moves" : "stars";
  const QdJson *list = values[level->stars_are_moves ? KEY_STAR_MOVES : KEY_STARS];
  QdJsonIter it = qd_json_iter(list);

  level->has_stars = qd_json_type(list) != QD_JSON_NULL;
  if (level->has_stars &&
      (qd_json_type(list) != QD_JSON_ARRAY || qd_json_length(list) != QD_N_STARS))
    return qd_syntax_error(error, _("“%s” must be a list of three numbers"), key);
  for (int i = 0; i < QD_N_STARS && qd_json_next(&it); i++) {
    if (!qd_json_require(it.value, key, error) ||
        !qd_json_to_int(it.value, key, 0, G_MAXINT, &level->stars[i], error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_claims(const QdJson **values, QdLevel *level, GError **error)
{
  if (!qd_json_to_int(values[KEY_PAR], "par", 0, QD_MAX_MOVE_LIMIT, &level->par, error) ||
      !qd_json_to_bool(values[KEY_OPTIMAL], "optimal", &level->par_is_optimal, error) ||
      !read_stars(values, level, error))
    return FALSE;
  level->par_is_optimal &= level->par != QD_NO_PAR;
  if (qd_json_type(values[KEY_SOLUTION]) == QD_JSON_NULL)
    return TRUE;
  level->proof = qd_moves_from_json(level->rules, values[KEY_SOLUTION], error);
  return level->proof != NULL;
}

static void
write_claims(const QdLevel *level, QdJsonWriter *writer)
{
  if (level->par != QD_NO_PAR)
    qd_json_write_int(writer, "par", level->par);
  if (level->par != QD_NO_PAR && level->par_is_optimal)
    qd_json_write_bool(writer, "optimal", TRUE);
  if (level->has_stars) {
    qd_json_begin_array(writer, level->stars_are_moves ? "star_moves" : "stars", QD_JSON_INLINE);
    for (int i = 0; i < QD_N_STARS; i++)
      qd_json_write_int(writer, NULL, level->stars[i]);
    qd_json_end(writer);
  }
  if (level->proof)
    qd_moves_to_json(level->rules, level->proof, writer, "solution");
}

static gboolean
read_fields(const QdJson **values, QdLevel *level, GError **error)
{
  const QdRules *rules = level->rules;

  for (int i = 0; i < rules->n_options; i++) {
    if (!read_option(&rules->options[i], values[KEY_FIRST_OPTION + i], &level->options[i], error))
      return FALSE;
  }
  return qd_json_to_string(values[KEY_ID], "id", &level->id, error) &&
         qd_json_to_string(values[KEY_TITLE], "title", &level->title, error) &&
         qd_json_to_string(values[KEY_AUTHOR], "author", &level->author, error) &&
         qd_json_to_string(values[KEY_NOTE], "note", &level->note, error) &&
         qd_json_to_bool(values[KEY_TEACHING], "teaching", &level->teaching, error) &&
         qd_json_to_int(values[KEY_MOVE_LIMIT], "move_limit", 0, QD_MAX_MOVE_LIMIT,
                        &level->move_limit, error) &&
         qd_json_to_int(values[KEY_SPARE_MOVES], "spare_moves", 0, QD_MAX_MOVE_LIMIT,
                        &level->spare_moves, error) &&
         qd_links_from_json(level, values[KEY_LINKS], error) &&
         read_palette(values[KEY_PALETTE], &level->palette, error) &&
         read_picture(values[KEY_PICTURE], level, error) && read_claims(values, level, error);
}

static const QdRules *
read_game(const QdJson *object, QdLevelFlags flags, GError **error)
{
  const QdJson *game = qd_json_get(object, "game");
  g_autofree char *name = NULL;

  if (qd_json_type(object) != QD_JSON_OBJECT) {
    qd_syntax_error(error, _("A level must be an object in curly brackets"));
    return NULL;
  }
  if (!qd_json_require(game, "game", error) || !qd_json_to_string(game, "game", &name, error))
    return NULL;
  return qd_rules_from_name(g_strstrip(name), flags, error);
}

/* A level lies less deep in a save or a share code, and must not make a pack unreadable. */
static gboolean
check_fits_in_pack(const char *unknown_keys, GError **error)
{
  if (!unknown_keys || qd_json_check_syntax(unknown_keys, DEPTH_IN_PACK, NULL))
    return TRUE;
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("The JSON is nested deeper than the limit of %d"),
              QD_MAX_JSON_DEPTH);
  return FALSE;
}

QdLevel *
qd_level_from_json(const QdJson *object, QdLevelFlags flags, GError **error)
{
  const QdRules *rules = read_game(object, flags, error);
  const char *keys[MAX_KEYS];
  const QdJson *values[MAX_KEYS];
  g_autofree char *unknown_keys = NULL;

  if (!rules || !qd_json_pick(object, keys, list_keys(rules, keys), values, &unknown_keys, error) ||
      !check_fits_in_pack(unknown_keys, error))
    return NULL;

  g_autoptr(QdLevel) level = qd_board_from_json(rules, values[KEY_BOARD], error);

  if (!level || !read_fields(values, level, error) ||
      (!(flags & QD_LEVEL_ALLOW_DRAFT) && !qd_level_validate(level, error)))
    return NULL;
  level->unknown_keys = g_steal_pointer(&unknown_keys);
  return g_steal_pointer(&level);
}

void
qd_level_to_json(const QdLevel *level, QdJsonWriter *writer, const char *key)
{
  const QdRules *rules = level->rules;

  qd_json_begin_object(writer, key, QD_JSON_BLOCK);
  qd_json_write_string(writer, "id", level->id);
  qd_json_write_string(writer, "title", level->title);
  qd_json_write_string(writer, "author", level->author);
  qd_json_write_string(writer, "note", level->note);
  if (level->teaching)
    qd_json_write_bool(writer, "teaching", TRUE);
  qd_json_write_string(writer, "game", rules->id);
  for (int i = 0; i < rules->n_options; i++) {
    if (level->options[i] != rules->options[i].fallback)
      write_option(&rules->options[i], level->options[i], writer);
  }
  if (level->move_limit != 0 || rules->default_move_limit != 0)
    qd_json_write_int(writer, "move_limit", level->move_limit);
  if (level->spare_moves != QD_FIXED_LIMIT)
    qd_json_write_int(writer, "spare_moves", level->spare_moves);
  qd_board_to_json(level, writer, "board");
  qd_links_to_json(level, writer);
  if (level->palette.n_colours > 0)
    write_palette(&level->palette, writer);
  write_claims(level, writer);
  qd_json_write_string(writer, "picture", level->picture);
  qd_json_write_members(writer, level->unknown_keys);
  qd_json_end(writer);
}

/* Simon Tatham's saved games: lines of “KEY:length:value”. Each MOVE, SOLVE or RESTART entry makes
 * one more state, and STATEPOS is the present one, from 1. */
#include <glib/gi18n.h>

#include "formats/tatham.h"
#include "games/flood/flood.h"
#include "games/lights/lights.h"
#include "games/slide/slide.h"

#define MAGIC "Simon Tatham's Portable Puzzle Collection"
#define VERSION "1"
#define MIN_FLOOD_COLOURS 3

static const struct {
  const char *name;
  const QdRules *rules;
} games[] = {
  { "Flood", &qd_flood_rules },
  { "Fifteen", &qd_slide_rules },
  { "Flip", &qd_lights_rules },
};

typedef struct {
  const char *key;
  char *value;
  guint line;
} Entry;

enum {
  KEY_VERSION,
  KEY_GAME,
  KEY_CPARAMS,
  KEY_DESC,
  KEY_NSTATES,
  KEY_STATEPOS,
  N_KEYS
};

static const char *const keys[N_KEYS] = {
  "VERSION", "GAME", "CPARAMS", "DESC", "NSTATES", "STATEPOS",
};

const QdRules *
qd_tatham_find_game(const char *name, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
    if (g_ascii_strcasecmp(name, games[i].name) == 0)
      return games[i].rules;
  }
  qd_syntax_error(error,
                  /* Translators: Flood, Fifteen and Flip are Simon Tatham's, and stay English. */
                  _("This is a game of “%s”, but Quadrille opens only Flood, Fifteen and Flip"),
                  qd_excerpt(name).text);
  return NULL;
}

static gboolean
has_key(const Entry *entry, const char *key)
{
  return g_ascii_strcasecmp(entry->key, key) == 0;
}

static gboolean
parse_entry(char *line, Entry *entry, GError **error)
{
  char *key = strsep(&line, ":");
  char *length_text = strsep(&line, ":");
  int length;

  if (!line || !qd_parse_number(g_strstrip(length_text), G_MAXINT, &length))
    return qd_syntax_error(error, _("A line of a saved game must look like “KEY:length:value”"));
  entry->key = g_strstrip(key);
  entry->value = line;
  /* Editors curl the apostrophe in the first line, which says nothing about the game. */
  if (strlen(line) != (gsize)length && !has_key(entry, "SAVEFILE"))
    return qd_syntax_error(error, _("The value of “%s” is not as long as the line says"),
                           qd_excerpt(key).text);
  return TRUE;
}

static gboolean
read_entries(char *text, Entry header[N_KEYS], GArray *steps, GError **error)
{
  guint number = 0;

  for (char *line; (line = qd_cut_line(&text, &number));) {
    Entry entry = { "", NULL, number };

    if (!parse_entry(line, &entry, error))
      return qd_error_at_line(error, number);
    if (has_key(&entry, "MOVE") || has_key(&entry, "SOLVE") || has_key(&entry, "RESTART"))
      g_array_append_val(steps, entry);
    if (!qd_check_move_count(steps->len, error))
      return FALSE;
    for (int i = 0; i < N_KEYS; i++) {
      if (!has_key(&entry, keys[i]))
        continue;
      if (header[i].value) {
        qd_syntax_error(error, _("“%s” is given twice"), keys[i]);
        return qd_error_at_line(error, number);
      }
      header[i] = entry;
    }
  }
  return TRUE;
}

static QdLevel *
read_level(const Entry header[N_KEYS], GError **error)
{
  for (int i = KEY_GAME; i <= KEY_DESC; i++) {
    if (!header[i].value) {
      qd_syntax_error(error, _("“%s” is missing"), keys[i]);
      return NULL;
    }
  }
  if (header[KEY_VERSION].value && !g_str_equal(header[KEY_VERSION].value, VERSION)) {
    qd_syntax_error(error, _("The saved game has a version that Quadrille does not know"));
    qd_error_at_line(error, header[KEY_VERSION].line);
    return NULL;
  }

  const QdRules *rules = qd_tatham_find_game(header[KEY_GAME].value, error);
  QdLevel *level =
      rules ? qd_tatham_parse(rules, header[KEY_CPARAMS].value, header[KEY_DESC].value, error)
            : NULL;

  if (!level)
    qd_error_at_line(error, header[rules ? KEY_DESC : KEY_GAME].line);
  return level;
}

/* Flood's “M3” is a colour from 0, and the others' “M2,1” is a click on that cell. */
static gboolean
parse_input(const QdLevel *level, const Entry *step, QdInput *input)
{
  if (!has_key(step, "MOVE") || g_ascii_toupper(step->value[0]) != 'M')
    return FALSE;
  if (level->rules == &qd_flood_rules) {
    int colour = 0;
    gboolean parsed = qd_parse_number(step->value + 1, QD_FLOOD_MAX_COLOURS - 1, &colour);

    *input = (QdInput){ QD_INPUT_NUMBER, .number = colour + 1 };
    return parsed;
  }

  *input = (QdInput){ QD_INPUT_CELL };

  const char *end = qd_point_parse(step->value + 1, &input->at);

  return end && !*end && qd_level_contains(level, input->at);
}

/* Plays all of an entry or none of it. */
static gboolean
play_step(QdHistory *history, const Entry *step)
{
  const QdState *state = qd_history_get_state(history);
  g_autoptr(GArray) moves = qd_moves_new();
  QdInput input;

  /* Flood and Flip only show their solution, but Fifteen jumps to its end. */
  if (has_key(step, "SOLVE"))
    return state->level->rules != &qd_slide_rules;
  if (qd_state_status(state) != QD_STATUS_PLAYING || !parse_input(state->level, step, &input))
    return FALSE;
  state->level->rules->interpret(state, &input, moves);

  g_autoptr(QdState) end = qd_state_replay(state, (const QdMove *)moves->data, moves->len);

  if (!end || moves->len == 0 || end->n_moves > QD_MAX_MOVES)
    return FALSE;
  for (guint i = 0; i < moves->len; i++)
    qd_history_push(history, g_array_index(moves, QdMove, i), i > 0, NULL);
  return TRUE;
}

static void
replay(QdImporter *importer, const GArray *steps, guint n_played)
{
  QdSave *save = importer->import->save;
  guint position = 0;
  guint i = 0;

  /* The present attempt starts after the last restart that has not been undone. */
  for (guint j = 0; j < steps->len; j++) {
    const Entry *step = &g_array_index(steps, Entry, j);

    save->assisted |= has_key(step, "SOLVE");
    if (j < n_played && has_key(step, "RESTART"))
      i = j + 1;
  }
  for (; i < steps->len && play_step(save->history, &g_array_index(steps, Entry, i)); i++) {
    if (i < n_played)
      position = qd_history_get_position(save->history);
  }
  qd_history_seek(save->history, position);
  save->used_undo = n_played < steps->len;
  if (i == steps->len)
    return;

  const Entry *stop = &g_array_index(steps, Entry, i);

  qd_importer_notify(
      importer,
      /* Translators: %s is a key in a file, such as “SOLVE”. */
      _("The “%s” entry on line %u cannot be carried over, so the game stops there."), stop->key,
      stop->line);
}

gboolean
qd_tatham_save_read(QdImporter *importer, char *text, GError **error)
{
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Entry));
  Entry header[N_KEYS] = { { NULL } };

  if (!read_entries(text, header, steps, error))
    return FALSE;

  const Entry *count = &header[KEY_NSTATES];
  const Entry *present = &header[KEY_STATEPOS];
  int n_states = (int)steps->len + 1;
  int number = n_states;

  if (count->value && (!qd_parse_number(count->value, G_MAXINT, &number) || number != n_states)) {
    qd_syntax_error(error,
                    _("“%s” does not agree with the moves in the file, which may be cut short"),
                    keys[KEY_NSTATES]);
    return qd_error_at_line(error, count->line);
  }
  if (present->value && (!qd_parse_number(present->value, n_states, &number) || number == 0)) {
    qd_syntax_error(error, _("“%s” must be from %lld to %lld"), keys[KEY_STATEPOS], 1LL,
                    (long long)n_states);
    return qd_error_at_line(error, present->line);
  }

  QdLevel *level = read_level(header, error);

  if (!level || !qd_importer_resume(importer, header[KEY_DESC].line, level, error))
    return FALSE;
  if (importer->import->save)
    replay(importer, steps, number - 1);
  return TRUE;
}

static void
append_entry(GString *text, const char *key, const char *value)
{
  g_string_append_printf(text, "%-8s:%u:%s\n", key, (guint)strlen(value), value);
}

static void
append_count(GString *text, const char *key, guint count)
{
  g_autofree char *value = g_strdup_printf("%u", count);

  append_entry(text, key, value);
}

static void
append_moves(GString *text, const QdLevel *level, const GArray *moves)
{
  g_autoptr(QdState) state = qd_state_new(level);
  g_autoptr(GArray) marks = qd_points_new();

  for (guint i = 0; i < moves->len; i++) {
    QdMove move = g_array_index(moves, QdMove, i);
    g_autofree char *value = NULL;

    if (level->rules == &qd_flood_rules) {
      value = g_strdup_printf("M%u", move - 1);
    } else {
      level->rules->mark_move(state, move, g_array_set_size(marks, 0));
      value = g_strdup_printf("M%d,%d", g_array_index(marks, QdPoint, 0).x,
                              g_array_index(marks, QdPoint, 0).y);
    }
    append_entry(text, "MOVE", value);
    qd_state_step(state, move, NULL);
  }
}

/* Flood refuses a colour beyond the number in its parameters. */
static char *
describe_params(const QdLevel *level, const GArray *moves)
{
  if (level->rules != &qd_flood_rules)
    return g_strdup_printf("%dx%d", level->width, level->height);

  guint n_colours = MAX(qd_flood_n_colours(level), MIN_FLOOD_COLOURS);

  for (guint i = 0; moves && i < moves->len; i++)
    n_colours = MAX(n_colours, g_array_index(moves, QdMove, i));
  return g_strdup_printf("%dx%dc%u", level->width, level->height, n_colours);
}

char *
qd_tatham_save_write(const QdPackData *pack, const QdSave *save, GError **error)
{
  const QdLevel *level = g_ptr_array_index(pack->levels, 0);
  const GArray *moves = save ? qd_history_get_moves(save->history) : NULL;
  g_autofree char *description = qd_tatham_describe(pack, 0, error);
  g_autofree char *params = describe_params(level, moves);

  if (!description)
    return NULL;

  GString *text = g_string_new(NULL);

  append_entry(text, "SAVEFILE", MAGIC);
  append_entry(text, keys[KEY_VERSION], VERSION);
  for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
    if (games[i].rules == level->rules)
      append_entry(text, keys[KEY_GAME], games[i].name);
  }
  append_entry(text, "PARAMS", params);
  append_entry(text, keys[KEY_CPARAMS], params);
  append_entry(text, keys[KEY_DESC], description);
  append_count(text, keys[KEY_NSTATES], 1 + (moves ? moves->len : 0));
  append_count(text, keys[KEY_STATEPOS], 1 + (save ? qd_history_get_position(save->history) : 0));
  if (moves)
    append_moves(text, level, moves);
  return g_string_free(text, FALSE);
}

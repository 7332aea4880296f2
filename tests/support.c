#include "support.h"

static GStrv
split_words(const char *text)
{
  g_autofree char *stripped = g_strstrip(g_strdup(text));

  return g_regex_split_simple("\\s+", stripped, 0, 0);
}

QdLevel *
test_level(const char *game, const char *rows)
{
  const QdRules *rules = qd_games_find(game);
  g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
  QdLevel *level = NULL;

  g_assert_nonnull(rules);
  for (int y = 0; lines[y]; y++) {
    g_auto(GStrv) tokens = split_words(lines[y]);

    if (!level)
      level = qd_level_new(rules, (int)g_strv_length(tokens), (int)g_strv_length(lines));
    g_assert_cmpint(g_strv_length(tokens), ==, level->width);
    for (int x = 0; tokens[x]; x++)
      g_assert_true(qd_rules_parse_cell(rules, tokens[x], &level->cells[y * level->width + x]));
  }
  return level;
}

void
test_set_option(QdLevel *level, const char *key, gint64 value)
{
  int index = qd_option_find(level->rules->options, level->rules->n_options, key);

  g_assert_cmpint(index, >=, 0);
  level->options[index] = value;
}

void
test_set_knob(QdRecipe *recipe, const char *key, gint64 value)
{
  int index = qd_option_find(recipe->rules->knobs, recipe->rules->n_knobs, key);

  g_assert_cmpint(index, >=, 0);
  recipe->knobs[index] = value;
}

GArray *
test_moves(const QdRules *rules, const char *text)
{
  g_auto(GStrv) words = split_words(text);
  GArray *moves = qd_moves_new();

  for (int i = 0; words[i]; i++) {
    QdMove move;

    g_assert_true(rules->parse_move(words[i], &move));
    g_array_append_val(moves, move);
  }
  return moves;
}

QdState *
test_play(const QdLevel *level, const char *moves)
{
  g_autoptr(GError) error = NULL;

  qd_level_validate(level, &error);
  g_assert_no_error(error);

  g_autoptr(GArray) line = test_moves(level->rules, moves);
  g_autoptr(QdState) start = qd_state_new(level);
  QdState *end = qd_state_replay(start, (const QdMove *)line->data, line->len);

  g_assert_nonnull(end);
  return end;
}

char *
test_format_board(const QdLevel *level, const QdCell *cells)
{
  GString *text = g_string_new(NULL);

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    char token[QD_TOKEN_SIZE];

    if (i > 0)
      g_string_append(text, i % level->width == 0 ? " / " : " ");
    qd_rules_format_cell(level->rules, cells[i], token);
    g_string_append(text, token);
  }
  return g_string_free(text, FALSE);
}

void
test_assert_board(const QdLevel *level, const QdCell *cells, const char *rows)
{
  g_autofree char *board = test_format_board(level, cells);

  g_assert_cmpstr(board, ==, rows);
}

void
test_paint(QdLevel *draft, const char *brush_id, QdPoint from, QdPoint at, gboolean erase)
{
  const QdDesign *design = draft->rules->design;
  int index = 0;

  while (index < design->n_brushes && !g_str_equal(design->brushes[index].id, brush_id))
    index++;
  g_assert_cmpint(index, <, design->n_brushes);
  design->paint(draft, &design->brushes[index], from, at, erase);
}

/* LeakSanitizer calls this. Fontconfig keeps its lists through offsets, which look like leaks. */
const char *__lsan_default_suppressions(void);

const char *
__lsan_default_suppressions(void)
{
  return "leak:libfontconfig";
}

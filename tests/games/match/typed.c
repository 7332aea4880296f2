#include "typed.h"

static QdLevel *
overlay(QdLevel *level, const char *rows)
{
  g_auto(GStrv) lines = g_strsplit(rows, "/", -1);

  for (int y = 0; lines[y]; y++) {
    g_auto(GStrv) tokens = g_regex_split_simple("\\s+", g_strstrip(lines[y]), 0, 0);

    for (int x = 0; tokens[x]; x++) {
      if (!g_str_equal(tokens[x], "="))
        g_assert_true(qd_rules_parse_cell(level->rules, tokens[x], &level->cells[y * 9 + x]));
    }
  }
  return level;
}

QdLevel *
typed_on_gems(const char *rows)
{
  QdLevel *level = qd_level_new(&qd_match_rules, 9, 9);

  for (int i = 0; i < 81; i++)
    level->cells[i] = QD_MATCH_GREEN + (i % 9 + i / 9) % 3;
  return overlay(level, rows);
}

QdLevel *
typed_puzzle(const char *rows)
{
  QdLevel *level = qd_level_new(&qd_match_rules, 9, 9);

  for (int i = 0; i < 81; i++)
    level->cells[i] = QD_CELL_HOLE;
  test_set_option(level, "refill", FALSE);
  return overlay(level, rows);
}

void
assert_puzzle(const QdLevel *level, const QdCell *cells, const char *rows)
{
  g_autoptr(QdLevel) expected = typed_puzzle(rows);
  g_autofree char *expected_text = test_format_board(expected, expected->cells);
  g_autofree char *text = test_format_board(level, cells);

  g_assert_cmpstr(text, ==, expected_text);
}

QdLevel *
typed_classic(int seed)
{
  QdLevel *level = qd_level_new(&qd_match_rules, 9, 9);

  test_set_option(level, "seed", seed);
  return level;
}

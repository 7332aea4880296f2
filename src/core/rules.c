#include "core/rules.h"

#include <glib/gi18n.h>

#include "core/error.h"

const QdPlayers qd_one_player = { .count = 1, .counts_moves = TRUE, .shares_levels = TRUE };
const QdPlayers qd_two_players = { .count = 2, .loss_is_final = TRUE };

gboolean
qd_rules_parse_cell(const QdRules *rules, const char *token, QdCell *cell)
{
  char lower[QD_TOKEN_SIZE];

  if (g_strlcpy(lower, token, sizeof lower) >= sizeof lower)
    return FALSE;
  if (g_str_equal(token, ".")) {
    *cell = QD_CELL_HOLE;
    return (rules->flags & QD_RULES_HOLES) != 0;
  }
  for (char *c = lower; *c; c++)
    *c = g_ascii_tolower(*c);
  return rules->parse_cell(lower, cell);
}

void
qd_rules_format_cell(const QdRules *rules, QdCell cell, char token[QD_TOKEN_SIZE])
{
  if (cell == QD_CELL_HOLE)
    g_strlcpy(token, ".", QD_TOKEN_SIZE);
  else
    rules->format_cell(cell, token);
}

static gboolean
check_sides(const QdRules *rules, int min_side, int width, int height, GError **error)
{
  if (MIN(width, height) >= min_side && MAX(width, height) <= rules->max_side)
    return TRUE;
  g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
              /* Translators: %s is the name of a game. */
              _("The board is %d×%d, but %s takes sides from %d to %d"), width, height,
              _(rules->name), min_side, rules->max_side);
  return FALSE;
}

gboolean
qd_rules_check_size(const QdRules *rules, int width, int height, GError **error)
{
  return check_sides(rules, rules->min_side, width, height, error);
}

int
qd_option_find(const QdOption *options, int n_options, const char *key)
{
  for (int i = 0; i < n_options; i++) {
    if (g_str_equal(options[i].key, key))
      return i;
  }
  return -1;
}

gboolean
qd_option_check(const QdOption *option, gint64 value, GError **error)
{
  long long min = option->min;
  long long max = option->max;

  if (option->type == QD_OPTION_BOOL) {
    min = 0;
    max = 1;
  } else if (option->type == QD_OPTION_CHOICE) {
    for (min = max = 0; option->choices[max + 1].key;)
      max++;
  }
  if (value == option->fallback || (value >= min && value <= max))
    return TRUE;
  /* Translators: %s is a key in a file, such as “target”. */
  g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, _("“%s” must be from %lld to %lld"),
              option->key, min, max);
  return FALSE;
}

QdRecipe
qd_recipe_default(const QdRules *rules, guint64 seed)
{
  QdRecipe recipe = { rules, rules->default_side, rules->default_side, seed };

  for (int i = 0; i < rules->n_knobs; i++)
    recipe.knobs[i] = rules->knobs[i].fallback;
  return recipe;
}

QdLevel *
qd_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error)
{
  const QdRules *rules = recipe->rules;

  if (!check_sides(rules, qd_rules_get_min_random_side(rules), recipe->width, recipe->height,
                   error))
    return NULL;
  for (int i = 0; i < rules->n_knobs; i++) {
    if (!qd_option_check(&rules->knobs[i], recipe->knobs[i], error))
      return NULL;
  }
  return rules->generate(recipe, budget, error);
}

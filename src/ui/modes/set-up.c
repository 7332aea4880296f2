#include "ui/modes/set-up.h"

#include <glib/gi18n.h>

#include "ui/settings.h"

static const QdChoice opponents[] = {
  { "person", N_("Another Person") },
  { "easy", N_("Computer: Easy") },
  { "medium", N_("Computer: Medium") },
  { "hard", N_("Computer: Hard") },
  { NULL },
};

const QdOption qd_opponent_option = { "opponent", N_("Opponent"), QD_OPTION_CHOICE, .fallback = 1,
                                      .choices = opponents };

/* Settings can be edited by hand, and a game's ranges may change. */
static gint64
look_up(GVariant *choices, const QdOption *option)
{
  gint64 value;

  if (choices && g_variant_lookup(choices, option->key, "x", &value) &&
      qd_option_check(option, value, NULL))
    return value;
  return option->fallback;
}

QdSetUp
qd_set_up_load(const QdRules *rules)
{
  g_autoptr(GVariant) all = g_settings_get_value(qd_settings(), "set-ups");
  g_autoptr(GVariant) choices = g_variant_lookup_value(all, rules->id, NULL);
  QdOption side = { "width", .min = rules->min_side, .max = rules->max_side,
                    .fallback = rules->default_side };
  QdSetUp set_up = { qd_recipe_default(rules, g_random_int()) };

  set_up.recipe.width = (int)look_up(choices, &side);
  side.key = "height";
  set_up.recipe.height = (int)look_up(choices, &side);
  for (int i = 0; i < rules->n_knobs; i++)
    set_up.recipe.knobs[i] = look_up(choices, &rules->knobs[i]);
  if (rules->players->count > 1)
    set_up.opponent = (int)look_up(choices, &qd_opponent_option);
  set_up.picture = (int)look_up(choices, &(QdOption){ "picture", .max = G_MAXINT });
  return set_up;
}

static GVariant *
to_variant(const QdSetUp *set_up)
{
  const QdRecipe *recipe = &set_up->recipe;
  GVariantBuilder choices;

  g_variant_builder_init(&choices, G_VARIANT_TYPE("a{sx}"));
  g_variant_builder_add(&choices, "{sx}", "width", (gint64)recipe->width);
  g_variant_builder_add(&choices, "{sx}", "height", (gint64)recipe->height);
  g_variant_builder_add(&choices, "{sx}", "opponent", (gint64)set_up->opponent);
  g_variant_builder_add(&choices, "{sx}", "picture", (gint64)set_up->picture);
  for (int i = 0; i < recipe->rules->n_knobs; i++)
    g_variant_builder_add(&choices, "{sx}", recipe->rules->knobs[i].key, recipe->knobs[i]);
  return g_variant_builder_end(&choices);
}

void
qd_set_up_save(const QdSetUp *set_up)
{
  g_autoptr(GVariant) old = g_settings_get_value(qd_settings(), "set-ups");
  const char *game = set_up->recipe.rules->id;
  GVariantBuilder all;
  GVariantIter iter;
  GVariant *choices;
  const char *other;

  g_variant_builder_init(&all, G_VARIANT_TYPE("a{sa{sx}}"));
  g_variant_builder_add(&all, "{s@a{sx}}", game, to_variant(set_up));
  g_variant_iter_init(&iter, old);
  while (g_variant_iter_loop(&iter, "{&s@a{sx}}", &other, &choices)) {
    if (!g_str_equal(other, game))
      g_variant_builder_add(&all, "{s@a{sx}}", other, choices);
  }
  g_settings_set_value(qd_settings(), "set-ups", g_variant_builder_end(&all));
}

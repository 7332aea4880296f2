#include "model/play/set-up.h"

#include <glib/gi18n.h>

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
  return option->suggested ? option->suggested : option->fallback;
}

/* Version 1.0 kept an index into this list among the other choices. */
static const char *
look_up_old_picture(GVariant *choices)
{
  static const char *const names[] = { NULL, "balloons", "lighthouse", "reef", QD_OWN_PICTURE };
  gint64 index = look_up(choices, &(QdOption){ "picture", .max = G_MAXINT });

  return names[MIN(index, (gint64)G_N_ELEMENTS(names) - 1)];
}

static const char *
look_up_picture(GSettings *settings, const QdRules *rules, GVariant *choices)
{
  g_autoptr(GVariant) pictures = g_settings_get_value(settings, "pictures");
  const char *name = NULL;

  if (!g_variant_lookup(pictures, rules->id, "&s", &name))
    return look_up_old_picture(choices);
  return *name ? g_intern_string(name) : NULL;
}

QdSetUp
qd_set_up_load(GSettings *settings, const QdRules *rules)
{
  g_autoptr(GVariant) all = g_settings_get_value(settings, "set-ups");
  g_autoptr(GVariant) choices = g_variant_lookup_value(all, rules->id, NULL);
  QdOption side = { "width", .min = qd_rules_get_min_random_side(rules), .max = rules->max_side,
                    .fallback = rules->default_side };
  QdSetUp set_up = { qd_recipe_default(rules, g_random_int()) };

  set_up.recipe.width = (int)look_up(choices, &side);
  side.key = "height";
  set_up.recipe.height = (int)look_up(choices, &side);
  for (int i = 0; i < rules->n_knobs; i++)
    set_up.recipe.knobs[i] = look_up(choices, &rules->knobs[i]);
  if (rules->players->count > 1)
    set_up.opponent = (int)look_up(choices, &qd_opponent_option);
  if (rules->flags & QD_RULES_PICTURE)
    set_up.picture = look_up_picture(settings, rules, choices);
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
  for (int i = 0; i < recipe->rules->n_knobs; i++)
    g_variant_builder_add(&choices, "{sx}", recipe->rules->knobs[i].key, recipe->knobs[i]);
  return g_variant_builder_end(&choices);
}

/* Sets one game's entry in a dictionary. Takes @value. */
static void
set_entry(GSettings *settings, const char *key, const char *game, GVariant *value)
{
  g_autoptr(GVariant) old = g_settings_get_value(settings, key);
  GVariantBuilder all;
  GVariantIter iter;
  GVariant *entry;
  const char *other;

  g_variant_builder_init(&all, g_variant_get_type(old));
  g_variant_builder_add(&all, "{s*}", game, value);
  g_variant_iter_init(&iter, old);
  while (g_variant_iter_loop(&iter, "{&s*}", &other, &entry)) {
    if (!g_str_equal(other, game))
      g_variant_builder_add(&all, "{s*}", other, entry);
  }
  g_settings_set_value(settings, key, g_variant_builder_end(&all));
}

void
qd_set_up_save(GSettings *settings, const QdSetUp *set_up)
{
  const QdRules *rules = set_up->recipe.rules;

  set_entry(settings, "set-ups", rules->id, to_variant(set_up));
  if (rules->flags & QD_RULES_PICTURE)
    set_entry(settings, "pictures", rules->id,
              g_variant_new_string(set_up->picture ? set_up->picture : ""));
}

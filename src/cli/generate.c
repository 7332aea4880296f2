#include <glib/gi18n.h>

#include "cli/cli.h"
#include "core/idea.h"
#include "games/registry.h"

#define DEFAULT_SECONDS 60
#define MAX_FLAGS 64

/* Every game's knobs are flags, since the options may come before the game is named. */
typedef struct {
  GOptionEntry entries[MAX_FLAGS + 1];
  char *values[MAX_FLAGS];
  gboolean switches[MAX_FLAGS];
  int n_flags;
} Flags;

static void
flags_clear(Flags *flags)
{
  for (int i = 0; i < flags->n_flags; i++) {
    g_free((char *)flags->entries[i].description);
    g_free(flags->values[i]);
  }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

/* Returns the flag's index. */
static int
add_flag(Flags *flags, const char *name, const char *value_name, const char *description)
{
  int i = 0;

  while (i < flags->n_flags && !g_str_equal(flags->entries[i].long_name, name))
    i++;
  g_assert(i < MAX_FLAGS);

  g_autofree char *before = (char *)flags->entries[i].description;

  flags->n_flags = MAX(flags->n_flags, i + 1);
  flags->entries[i] = (GOptionEntry){
    name,
    .arg = value_name ? G_OPTION_ARG_STRING : G_OPTION_ARG_NONE,
    .arg_data = value_name ? (gpointer)&flags->values[i] : &flags->switches[i],
    .description = before ? g_strjoin("; ", before, description, NULL) : g_strdup(description),
    .arg_description = value_name,
  };
  return i;
}

static void
add_knobs(Flags *flags, const QdRules *rules)
{
  for (int i = 0; i < rules->n_knobs; i++) {
    const QdOption *knob = &rules->knobs[i];
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "%s: %s", rules->id, _(knob->label));
    if (knob->type == QD_OPTION_CHOICE) {
      for (const QdChoice *choice = knob->choices; choice->key; choice++)
        g_string_append_printf(text, "%s%s", choice == knob->choices ? " (" : ", ", choice->key);
      g_string_append_c(text, ')');
    }
    add_flag(flags, knob->key,
             knob->type == QD_OPTION_BOOL     ? NULL
             : knob->type == QD_OPTION_CHOICE ? _("NAME")
                                              : "N",
             text->str);
  }
}

/* @text is NULL for a switch. */
static gboolean
set_knob(QdRecipe *recipe, const char *key, const char *text)
{
  const QdRules *rules = recipe->rules;
  int index = qd_option_find(rules->knobs, rules->n_knobs, key);
  g_autoptr(GError) error = NULL;

  if (index < 0) {
    /* Translators: the name of a game, and of an option. */
    qd_cli_fail(_("%s has no option --%s"), _(rules->name), key);
    return FALSE;
  }

  const QdOption *knob = &rules->knobs[index];

  if (!text)
    recipe->knobs[index] = TRUE;
  else if (knob->type != QD_OPTION_CHOICE)
    return qd_cli_parse_int(key, text, knob->min, knob->max, &recipe->knobs[index]);
  else if (!qd_option_parse_choice(knob, text, &recipe->knobs[index], &error))
    qd_cli_fail("%s", error->message);
  return !error;
}

static gboolean
set_size(QdRecipe *recipe, const char *text)
{
  if (!text)
    return TRUE;

  g_autofree char *lower = g_ascii_strdown(text, -1);
  char *height = lower;
  const char *width = strsep(&height, "x");

  if (qd_parse_number(width, G_MAXINT, &recipe->width) &&
      qd_parse_number(height ? height : width, G_MAXINT, &recipe->height))
    return TRUE;
  qd_cli_fail(_("--size takes a width and a height, such as 5x4, not “%s”"), qd_excerpt(text).text);
  return FALSE;
}

static gboolean
parse_seed(const char *text, guint64 *seed)
{
  *seed = (guint64)g_random_int() << 32 | g_random_int();
  if (!text || g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;
  qd_cli_fail(_("--seed takes a whole number from 0 up, not “%s”"), qd_excerpt(text).text);
  return FALSE;
}

/* The first level of @input. The recipe's knobs then ask for nothing until they are set. */
static QdLevel *
read_layout(const char *input, QdRecipe *recipe)
{
  g_autoptr(QdImport) import = qd_cli_import(input, QD_READ_STRICT);

  if (!import)
    return NULL;

  const QdLevel *level = import->pack->levels->len > 0 ? import->pack->levels->pdata[0] : NULL;

  if (!level || level->rules != recipe->rules) {
    /* Translators: the name of a game. */
    qd_cli_fail(_("--like needs a level of %s"), _(recipe->rules->name));
    return NULL;
  }
  memset(recipe->knobs, 0, sizeof recipe->knobs);
  return qd_level_ref(level);
}

static gboolean
fits_idea(const QdIdea *idea, const QdRules *rules, const char *key)
{
  if (qd_idea_heeds_knob(&(QdOption){ key }) || !(idea->layout || qd_idea_is_puzzle(idea, rules)))
    return TRUE;
  if (idea->layout)
    /* Translators: the name of an option. */
    qd_cli_fail(_("--%s cannot be used with --like, which keeps the level’s size and rules"), key);
  else
    qd_cli_fail(_("--%s cannot be used for a puzzle, which sets its own goal and limit"), key);
  return FALSE;
}

static gboolean
parse_wish(const Flags *flags, int flag, int min, int max, int *wish)
{
  gint64 value = 0;
  gboolean parsed =
      qd_cli_parse_int(flags->entries[flag].long_name, flags->values[flag], min, max, &value);

  *wish = (int)value;
  return parsed;
}

/* Each level's seed is drawn from the recipe's, so packs from neighbouring seeds share nothing. */
static QdExit
generate(const QdIdea *idea, QdRecipe recipe, gint64 count, const QdBudget *budget)
{
  g_autoptr(QdPackData) pack = qd_pack_data_new();
  QdRng seeds = qd_rng_seeded(recipe.seed);

  while (pack->levels->len < count) {
    g_autoptr(GError) error = NULL;

    recipe.seed = qd_rng_next(&seeds);

    QdLevel *level = qd_idea_generate(idea, &recipe, budget, &error);

    if (!level)
      return qd_cli_fail("%s", error->message);
    g_ptr_array_add(pack->levels, level);
  }
  return qd_cli_print_pack(pack);
}

static QdExit
run(const QdCommand *command, char **argv)
{
  g_auto(Flags) flags = { .n_flags = 0 };
  int size = add_flag(&flags, "size", "WxH", _("The board’s width and height"));
  int count = add_flag(&flags, "count", "N", _("How many levels to make (default: 1)"));
  int seed = add_flag(&flags, "seed", "N", _("One seed gives the same levels everywhere"));
  int seconds =
      add_flag(&flags, "time-limit", _("SECONDS"), _("When to give up on a level (default: 60)"));
  int unique = add_flag(&flags, "unique", NULL, _("Exactly one shortest solution"));
  int trap = add_flag(&flags, "trap", "N", _("The usual method takes at least N moves over par"));
  int difficulty = add_flag(&flags, "difficulty", "N", _("About this difficulty, from 1 to 100"));
  int win_rate =
      add_flag(&flags, "win-rate", _("PERCENT"), _("match: how often the bot is to win"));
  int puzzle = add_flag(&flags, "puzzle", NULL, _("match: a puzzle without refills"));
  int like =
      add_flag(&flags, "like", _("INPUT"), _("Keep this level’s size, holes, obstacles and rules"));
  int first_knob = flags.n_flags;

  for (const QdRules *const *game = qd_games_list(); *game; game++)
    add_knobs(&flags, *game);

  g_auto(GStrv) operands = qd_cli_parse(command, flags.entries, argv);
  g_autoptr(GError) error = NULL;
  const QdRules *rules = operands ? qd_rules_from_name(operands[0], 0, &error) : NULL;

  if (!rules)
    return error ? qd_cli_fail("%s", error->message) : QD_EXIT_TROUBLE;

  QdRecipe recipe = qd_recipe_default(rules, 0);
  QdBudget budget = { .seconds = DEFAULT_SECONDS };
  QdIdea idea = { .unique = flags.switches[unique], .puzzle = flags.switches[puzzle] };
  g_autoptr(QdLevel) layout = NULL;
  gint64 n_levels = 1;

  if (!set_size(&recipe, flags.values[size]) || !parse_seed(flags.values[seed], &recipe.seed) ||
      !qd_cli_parse_int("count", flags.values[count], 1, QD_MAX_LEVELS, &n_levels) ||
      !qd_cli_parse_seconds(flags.values[seconds], &budget.seconds) ||
      !parse_wish(&flags, trap, 0, QD_IDEA_MAX_TRAP, &idea.trap) ||
      !parse_wish(&flags, difficulty, 1, 100, &idea.difficulty) ||
      !parse_wish(&flags, win_rate, 1, 99, &idea.win_rate))
    return QD_EXIT_TROUBLE;
  if (flags.values[like]) {
    idea.layout = layout = read_layout(flags.values[like], &recipe);
    if (!layout || (flags.values[size] && !fits_idea(&idea, rules, "size")))
      return QD_EXIT_TROUBLE;
  }
  for (int i = first_knob; i < flags.n_flags; i++) {
    const char *key = flags.entries[i].long_name;

    if ((flags.values[i] || flags.switches[i]) &&
        !(set_knob(&recipe, key, flags.values[i]) && fits_idea(&idea, rules, key)))
      return QD_EXIT_TROUBLE;
  }
  return generate(&idea, recipe, n_levels, &budget);
}

const QdCommand qd_generate_command = {
  "generate", N_("GAME"), N_("Write a pack of new levels"), 1, 1, run, .reads_levels = TRUE,
};

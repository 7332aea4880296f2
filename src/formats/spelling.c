#include "formats/spelling.h"

#include <glib/gi18n.h>

#include "games/registry.h"

/* Each level's first few unknown keys are enough, and keep the cost of a huge object down. */
#define MAX_KEYS_TO_TRY 16
#define MAX_DIFFERENT_KEYS 1000
#define MAX_NOTICES 8
#define MIN_LENGTH 4
#define MAX_SOURCE_LENGTH 256

/* Whether they are equal but for one character that is missing, extra or wrong, or one swap. */
static gboolean
is_near(const char *a, const char *b)
{
  while (*a && *a == *b) {
    a++;
    b++;
  }
  if ((!*a && !*b) || (*a && g_str_equal(a + 1, b)) || (*b && g_str_equal(a, b + 1)))
    return TRUE;
  return *a && *b &&
         (g_str_equal(a + 1, b + 1) || (a[0] == b[1] && a[1] == b[0] && g_str_equal(a + 2, b + 2)));
}

/* Other programs' names for our keys. */
static const char *
find_synonym(const char *key)
{
  static const char *const synonyms[][2] = {
    { "^(max(imum)?[_ -]?(moves?|steps|turns)|(moves?|steps?|turns?)[_ -]?(limit|max|allowed)|limit|moves)$",
      "move_limit" },
    { "^(target|goal)[_ -]?score$", "target" },
    { "^(wrap[_ -]?around|torus|toroidal)$", "wrap" },
    { "^(num|n)[_ -]?colou?rs$", "colors" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(synonyms); i++) {
    if (g_regex_match_simple(synonyms[i][0], key, 0, 0))
      return synonyms[i][1];
  }
  return key;
}

/* The key of this game that @key resembles, among those that decide how a level plays. */
static const char *
find_intended(const QdRules *rules, const char *key)
{
  for (int i = 0; i < rules->n_options; i++) {
    if (is_near(key, rules->options[i].key))
      return rules->options[i].key;
  }
  if (rules->links_key && is_near(key, rules->links_key))
    return rules->links_key;
  return is_near(key, "move_limit") ? "move_limit" : NULL;
}

static const QdRules *
find_owner(const char *key)
{
  const QdRules *const *game = qd_games_list();

  while (*game && !find_intended(*game, key))
    game++;
  return *game;
}

/* The keys that start as @key does up to its “_”, as “collect_red” does for “collect_purple”. */
static char *
list_siblings(const QdRules *rules, const char *key)
{
  GString *list = g_string_new(NULL);
  gsize length = strcspn(key, "_") + 1;

  for (int i = 0; key[length - 1] && i < rules->n_options; i++) {
    if (strncmp(key, rules->options[i].key, length) == 0)
      g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", rules->options[i].key);
  }
  return g_string_free(list, list->len == 0);
}

/* NULL if @key is like nothing that affects play. A level's @number is from 1, and the pack's is 0.
 */
static char *
explain(const QdRules *rules, guint number, const char *key)
{
  g_autofree char *lower = g_ascii_strdown(key, -1);
  const char *meant = find_synonym(lower);
  const QdRules *owner = find_owner(meant);

  if (number == 0)
    return owner ? g_strdup_printf(_("The pack has the key “%s”, which is ignored. Give each level "
                                     "its own “%s”."),
                                   qd_excerpt(key).text, find_intended(owner, meant))
                 : NULL;
  if (find_intended(rules, meant))
    return g_strdup_printf(_("Level %u has the key “%s”, which is ignored. Did you mean “%s”?"),
                           number, qd_excerpt(key).text, find_intended(rules, meant));
  if (owner)
    /* Translators: the last two are the names of games. */
    return g_strdup_printf(_("Level %u has the key “%s”, which is ignored: it is for %s, not %s."),
                           number, qd_excerpt(key).text, _(owner->name), _(rules->name));

  g_autofree char *siblings = list_siblings(rules, lower);

  return siblings
             ? g_strdup_printf(_("Level %u has the key “%s”, which is ignored. The keys like it "
                                 "are: %s."),
                               number, qd_excerpt(key).text, siblings)
             : NULL;
}

/* NULL if the key cannot be like one of ours. */
static char *
read_key(QdJsonSpan source)
{
  gsize length = source.end - source.start;
  g_autoptr(QdJsonDoc) doc = length <= MAX_SOURCE_LENGTH
                                 ? qd_json_parse_text(g_strndup(source.start, length), NULL)
                                 : NULL;
  char *key = NULL;

  if (doc)
    qd_json_to_string(qd_json_root(doc), "", &key, NULL);
  return key;
}

/* “Move-Limit” and “movelimit” are one slip. */
static char *
name_attempt(const QdRules *rules, const char *key)
{
  GString *name = g_string_append_c(g_string_new(rules ? rules->id : ""), ' ');

  for (; *key; key++) {
    if (!strchr("_- ", *key))
      g_string_append_c(name, g_ascii_tolower(*key));
  }
  return g_string_free(name, FALSE);
}

/* @tried holds each key once for each game, since packs repeat them on every level. */
static void
try_keys(const char *object, const QdRules *rules, guint number, GHashTable *tried,
         GPtrArray *notices)
{
  for (QdJsonCut cut = { object };
       object && cut.count < MAX_KEYS_TO_TRY && notices->len < MAX_NOTICES &&
       g_hash_table_size(tried) < MAX_DIFFERENT_KEYS && qd_json_cut_next(&cut);) {
    g_autofree char *key = read_key(cut.key);
    char *notice =
        key && strlen(key) >= MIN_LENGTH && g_hash_table_add(tried, name_attempt(rules, key))
            ? explain(rules, number, key)
            : NULL;

    if (notice)
      g_ptr_array_add(notices, notice);
  }
}

void
qd_find_misspelt_keys(const QdPackData *pack, GPtrArray *notices)
{
  g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  try_keys(pack->unknown_keys, NULL, 0, tried, notices);
  for (guint i = 0; i < pack->levels->len; i++) {
    const QdLevel *level = g_ptr_array_index(pack->levels, i);

    if (level->unknown_keys)
      try_keys(level->unknown_keys, level->rules, qd_pack_data_get_number(pack, i), tried, notices);
  }
}

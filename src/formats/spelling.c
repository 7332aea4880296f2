#include "formats/spelling.h"

#include <glib/gi18n.h>

/* Each level's first few unknown keys are enough, and keep the cost of a huge object down. */
#define MAX_KEYS_TO_TRY 8
#define MIN_LENGTH 4
#define MAX_SOURCE_LENGTH 256

/* Whether one character that is missing, extra or wrong, or one swap, explains the difference. */
static gboolean
is_near(const char *a, const char *b)
{
  while (*a && *a == *b) {
    a++;
    b++;
  }
  if ((*a && g_str_equal(a + 1, b)) || (*b && g_str_equal(a, b + 1)))
    return TRUE;
  return *a && *b &&
         (g_str_equal(a + 1, b + 1) || (a[0] == b[1] && a[1] == b[0] && g_str_equal(a + 2, b + 2)));
}

/* The known key that @key resembles, among those that decide how a level plays. */
static const char *
find_intended(const QdRules *rules, const char *key)
{
  g_autofree char *lower = g_ascii_strdown(key, -1);

  for (int i = 0; i < rules->n_options; i++) {
    if (is_near(lower, rules->options[i].key))
      return rules->options[i].key;
  }
  if (rules->links_key && is_near(lower, rules->links_key))
    return rules->links_key;
  return is_near(lower, "move_limit") ? "move_limit" : NULL;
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

void
qd_find_misspelt_keys(const QdPackData *pack, GPtrArray *notices)
{
  g_autoptr(GHashTable) reported = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < pack->levels->len; i++) {
    const QdLevel *level = g_ptr_array_index(pack->levels, i);

    if (!level->unknown_keys)
      continue;

    for (QdJsonCut cut = { level->unknown_keys };
         cut.count < MAX_KEYS_TO_TRY && qd_json_cut_next(&cut);) {
      g_autofree char *key = read_key(cut.key);
      const char *intended =
          key && strlen(key) >= MIN_LENGTH ? find_intended(level->rules, key) : NULL;

      if (intended && g_hash_table_add(reported, (char *)intended))
        g_ptr_array_add(notices,
                        g_strdup_printf(_("Level %u has the key “%s”, which is ignored. Did you "
                                          "mean “%s”?"),
                                        qd_pack_data_get_number(pack, i), qd_excerpt(key).text,
                                        intended));
    }
  }
}

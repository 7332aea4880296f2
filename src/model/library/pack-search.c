#include "model/library/pack-search.h"

#include <glib/gi18n.h>

/* g_str_match_string() finds only the starts of words, which is too little for Chinese or German.
 */
static char *
fold(const char *text)
{
  g_autofree char *lower = g_utf8_casefold(text, -1);
  g_autofree char *parts = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new(NULL);

  for (const char *c = parts; c && *c; c = g_utf8_next_char(c)) {
    gunichar character = g_utf8_get_char(c);

    if (!g_unichar_ismark(character))
      g_string_append_unichar(folded, character == 0x2019 ? '\'' : character);
  }
  return g_string_free(folded, FALSE);
}

GStrv
qd_pack_search_parse(const char *text)
{
  g_autofree char *folded = fold(text);

  return g_strsplit(g_strstrip(folded), " ", -1);
}

gboolean
qd_pack_matches(QdPack *pack, GStrv words)
{
  if (!words[0])
    return TRUE;

  g_autoptr(GString) text = g_string_new(NULL);
  const QdRules *previous = NULL;

  g_string_printf(text, "%s %s %s", qd_pack_get_display_title(pack), qd_pack_get_author(pack),
                  qd_pack_get_description(pack));
  for (guint i = 0; i < qd_pack_get_n_levels(pack); i++) {
    const QdRules *rules = qd_pack_get_level(pack, i)->rules;

    if (rules != previous)
      g_string_append(g_string_append_c(text, ' '), _(rules->name));
    previous = rules;
  }

  g_autofree char *folded = fold(text->str);

  for (int i = 0; words[i]; i++) {
    if (!strstr(folded, words[i]))
      return FALSE;
  }
  return TRUE;
}

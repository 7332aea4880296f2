#include "formats/scores.h"

#include <glib/gi18n.h>

#include "games/registry.h"

#define ENDLESS_SUFFIX "-endless"
#define FINGERPRINT_LENGTH 24
#define ZERO_WIDTH_NON_JOINER 0x200c
#define ZERO_WIDTH_JOINER 0x200d

static void
free_entry(QdTableEntry *entry)
{
  g_free(entry->name);
  g_free(entry);
}

char *
qd_table_entry_describe(const QdTableEntry *entry, const QdRanking *ranking)
{
  if (entry->round > 0 || !ranking)
    return g_strdup_printf(_("Round %d"), entry->round);
  return ranking->describe(QD_PHRASE_FIGURE, (QdOutcome){ entry->length, entry->score });
}

QdStandings *
qd_standings_new(void)
{
  QdStandings *standings = g_new0(QdStandings, 1);

  standings->entries = g_ptr_array_new_with_free_func((GDestroyNotify)free_entry);
  return standings;
}

void
qd_standings_free(QdStandings *standings)
{
  g_ptr_array_unref(standings->entries);
  g_clear_pointer(&standings->own, free_entry);
  g_free(standings);
}

static void
write_entry(const QdTableEntry *entry, QdJsonWriter *writer, const char *key)
{
  qd_json_begin_object(writer, key, QD_JSON_INLINE);
  qd_json_write_int(writer, "rank", entry->rank);
  qd_json_write_string(writer, "name", entry->name);
  qd_json_write_int(writer, "length", entry->length);
  qd_json_write_int(writer, "score", entry->score);
  if (entry->round > 0)
    qd_json_write_int(writer, "round", entry->round);
  qd_json_write_int(writer, "id", entry->id);
  qd_json_end(writer);
}

char *
qd_standings_write(const QdStandings *standings)
{
  QdJsonWriter *writer = qd_json_writer_new_compact();

  qd_json_begin_object(writer, NULL, QD_JSON_INLINE);
  qd_json_begin_array(writer, "entries", QD_JSON_INLINE);
  for (guint i = 0; i < standings->entries->len; i++)
    write_entry(g_ptr_array_index(standings->entries, i), writer, NULL);
  qd_json_end(writer);
  qd_json_write_int(writer, "total", standings->total);
  if (standings->own)
    write_entry(standings->own, writer, "own");
  return qd_json_writer_finish(writer);
}

static QdTableEntry *
read_entry(const QdJson *object, GError **error)
{
  QdTableEntry entry = { 0 };
  g_autofree char *name = NULL;

  if (!qd_json_check_type(object, "entries", QD_JSON_OBJECT, error) ||
      !qd_json_get_string(object, "name", &name, error) ||
      !qd_json_require(qd_json_get(object, "name"), "name", error) ||
      !qd_json_get_int(object, "rank", 1, G_MAXINT, &entry.rank, error) ||
      !qd_json_get_int(object, "length", 0, G_MAXINT, &entry.length, error) ||
      !qd_json_get_int(object, "score", 0, G_MAXINT, &entry.score, error) ||
      !qd_json_get_int(object, "round", 0, G_MAXINT, &entry.round, error) ||
      !qd_json_get_int64(object, "id", 0, G_MAXINT64, &entry.id, error))
    return NULL;
  entry.name = qd_make_presentable(name, QD_MAX_NAME_LENGTH);
  return g_memdup2(&entry, sizeof entry);
}

QdStandings *
qd_standings_from_json(const QdJson *root, GError **error)
{
  g_autoptr(QdStandings) standings = qd_standings_new();

  if (!qd_json_check_type(root, "entries", QD_JSON_OBJECT, error))
    return NULL;

  const QdJson *entries = qd_json_get(root, "entries"), *own = qd_json_get(root, "own");

  if (!qd_json_require(entries, "entries", error) ||
      !qd_json_check_type(entries, "entries", QD_JSON_ARRAY, error) ||
      !qd_json_get_int(root, "total", 0, G_MAXINT, &standings->total, error))
    return NULL;
  for (QdJsonIter it = qd_json_iter(entries);
       standings->entries->len < QD_MAX_PAGE_LENGTH && qd_json_next(&it);) {
    QdTableEntry *entry = read_entry(it.value, error);

    if (!entry)
      return NULL;
    g_ptr_array_add(standings->entries, entry);
  }
  if (qd_json_type(own) != QD_JSON_NULL) {
    standings->own = read_entry(own, error);
    if (!standings->own)
      return NULL;
  }
  return g_steal_pointer(&standings);
}

char *
qd_endless_table(const QdRules *rules)
{
  return g_strconcat(rules->id, ENDLESS_SUFFIX, NULL);
}

gboolean
qd_is_table(const char *text)
{
  if (!g_str_has_suffix(text, ENDLESS_SUFFIX))
    return strspn(text, "0123456789abcdef") == FINGERPRINT_LENGTH && !text[FINGERPRINT_LENGTH];

  g_autofree char *game = g_strndup(text, strlen(text) - strlen(ENDLESS_SUFFIX));
  const QdRules *rules = qd_games_find(game);

  return rules && rules->endless_round;
}

static QdLevel *
strip_level(const QdLevel *level)
{
  QdLevel *bare = qd_level_new(level->rules, level->width, level->height);

  memcpy(bare->cells, level->cells, qd_level_n_cells(level) * sizeof(QdCell));
  memcpy(bare->options, level->options, sizeof level->options);
  for (int i = 0; level->links && i < qd_level_n_cells(level); i++)
    qd_level_set_links(bare, qd_level_point(level, i),
                       qd_level_get_links(level, qd_level_point(level, i)));
  bare->move_limit = level->move_limit;
  bare->palette = level->palette;
  bare->title = level->title ? qd_make_presentable(level->title, QD_MAX_TITLE_LENGTH) : NULL;
  return bare;
}

QdSave *
qd_save_strip(const QdSave *save)
{
  static const char *const keys[] = { "date", "round", "seed", "shape" };
  g_autoptr(QdLevel) level = strip_level(qd_history_get_level(save->history));
  QdSave *bare = qd_save_new(qd_history_copy_played(save->history, level));

  bare->assisted = save->assisted;
  bare->moves_before = save->moves_before;
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    const char *value = g_hash_table_lookup(save->context, keys[i]);

    if (value)
      g_hash_table_insert(bare->context, g_strdup(keys[i]),
                          qd_make_presentable(value, QD_MAX_NAME_LENGTH));
  }
  return bare;
}

static gboolean
is_presentable(gunichar character)
{
  /* Persian and emoji need the joiners. */
  return g_unichar_isprint(character) || character == ZERO_WIDTH_JOINER ||
         character == ZERO_WIDTH_NON_JOINER || g_unichar_type(character) == G_UNICODE_UNASSIGNED;
}

char *
qd_make_presentable(const char *text, int max_length)
{
  GString *line = g_string_new(NULL);
  gboolean after_space = TRUE;

  for (int length = 0; *text && length < max_length; text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);
    gboolean is_space = g_unichar_isspace(character);

    if (is_space ? after_space : !is_presentable(character))
      continue;
    g_string_append_unichar(line, is_space ? ' ' : character);
    after_space = is_space;
    length++;
  }
  return g_strchomp(g_string_free(line, FALSE));
}

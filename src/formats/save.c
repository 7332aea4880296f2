#include "formats/save.h"

#include <glib/gi18n.h>

#include "core/error.h"

#define MAX_CONTEXT_KEYS 1000

QdSave *
qd_save_new(QdHistory *history)
{
  QdSave *save = g_new0(QdSave, 1);

  save->history = history;
  save->context = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return save;
}

QdSave *
qd_save_copy(const QdSave *save)
{
  QdSave *copy = qd_save_new(qd_history_copy(save->history));
  GHashTableIter iter;
  gpointer key;
  gpointer value;

  copy->assisted = save->assisted;
  copy->used_undo = save->used_undo;
  copy->moves_before = save->moves_before;
  copy->unknown_keys = g_strdup(save->unknown_keys);
  g_hash_table_iter_init(&iter, save->context);
  while (g_hash_table_iter_next(&iter, &key, &value))
    g_hash_table_insert(copy->context, g_strdup(key), g_strdup(value));
  return copy;
}

QdHelp
qd_save_get_help(const QdSave *save)
{
  if (!save->assisted)
    return QD_HELP_NONE;
  return g_hash_table_contains(save->context, QD_SAVE_HINTED_KEY) ? QD_HELP_HINT : QD_HELP_SOLVER;
}

void
qd_save_free(QdSave *save)
{
  g_clear_pointer(&save->history, qd_history_free);
  g_hash_table_unref(save->context);
  g_free(save->unknown_keys);
  g_free(save);
}

/* One flag for each move, from the list of the moves that continue an undo step. */
static guint8 *
read_joined(const QdJson *list, guint n_moves, GError **error)
{
  g_autofree guint8 *joined = g_new0(guint8, n_moves + 1);

  if (!qd_json_check_type(list, "joined", QD_JSON_ARRAY, error) ||
      !qd_check_move_count(qd_json_length(list), error))
    return NULL;
  for (QdJsonIter it = qd_json_iter(list); qd_json_next(&it);) {
    int index = 0;

    if (!qd_json_to_int(it.value, "joined", 0, MAX((int)n_moves - 1, 0), &index, error))
      return NULL;
    joined[index] = TRUE;
  }
  return g_steal_pointer(&joined);
}

static QdHistory *
replay(const QdLevel *level, const GArray *moves, const guint8 *joined, guint position,
       QdReplayGuard guard, gpointer data, GError **error)
{
  if (guard && !guard(level, moves->len, position, data, error))
    return NULL;

  g_autoptr(QdHistory) history = qd_history_new(level);

  for (guint i = 0; i < moves->len; i++) {
    if (guard && !guard(level, moves->len, position, data, error))
      return NULL;
    if (!qd_history_push(history, g_array_index(moves, QdMove, i), joined[i], NULL)) {
      g_set_error(error, QD_ERROR, QD_ERROR_ILLEGAL_MOVE, _("Move %u of the saved game is illegal"),
                  i + 1);
      return NULL;
    }
  }
  qd_history_seek(history, position);
  return g_steal_pointer(&history);
}

gboolean
qd_check_context_size(guint n_keys, GError **error)
{
  if (n_keys <= MAX_CONTEXT_KEYS)
    return TRUE;
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("“%s” has more keys than the limit of %d"),
              "context", MAX_CONTEXT_KEYS);
  return FALSE;
}

static gboolean
read_context(const QdJson *object, GHashTable *context, GError **error)
{
  if (!qd_json_check_type(object, "context", QD_JSON_OBJECT, error) ||
      !qd_check_context_size(qd_json_length(object), error))
    return FALSE;
  for (QdJsonIter it = qd_json_iter(object); qd_json_next(&it);) {
    g_autofree char *key = NULL;
    char *value = NULL;

    if (!qd_json_to_string(it.key, "context", &key, error) ||
        !qd_json_to_string(it.value, qd_excerpt(key).text, &value, error))
      return FALSE;
    if (value)
      g_hash_table_insert(context, g_steal_pointer(&key), value);
  }
  return TRUE;
}

QdSave *
qd_save_from_json_guarded(const QdJson *root, QdReplayGuard guard, gpointer data, GError **error)
{
  enum {
    LEVEL,
    MOVES,
    JOINED,
    POSITION,
    BEFORE,
    ASSISTED,
    USED_UNDO,
    CONTEXT
  };
  static const char *const keys[] = {
    "level",    "moves",     "joined",  "position", "moves_before",
    "assisted", "used_undo", "context", "format",   "version",
  };
  const QdJson *values[G_N_ELEMENTS(keys)];
  g_autoptr(QdSave) save = qd_save_new(NULL);

  if (!qd_json_check_header(root, QD_SAVE_FORMAT, QD_FORMAT_VERSION, error) ||
      !qd_json_pick(root, keys, G_N_ELEMENTS(keys), values, &save->unknown_keys, error) ||
      !qd_json_require(values[LEVEL], keys[LEVEL], error) ||
      !qd_json_to_int(values[BEFORE], keys[BEFORE], 0, QD_MAX_MOVES_BEFORE, &save->moves_before,
                      error) ||
      !qd_json_to_bool(values[ASSISTED], keys[ASSISTED], &save->assisted, error) ||
      !qd_json_to_bool(values[USED_UNDO], keys[USED_UNDO], &save->used_undo, error) ||
      !read_context(values[CONTEXT], save->context, error))
    return NULL;

  g_autoptr(QdLevel) level = qd_level_from_json(values[LEVEL], QD_LEVEL_ALLOW_VARIANTS, error);
  g_autoptr(GArray) moves = level ? qd_moves_from_json(level->rules, values[MOVES], error) : NULL;
  g_autofree guint8 *joined = moves ? read_joined(values[JOINED], moves->len, error) : NULL;

  if (!joined)
    return NULL;

  int position = (int)moves->len;

  if (!qd_json_to_int(values[POSITION], keys[POSITION], 0, position, &position, error))
    return NULL;
  save->history = replay(level, moves, joined, position, guard, data, error);
  return save->history ? g_steal_pointer(&save) : NULL;
}

QdSave *
qd_save_from_json(const QdJson *root, GError **error)
{
  return qd_save_from_json_guarded(root, NULL, NULL, error);
}

QdSave *
qd_save_read(const char *data, gsize size, GError **error)
{
  g_autoptr(QdJsonDoc) doc = qd_json_parse(data, size, error);

  return doc ? qd_save_from_json(qd_json_root(doc), error) : NULL;
}

static void
write_context(GHashTable *context, QdJsonWriter *writer)
{
  g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(context), (GCompareFunc)strcmp);

  qd_json_begin_object(writer, "context", QD_JSON_BLOCK);
  for (GList *key = keys; key; key = key->next)
    qd_json_write_string(writer, key->data, g_hash_table_lookup(context, key->data));
  qd_json_end(writer);
}

char *
qd_save_write(const QdSave *save)
{
  const QdLevel *level = qd_history_get_level(save->history);
  const GArray *moves = qd_history_get_moves(save->history);
  QdJsonWriter *writer = qd_json_writer_new_document(QD_SAVE_FORMAT, qd_level_get_version(level));

  qd_level_to_json(level, writer, "level");
  qd_moves_to_json(level->rules, moves, writer, "moves");
  qd_json_begin_array(writer, "joined", QD_JSON_INLINE);
  for (guint i = 0; i < moves->len; i++) {
    if (qd_history_is_joined(save->history, i))
      qd_json_write_int(writer, NULL, i);
  }
  qd_json_end(writer);
  qd_json_write_int(writer, "position", qd_history_get_position(save->history));
  qd_json_write_int(writer, "moves_before", save->moves_before);
  qd_json_write_bool(writer, "assisted", save->assisted);
  qd_json_write_bool(writer, "used_undo", save->used_undo);
  write_context(save->context, writer);
  qd_json_write_members(writer, save->unknown_keys);
  return qd_json_writer_finish(writer);
}

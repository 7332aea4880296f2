#include "model/storage/progress-file.h"

#include "core/level.h"
#include "formats/json.h"

#define FORMAT "quadrille-progress"
#define VERSION 1

static void
result_clear(gpointer result)
{
  g_free(((QdResult *)result)->line);
  g_free(((QdResult *)result)->unknown_keys);
}

static void
result_unref(gpointer result)
{
  g_atomic_rc_box_release_full(result, result_clear);
}

QdPackProgress *
qd_pack_progress_new(const char *pack_id)
{
  QdPackProgress *progress = g_new0(QdPackProgress, 1);

  progress->pack_id = g_strdup(pack_id);
  progress->results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, result_unref);
  progress->strangers = g_ptr_array_new_with_free_func(g_free);
  return progress;
}

static void
share_result(gpointer fingerprint, gpointer result, gpointer table)
{
  g_hash_table_insert(table, g_strdup(fingerprint), g_atomic_rc_box_acquire(result));
}

QdPackProgress *
qd_pack_progress_copy(const QdPackProgress *progress)
{
  QdPackProgress *copy = qd_pack_progress_new(progress->pack_id);

  copy->selected = g_strdup(progress->selected);
  copy->has_locks = progress->has_locks;
  copy->unknown_keys = g_strdup(progress->unknown_keys);
  g_ptr_array_unref(copy->strangers);
  copy->strangers = g_ptr_array_ref(progress->strangers);
  g_hash_table_foreach(progress->results, share_result, copy->results);
  return copy;
}

void
qd_pack_progress_free(QdPackProgress *progress)
{
  g_hash_table_unref(progress->results);
  g_free(progress->pack_id);
  g_free(progress->selected);
  g_free(progress->unknown_keys);
  g_ptr_array_unref(progress->strangers);
  g_free(progress);
}

static gboolean
is_better(const QdResult *a, const QdResult *b, const QdRanking *ranking)
{
  if (a->n_moves < 0 || b->n_moves < 0)
    return a->n_moves >= 0;

  int order = ranking ? ranking->compare((QdOutcome){ a->n_moves, a->score },
                                         (QdOutcome){ b->n_moves, b->score })
                      : 0;

  if (order != 0)
    return order > 0;
  return a->score != b->score ? a->score > b->score : a->n_moves < b->n_moves;
}

gboolean
qd_pack_progress_add(QdPackProgress *progress, const char *fingerprint, const QdResult *result,
                     const QdRanking *ranking)
{
  static const QdResult nothing = { .n_moves = -1, .stars = QD_UNRATED };
  const QdResult *old = g_hash_table_lookup(progress->results, fingerprint);

  if (!old)
    old = &nothing;

  gboolean is_best = is_better(result, old, ranking);
  /* A tie supplies the moves that an imported result lacks. */
  const QdResult *best = is_best || (!old->line && !is_better(old, result, ranking)) ? result : old;
  QdResult *merged = g_atomic_rc_box_new(QdResult);

  *merged = *best;
  merged->won = old->won || result->won;
  merged->open = old->open || result->open;
  merged->stars = MAX(old->stars, result->stars);
  merged->at_par = old->at_par || result->at_par;
  merged->par = old->par && result->par ? MIN(old->par, result->par) : MAX(old->par, result->par);
  merged->line = g_strdup(best->line);
  merged->unknown_keys = g_strdup(old->unknown_keys ? old->unknown_keys : result->unknown_keys);
  g_hash_table_insert(progress->results, g_strdup(fingerprint), merged);
  return is_best;
}

static void
merge_result(gpointer fingerprint, gpointer result, gpointer progress)
{
  qd_pack_progress_add(progress, fingerprint, result, NULL);
}

void
qd_pack_progress_merge(QdPackProgress *progress, const QdPackProgress *other)
{
  progress->has_locks |= other->has_locks;
  g_hash_table_foreach(other->results, merge_result, progress);
}

static gboolean
read_result(QdPackProgress *progress, const QdJson *object)
{
  enum {
    FINGERPRINT,
    WON,
    OPEN,
    STARS,
    AT_PAR,
    LENGTH,
    SCORE,
    PAR,
    MOVES,
    N_KEYS
  };
  static const char *const keys[N_KEYS] = {
    "fingerprint", "won", "open", "stars", "at_par", "length", "score", "par", "moves",
  };
  const QdJson *values[N_KEYS];
  QdResult result = { .n_moves = -1, .stars = QD_UNRATED };
  g_autofree char *fingerprint = NULL;
  gboolean ok = qd_json_type(object) == QD_JSON_OBJECT &&
                qd_json_pick(object, keys, N_KEYS, values, &result.unknown_keys, NULL) &&
                qd_json_to_string(values[FINGERPRINT], "", &fingerprint, NULL) && fingerprint &&
                qd_json_to_bool(values[WON], "", &result.won, NULL) &&
                qd_json_to_bool(values[OPEN], "", &result.open, NULL) &&
                qd_json_to_int(values[STARS], "", 0, QD_N_STARS, &result.stars, NULL) &&
                qd_json_to_bool(values[AT_PAR], "", &result.at_par, NULL) &&
                qd_json_to_int(values[LENGTH], "", 0, G_MAXINT, &result.n_moves, NULL) &&
                qd_json_to_int(values[SCORE], "", 0, G_MAXINT, &result.score, NULL) &&
                qd_json_to_int(values[PAR], "", 0, G_MAXINT, &result.par, NULL) &&
                qd_json_to_string(values[MOVES], "", &result.line, NULL);

  if (ok)
    qd_pack_progress_add(progress, fingerprint, &result, NULL);
  result_clear(&result);
  return ok;
}

static gpointer
read_progress(const char *data, gsize size, GError **error)
{
  enum {
    PACK,
    SELECTED,
    LOCKS,
    LEVELS
  };
  static const char *const keys[] = { "pack", "selected", "locks", "levels", "format", "version" };
  const QdJson *values[G_N_ELEMENTS(keys)];
  g_autoptr(QdJsonDoc) doc = qd_json_parse(data, size, error);
  g_autoptr(QdPackProgress) progress = qd_pack_progress_new(NULL);

  if (!doc || !qd_json_check_header(qd_json_root(doc), FORMAT, VERSION, error) ||
      !qd_json_pick(qd_json_root(doc), keys, G_N_ELEMENTS(keys), values, &progress->unknown_keys,
                    error) ||
      !qd_json_require(values[PACK], keys[PACK], error) ||
      !qd_json_to_string(values[PACK], keys[PACK], &progress->pack_id, error) ||
      !qd_json_to_string(values[SELECTED], keys[SELECTED], &progress->selected, error) ||
      !qd_json_to_bool(values[LOCKS], keys[LOCKS], &progress->has_locks, error) ||
      !qd_json_require(values[LEVELS], keys[LEVELS], error) ||
      !qd_json_check_type(values[LEVELS], keys[LEVELS], QD_JSON_ARRAY, error))
    return NULL;
  for (QdJsonIter it = qd_json_iter(values[LEVELS]); qd_json_next(&it);) {
    if (!read_result(progress, it.value))
      g_ptr_array_add(progress->strangers, qd_json_source(it.value));
  }
  return g_steal_pointer(&progress);
}

static void
write_result(QdJsonWriter *writer, const char *fingerprint, const QdResult *result,
             gboolean with_moves)
{
  qd_json_begin_object(writer, NULL, QD_JSON_INLINE);
  qd_json_write_string(writer, "fingerprint", fingerprint);
  qd_json_write_bool(writer, "won", result->won);
  if (result->open)
    qd_json_write_bool(writer, "open", TRUE);
  if (result->stars != QD_UNRATED)
    qd_json_write_int(writer, "stars", result->stars);
  if (result->at_par)
    qd_json_write_bool(writer, "at_par", TRUE);
  if (result->n_moves >= 0)
    qd_json_write_int(writer, "length", result->n_moves);
  if (result->score != 0)
    qd_json_write_int(writer, "score", result->score);
  if (result->par > 0)
    qd_json_write_int(writer, "par", result->par);
  if (with_moves)
    qd_json_write_string(writer, "moves", result->line);
  qd_json_write_members(writer, result->unknown_keys);
  qd_json_end(writer);
}

static char *
format_progress(const QdPackProgress *progress, gboolean with_moves)
{
  QdJsonWriter *writer = qd_json_writer_new_document(FORMAT, VERSION);
  g_autoptr(GList) fingerprints =
      g_list_sort(g_hash_table_get_keys(progress->results), (GCompareFunc)strcmp);

  qd_json_write_string(writer, "pack", progress->pack_id);
  qd_json_write_string(writer, "selected", progress->selected);
  if (progress->has_locks)
    qd_json_write_bool(writer, "locks", TRUE);
  qd_json_write_members(writer, progress->unknown_keys);
  qd_json_begin_array(writer, "levels", QD_JSON_BLOCK);
  for (const GList *link = fingerprints; link; link = link->next)
    write_result(writer, link->data, g_hash_table_lookup(progress->results, link->data),
                 with_moves);
  for (guint i = 0; i < progress->strangers->len; i++)
    qd_json_write_source(writer, NULL, progress->strangers->pdata[i]);
  return qd_json_writer_finish(writer);
}

/* Only the moves can fill a file, and the results stand without them. */
static char *
write_progress(gconstpointer snapshot, GError **error)
{
  g_autofree char *text = format_progress(snapshot, TRUE);

  return qd_check_file_size(strlen(text), NULL) ? g_steal_pointer(&text)
                                                : format_progress(snapshot, FALSE);
}

const QdFileKind qd_progress_file_kind = {
  .folder = "progress",
  .suffix = ".json",
  .read = read_progress,
  .free_content = (GDestroyNotify)qd_pack_progress_free,
  .write = write_progress,
  .free_snapshot = (GDestroyNotify)qd_pack_progress_free,
};

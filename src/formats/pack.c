#include "formats/pack.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/pack-builder.h"

static void
clear_unreadable(gpointer unreadable)
{
  g_free(((QdUnreadable *)unreadable)->source);
}

static void
clear_problem(gpointer problem)
{
  g_free(((QdProblem *)problem)->message);
}

QdPackData *
qd_pack_data_new(void)
{
  QdPackData *pack = g_new0(QdPackData, 1);

  pack->levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_unref);
  pack->unreadable = g_array_new(FALSE, FALSE, sizeof(QdUnreadable));
  pack->problems = g_array_new(FALSE, FALSE, sizeof(QdProblem));
  g_array_set_clear_func(pack->unreadable, clear_unreadable);
  g_array_set_clear_func(pack->problems, clear_problem);
  return pack;
}

QdPackData *
qd_pack_data_copy(const QdPackData *pack)
{
  QdPackData *copy = qd_pack_data_new();

  copy->id = g_strdup(pack->id);
  copy->title = g_strdup(pack->title);
  copy->author = g_strdup(pack->author);
  copy->description = g_strdup(pack->description);
  copy->unknown_keys = g_strdup(pack->unknown_keys);
  for (guint i = 0; i < pack->levels->len; i++)
    g_ptr_array_add(copy->levels, qd_level_ref(g_ptr_array_index(pack->levels, i)));
  for (guint i = 0; i < pack->unreadable->len; i++) {
    QdUnreadable unreadable = g_array_index(pack->unreadable, QdUnreadable, i);

    unreadable.source = g_strdup(unreadable.source);
    g_array_append_val(copy->unreadable, unreadable);
  }
  for (guint i = 0; i < pack->problems->len; i++) {
    QdProblem problem = g_array_index(pack->problems, QdProblem, i);

    problem.message = g_strdup(problem.message);
    g_array_append_val(copy->problems, problem);
  }
  return copy;
}

void
qd_pack_data_free(QdPackData *pack)
{
  g_free(pack->id);
  g_free(pack->title);
  g_free(pack->author);
  g_free(pack->description);
  g_free(pack->unknown_keys);
  g_ptr_array_unref(pack->levels);
  g_array_unref(pack->unreadable);
  g_array_unref(pack->problems);
  g_free(pack);
}

guint
qd_pack_data_get_number(const QdPackData *pack, guint index)
{
  guint number = index + 1;

  for (guint i = 0; i < pack->problems->len; i++) {
    const QdProblem *problem = &g_array_index(pack->problems, QdProblem, i);

    number += problem->index < 0 && problem->number <= number;
  }
  return number;
}

gboolean
qd_check_level_count(guint64 n_levels, GError **error)
{
  if (n_levels <= QD_MAX_LEVELS)
    return TRUE;
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("There are more levels than the limit of %d"),
              QD_MAX_LEVELS);
  return FALSE;
}

gboolean
qd_pack_builder_add(QdPackBuilder *builder, guint line, QdLevel *level, GError *cause,
                    GError **error)
{
  QdPackData *pack = builder->pack;
  QdProblem problem = { ++builder->n_levels, level ? (int)pack->levels->len : -1 };
  g_autoptr(GError) fault = cause;

  if (level) {
    g_ptr_array_add(pack->levels, level);
    qd_level_validate(level, &fault);
  }
  if (!qd_check_level_count(builder->n_levels, error))
    return FALSE;
  if (!fault)
    return TRUE;

  /* Translators: an error message follows. */
  g_prefix_error(&fault, _("Level %u, line %u: "), problem.number, line);
  if (builder->mode == QD_READ_STRICT) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
  }
  problem.message = g_strdup(fault->message);
  g_array_append_val(pack->problems, problem);
  return TRUE;
}

static gboolean
read_levels(QdJsonDoc *doc, const QdJson *list, QdPackBuilder *builder, GError **error)
{
  int version = 1;

  if (!qd_json_get_int(qd_json_root(doc), "version", 1, QD_FORMAT_VERSION, &version, error) ||
      !qd_json_require(list, "levels", error) ||
      !qd_json_check_type(list, "levels", QD_JSON_ARRAY, error) ||
      !qd_check_level_count(qd_json_length(list), error))
    return FALSE;

  for (QdJsonIter it = qd_json_iter(list); qd_json_next(&it);) {
    GError *cause = NULL;
    QdLevel *level = qd_level_from_json(it.value, QD_LEVEL_ALLOW_DRAFT, &cause);

    if (!qd_pack_builder_add(builder, qd_json_line(doc, it.value), level, cause, error))
      return FALSE;
    if (!level) {
      QdUnreadable unreadable = { builder->pack->levels->len, qd_json_source(it.value), version };

      g_array_append_val(builder->pack->unreadable, unreadable);
    }
  }
  return TRUE;
}

QdPackData *
qd_pack_data_from_json(QdJsonDoc *doc, QdReadMode mode, GError **error)
{
  enum {
    FORMAT,
    VERSION,
    ID,
    TITLE,
    AUTHOR,
    DESCRIPTION,
    LEVELS,
    N_KEYS
  };
  static const char *const keys[N_KEYS] = {
    "format", "version", "id", "title", "author", "description", "levels",
  };
  const QdJson *root = qd_json_root(doc);
  const QdJson *values[N_KEYS];
  g_autoptr(QdPackData) pack = qd_pack_data_new();
  QdPackBuilder builder = { pack, mode };

  if (!qd_json_check_header(root, QD_PACK_FORMAT, QD_FORMAT_VERSION, error) ||
      !qd_json_pick(root, keys, N_KEYS, values, &pack->unknown_keys, error) ||
      !qd_json_to_string(values[ID], keys[ID], &pack->id, error) ||
      !qd_json_to_string(values[TITLE], keys[TITLE], &pack->title, error) ||
      !qd_json_to_string(values[AUTHOR], keys[AUTHOR], &pack->author, error) ||
      !qd_json_to_string(values[DESCRIPTION], keys[DESCRIPTION], &pack->description, error) ||
      !read_levels(doc, values[LEVELS], &builder, error))
    return NULL;
  return g_steal_pointer(&pack);
}

QdPackData *
qd_pack_data_read(const char *data, gsize size, QdReadMode mode, GError **error)
{
  g_autoptr(QdJsonDoc) doc = qd_json_parse(data, size, error);

  return doc ? qd_pack_data_from_json(doc, mode, error) : NULL;
}

static int
get_version(const QdPackData *pack)
{
  int version = 1;

  for (guint i = 0; i < pack->levels->len; i++) {
    int needed = qd_level_get_version(g_ptr_array_index(pack->levels, i));

    version = MAX(version, needed);
  }
  for (guint i = 0; i < pack->unreadable->len; i++)
    version = MAX(version, g_array_index(pack->unreadable, QdUnreadable, i).version);
  return version;
}

char *
qd_pack_data_write(const QdPackData *pack, GError **error)
{
  if (!qd_check_level_count(pack->levels->len + pack->unreadable->len, error))
    return NULL;

  QdJsonWriter *writer = qd_json_writer_new_document(QD_PACK_FORMAT, get_version(pack));
  guint next = 0;

  qd_json_write_string(writer, "id", pack->id);
  qd_json_write_string(writer, "title", pack->title);
  qd_json_write_string(writer, "author", pack->author);
  qd_json_write_string(writer, "description", pack->description);
  qd_json_write_members(writer, pack->unknown_keys);
  qd_json_begin_array(writer, "levels", QD_JSON_BLOCK);
  for (guint i = 0; i <= pack->unreadable->len; i++) {
    const QdUnreadable *unreadable =
        i < pack->unreadable->len ? &g_array_index(pack->unreadable, QdUnreadable, i) : NULL;

    while (next < pack->levels->len && (!unreadable || next < unreadable->before))
      qd_level_to_json(g_ptr_array_index(pack->levels, next++), writer, NULL);
    if (unreadable)
      qd_json_write_source(writer, NULL, unreadable->source);
  }

  g_autofree char *text = qd_json_writer_finish(writer);

  if (strlen(text) <= QD_MAX_FILE_SIZE)
    return g_steal_pointer(&text);
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
              _("The pack would be larger than the limit of %d MiB"),
              (int)(QD_MAX_FILE_SIZE >> 20));
  return NULL;
}

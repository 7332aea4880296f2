#include "model/library/origin.h"

static const char *const key = "received_as";

QdOrigin *
qd_origin_new(const char *id, const char *title, const char *digest)
{
  return g_memdup2(&(QdOrigin){ g_strdup(id), g_strdup(title), g_strdup(digest) },
                   sizeof(QdOrigin));
}

void
qd_origin_free(QdOrigin *origin)
{
  g_free(origin->id);
  g_free(origin->title);
  g_free(origin->digest);
  g_free(origin);
}

QdOrigin *
qd_origin_take(QdPackData *data)
{
  g_autoptr(QdJsonDoc) doc =
      data->unknown_keys ? qd_json_parse_text(g_strdup(data->unknown_keys), NULL) : NULL;
  const QdJson *object = NULL;
  g_autofree char *others = NULL;
  g_autofree char *id = NULL;
  g_autofree char *title = NULL;
  g_autofree char *digest = NULL;

  if (!doc || !qd_json_pick(qd_json_root(doc), &key, 1, &object, &others, NULL) || !object)
    return NULL;
  g_free(data->unknown_keys);
  data->unknown_keys = g_steal_pointer(&others);
  qd_json_get_string(object, "id", &id, NULL);
  qd_json_get_string(object, "title", &title, NULL);
  qd_json_get_string(object, "digest", &digest, NULL);
  return id && title && digest ? qd_origin_new(id, title, digest) : NULL;
}

void
qd_origin_put(const QdOrigin *origin, QdPackData *data)
{
  if (!origin)
    return;

  QdJsonWriter *writer = qd_json_writer_new();

  qd_json_begin_object(writer, NULL, QD_JSON_INLINE);
  qd_json_write_members(writer, data->unknown_keys);
  qd_json_begin_object(writer, key, QD_JSON_INLINE);
  qd_json_write_string(writer, "id", origin->id);
  qd_json_write_string(writer, "title", origin->title);
  qd_json_write_string(writer, "digest", origin->digest);
  g_free(data->unknown_keys);
  data->unknown_keys = qd_json_writer_finish(writer);
}

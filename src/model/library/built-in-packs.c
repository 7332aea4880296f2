#include "model/store-private.h"

#include <glib/gi18n.h>

#include "packs-resource.h"

#define FOLDER "/quadrille/packs/"

static void
translate(char **text)
{
  if (*text && **text) {
    g_autofree char *english = *text;

    *text = g_strdup(_(english));
  }
}

static QdPack *
load_pack(const char *file_name)
{
  g_autofree char *path = g_strconcat(FOLDER, file_name, NULL);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
  g_autoptr(GError) error = NULL;
  QdPackData *data = qd_pack_data_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                       QD_READ_STRICT, &error);

  if (!data) {
    g_critical("%s: %s", path, error->message);
    return NULL;
  }
  g_free(data->id);
  data->id = g_strndup(file_name, strcspn(file_name, "."));
  translate(&data->title);
  translate(&data->description);
  for (guint i = 0; i < data->levels->len; i++) {
    QdLevel *level = data->levels->pdata[i];

    translate(&level->title);
    translate(&level->note);
  }

  QdPack *pack = qd_pack_new(data);

  qd_pack_set_built_in(pack);
  return pack;
}

static int
compare_ids(gconstpointer a, gconstpointer b)
{
  return strverscmp(qd_pack_get_id(*(QdPack *const *)a), qd_pack_get_id(*(QdPack *const *)b));
}

GPtrArray *
qd_built_in_packs_load(void)
{
  /* This call only links the resource in. It returns NULL while another thread is registering
   * resources, whereas a lookup by path waits. */
  qd_packs_get_resource();

  g_auto(GStrv) names = g_resources_enumerate_children(FOLDER, 0, NULL);
  GPtrArray *packs = g_ptr_array_new_with_free_func(g_object_unref);

  for (int i = 0; names && names[i]; i++) {
    QdPack *pack = load_pack(names[i]);

    if (pack)
      g_ptr_array_add(packs, pack);
  }
  g_ptr_array_sort(packs, compare_ids);
  return packs;
}

#include "model/storage/save-file.h"

static gpointer
read_save(const char *data, gsize size, GError **error)
{
  return qd_save_read(data, size, error);
}

static char *
write_save(gconstpointer snapshot, GError **error)
{
  const QdSave *save = snapshot;

  return qd_check_context_size(g_hash_table_size(save->context), error) ? qd_save_write(save)
                                                                        : NULL;
}

#define SAVES_IN(name) \
  { \
    .folder = (name), .suffix = ".quadrille", .read = read_save, \
    .free_content = (GDestroyNotify)qd_save_free, .write = write_save, \
    .free_snapshot = (GDestroyNotify)qd_save_free, \
  }

const QdFileKind qd_save_file_kind = SAVES_IN("saves");
const QdFileKind qd_replay_file_kind = SAVES_IN("replays");

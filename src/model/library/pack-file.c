/* A file of My Levels. It is read into a QdPack, and written from a QdPackData. */
#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/import.h"
#include "model/library/library-private.h"

/* It may have been typed or pasted, so it is read as one that is opened would be. */
static gpointer
read_pack(const char *data, gsize size, GError **error)
{
  g_autoptr(QdImport) import = qd_import(data, size, QD_READ_LENIENT, error);

  if (import && import->format == QD_FORMAT_PACK)
    return qd_pack_new(g_steal_pointer(&import->pack));
  if (import)
    qd_syntax_error(error, _("This is not a pack"));
  return NULL;
}

static char *
write_pack(gconstpointer snapshot, GError **error)
{
  const QdPackData *pack = snapshot;
  char *text = qd_pack_data_write(pack, error);

  if (!text && pack->title) {
    /* Translators: %s is the title of a pack, and an error message follows. */
    g_prefix_error(error, _("“%s”: "), qd_excerpt(pack->title).text);
  }
  return text;
}

const QdFileKind qd_pack_file_kind = {
  .folder = "packs",
  .suffix = ".quadrille",
  .read = read_pack,
  .free_content = g_object_unref,
  .write = write_pack,
  .free_snapshot = (GDestroyNotify)qd_pack_data_free,
  .can_be_protected = TRUE,
};

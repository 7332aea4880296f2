#include "model/editor/copies.h"

#include <glib/gi18n.h>

#include "model/editor/claims.h"

#define COPIES_PACK_ID "copies"

QdPack *
qd_copies_add(QdLibrary *library, const QdLevel *level)
{
  g_return_val_if_fail(level->rules->design, NULL);

  /* Translators: the title of the pack that “Edit a Copy” fills. */
  QdPack *pack = qd_library_ensure(library, COPIES_PACK_ID, _("Copies"));
  g_autoptr(QdLevel) copy = qd_level_copy(level);

  qd_claims_tie_limit(copy);
  return qd_pack_insert(pack, qd_pack_get_n_levels(pack), copy) ? pack : NULL;
}

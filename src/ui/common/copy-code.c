#include "ui/common/copy-code.h"

#include <glib/gi18n.h>

#include "formats/share-code.h"

gboolean
qd_copy_code(GtkWidget *page, const QdLevel *level, QdAcceptFunc save_file)
{
  if (!qd_share_code_holds_picture(level)) {
    qd_ask(page,
           &(QdQuestion){ _("Too Large for a Share Code"),
                          _("This level’s picture does not fit in a code, but it does in a file."),
                          _("_Save a File…") },
           save_file, NULL, NULL);
    return FALSE;
  }

  g_autofree char *code = qd_share_code_encode(level);

  gdk_clipboard_set_text(gtk_widget_get_clipboard(page), code);
  return TRUE;
}

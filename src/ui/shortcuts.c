#include "ui/shortcuts.h"

#include <glib/gi18n.h>

#include "ui/compat/shortcuts-dialog.h"

static const QdShortcut shortcuts[] = {
  { N_("General") },
  { N_("Back"), "<Alt>Left" },
  { N_("Open a File"), "<Control>o" },
  { N_("Paste a Share Code"), "<Control>v" },
  { N_("Preferences"), "<Control>comma" },
  { N_("Keyboard Shortcuts"), "<Control>question" },
  { N_("Quit"), "<Control>q" },
};

void
qd_show_shortcuts(GtkWidget *parent)
{
  qd_present_shortcuts(parent, shortcuts, G_N_ELEMENTS(shortcuts));
}

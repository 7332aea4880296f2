#include "ui/shortcuts.h"

#include <glib/gi18n.h>

#include "ui/compat/shortcuts-dialog.h"

static const QdShortcut shortcuts[] = {
  { N_("Playing") },
  { N_("Move the Cursor, or Slide a Tile"), "Up Down Left Right" },
  { N_("Move the Cursor in Slide"), "<Shift>Right" },
  { N_("Pick the Cell"), "space" },
  { N_("Choose a Colour"), "1...9" },
  { N_("Undo"), "<Control>z" },
  { N_("Redo"), "<Control><Shift>z" },
  { N_("Restart"), "<Control>r" },
  { N_("Hint"), "h" },
  { N_("Solver"), "F9" },
  { N_("New Game"), "<Control>n" },
  { N_("Previous Level"), "<Control>Page_Up" },
  { N_("Next Level"), "<Control>Page_Down" },
  { N_("Copy Share Code"), "<Control>c" },
  { N_("Edit a Copy"), "<Control>e" },
  { N_("Save Game As…"), "<Control>s" },
  { N_("How to Play"), "F1" },

  { N_("Board") },
  { N_("Zoom In"), "<Control>plus" },
  { N_("Zoom Out"), "<Control>minus" },
  { N_("Fit the Board"), "<Control>0" },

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

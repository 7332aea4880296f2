#include "ui/shortcuts.h"

#include <glib/gi18n.h>

#include "ui/compat/shortcuts-dialog.h"

static const QdShortcut shortcuts[] = {
  /* Translators: a heading over the keys for playing a game. */
  { N_("Playing") },
  { N_("Move the Cursor, or Slide a Tile"), "Up Down Left Right" },
  { N_("Move the Cursor in Slide"), "<Shift>Right" },
  { N_("Pick the Cell"), "space Return" },
  { N_("Swap"), "<Shift>Right" },
  { N_("Choose a Colour"), "1...9 0" },
  { N_("Undo"), "<Control>z u" },
  { N_("Redo"), "<Control><Shift>z" },
  { N_("Restart"), "<Control>r" },
  { N_("Hint"), "h <Control>h" },
  { N_("Solver"), "F9" },
  { N_("Back to Game"), "Escape" },
  { N_("New Game"), "<Control>n" },
  { N_("Previous Level"), "<Control>Page_Up" },
  { N_("Next Level"), "<Control>Page_Down" },
  { N_("Copy Share Code"), "<Control>c" },
  { N_("Edit a Copy"), "<Control>e" },
  { N_("Save Game As…"), "<Control>s" },
  { N_("How to Play"), "F1" },

  { N_("Editor: Painting") },
  /* Translators: a verb: paint the cell under the cursor. */
  { N_("Paint"), "space" },
  { N_("Erase"), "BackSpace" },
  /* Translators: a verb: paint or select while the cursor moves. */
  { N_("Drag"), "<Shift>Right" },
  { N_("Choose a Brush"), "1...9 bracketleft bracketright" },
  { N_("Pencil"), "p" },
  { N_("Eraser"), "e" },
  { N_("Fill"), "f" },
  { N_("Line"), "l" },
  { N_("Rectangle"), "r b" },
  { N_("Picker"), "i" },
  { N_("Select"), "s" },
  { N_("Symmetry"), "m" },
  /* Translators: a verb: mirror the board. */
  { N_("Flip"), "h v" },
  { N_("Rotate"), "t" },
  /* Translators: a verb, not the key: move the cells by one step. */
  { N_("Shift"), "<Control>Right" },

  { N_("Editor: Levels") },
  { N_("Playtest"), "F5" },
  { N_("New Level"), "<Control>n" },
  { N_("Previous Level"), "<Control>Page_Up" },
  { N_("Next Level"), "<Control>Page_Down" },
  { N_("Duplicate Level"), "<Control>d" },
  { N_("Delete Level"), "<Control>Delete" },
  { N_("Move the Level Up"), "<Control><Shift>Page_Up" },
  { N_("Move the Level Down"), "<Control><Shift>Page_Down" },
  { N_("Repair"), "<Control>r" },
  { N_("Generate"), "<Control>g" },
  { N_("Paint From a Picture"), "<Control>i" },
  { N_("Pack Overview"), "<Control>k" },
  { N_("Pack Details"), "<Shift>F2" },
  { N_("Export"), "<Control>e" },
  { N_("Copy Share Code"), "<Control><Shift>c" },
  { N_("Levels"), "F9" },
  { N_("Properties"), "F8" },

  { N_("Board") },
  { N_("Zoom In"), "<Control>plus" },
  { N_("Zoom Out"), "<Control>minus" },
  { N_("Fit the Board"), "<Control>0" },

  { N_("General") },
  { N_("Back"), "<Alt>Left" },
  { N_("Open a File"), "<Control>o" },
  { N_("Paste a Share Code"), "<Control>v" },
  { N_("Main Menu"), "F10" },
  { N_("Preferences"), "<Control>comma" },
  { N_("Keyboard Shortcuts"), "<Control>question" },
  { N_("Close"), "<Control>w" },
  { N_("Quit"), "<Control>q" },
};

void
qd_show_shortcuts(GtkWidget *parent)
{
  qd_present_shortcuts(parent, shortcuts, G_N_ELEMENTS(shortcuts));
}

#include <glib/gi18n.h>

#include "ui/pages/editor/editor-page.h"

static const QdKey paint_keys[] = {
  { N_("Choose a Brush"), QD_DIGIT_KEYS, "editor.brush-key" },
  { N_("Choose a Brush"), "bracketleft", "editor.step-brush(-1)" },
  { N_("Choose a Brush"), "bracketright", "editor.step-brush(1)" },
  { N_("Pencil"), "p", "editor.tool::pencil" },
  { N_("Eraser"), "e", "editor.tool::eraser" },
  { N_("Fill"), "f", "editor.tool::fill" },
  { N_("Line"), "l", "editor.tool::line" },
  { N_("Rectangle"), "r", "editor.tool::rectangle" },
  { N_("Rectangle"), "b", "editor.tool::block" },
  { N_("Picker"), "i", "editor.tool::picker" },
  { N_("Select"), "s", "editor.tool::select" },
  { N_("Symmetry"), "m", "editor.next-symmetry" },
  /* Translators: a verb: mirror the board. */
  { N_("Flip"), "h", "editor.turn::left-right" },
  { N_("Flip"), "v", "editor.turn::top-bottom" },
  { N_("Rotate"), "t", "editor.turn::clockwise" },
  { N_("Rotate"), "<Shift>t", "editor.turn::anticlockwise" },
  /* Translators: a verb, not the key: move the cells by one step. */
  { N_("Shift"), "<Control>Right", "editor.shift::right" },
  { NULL, "<Control>Left", "editor.shift::left" },
  { NULL, "<Control>Up", "editor.shift::up" },
  { NULL, "<Control>Down", "editor.shift::down" },
  { N_("Undo"), "<Control>z", "editor.undo" },
  { N_("Redo"), "<Control><Shift>z|<Control>y", "editor.redo" },
  { N_("Select All"), "<Control>a", "editor.select-all" },
  { NULL, "Escape", "editor.deselect" },
  { N_("Clear the Selection"), "Delete", "editor.clear-selection" },
  { N_("Cut"), "<Control>x", "editor.cut" },
  { N_("Copy"), "<Control>c", "editor.copy" },
  { N_("Paste"), "<Control>v", "editor.paste" },
};

static const QdKey level_keys[] = {
  { N_("Playtest"), "F5", "editor.playtest" },
  { N_("New Level"), "<Control>n", "editor.add::" },
  { N_("Previous Level"), "<Control>Page_Up", "editor.step-level(-1)" },
  { N_("Next Level"), "<Control>Page_Down", "editor.step-level(1)" },
  { N_("Duplicate Level"), "<Control>d", "editor.duplicate" },
  { N_("Delete Level"), "<Control>Delete", "editor.delete" },
  { N_("Rename Level"), "F2", "editor.rename" },
  { N_("Move the Level Up"), "<Control><Shift>Page_Up", "editor.move::up" },
  { N_("Move the Level Down"), "<Control><Shift>Page_Down", "editor.move::down" },
  { N_("Repair"), "<Control>r", "editor.repair" },
  { N_("Insight"), "F7", "editor.insight" },
  { N_("Generate"), "<Control>g", "editor.generate" },
  { NULL, "<Control>b", "editor.enter-board" },
  { N_("Paint From a Picture"), "<Control>i", "editor.picture" },
  { N_("Pack Overview"), "<Control>k", "editor.overview" },
  { N_("Pack Details"), "<Shift>F2", "editor.details" },
  { N_("Export"), "<Control>e", "editor.export" },
  { N_("Copy Share Code"), "<Control><Shift>c", "editor.copy-code" },
  { N_("Levels"), "F9", "editor.show-levels" },
  { N_("Properties"), "F8", "editor.show-side" },
};

const QdKeyTable qd_editor_paint_keys = QD_KEY_TABLE(N_("Editor: Painting"), paint_keys);
const QdKeyTable qd_editor_level_keys = QD_KEY_TABLE(N_("Editor: Levels"), level_keys);

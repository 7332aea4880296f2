/* Everything about the open level but its cells: texts, goals, size, rules, stars and palette.
 *
 * Signal: done, when Enter or Escape asks for the keys to go back to the board. */
#pragma once

#include <adwaita.h>

#include "model/editor/editor.h"

#define QD_TYPE_LEVEL_PROPERTIES (qd_level_properties_get_type())
G_DECLARE_FINAL_TYPE(QdLevelProperties, qd_level_properties, QD, LEVEL_PROPERTIES, AdwBin)

/* Call it once. */
void qd_level_properties_set_editor(QdLevelProperties *self, QdEditor *editor);

void qd_level_properties_focus_title(QdLevelProperties *self);

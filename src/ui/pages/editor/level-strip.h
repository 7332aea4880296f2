/* The pack's levels as a list: choosing one opens it, and dragging moves those chosen.
 *
 * Signal: activated, when the user has chosen a level and wants to get on with it. */
#pragma once

#include <gtk/gtk.h>

#include "model/editor/editor.h"

#define QD_TYPE_LEVEL_STRIP (qd_level_strip_get_type())
G_DECLARE_FINAL_TYPE(QdLevelStrip, qd_level_strip, QD, LEVEL_STRIP, GtkBox)

/* Call it once. */
void qd_level_strip_set_editor(QdLevelStrip *self, QdEditor *editor);

/* The open level's own palette. It hides itself for a game that has none. */
#pragma once

#include <adwaita.h>

#include "model/editor/editor.h"

#define QD_TYPE_PALETTE_EDITOR (qd_palette_editor_get_type())
G_DECLARE_FINAL_TYPE(QdPaletteEditor, qd_palette_editor, QD, PALETTE_EDITOR, AdwPreferencesGroup)

/* Call it once. */
void qd_palette_editor_set_editor(QdPaletteEditor *self, QdEditor *editor);

/* The level editor, as a page. Every change goes straight into the pack, which the library saves.
 */
#pragma once

#include "model/editor/editor.h"
#include "model/store.h"
#include "ui/common/keys.h"
#include "ui/compat/page.h"

#define QD_TYPE_EDITOR_PAGE (qd_editor_page_get_type())
G_DECLARE_FINAL_TYPE(QdEditorPage, qd_editor_page, QD, EDITOR_PAGE, QdPage)

extern const QdKeyTable qd_editor_paint_keys;
extern const QdKeyTable qd_editor_level_keys;

/* Edits a pack of My Levels, starting at the level at @position. The pack may be empty. */
QdPage *qd_editor_page_new(QdStore *store, QdPack *pack, guint position);

/* Adds a pack to My Levels, and asks for its first level's game. Left empty, it is not kept. */
QdPage *qd_editor_page_new_for_new_pack(QdStore *store);

QdEditor *qd_editor_page_get_editor(QdEditorPage *self);

/* The level editor, as a page. Every change goes straight into the pack, which the library saves.
 */
#pragma once

#include "model/pack.h"
#include "ui/compat/page.h"

#define QD_TYPE_EDITOR_PAGE (qd_editor_page_get_type())
G_DECLARE_FINAL_TYPE(QdEditorPage, qd_editor_page, QD, EDITOR_PAGE, QdPage)

/* Each of these pushes an editor onto the window that holds @widget. */

/* Edits a pack of My Levels, starting at the level at @position. The pack may be empty. */
void qd_edit_pack(GtkWidget *widget, QdPack *pack, guint position);

/* Adds a pack to My Levels, with one blank level of @rules; with NULL, the editor asks which. */
void qd_edit_new_pack(GtkWidget *widget, const QdRules *rules);

/* Edits a copy of @level, in My Levels. Its game must have a design. */
void qd_edit_copy(GtkWidget *widget, const QdLevel *level);

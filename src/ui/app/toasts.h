/* The window's toasts. Lay it over the pages in a GtkOverlay: only a toast takes input. */
#pragma once

#include <adwaita.h>

#include "model/undo.h"

#define QD_TYPE_TOASTS (qd_toasts_get_type())
G_DECLARE_FINAL_TYPE(QdToasts, qd_toasts, QD, TOASTS, AdwBin)

/* @text is plain. */
void qd_toasts_show(QdToasts *self, const char *text);
void qd_toasts_offer_undo(QdToasts *self, QdUndo *undo);

/* In play they lie over the title, which leaves the board and its buttons clear. */
void qd_toasts_move_to_top(QdToasts *self);
void qd_toasts_move_to_bottom(QdToasts *self);

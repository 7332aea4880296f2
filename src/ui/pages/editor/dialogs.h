/* The editor's dialogs. Each is shown over the window that holds @parent. */
#pragma once

#include <gtk/gtk.h>

#include "model/editor/canvas.h"
#include "model/editor/pack-check.h"

void qd_generate_dialog_present(GtkWidget *parent, QdCanvas *canvas);
void qd_details_dialog_present(GtkWidget *parent, QdEditor *editor);

/* Makes @row edit a @detail of the pack, as qd_editor_set_detail() names it. */
void qd_details_bind_row(GtkEditable *row, QdEditor *editor, const char *detail);

/* These run @check for as long as they are open. */
void qd_overview_dialog_present(GtkWidget *parent, QdPackCheck *check);
void qd_export_dialog_present(GtkWidget *parent, QdPackCheck *check);

/* Also offers to export only the level that is open in @check's editor. */
void qd_export_dialog_present_with_level(GtkWidget *parent, QdPackCheck *check);

/* The same, with that level chosen. */
void qd_export_dialog_present_for_level(GtkWidget *parent, QdPackCheck *check);

/* Frames @picture for the open level, whose game must take pictures. @preview is a smaller copy. */
void qd_picture_dialog_present(GtkWidget *parent, QdEditor *editor, GdkPixbuf *picture,
                               GdkTexture *preview);

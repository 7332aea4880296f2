/* The main window: a stack of pages, with toasts. Each function takes any widget that is in the
 * window or in one of its dialogs. */
#pragma once

#include "ui/compat/dialogs.h"

#define QD_TYPE_WINDOW (qd_window_get_type())
G_DECLARE_FINAL_TYPE(QdWindow, qd_window, QD, WINDOW, AdwApplicationWindow)

QdWindow *qd_window_new(GtkApplication *application);

/* NULL if @widget is in no window. */
QdWindow *qd_window_of(GtkWidget *widget);

/* Lets every page put its work away, because the app is about to end. */
void qd_window_close_pages(QdWindow *self);
gboolean qd_window_is_closing(QdWindow *self);

void qd_push_page(GtkWidget *widget, QdPage *page);
void qd_pop_page(GtkWidget *widget);
void qd_pop_to_home(GtkWidget *widget);

/* @text is plain. */
void qd_toast(GtkWidget *widget, const char *text);

/* @undo gets the window as its first argument. @destroy frees @data when the toast has gone. */
void qd_toast_with_undo(GtkWidget *widget, const char *text, QdAcceptFunc undo, gpointer data,
                        GDestroyNotify destroy);

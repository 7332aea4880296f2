/* The main window: a stack of pages, with toasts. It gives each session that the lobby opens a
 * page. Only the files of ui/app know it; pages reach it by actions. */
#pragma once

#include "model/play/lobby.h"
#include "ui/common/keys.h"
#include "ui/compat/navigation.h"

#define QD_TYPE_WINDOW (qd_window_get_type())
G_DECLARE_FINAL_TYPE(QdWindow, qd_window, QD, WINDOW, AdwApplicationWindow)

extern const QdKeyTable qd_window_keys;

QdWindow *qd_window_new(GtkApplication *application, QdLobby *lobby);

QdLobby *qd_window_get_lobby(QdWindow *self);
QdStore *qd_window_get_store(QdWindow *self);
QdNavigation *qd_window_get_navigation(QdWindow *self);

void qd_window_push(QdWindow *self, QdPage *page);

/* Pushes a page for @session, which stays until the session is done. */
QdPage *qd_window_play(QdWindow *self, QdSession *session);

/* @text is plain. */
void qd_window_toast(QdWindow *self, const char *text);

/* Lets every page put its work away, because the app is about to end. */
void qd_window_close_pages(QdWindow *self);
gboolean qd_window_is_closing(QdWindow *self);

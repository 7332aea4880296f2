/* The page on which a session is played. It lays out the session's views, and closes the session
 * when it goes. */
#pragma once

#include "ui/compat/page.h"
#include "ui/pages/play/stage.h"

#define QD_TYPE_PLAY_PAGE (qd_play_page_get_type())
G_DECLARE_FINAL_TYPE(QdPlayPage, qd_play_page, QD, PLAY_PAGE, QdPage)

QdPage *qd_play_page_new(QdSession *session);

QdSession *qd_play_page_get_session(QdPlayPage *self);
QdStage *qd_play_page_get_stage(QdPlayPage *self);

/* Tells the session the shape of the room that its next board will have. */
void qd_play_page_measure_room(QdPlayPage *self);

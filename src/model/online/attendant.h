/* Joins a session to the online scores: it sends the wins, brings back their rank, and counts a
 * watched solution as help. */
#pragma once

#include "model/online/online.h"
#include "model/play/session.h"

/* It lasts as long as @session. */
void qd_online_attend(QdOnline *online, QdSession *session);

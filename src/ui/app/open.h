/* Opening whatever a player brings. A saved game is resumed, a lone level is played, and a pack is
 * added to My Levels, once, and shown. For another version of a pack, the player is asked. */
#pragma once

#include "model/library/arrival.h"
#include "ui/app/window.h"

/* Opens @file, or if that is NULL, @text. */
void qd_open(QdWindow *window, GFile *file, const char *text);

/* Opens what has been read already, and takes it. */
void qd_open_arrival(QdWindow *window, QdArrival *arrival);

/* Asks which file. */
void qd_open_choose(QdWindow *window);

/* Makes @window open what is dropped on it or pasted into it. */
void qd_open_attach(QdWindow *window);

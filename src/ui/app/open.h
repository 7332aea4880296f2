/* Opening whatever a player brings. A saved game is resumed, a lone level is played, and a pack is
 * added to My Levels, once, and shown. For another version of a pack, the player is asked. */
#pragma once

#include "ui/app/window.h"

/* Opens @file, or if that is NULL, @text. */
void qd_open(QdWindow *window, GFile *file, const char *text);

/* Asks which file. */
void qd_open_choose(QdWindow *window);

/* Makes @window open what is dropped on it or pasted into it. */
void qd_open_attach(QdWindow *window);

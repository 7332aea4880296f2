/* The page on which a game is played. It knows nothing of modes or storage: whoever pushes it
 * drives it through these, and listens to the QdGame for “changed” and “finished”.
 *
 * Properties, besides QdPage's title and subtitle:
 *   game (QdGame): may be replaced at any time, which also ends “busy”; NULL only while busy
 *   next-label (string): the result's default button after a win; NULL hides it
 *   has-previous, has-next (boolean): if either is set, the header has buttons that emit “skip”
 *   result-note (string): a line of plain text in the result, such as “New record”
 *   share-text (string): if set, the result has a Copy Result button
 *   can-retry (boolean, TRUE): whether the game may be restarted
 *   can-new (boolean): whether New Game is offered, in the menu and in the result
 *   can-edit (boolean, TRUE): whether Edit a Copy is offered
 *   picture (GdkTexture): shown on the pieces of a game that can
 *   busy (boolean): the next level is being made; a spinner covers the board
 *
 * Signals:
 *   next: the result's default button
 *   skip (int step): -1 for the previous level, +1 for the next
 *   new-game */
#pragma once

#include "model/game.h"
#include "ui/compat/page.h"

#define QD_TYPE_PLAY_PAGE (qd_play_page_get_type())
G_DECLARE_FINAL_TYPE(QdPlayPage, qd_play_page, QD, PLAY_PAGE, QdPage)

QdPlayPage *qd_play_page_new(QdGame *game);

QdGame *qd_play_page_get_game(QdPlayPage *self);
void qd_play_page_set_game(QdPlayPage *self, QdGame *game);

/* The room that the board has, in pixels. FALSE before the page is first laid out. */
gboolean qd_play_page_get_board_size(QdPlayPage *self, int *width, int *height);

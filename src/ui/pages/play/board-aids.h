/* Shows the free help of model/play/aids.h on a board, as far as the preferences ask for it. */
#pragma once

#include "model/play/session.h"
#include "ui/board/board.h"

/* Call it after connecting whatever clears the board's marks on a move. It lasts as long as
 * @board. */
void qd_board_aids_attach(QdBoard *board, QdSession *session);

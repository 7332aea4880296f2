/* What a board with a picture adds to the play page: hiding the numbers, and a peek at the whole.
 */
#pragma once

#include "ui/pages/play/play-page.h"

/* Gives @page the actions “picture.numbers” and “picture.peek”, and shows @buttons, while its game
 * has a picture. */
void qd_picture_controls_attach(QdPlayPage *page, GtkWidget *buttons);

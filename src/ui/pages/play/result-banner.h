/* How a game ended. It takes the place of the scoreboard, and is always as high as it will be then,
 * so that the board stays as it is. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/session.h"

#define QD_TYPE_RESULT_BANNER (qd_result_banner_get_type())
G_DECLARE_FINAL_TYPE(QdResultBanner, qd_result_banner, QD, RESULT_BANNER, GtkBox)

/* Call it once. */
void qd_result_banner_bind(QdResultBanner *self, QdSession *session);

/* Puts the detail and the note on a line each. */
void qd_result_banner_set_narrow(QdResultBanner *self, gboolean narrow);

/* Pops the stars, and reads the result out. */
void qd_result_banner_present(QdResultBanner *self);

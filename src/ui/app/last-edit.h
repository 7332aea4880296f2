/* Reopening the app on the level that was being edited. */
#pragma once

#include "ui/app/window.h"

/* Shows an editor page, and remembers its open level until the page is left. */
void qd_last_edit_push(QdWindow *window, QdPage *page);

/* FALSE if no level was being edited, or it has gone. */
gboolean qd_last_edit_reopen(QdWindow *window);

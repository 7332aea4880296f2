#pragma once

#include "core/level.h"
#include "ui/compat/dialogs.h"

/* Puts @level's share code on the clipboard. If its picture does not fit in one, returns FALSE and
 * offers a file instead, which @save_file is then to make. */
gboolean qd_copy_code(GtkWidget *page, const QdLevel *level, QdAcceptFunc save_file);

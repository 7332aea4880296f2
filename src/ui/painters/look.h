#pragma once

#include "ui/painters/painter.h"

/* From the system's style and the user's settings. */
QdLook qd_look_get(void);

/* Calls @changed with @object whenever that changes, for as long as @object lives. */
void qd_look_watch(gpointer object, GCallback changed);

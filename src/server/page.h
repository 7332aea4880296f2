/* The web page of today's tables. It has no script and no form. */
#pragma once

#include "server/almanac.h"
#include "server/database.h"

/* Today is the server's own, at @now. */
char *qd_page_write(QdDatabase *database, QdAlmanac *almanac, gint64 now, GError **error);

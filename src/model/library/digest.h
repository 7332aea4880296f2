/* Short names for pieces of a pack, which are equal when those are. */
#pragma once

#include <glib.h>

/* Hex digits that cover @json, however it is laid out. Takes @json. */
char *qd_digest_take(char *json);

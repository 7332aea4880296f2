/* The solver's large allocations. Each gives NULL if it would leave too little for the small ones
 * of the rest of the program, where GLib would abort. Free them with g_free(). */
#pragma once

#include <glib.h>

/* Zeroed. */
gpointer qd_slide_try_alloc(gsize size);

/* Uninitialised, for look-ups that land all over it: on huge pages if it can. */
gpointer qd_slide_try_alloc_table(gsize size);

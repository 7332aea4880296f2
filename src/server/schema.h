#pragma once

/* The SQL that leads from each version of the database to the next, from the empty file on. A
 * released step never changes. It ends with NULL. */
extern const char *const qd_schema_steps[];

/* What the server's owner can do, whether or not it is running. */
#pragma once

#include "server/database.h"

typedef struct {
  const char *name;
  const char *operand; /* its name, marked with N_(); NULL if it takes none */
  const char *summary; /* marked with N_() */
  /* Returns what to print, or NULL and an error. */
  char *(*run)(QdDatabase *database, const char *operand, GError **error);
  gboolean creates; /* it may come before the first start */
} QdOwnerCommand;

/* Ends with a NULL name. */
extern const QdOwnerCommand qd_owner_commands[];

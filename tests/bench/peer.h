/* Running another program's solver on our boards. */
#pragma once

#include "core/rules.h"

typedef struct {
  double seconds; /* CPU time, its children's included */
  double megabytes;
} PeerCost;

/* Runs the shell command in a temporary folder, with its output discarded. It gets @levels
 * (QdLevel) on standard input and in a file whose name replaces “{}”, one board a line. @format is
 * "digits" (or NULL) for no separators, "sized" for the width and then those, "numbers" for spaces,
 * or "rows" for spaces and “/” between rows. Slide's gap is 0. */
gboolean peer_run(const char *command, const char *format, const GPtrArray *levels, PeerCost *cost,
                  GError **error);

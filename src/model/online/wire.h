/* One request to a score server. This is the only place where the app opens a connection. */
#pragma once

#include "formats/json.h"

/* A refusal's code is its HTTP status, and its message is plain text. */
#define QD_SERVER_ERROR (qd_server_error_quark())
GQuark qd_server_error_quark(void);

typedef struct {
  const char *address;
  const char *token; /* may be NULL */
  const char *method;
  const char *path;
  const char *body; /* JSON, or NULL */
} QdCall;

/* Blocks, for a bounded time, and returns a JSON object of bounded size. Call it in a thread. */
QdJsonDoc *qd_wire_call(const QdCall *call, GCancellable *cancellable, GError **error);

/* Replaces any error with one that says that the answer made no sense. Returns FALSE. */
gboolean qd_wire_set_nonsense(GError **error);

/* Why a request is not met: a GError whose code is an HTTP status. */
#pragma once

#include <glib.h>

#define QD_REFUSAL (qd_refusal_quark())

typedef enum {
  QD_BAD_REQUEST = 400,
  QD_UNAUTHORISED = 401,
  QD_FORBIDDEN = 403,
  QD_NOT_FOUND = 404,
  QD_WRONG_METHOD = 405,
  QD_CONFLICT = 409,
  QD_TOO_LARGE = 413,
  QD_UNACCEPTABLE = 422,
  QD_TOO_MANY = 429,
  QD_BROKEN = 500,
  QD_BUSY = 503,
  QD_DISK_FULL = 507,
} QdRefusal;

GQuark qd_refusal_quark(void);

/* Returns FALSE. */
gboolean qd_refuse(GError **error, QdRefusal status, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Turns the error that a reader has set into a refusal, unless it is one. Returns FALSE. */
gboolean qd_refuse_input(GError **error, QdRefusal status);

/* The one error domain. Messages are translated, name the cause, and are plain text. */
#pragma once

#include <glib.h>

#define QD_ERROR (qd_error_quark())

typedef enum {
  QD_ERROR_INVALID_LEVEL,
  QD_ERROR_ILLEGAL_MOVE,
  QD_ERROR_SYNTAX,        /* the input cannot be read */
  QD_ERROR_LIMIT,         /* the input is past a documented limit */
  QD_ERROR_NEWER_VERSION, /* the input must be left alone */
  QD_ERROR_INEXPRESSIBLE, /* the format cannot hold this level */
  QD_ERROR_IMPOSSIBLE,    /* no such level exists */
  QD_ERROR_NOT_FOUND,     /* none was found within the budget */
} QdError;

GQuark qd_error_quark(void);

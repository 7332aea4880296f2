#include "server/refusal.h"

#include "core/error.h"

GQuark
qd_refusal_quark(void)
{
  return g_quark_from_static_string("qd-refusal");
}

gboolean
qd_refuse(GError **error, QdRefusal status, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(QD_REFUSAL, (int)status, format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean
qd_refuse_input(GError **error, QdRefusal status)
{
  if (error && *error && (*error)->domain != QD_REFUSAL) {
    (*error)->code =
        (int)(g_error_matches(*error, QD_ERROR, QD_ERROR_LIMIT) ? QD_TOO_LARGE : status);
    (*error)->domain = QD_REFUSAL;
  }
  return FALSE;
}

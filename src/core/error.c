#include "core/error.h"

GQuark
qd_error_quark(void)
{
  return g_quark_from_static_string("qd-error");
}

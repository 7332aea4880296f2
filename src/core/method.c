#include "core/method.h"

static void
clear_leg(gpointer leg)
{
  g_free(((QdLeg *)leg)->title);
}

GArray *
qd_legs_new(void)
{
  GArray *legs = g_array_new(FALSE, FALSE, sizeof(QdLeg));

  g_array_set_clear_func(legs, clear_leg);
  return legs;
}

void
qd_legs_add(GArray *legs, guint end, char *title)
{
  if (end > (legs->len > 0 ? g_array_index(legs, QdLeg, legs->len - 1).end : 0))
    g_array_append_vals(legs, &(QdLeg){ end, title }, 1);
  else
    g_free(title);
}

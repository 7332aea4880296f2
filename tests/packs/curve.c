#include "curve.h"

#include <glib.h>

#define MAX_DIP 5 /* below the hardest level so far; a deeper one is a breather */
#define LEVELS_PER_BREATHER 4
#define MIN_RISE 5

const char *
curve_find_fault(const int *difficulties, int n_levels)
{
  int highest = 0, n_breathers = 0, rise = 0, third = MAX(n_levels / 3, 1);
  gboolean is_breather = FALSE;

  for (int i = 0; i < n_levels; i++) {
    gboolean follows_breather = is_breather;

    if (difficulties[i] < 0)
      return "a level's difficulty is unknown";
    is_breather = difficulties[i] < highest - MAX_DIP;
    if (is_breather && follows_breather)
      return "two breathers stand in a row";
    n_breathers += is_breather;
    highest = MAX(highest, difficulties[i]);
    rise += ((i >= n_levels - third) - (i < third)) * difficulties[i];
  }
  if (is_breather)
    return "it ends with a breather";
  if (n_breathers * LEVELS_PER_BREATHER > n_levels)
    return "it has too many breathers";
  return rise < MIN_RISE * third ? "it ends little harder than it begins" : NULL;
}

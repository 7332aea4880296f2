#include <glib/gi18n.h>

#include "ui/pages/help/lessons.h"

const QdCourse qd_lights_course = {
  "lights",
  {
      { N_("Switch Them All Off"),
        N_("Pressing a light switches it and its four neighbours: those that are on go off, and those that are off come on."),
        "0 0 0 0 0/0 0 1 0 0/0 1 1 1 0/0 0 1 0 0/0 0 0 0 0", "2,2" },
      { N_("Any Order, Once Each"),
        N_("The order of the presses makes no difference, and a second press undoes the first. No light needs pressing twice."),
        "0 1 0 0 0/1 1 1 0 0/0 1 0 1 0/0 0 1 1 1/0 0 0 1 0", "3,3 4,0 1,1 4,0" },
      { N_("Chase Them Down"),
        N_("Press below each light to push it towards the bottom row. Some levels are wired differently: point at a light to see what it switches."),
        "0 1 0 0 0/1 1 0 0 0/0 0 1 1 0/0 0 1 0 0/0 0 0 0 0", "1,1 2,2" },
  },
  N_("Click a light, or move with the arrow keys and press Space."),
};

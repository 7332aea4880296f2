#include <glib/gi18n.h>

#include "games/lights/lights.h"
#include "ui/pages/help/lessons.h"

/* One board is chased, then fixed, and then won at par. */
#define UNCHASED "0 0 0 1 0/0 1 1 1 1/1 0 1 1 1/1 1 1 1 1/1 0 0 1 0"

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
        N_("Go through the rows from the top, and press below each light that is on. In the end only the bottom row can be lit."),
        UNCHASED, "3,1 1,2 1,3 4,3 1,4" },
      { N_("Fix the Top Row"),
        N_("On a 5×5 board, read the bottom row from the left. If light 1 is on, press 1 and 2 of the top row; if 2, press 1 and 4; if 3, press 4. Then chase again."),
        "0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 1 1 1",
        "3,0 2,1 3,1 4,1 1,2 0,3 1,3 3,3 4,3 1,4" },
      { N_("Reach Par"),
        N_("Two chases press many cells twice. Start again, make the presses that fixed the top row first, and chase only once. If that misses par, another top row does better."),
        UNCHASED, "3,0 2,1 4,1 0,3 3,3" },
      { N_("Fix Any Board"),
        N_("On a board of any size, pressing one top cell and chasing always switches the same bottom lights. Try each top cell, then combine those that cancel what is left."),
        "0 0 0/0 0 0/0 1 1", "0,0 0,1 1,1 0,2 2,2" },
      { N_("Three States"),
        N_("A light with two bars goes from off to on, to bright, and off again. So a bright one needs one press to go out, and one that is only on needs two."),
        "0 2 0 0 0/2 2 2 0 0/0 2 0 1 0/0 0 1 1 1/0 0 0 1 0", "1,1 3,3 3,3", "states", 3 },
      { N_("Knights and Slants"),
        N_("A light’s badge shows what it switches besides itself. A knight reaches where a chess knight jumps, and an × reaches the four lights at its corners."),
        "0 1 0 1 0/1 0 0 0 1/0 0 1 0 0/1 0 0 0 1/0 1 0 1 0", "2,2", "neighbourhood",
        QD_LIGHTS_KNIGHT },
      { N_("Joined Edges and Wires"),
        N_("Arrows on the rim mean that a press reaches round to the far side. A light with a socket switches those that its wires point to, and itself if the socket has a dot."),
        "1 0 0 0 0/1 1 0 0 1/1 0 0 0 0/0 1 0 1 0/0 0 0 0 0", "0,1 3,3", "wrap", TRUE,
        .links = "3,3 3,3 1,3" },
  },
  N_("Click a light, or move with the arrow keys and press Space."),
};

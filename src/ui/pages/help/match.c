#include <glib/gi18n.h>

#include "ui/pages/help/lessons.h"

/* Three rows of Match, amid random gems. The holes make the board small enough to follow. */
#define HOLES ". . . . . . . . ./"
#define RANDOM ". ? ? ? ? ? ? ? ."
#define AMID_RANDOM(first, second, third) \
  HOLES HOLES RANDOM "/. " first " ./. " second " ./. " third " ./" RANDOM "/" HOLES \
                     ". . . . . . . . ."

const QdCourse qd_match_course = {
  "match",
  {
      { N_("Line Up Three"),
        N_("Swap two neighbours to line up three or more of a colour. They score and vanish, and new gems fall in."),
        AMID_RANDOM("? ? y g r ? ?", "? g r r b y ?", "? ? b y g ? ?"), "5,3-5,4" },
      { N_("Make Special Gems"),
        N_("Four in a line make a striped gem, an L or T makes a wrapped gem, and five in a line make a colour bomb."),
        AMID_RANDOM("? ? y b r ? ?", "g b b y b b g", "? ? r g r ? ?"), "4,3-4,4" },
      { N_("Set Them Off"),
        N_("A striped gem clears a line, a wrapped gem a square, and a bomb every gem of one colour. Swap two of them for a bigger blast."),
        AMID_RANDOM("? ? ? ? ? ? ?", "? ? g- o+ ? ? ?", "? ? ? ? ? ? ?"), "3,4-4,4" },
      { N_("Meet the Goals"),
        N_("Reach the goals shown above the board before your moves run out. Match on jelly to wipe it, and beside crates to break them."),
        AMID_RANDOM("? ? y g r ? ?", "? g r~ r~ b~ y ?", "? ? # # # ? ?"), "5,3-5,4" },
  },
  N_("Drag a gem or click two. With the keyboard, press Space and then an arrow key."),
};

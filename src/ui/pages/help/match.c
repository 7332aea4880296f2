#include <glib/gi18n.h>

#include "games/match/match.h"
#include "ui/pages/help/lessons.h"

#define RANDOM "? ? ? ? ? ? ?"
#define AMID_RANDOM(first, second, third) RANDOM "/" first "/" second "/" third "/" RANDOM

static gboolean
is_acorn(QdCell cell)
{
  return qd_match_kind(cell) == QD_MATCH_ACORN;
}

static gboolean
is_moss(QdCell cell)
{
  return qd_match_kind(cell) == QD_MATCH_MOSS;
}

const QdCourse qd_match_course = {
  "match",
  {
      { N_("Line Up Three"),
        N_("Swap two neighbours to line up three or more of a colour. They score and vanish, and new gems fall in."),
        AMID_RANDOM("? ? y g r ? ?", "? g r r b y ?", "? ? b y g ? ?"), "4,1-4,2" },
      { N_("Make Special Gems"),
        N_("Four in a line make a striped gem, an L or T makes a wrapped gem, and five in a line make a colour bomb."),
        AMID_RANDOM("? ? y b r ? ?", "g b b y b b g", "? ? r g r ? ?"), "3,1-3,2" },
      { N_("Set Them Off"),
        N_("A striped gem clears a line, a wrapped gem a square, and a bomb every gem of one colour. Swap two of them for a bigger blast."),
        AMID_RANDOM("? ? ? ? ? ? ?", "? ? g- o+ ? ? ?", "? ? ? ? ? ? ?"), "2,2-3,2" },
      { N_("Meet the Goals"),
        N_("Reach the goals shown above the board before your moves run out. Match on jelly to wipe it, and beside crates to break them."),
        AMID_RANDOM("? ? y g r ? ?", "? g r~ r~ b~ y ?", "? ? # # # ? ?"), "4,1-4,2" },
      { N_("Choose Well"),
        N_("First look for two special gems to swap, then for a match that makes one, then for one that helps a goal. Otherwise match low down, which moves more gems."),
        "g r r y r ? ?/" RANDOM "/" RANDOM "/? ? g b y ? ?/y b b r b g y", "3,3-3,4" },
      { N_("Bring Acorns Down"),
        N_("An acorn cannot be cleared: it leaves when it reaches the bottom. Clear the gems below it, or swap it with a gem that then makes a match."),
        RANDOM "/? ? ? @ ? ? ?/? ? y r g ? ?/? ? b r y ? ?/? ? g b r y ?", "4,4-3,4",
        .is_obstacle = is_acorn },
      { N_("Break the Chains"),
        N_("A chained gem neither swaps nor falls. Line up others with it, or hit it with a blast, and the chain breaks."),
        AMID_RANDOM("? ? y g r ? ?", "? g r& r& b y ?", "? ? b y& g ? ?"), "4,1-4,2",
        .is_obstacle = qd_match_is_chained },
      { N_("Keep the Moss Back"),
        N_("Match beside moss to clear it. After a move that clears none, it grows over the lowest gem beside it."),
        "r r y r g ? ?/? ? b g y ? ?/? ? ? ? ? g b/? ? ? o b b o/? ? y b g % %", "3,0-2,0 6,3-6,2",
        .is_obstacle = is_moss },
  },
  N_("Drag a gem or click two. With the keyboard, press Space and then an arrow key."),
};

#include <glib/gi18n.h>

#include "ui/pages/help/lessons.h"

const QdCourse qd_flood_course = {
  "flood",
  {
      { N_("Spread the Flood"),
        N_("Your flood starts at the drop. Pick a colour: the flood turns that colour, and takes in every patch of it that it touches."),
        "4 2 2 1 3/2 2 3 3 1/1 3 3 4 4/1 1 4 2 3/3 4 4 2 2", "2 3" },
      { N_("Cover the Board"),
        N_("You win when the whole board is one colour. Come close to par, the fewest moves known, for three stars."),
        "3 3 3 1 3/3 3 3 3 1/1 3 3 4 4/1 1 4 2 3/3 4 4 2 2", "1 4 2 3" },
      { N_("Reach Far"),
        N_("The biggest gain is not always the best move. A flood that stretches across the board touches more patches later."),
        "4 2 2 2 1/3 1 1 2 2/3 3 1 1 2/3 3 4 1 2/1 4 4 3 2", "2 1 3 4 1" },
      { N_("Finish a Colour"),
        N_("Every colour needs a last move. When you touch all that is left of one, take it at once. Until then, a colour taken now must be taken again."),
        "1 1 1 1 2/1 1 1 1 3/1 1 1 1 2/1 1 1 1 3/2 3 2 4 3", "2 3 4" },
      { N_("Flood Anywhere"),
        N_("A level with no drop lets you recolour any region. Choose a colour, then a region that touches it. You win when one region is left."),
        "1 1 1 1 1/1 2 2 2 1/1 2 3 2 1/1 2 2 2 1/1 1 1 1 1", "2,2:2 1,1:1", "anywhere", 1 },
      { N_("Work in Several Places"),
        N_("Look for a region between two of one colour: changing it joins them both. The best moves need not all grow the same region."),
        "1 2 1 3 4 3/1 2 1 3 4 3/1 2 1 3 4 3/1 2 1 3 4 3", "1,0:1 4,0:3 0,0:3", "anywhere", 1 },
  },
  N_("Click any cell or button of a colour, or press its number key. Rest on a button to see what it would gain."),
};

const QdCourse qd_duel_course = {
  "duel",
  {
      { N_("Take Turns"),
        N_("Two players flood from opposite corners. On your turn, pick a colour to take in the patches of it that you touch."),
        "4 2 2 1 3 1/2 2 3 3 1 2/1 3 4 2 2 3/2 3 3 1 2 4/3 4 2 2 3 3/4 2 4 3 3 1", "2 3" },
      { N_("Block Your Rival"),
        N_("Neither player may pick a colour that either flood has now, so your colour also keeps your rival from it."),
        "2 2 2 1 3 1/2 2 3 3 1 2/1 3 4 2 2 3/2 3 3 1 2 4/3 4 2 2 3 3/4 2 4 3 3 3", "1 2 3" },
      { N_("Own More Than Half"),
        N_("The first to own more than half of the board wins. If the floods stop growing before that, the larger one wins."),
        "3 3 3 3 3 1/3 3 3 3 1 2/3 3 4 2 2 2/3 3 3 1 2 2/3 4 2 2 2 2/2 2 4 4 2 2", "1 4 2" },
  },
  N_("Click any cell or button of a colour, or press its number key."),
};

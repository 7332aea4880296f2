#include <glib/gi18n.h>

#include "ui/pages/help/lessons.h"

const QdCourse qd_slide_course = {
  "slide",
  {
      { N_("Put the Tiles in Order"),
        N_("Slide tiles into the gap until they run in order, row by row, with the gap last. A tile settles when it is home."),
        "1 2 3/_ 4 6/7 5 8", "L U L" },
      { N_("Slide Several at Once"),
        N_("Click or drag a tile further along the gap’s row or column to slide all the tiles between. Each tile counts as one move."),
        "1 2 3 4/5 6 7 8/9 10 11 12/_ 13 14 15", "L L L" },
      { N_("Work Row by Row"),
        N_("Start with tile 1. Push it a step towards home, lead the gap around to its front, and push again. Then leave it alone, and fetch the next."),
        "4 _ 1/7 5 3/8 2 6", "L U R R D L" },
      { N_("End a Row With a Pair"),
        N_("The last two tiles of a row go in together. Put the first in the corner and the second below it. Then bring the gap beside the corner, and turn them in."),
        "1 5 2/4 3 _/7 8 6", "R D L U" },
      { N_("Finish Two Rows by Columns"),
        N_("With two rows left, work from the left, a pair at a time. Put the lower tile at the top of the column and the upper one to its right, and turn them in."),
        "1 2 3/7 4 5/8 _ 6", "R D L" },
      { N_("Turn the Last Three"),
        N_("Three tiles and the gap remain. Turn them in a circle, either way, until they are home."),
        "1 2 3/4 8 5/7 6 _", "R D L U" },
      { N_("When the Gap Belongs First"),
        N_("A ring on the top left corner means that the gap ends there, before tile 1. Use the same method, but start from the highest tile and the bottom row."),
        "1 4 2/3 7 5/6 8 _", "R D D R", "gap_first", TRUE },
  },
  /* Translators: the keys go by position, so name those of your layout (ZQSD on AZERTY). */
  N_("Click or drag a tile, or push one with the arrow keys or W, A, S and D."),
};

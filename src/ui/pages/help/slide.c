#include <glib/gi18n.h>

#include "ui/pages/help/lessons.h"

const QdCourse qd_slide_course = {
  "slide",
  {
      { N_("Put the Tiles in Order"),
        N_("Slide tiles into the gap until they run in order, row by row, with the gap last. A tile settles when it is home."),
        "1 2 3/_ 4 6/7 5 8", "L U L" },
      { N_("Work Row by Row"),
        N_("Finish the top row and then leave it alone. Line up its last two tiles first, and bring them in together."),
        "1 _ 2/4 5 3/7 8 6", "L U U" },
      { N_("Slide Several at Once"),
        N_("Click further along the gap’s row or column to slide all the tiles between. Each tile counts as one move."),
        "1 2 3 4/5 6 7 8/9 10 11 12/_ 13 14 15", "L L L" },
  },
  /* Translators: the keys go by position, so name those of your layout (ZQSD on AZERTY). */
  N_("Click a tile, or push one with the arrow keys or W, A, S and D."),
};

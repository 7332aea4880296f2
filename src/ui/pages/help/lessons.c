#include "ui/pages/help/lessons.h"

#include <glib/gi18n.h>

/* Three rows of Match, amid random gems. The holes make the board small enough to follow. */
#define HOLES ". . . . . . . . ./"
#define RANDOM ". ? ? ? ? ? ? ? ."
#define AMID_RANDOM(first, second, third) \
  HOLES HOLES RANDOM "/. " first " ./. " second " ./. " third " ./" RANDOM "/" HOLES \
                     ". . . . . . . . ."

static const QdCourse flood = {
  "flood",
  {
      { N_("Spread the Flood"),
        N_("Your flood starts at the drop. Pick a colour: the flood turns that colour, and takes in every patch of it that it touches."),
        "4 2 2 1 3/2 2 3 3 1/1 3 3 4 4/1 1 4 2 3/3 4 4 2 2", "2 3" },
      { N_("Cover the Board"),
        N_("You win when the whole board is one colour. Match the par, the fewest moves known, for three stars."),
        "3 3 3 1 3/3 3 3 3 1/1 3 3 4 4/1 1 4 2 3/3 4 4 2 2", "1 4 2 3" },
      { N_("Reach Far"),
        N_("The biggest gain is not always the best move. A flood that stretches across the board touches more patches later."),
        "4 2 2 2 1/3 1 1 2 2/3 3 1 1 2/3 3 4 1 2/1 4 4 3 2", "2 1 3 4 1" },
  },
  N_("Click any cell or button of a colour, or press its number key."),
};

static const QdCourse duel = {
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

static const QdCourse lights = {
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

static const QdCourse slide = {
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

static const QdCourse match = {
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

const QdCourse *
qd_course_find(const QdRules *rules)
{
  static const QdCourse *const courses[] = { &flood, &duel, &lights, &slide, &match };

  for (guint i = 0; i < G_N_ELEMENTS(courses); i++)
    if (g_str_equal(courses[i]->game, rules->id))
      return courses[i];
  return NULL;
}

QdState *
qd_lesson_start(const QdLesson *lesson, const QdRules *rules, GArray *moves)
{
  g_auto(GStrv) rows = g_strsplit(lesson->board, "/", -1);
  g_auto(GStrv) cells = g_strsplit_set(lesson->board, " /", -1);
  g_auto(GStrv) words = g_strsplit(lesson->moves, " ", -1);
  int height = (int)g_strv_length(rows);
  g_autoptr(QdLevel) level = qd_level_new(rules, (int)g_strv_length(cells) / height, height);
  QdMove move;

  for (int i = 0; i < qd_level_n_cells(level); i++)
    if (!qd_rules_parse_cell(rules, cells[i], &level->cells[i]))
      g_critical("A lesson has the bad cell “%s”", cells[i]);
  for (int i = 0; words[i]; i++) {
    if (rules->parse_move(words[i], &move))
      g_array_append_val(moves, move);
    else
      g_critical("A lesson has the bad move “%s”", words[i]);
  }
  return qd_state_new(level);
}

/* A game, as a const table of descriptions and functions. Nothing above the games layer knows one
 * game from another except through this. All labels are marked with N_() and translated on use;
 * all functions are pure, and may be called from any thread. */
#pragma once

#include "core/design.h"
#include "core/method.h"
#include "core/ranking.h"
#include "core/search.h"
#include "core/state.h"

#define QD_TOKEN_SIZE 24
#define QD_MAX_COUNTERS 12
#define QD_MAX_KNOBS 8
#define QD_N_PRESETS 4
#define QD_BUTTON_SPENT (-1)

typedef enum {
  QD_RULES_HOLES = 1 << 0,         /* a board may have holes */
  QD_RULES_HIDDEN_FUTURE = 1 << 1, /* a move reveals something, so undo is an advantage */
  QD_RULES_ARROWS_MOVE = 1 << 2,   /* arrow keys are moves, not cursor steps */
  QD_RULES_PAIRS = 1 << 3,         /* a move picks two neighbouring cells */
  QD_RULES_ANY_ORDER = 1 << 4,     /* a solution's moves commute, so all can be marked at once */
  QD_RULES_PICTURE = 1 << 5,       /* the pieces can show a picture */
  QD_RULES_SPEED = 1 << 6,         /* its boards can be raced against the clock */
} QdRulesFlags;

/* Who plays, and what follows from that. */
typedef struct {
  int count;
  gboolean loss_is_final; /* a result, rather than a position to undo or try again */
  gboolean counts_moves;  /* the number of moves is worth showing */
  gboolean shares_levels; /* a level can go into a pack or a code, not only into a saved game */
} QdPlayers;

extern const QdPlayers qd_one_player;
extern const QdPlayers qd_two_players;

typedef enum {
  QD_OPTION_INT,
  QD_OPTION_BOOL,
  QD_OPTION_CHOICE, /* an index into @choices */
  QD_OPTION_POINT,  /* qd_point_pack() */
  QD_OPTION_SEED,   /* an integer that the interface offers to pick at random */
} QdOptionType;

typedef struct {
  const char *key;
  const char *label;
} QdChoice;

/* A setting of a level, or a knob of a generator. */
typedef struct {
  const char *key; /* in a pack, or after “--” on the command line */
  const char *label;
  QdOptionType type;
  gint64 min; /* for INT and SEED */
  gint64 max;
  gint64 fallback;         /* may lie below @min, to mean “any” */
  const QdChoice *choices; /* ends with a NULL key */
  gboolean free_play;      /* a knob that players are offered too */
  int since;        /* the format version that any value but the fallback needs; 0 for the first */
  gint64 suggested; /* what free play starts from, where that is not the fallback; else 0 */
} QdOption;

/* What to generate. */
typedef struct {
  const QdRules *rules;
  int width;
  int height;
  guint64 seed;
  gint64 knobs[QD_MAX_KNOBS]; /* in the order of rules->knobs */
} QdRecipe;

typedef enum {
  QD_INPUT_CELL,      /* @at was clicked or activated, with any button @number held */
  QD_INPUT_PAIR,      /* @at was dragged to its neighbour @to, or the two were picked */
  QD_INPUT_DIRECTION, /* an arrow key */
  QD_INPUT_NUMBER,    /* a digit key or a button, from 1; the key 0 is 10 */
} QdInputKind;

typedef struct {
  QdInputKind kind;
  QdPoint at;
  QdPoint to;
  QdDirection direction;
  int number;
} QdInput;

/* A figure that is shown above the board. */
typedef struct {
  const char *label; /* translated */
  int value;
  int goal;        /* 0: none */
  gboolean active; /* in a two-player game, marks whose turn it is */
  QdCell sample;   /* a piece to show beside it, or QD_CELL_HOLE */
} QdCounter;

/* How often a player who cannot see the future wins, with a 95% interval. */
typedef struct {
  int n_games;
  double rate;
  double low;
  double high;
} QdWinRate;

struct QdRules {
  const char *id;
  const char *name;
  const char *tagline;
  QdRulesFlags flags;
  const QdPlayers *players;
  const QdRanking *ranking; /* with a level at hand, ask qd_level_get_ranking() */
  const QdRanking *(*choose_ranking)(const QdLevel *level); /* optional, where it depends on that */
  int min_side;
  int max_side;
  int min_random_side; /* optional: generate() needs more room than a designer does */
  int default_side;
  int preset_sides[QD_N_PRESETS]; /* the square sizes that free play offers, rising */
  int default_move_limit;
  const QdOption *options;
  int n_options;
  const char *links_key;  /* the pack key of a level's links, if it may have them */
  QdCell decoration_bits; /* the bits of a cell that do not affect play */
  gsize data_size;

  /* Text. The callers below deal with holes; tokens arrive in lower case. */
  gboolean (*parse_cell)(const char *token, QdCell *cell);
  void (*format_cell)(QdCell cell, char token[QD_TOKEN_SIZE]);
  gboolean (*parse_move)(const char *text, QdMove *move);
  void (*format_move)(QdMove move, char text[QD_TOKEN_SIZE]);

  /* Optional: the format version that its cells and size need. Options have QdOption.since. */
  int (*board_version)(const QdLevel *level);

  /* Play. Size, options and links are checked before validate(). */
  gboolean (*validate)(const QdLevel *level, GError **error);
  void (*start)(QdState *state); /* optional; the cells are the level's, the rest is zero */
  /* The one copy of the rules. Any QdMove may arrive: FALSE, and no change, if it is illegal. */
  gboolean (*step)(QdState *state, QdMove move, GPtrArray *phases);
  QdStatus (*status)(const QdState *state); /* qd_state_status() adds the move limit */
  void (*list_moves)(const QdState *state, GArray *moves);
  /* Appends the moves that @input means, which make one undo step. They may prove illegal. */
  void (*interpret)(const QdState *state, const QdInput *input, GArray *moves);
  gboolean (*default_stars)(const QdLevel *level, int stars[QD_N_STARS]);

  /* Telling the player. */
  /* Translated, without the position: “green, flooded”. @cells may be a state's or a draft's. */
  char *(*describe_cell)(const QdLevel *level, const QdCell *cells, QdPoint at);
  char *(*describe_move)(const QdState *state, QdMove move); /* translated, short */
  /* Appends the cells (QdPoint) to mark as a hint; the first is one that a player could pick. */
  void (*mark_move)(const QdState *state, QdMove move, GArray *points);
  int (*get_counters)(const QdState *state, QdCounter counters[QD_MAX_COUNTERS]); /* optional */
  /* Optional: translated, for a level with no note whose rules may surprise a player; or NULL. */
  const char *(*recall_rules)(const QdLevel *level);
  /* Optional: whether pointing out just any legal move would help a player who is stuck. */
  gboolean (*suits_nudges)(const QdLevel *level);
  /* Optional: the pieces on the buttons for QD_INPUT_NUMBER 1, 2 and so on; returns how many. */
  int (*get_buttons)(const QdLevel *level, QdCell buttons[QD_MAX_PALETTE]);
  /* Given with it: the number of the button that @move uses; and the cells that a button would gain
   * at once, or QD_BUTTON_SPENT if its piece is no longer to be had. */
  int (*find_button)(QdMove move);
  int (*count_gain)(const QdState *state, int number);
  /* Optional: whether a button is no move, but stays down and goes with each QD_INPUT_CELL. */
  gboolean (*holds_buttons)(const QdLevel *level);

  /* Thinking; it may be slow. One player needs solve() and two advise(); the rest is optional. */
  void (*solve)(const QdState *state, QdSearch *search);
  const QdMethod *method;
  /* A move chosen as a person would, with no sight of what is hidden. @strength is 1 to 3. */
  gboolean (*advise)(const QdState *state, int strength, const QdBudget *budget, QdMove *move);

  /* Making levels. generate() returns a level that is not yet won, with its proof and par. The
   * level depends on the recipe alone: the budget's time limit only makes it give up. */
  const QdOption *knobs;
  int n_knobs;
  QdLevel *(*generate)(const QdRecipe *recipe, const QdBudget *budget, GError **error);
  const QdDesign *design; /* only a game for two has none */

  /* Other ways to play; each is optional. */
  const QdRules *two_player_variant;
  /* The daily puzzle for a day of the week: easy on Monday, and hard on Sunday. As generate(). Once
   * released, it must give the same level for ever. */
  QdLevel *(*daily)(GDateWeekday weekday, guint64 seed, const QdBudget *budget, GError **error);
  /* A level that is played for points until a clock stops it. It cannot be lost, and is won if its
   * move limit is then cut to the moves that were played. */
  QdLevel *(*timed_level)(guint64 seed);
  /* Round @round, from 1, of an endless run, for a space @aspect times as wide as it is high. */
  QdLevel *(*endless_round)(int round, double aspect, guint64 seed, const QdBudget *budget,
                            GError **error);
};

/* Accepts either letter case, and “.” where the game has holes. */
gboolean qd_rules_parse_cell(const QdRules *rules, const char *token, QdCell *cell);
void qd_rules_format_cell(const QdRules *rules, QdCell cell, char token[QD_TOKEN_SIZE]);
gboolean qd_rules_check_size(const QdRules *rules, int width, int height, GError **error);

/* The least side of a recipe. */
static inline int
qd_rules_get_min_random_side(const QdRules *rules)
{
  return MAX(rules->min_side, rules->min_random_side);
}

/* The index of @key among @options, or -1. */
int qd_option_find(const QdOption *options, int n_options, const char *key);
gboolean qd_option_check(const QdOption *option, gint64 value, GError **error);

/* A recipe with the game's default size and knobs. */
QdRecipe qd_recipe_default(const QdRules *rules, guint64 seed);

/* Checks the recipe, then generates. Blocks; @budget gives only a time limit and a cancellable. */
QdLevel *qd_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);

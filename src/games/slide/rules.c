#include "games/slide/slide.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "games/slide/parts.h"

/* Kept beside the cells so that a move costs the same on any board. */
typedef struct {
  QdPoint gap;
  int n_home; /* the tiles that stand where they belong */
} SlideData;

static const char move_letters[] = "UDLR";

static gboolean
is_home(const QdLevel *level, QdCell cell, int index)
{
  return !qd_slide_is_gap(cell) && qd_slide_number(cell) == qd_slide_goal(level, index);
}

int
qd_slide_find_gap(const QdLevel *level, const QdCell *cells)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (qd_slide_is_gap(cells[i]))
      return i;
  }
  return -1;
}

/* A move exchanges two cells and takes the gap one step, so the two parities change together. */
gboolean
qd_slide_is_solvable(const QdLevel *level, const QdCell *cells)
{
  gboolean seen[QD_SLIDE_MAX_CELLS] = { FALSE };
  QdPoint gap = qd_level_point(level, qd_slide_find_gap(level, cells));
  QdPoint home = qd_slide_home(level, QD_SLIDE_GAP);
  int parity = ABS(home.x - gap.x) + ABS(home.y - gap.y);

  for (int first = 0; first < qd_level_n_cells(level); first++) {
    for (int i = first; !seen[i]; i = qd_level_index(level, qd_slide_home(level, cells[i]))) {
      seen[i] = TRUE;
      parity += i != first;
    }
  }
  return parity % 2 == 0;
}

/* Reads a number from 1 to @max. Returns the first character after it, or NULL. */
static const char *
parse_number(const char *text, int max, int *number)
{
  for (*number = 0; g_ascii_isdigit(*text) && *number <= max; text++)
    *number = *number * 10 + (*text - '0');
  return *number >= 1 && *number <= max ? text : NULL;
}

static gboolean
parse_cell(const char *token, QdCell *cell)
{
  int number = QD_SLIDE_GAP;
  int tint = 0;
  const char *end = *token == '_' ? token + 1 : parse_number(token, 9999, &number);

  if (end && *end == ':')
    end = parse_number(end + 1, QD_MAX_PALETTE, &tint);
  *cell = qd_slide_cell(number, tint);
  return end && *end == '\0';
}

static void
format_cell(QdCell cell, char token[QD_TOKEN_SIZE])
{
  int length = qd_slide_is_gap(cell)
                   ? g_snprintf(token, QD_TOKEN_SIZE, "_")
                   : g_snprintf(token, QD_TOKEN_SIZE, "%d", qd_slide_number(cell));

  if (qd_slide_tint(cell) > 0)
    g_snprintf(token + length, QD_TOKEN_SIZE - length, ":%d", qd_slide_tint(cell));
}

static gboolean
parse_move(const char *text, QdMove *move)
{
  const char *letter = text[0] && !text[1] ? strchr(move_letters, g_ascii_toupper(text[0])) : NULL;

  if (letter)
    *move = (QdMove)(letter - move_letters);
  return letter != NULL;
}

static void
format_move(QdMove move, char text[QD_TOKEN_SIZE])
{
  text[0] = move_letters[move % QD_N_DIRECTIONS];
  text[1] = '\0';
}

static gboolean
validate(const QdLevel *level, GError **error)
{
  gboolean seen[QD_SLIDE_MAX_CELLS] = { FALSE };
  int n_cells = qd_level_n_cells(level);

  if (qd_slide_find_gap(level, level->cells) < 0) {
    g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                        _("The board has no gap, which is written “_”"));
    return FALSE;
  }
  for (int i = 0; i < n_cells; i++) {
    int number = qd_slide_number(level->cells[i]);

    if (number >= n_cells) {
      g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                  _("There is a tile %d, but this board’s tiles go from 1 to %d"), number,
                  n_cells - 1);
      return FALSE;
    }
    if (seen[number] && number == QD_SLIDE_GAP) {
      g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                          _("The board has more than one gap"));
      return FALSE;
    }
    if (seen[number]) {
      g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, _("Tile %d appears twice"), number);
      return FALSE;
    }
    seen[number] = TRUE;
  }
  return TRUE;
}

static void
start(QdState *state)
{
  SlideData *data = state->data;

  data->gap = qd_level_point(state->level, qd_slide_find_gap(state->level, state->cells));
  for (int i = 0; i < qd_level_n_cells(state->level); i++)
    data->n_home += is_home(state->level, state->cells[i], i);
}

/* Finds the tile that @move would slide; FALSE if there is none. */
static gboolean
find_mover(const QdState *state, QdMove move, QdPoint *from)
{
  const SlideData *data = state->data;

  if (move >= QD_N_DIRECTIONS)
    return FALSE;
  *from = qd_point_step(data->gap, qd_slide_opposite(move));
  return qd_level_contains(state->level, *from);
}

static gboolean
step(QdState *state, QdMove move, GPtrArray *phases)
{
  SlideData *data = state->data;
  QdPoint from;

  if (!find_mover(state, move, &from))
    return FALSE;

  int source = qd_level_index(state->level, from);
  int target = qd_level_index(state->level, data->gap);
  QdCell tile = state->cells[source];

  state->cells[source] = state->cells[target];
  state->cells[target] = tile;
  data->n_home += is_home(state->level, tile, target) - is_home(state->level, tile, source);

  qd_phases_begin(phases, QD_PHASE_MOVE);
  qd_phases_add(phases, (QdEvent){ QD_EVENT_MOVED, data->gap, from, tile });
  qd_phases_end(phases, state->cells, qd_level_n_cells(state->level));
  data->gap = from;
  return TRUE;
}

static QdStatus
status(const QdState *state)
{
  const SlideData *data = state->data;

  return data->n_home == qd_level_n_cells(state->level) - 1 ? QD_STATUS_WON : QD_STATUS_PLAYING;
}

static void
list_moves(const QdState *state, GArray *moves)
{
  QdPoint from;

  for (QdMove move = 0; move < QD_N_DIRECTIONS; move++) {
    if (find_mover(state, move, &from))
      g_array_append_val(moves, move);
  }
}

static void
interpret(const QdState *state, const QdInput *input, GArray *moves)
{
  QdPoint gap = ((const SlideData *)state->data)->gap;
  QdPoint at = input->at;

  if (input->kind == QD_INPUT_DIRECTION) {
    QdMove move = input->direction;

    g_array_append_val(moves, move);
    return;
  }
  if (input->kind == QD_INPUT_NUMBER || !qd_level_contains(state->level, at) ||
      (at.x != gap.x && at.y != gap.y))
    return;

  QdMove move =
      at.x == gap.x ? (at.y > gap.y ? QD_UP : QD_DOWN) : (at.x > gap.x ? QD_LEFT : QD_RIGHT);

  /* A swipe moves the run only if it points at the gap. */
  if (input->kind == QD_INPUT_PAIR && !qd_point_equal(qd_point_step(at, move), input->to))
    return;
  for (int i = ABS(at.x - gap.x) + ABS(at.y - gap.y); i > 0; i--)
    g_array_append_val(moves, move);
}

static char *
describe_cell(const QdLevel *level, const QdCell *cells, QdPoint at)
{
  int index = qd_level_index(level, at);

  if (qd_slide_is_gap(cells[index]))
    return g_strdup(qd_slide_gap_is_first(level) ? _("gap, which belongs first") : _("gap"));
  return g_strdup_printf(is_home(level, cells[index], index) ? _("tile %d, in place")
                                                             : _("tile %d"),
                         qd_slide_number(cells[index]));
}

static char *
describe_move(const QdState *state, QdMove move)
{
  QdPoint from;
  int number = find_mover(state, move, &from)
                   ? qd_slide_number(state->cells[qd_level_index(state->level, from)])
                   : 0;

  switch (move) {
  case QD_UP:
    return g_strdup_printf(_("Tile %d up"), number);
  case QD_DOWN:
    return g_strdup_printf(_("Tile %d down"), number);
  case QD_LEFT:
    return g_strdup_printf(_("Tile %d left"), number);
  default:
    return g_strdup_printf(_("Tile %d right"), number);
  }
}

static void
mark_move(const QdState *state, QdMove move, GArray *points)
{
  QdPoint from;

  if (find_mover(state, move, &from))
    g_array_append_val(points, from);
}

static int
get_counters(const QdState *state, QdCounter counters[QD_MAX_COUNTERS])
{
  /* Translators: how many tiles stand where they belong. */
  counters[0] = (QdCounter){ .label = _("In Place"),
                             .value = ((const SlideData *)state->data)->n_home,
                             .goal = qd_level_n_cells(state->level) - 1,
                             .sample = QD_CELL_HOLE };
  return 1;
}

/* Translators: the solved board has its gap at the top left, before tile 1. */
#define GAP_FIRST_LABEL N_("Gap First")

static const QdOption options[] = {
  [QD_SLIDE_GAP_FIRST] = { "gap_first", GAP_FIRST_LABEL, QD_OPTION_BOOL, .since = 2 },
};

static const QdOption knobs[] = {
  [QD_SLIDE_KNOB_PAR] = { "par", N_("Par"), QD_OPTION_INT, 1, 1000 },
  [QD_SLIDE_KNOB_GAP_FIRST] = { "gap-first", GAP_FIRST_LABEL, QD_OPTION_BOOL, .free_play = TRUE },
};

static const char *
recall_rules(const QdLevel *level)
{
  return qd_slide_gap_is_first(level) ? _("The gap belongs in the ringed corner, before tile 1.")
                                      : NULL;
}

const QdRules qd_slide_rules = {
  .id = "slide",
  /* Translators: the name of the sliding-tile game. */
  .name = N_("Slide"),
  .tagline = N_("Put the tiles in order"),
  .flags = QD_RULES_SPEED | QD_RULES_ARROWS_MOVE | QD_RULES_PICTURE,
  .players = &qd_one_player,
  .ranking = &qd_fewest_moves,
  .min_side = 2,
  .max_side = QD_SLIDE_MAX_SIDE,
  .default_side = 4,
  .preset_sides = { 3, 4, 5, 6 },
  .options = options,
  .n_options = G_N_ELEMENTS(options),
  .decoration_bits = QD_SLIDE_TINT_BITS,
  .data_size = sizeof(SlideData),
  .parse_cell = parse_cell,
  .format_cell = format_cell,
  .parse_move = parse_move,
  .format_move = format_move,
  .validate = validate,
  .start = start,
  .step = step,
  .status = status,
  .list_moves = list_moves,
  .interpret = interpret,
  .default_stars = qd_slide_default_stars,
  .describe_cell = describe_cell,
  .describe_move = describe_move,
  .mark_move = mark_move,
  .recall_rules = recall_rules,
  .get_counters = get_counters,
  .solve = qd_slide_solve,
  .method = &qd_slide_method,
  .knobs = knobs,
  .n_knobs = G_N_ELEMENTS(knobs),
  .generate = qd_slide_generate,
  .design = &qd_slide_design,
  .daily = qd_slide_daily,
};

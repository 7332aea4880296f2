#include <glib/gi18n.h>

#include "core/error.h"
#include "core/extent.h"
#include "core/palette.h"
#include "games/flood/anywhere/anywhere.h"
#include "games/flood/board.h"
#include "games/flood/parts.h"

typedef struct {
  int n_owned;
  int n_cells;   /* holes aside */
  int n_regions; /* kept only where any of them can be recoloured */
} Progress;

static const QdOption options[] = {
  [QD_FLOOD_OPTION_START] = { "start", N_("Start"), QD_OPTION_POINT },
  [QD_FLOOD_OPTION_ANYWHERE] = { "anywhere", N_("Flood Anywhere"), QD_OPTION_BOOL, .since = 2 },
};

static int
present_colour(const QdState *state)
{
  return qd_flood_colour(state->cells[qd_level_index(state->level, qd_flood_start(state->level))]);
}

static gboolean
validate(const QdLevel *level, GError **error)
{
  QdPoint at = qd_flood_start(level);

  if (qd_flood_is_anywhere(level)) {
    if (level->cells[qd_level_index(level, qd_flood_find_largest_part(level))] == QD_CELL_HOLE) {
      g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, _("The board has only holes"));
      return FALSE;
    }
  } else if (level->cells[qd_level_index(level, at)] == QD_CELL_HOLE) {
    g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, _("The start, at %d,%d, is a hole"), at.x,
                at.y);
    return FALSE;
  }
  return qd_flood_check_colours(level, error);
}

static void
start(QdState *state)
{
  Progress *progress = state->data;

  if (qd_flood_is_anywhere(state->level)) {
    g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(state);

    progress->n_regions = regions->n_regions;
    return;
  }
  progress->n_owned =
      qd_flood_spread(state, 0, qd_flood_start(state->level), present_colour(state), NULL);
  for (int i = 0; i < qd_level_n_cells(state->level); i++)
    progress->n_cells += state->cells[i] != QD_CELL_HOLE;
}

static gboolean
step(QdState *state, QdMove move, GPtrArray *phases)
{
  Progress *progress = state->data;

  if (qd_flood_is_anywhere(state->level)) {
    int n_joined = qd_anywhere_recolour(state, move, phases);

    progress->n_regions -= n_joined;
    return n_joined > 0;
  }
  if (move < 1 || move > QD_FLOOD_MAX_COLOURS || (int)move == present_colour(state))
    return FALSE;
  progress->n_owned = qd_flood_spread(state, 0, qd_flood_start(state->level), (int)move, phases);
  return TRUE;
}

static QdStatus
status(const QdState *state)
{
  const Progress *progress = state->data;
  gboolean won = qd_flood_is_anywhere(state->level) ? progress->n_regions == 1
                                                    : progress->n_owned == progress->n_cells;

  return won ? QD_STATUS_WON : QD_STATUS_PLAYING;
}

static void
list_moves(const QdState *state, GArray *moves)
{
  if (qd_flood_is_anywhere(state->level)) {
    qd_anywhere_list_moves(state, moves);
    return;
  }
  for (QdMove colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
    if ((int)colour != present_colour(state))
      g_array_append_val(moves, colour);
  }
}

static void
interpret(const QdState *state, const QdInput *input, GArray *moves)
{
  if (qd_flood_is_anywhere(state->level) && input->kind == QD_INPUT_CELL)
    qd_anywhere_interpret(state, input, moves);
  else
    qd_flood_interpret(state, input, moves);
}

static gboolean
parse_move(const char *text, QdMove *move)
{
  QdPoint at;
  const char *rest = qd_point_parse(text, &at);

  if (!rest)
    return qd_flood_parse_colour(text, move);
  if (*rest != ':' || !qd_flood_parse_colour(rest + 1, move))
    return FALSE;
  *move = qd_flood_move_at(at, (int)*move);
  return TRUE;
}

static void
format_move(QdMove move, char text[QD_TOKEN_SIZE])
{
  QdPoint at = qd_flood_move_point(move);

  if (move & QD_FLOOD_MOVE_PLACED)
    g_snprintf(text, QD_TOKEN_SIZE, "%d,%d:%d", at.x, at.y, qd_flood_colour(move));
  else
    qd_flood_format_colour(move, text);
}

static char *
describe_move(const QdState *state, QdMove move)
{
  g_autofree char *colour = qd_flood_describe_move(state, qd_flood_colour(move));

  if (!(move & QD_FLOOD_MOVE_PLACED))
    return g_steal_pointer(&colour);

  QdPoint seen = qd_level_count_to(state->level, qd_flood_move_point(move));

  /* Translators: a move that recolours a region; %s is its new colour. */
  return g_strdup_printf(_("%s at row %d, column %d"), colour, seen.y, seen.x);
}

static void
mark_move(const QdState *state, QdMove move, GArray *points)
{
  (move & QD_FLOOD_MOVE_PLACED ? qd_anywhere_mark_move : qd_flood_mark_move)(state, move, points);
}

static char *
describe_cell(const QdLevel *level, const QdCell *cells, QdPoint at)
{
  QdCell cell = cells[qd_level_index(level, at)];

  if (cell == QD_CELL_HOLE)
    return g_strdup(_("hole"));

  g_autofree char *name = qd_palette_describe(&level->palette, qd_flood_colour(cell) - 1);

  if (qd_flood_is_owned(cell)) {
    /* Translators: a cell that the player owns; %s is its colour. */
    return g_strdup_printf(_("%s, flooded"), name);
  }
  if (qd_flood_is_anywhere(level))
    return qd_anywhere_describe_region(level, cells, at);
  if (qd_point_equal(at, qd_flood_start(level))) {
    /* Translators: the cell where the flood begins; %s is its colour. */
    return g_strdup_printf(_("%s, start"), name);
  }
  return g_steal_pointer(&name);
}

static int
get_counters(const QdState *state, QdCounter counters[QD_MAX_COUNTERS])
{
  const Progress *progress = state->data;

  if (qd_flood_is_anywhere(state->level)) {
    /* Translators: a label for how many one-coloured patches are left. */
    counters[0] = (QdCounter){ _("Regions"), progress->n_regions, .sample = QD_CELL_HOLE };
    return 1;
  }
  counters[0] =
      /* Translators: a label for how many cells the player owns. */
      (QdCounter){ _("Flooded"), progress->n_owned, progress->n_cells, FALSE, QD_CELL_HOLE };
  return 1;
}

static const char *
recall_rules(const QdLevel *level)
{
  return qd_flood_is_anywhere(level) ? _("Flood anywhere: choose a colour, then any region.")
                                     : NULL;
}

const QdRules qd_flood_rules = {
  .id = "flood",
  /* Translators: the name of a game. */
  .name = N_("Flood"),
  .tagline = N_("Fill the board with one colour"),
  .flags = QD_RULES_HOLES,
  .players = &qd_one_player,
  .ranking = &qd_fewest_moves,
  .min_side = 1,
  .max_side = QD_MAX_SIDE,
  .default_side = 14,
  .preset_sides = { 8, 14, 20, 28 },
  .options = options,
  .n_options = G_N_ELEMENTS(options),
  .data_size = sizeof(Progress),

  .parse_cell = qd_flood_parse_colour,
  .format_cell = qd_flood_format_colour,
  .parse_move = parse_move,
  .format_move = format_move,

  .validate = validate,
  .start = start,
  .step = step,
  .status = status,
  .list_moves = list_moves,
  .interpret = interpret,
  .default_stars = qd_flood_default_stars,

  .describe_cell = describe_cell,
  .describe_move = describe_move,
  .mark_move = mark_move,
  .get_counters = get_counters,
  .recall_rules = recall_rules,
  .get_buttons = qd_flood_get_buttons,
  .find_button = qd_flood_find_button,
  .count_gain = qd_flood_count_gain,
  .holds_buttons = qd_flood_is_anywhere,

  .solve = qd_flood_solve,
  .method = &qd_flood_method,

  .knobs = qd_flood_knobs,
  .n_knobs = QD_FLOOD_N_KNOBS,
  .generate = qd_flood_generate,
  .design = &qd_flood_design,

  .two_player_variant = &qd_duel_rules,
  .daily = qd_flood_daily,
  .endless_round = qd_flood_endless_round,
};

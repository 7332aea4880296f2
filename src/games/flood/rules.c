#include <glib/gi18n.h>

#include "core/error.h"
#include "core/palette.h"
#include "games/flood/board.h"
#include "games/flood/parts.h"

typedef struct {
  int n_owned;
  int n_cells; /* holes aside */
} Progress;

static const QdOption options[] = {
  [QD_FLOOD_OPTION_START] = { "start", N_("Start"), QD_OPTION_POINT },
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

  if (level->cells[qd_level_index(level, at)] == QD_CELL_HOLE) {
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

  progress->n_owned =
      qd_flood_spread(state, 0, qd_flood_start(state->level), present_colour(state), NULL);
  for (int i = 0; i < qd_level_n_cells(state->level); i++)
    progress->n_cells += state->cells[i] != QD_CELL_HOLE;
}

static gboolean
step(QdState *state, QdMove move, GPtrArray *phases)
{
  Progress *progress = state->data;

  if (move < 1 || move > QD_FLOOD_MAX_COLOURS || (int)move == present_colour(state))
    return FALSE;
  progress->n_owned = qd_flood_spread(state, 0, qd_flood_start(state->level), (int)move, phases);
  return TRUE;
}

static QdStatus
status(const QdState *state)
{
  const Progress *progress = state->data;

  return progress->n_owned == progress->n_cells ? QD_STATUS_WON : QD_STATUS_PLAYING;
}

static void
list_moves(const QdState *state, GArray *moves)
{
  for (QdMove colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
    if ((int)colour != present_colour(state))
      g_array_append_val(moves, colour);
  }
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

  /* Translators: a label for how many cells the player owns. */
  counters[0] =
      (QdCounter){ _("Flooded"), progress->n_owned, progress->n_cells, FALSE, QD_CELL_HOLE };
  return 1;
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
  .parse_move = qd_flood_parse_colour,
  .format_move = qd_flood_format_colour,

  .validate = validate,
  .start = start,
  .step = step,
  .status = status,
  .list_moves = list_moves,
  .interpret = qd_flood_interpret,
  .default_stars = qd_flood_default_stars,

  .describe_cell = describe_cell,
  .describe_move = qd_flood_describe_move,
  .mark_move = qd_flood_mark_move,
  .get_counters = get_counters,
  .get_buttons = qd_flood_get_buttons,

  .solve = qd_flood_solve,
  .method = &qd_flood_method,

  .knobs = qd_flood_knobs,
  .n_knobs = QD_FLOOD_N_KNOBS,
  .generate = qd_flood_generate,
  .design = &qd_flood_design,

  .two_player_variant = &qd_duel_rules,
  .endless_round = qd_flood_endless_round,
};

#include "games/flood/duel/duel.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/palette.h"
#include "core/rng.h"
#include "games/flood/board.h"

static const QdOption knobs[] = {
  { "colors", N_("Colours"), QD_OPTION_INT, QD_DUEL_MIN_COLOURS, QD_FLOOD_MAX_COLOURS, 6,
    .free_play = TRUE },
};

static int
home(const QdLevel *level, int player)
{
  return player ? qd_level_n_cells(level) - 1 : 0;
}

static gboolean
validate(const QdLevel *level, GError **error)
{
  const char *fault = NULL;

  if (!qd_flood_check_colours(level, error))
    return FALSE;
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (level->cells[i] == QD_CELL_HOLE)
      fault = _("A duel’s board cannot have holes");
  }
  if (!fault && qd_flood_n_colours(level) < QD_DUEL_MIN_COLOURS)
    fault = _("A duel needs at least four colours");
  if (!fault && level->cells[home(level, 0)] == level->cells[home(level, 1)])
    fault = _("The players’ corners must differ in colour");
  if (fault)
    g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, fault);
  return fault == NULL;
}

static void
play(QdState *state, int player, QdMove move, GPtrArray *phases)
{
  QdPoint origin = qd_level_point(state->level, home(state->level, player));

  qd_duel_record_turn(state->data, player, move,
                      qd_flood_spread(state, player, origin, (int)move, phases));
}

static void
start(QdState *state)
{
  QdDuelStanding *standing = state->data;

  standing->n_colours = qd_flood_n_colours(state->level);
  for (int player = 0; player < 2; player++)
    play(state, player, state->cells[home(state->level, player)], NULL);
}

static gboolean
step(QdState *state, QdMove move, GPtrArray *phases)
{
  if (!qd_duel_allows(state->data, move))
    return FALSE;
  play(state, state->player, move, phases);
  state->player = !state->player;
  return TRUE;
}

static QdStatus
status(const QdState *state)
{
  return qd_duel_judge(state->data, qd_level_n_cells(state->level));
}

static void
list_moves(const QdState *state, GArray *moves)
{
  for (QdMove colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
    if (qd_duel_allows(state->data, colour))
      g_array_append_val(moves, colour);
  }
}

static char *
describe_cell(const QdLevel *level, const QdCell *cells, QdPoint at)
{
  QdCell cell = cells[qd_level_index(level, at)];
  g_autofree char *name = qd_palette_describe(&level->palette, qd_flood_colour(cell) - 1);

  if (!qd_flood_is_owned(cell))
    return g_steal_pointer(&name);
  /* Translators: a cell in a duel; %s is its colour, and %d is 1 or 2. */
  return g_strdup_printf(_("%s, held by player %d"), name, qd_flood_owner(cell) + 1);
}

static int
get_counters(const QdState *state, QdCounter counters[QD_MAX_COUNTERS])
{
  const QdDuelStanding *standing = state->data;

  for (int player = 0; player < 2; player++) {
    counters[player] = (QdCounter){
      .label = player ? _("Player 2") : _("Player 1"),
      .value = standing->area[player],
      .active = player == state->player && status(state) == QD_STATUS_PLAYING,
      .sample = standing->colour[player],
    };
  }
  counters[2] =
      /* Translators: a label for how many cells win a duel. */
      (QdCounter){ _("To Win"), qd_level_n_cells(state->level) / 2 + 1, .sample = QD_CELL_HOLE };
  return 3;
}

static const char *
recall_rules(const QdLevel *level)
{
  return _(
      "The drop starts, against the ring. In turn, pick a colour that neither side has. More than half of the board wins.");
}

/* A half turn of the board swaps colours 1 and 2, 3 and 4, and so on up to @n_paired. */
static QdCell
twin(QdCell colour, int n_paired)
{
  return (int)colour > n_paired ? colour : ((colour - 1) ^ 1) + 1;
}

static void
deal(QdLevel *level, int n_colours, QdRng *rng)
{
  int n_cells = qd_level_n_cells(level);
  /* A middle cell is its own image, so its colour must be too. */
  int n_paired = (n_colours - n_cells % 2) / 2 * 2;

  for (int i = 0; i < n_cells / 2; i++) {
    level->cells[i] = 1 + qd_rng_below(rng, i == 0 ? n_paired : n_colours);
    level->cells[n_cells - 1 - i] = twin(level->cells[i], n_paired);
  }
  if (n_cells % 2)
    level->cells[n_cells / 2] = n_colours;
}

static QdLevel *
generate(const QdRecipe *recipe, const QdBudget *budget, GError **error)
{
  QdLevel *level = qd_level_new(recipe->rules, recipe->width, recipe->height);
  QdRng rng = qd_rng_seeded(recipe->seed);

  for (;;) {
    deal(level, (int)recipe->knobs[0], &rng);

    g_autoptr(QdState) state = qd_state_new(level);

    if (qd_flood_n_colours(level) == recipe->knobs[0] && status(state) == QD_STATUS_PLAYING)
      return level;
  }
}

const QdRules qd_duel_rules = {
  .id = "duel",
  /* Translators: Flood for two players. */
  .name = N_("Duel"),
  .tagline = N_("Flood more than half of the board before your rival does"),
  .players = &qd_two_players,
  .ranking = &qd_fewest_moves,
  .min_side = 4,
  .max_side = QD_MAX_SIDE,
  .default_side = 14,
  .preset_sides = { 8, 14, 20, 28 },
  .data_size = sizeof(QdDuelStanding),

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

  .describe_cell = describe_cell,
  .describe_move = qd_flood_describe_move,
  .mark_move = qd_flood_mark_move,
  .get_counters = get_counters,
  .recall_rules = recall_rules,
  .get_buttons = qd_flood_get_buttons,
  .find_button = qd_flood_find_button,
  .count_gain = qd_flood_count_gain,

  .advise = qd_duel_advise,

  .knobs = knobs,
  .n_knobs = G_N_ELEMENTS(knobs),
  .generate = generate,
};

#include "games/lights/lights.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/extent.h"
#include "games/lights/parts.h"

#define MAX_CELLS (QD_LIGHTS_MAX_SIDE * QD_LIGHTS_MAX_SIDE)
#define MAX_OFFSETS 8

static const struct {
  int n_offsets;
  QdPoint offsets[MAX_OFFSETS];
} neighbourhoods[] = {
  [QD_LIGHTS_CROSS] = { 4, { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } } },
  [QD_LIGHTS_DIAGONAL] = { 4, { { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } } },
  [QD_LIGHTS_KNIGHT] = { 8,
                         { { -1, -2 },
                           { 1, -2 },
                           { -2, -1 },
                           { 2, -1 },
                           { -2, 1 },
                           { 2, 1 },
                           { -1, 2 },
                           { 1, 2 } } },
};

/* The cells that one press has reached so far. */
typedef struct {
  const QdLevel *level;
  GArray *points;
  guint64 seen[QD_MAX_SIDE];
} Reach;

static gboolean
is_light(const QdLevel *level, QdPoint at)
{
  return qd_level_contains(level, at) && level->cells[qd_level_index(level, at)] != QD_CELL_HOLE;
}

static void
reach_cell(Reach *reach, QdPoint at)
{
  if (!is_light(reach->level, at) || reach->seen[at.y] >> at.x & 1)
    return;
  reach->seen[at.y] |= (guint64)1 << at.x;
  if (reach->points)
    g_array_append_val(reach->points, at);
}

static void
reach_list(Reach *reach, const GArray *points)
{
  for (guint i = 0; i < points->len; i++)
    reach_cell(reach, g_array_index(points, QdPoint, i));
}

static void
reach_neighbourhood(Reach *reach, QdPoint at)
{
  const QdLevel *level = reach->level;
  gint64 kind = CLAMP(level->options[QD_LIGHTS_NEIGHBOURHOOD], QD_LIGHTS_CROSS, QD_LIGHTS_KNIGHT);

  reach_cell(reach, at);
  for (int i = 0; i < neighbourhoods[kind].n_offsets; i++) {
    QdPoint offset = neighbourhoods[kind].offsets[i];
    QdPoint to = { at.x + offset.x, at.y + offset.y };

    if (level->options[QD_LIGHTS_WRAP]) {
      to.x = (to.x + 2 * level->width) % level->width;
      to.y = (to.y + 2 * level->height) % level->height;
    }
    reach_cell(reach, to);
  }
}

void
qd_lights_list_toggles(const QdLevel *level, QdPoint at, GArray *points)
{
  if (!is_light(level, at))
    return;

  Reach reach = { level, points };
  const GArray *links = qd_level_get_links(level, at);

  if (links)
    reach_list(&reach, links);
  else
    reach_neighbourhood(&reach, at);
}

void
qd_lights_set_toggles(QdLevel *level, QdPoint at, const GArray *points)
{
  Reach usual = { level };
  Reach wanted = { level };

  reach_neighbourhood(&usual, at);
  reach_list(&wanted, points);
  qd_level_set_links(level, at,
                     memcmp(usual.seen, wanted.seen, sizeof usual.seen) == 0 ? NULL : points);
}

/* FALSE if the press reaches nothing. */
static gboolean
press(const QdLevel *level, QdCell *cells, QdPoint at, GPtrArray *phases)
{
  g_autoptr(GArray) points = qd_points_new();

  qd_lights_list_toggles(level, at, points);
  if (points->len == 0)
    return FALSE;

  qd_phases_begin(phases, QD_PHASE_CHANGE);
  for (guint i = 0; i < points->len; i++) {
    QdPoint to = g_array_index(points, QdPoint, i);
    QdCell *cell = &cells[qd_level_index(level, to)];

    *cell = (*cell + 1) % qd_lights_get_states(level);
    qd_phases_add(phases, (QdEvent){ QD_EVENT_RECOLOURED, to, at, *cell, !qd_point_equal(to, at) });
  }
  qd_phases_end(phases, cells, qd_level_n_cells(level));
  return TRUE;
}

void
qd_lights_press(const QdLevel *level, QdCell *cells, QdPoint at)
{
  press(level, cells, at, NULL);
}

int
qd_lights_count_lit(const QdLevel *level, const QdCell *cells)
{
  int n_lit = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++)
    n_lit += qd_light_is_lit(cells[i]);
  return n_lit;
}

static gboolean
parse_cell(const char *token, QdCell *cell)
{
  *cell = (QdCell)(token[0] - '0');
  return *cell <= QD_LIGHT_BRIGHT && token[1] == '\0';
}

static void
format_cell(QdCell cell, char token[QD_TOKEN_SIZE])
{
  token[0] = (char)('0' + MIN(cell, QD_LIGHT_BRIGHT));
  token[1] = '\0';
}

static gboolean
parse_move(const char *text, QdMove *move)
{
  QdPoint at;
  const char *end = qd_point_parse(text, &at);

  if (!end || *end)
    return FALSE;
  *move = qd_point_pack(at);
  return TRUE;
}

static void
format_move(QdMove move, char text[QD_TOKEN_SIZE])
{
  QdPoint at = qd_point_unpack(move);

  g_snprintf(text, QD_TOKEN_SIZE, "%d,%d", at.x, at.y);
}

static gboolean
validate(const QdLevel *level, GError **error)
{
  int n_lights = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdPoint at = qd_level_point(level, i);

    if (level->cells[i] == QD_CELL_HOLE)
      continue;
    if (level->cells[i] >= (QdCell)qd_lights_get_states(level)) {
      g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                  _("Cell %d,%d is neither on nor off, and “states” is not 3"), at.x, at.y);
      return FALSE;
    }
    n_lights++;
  }
  if (n_lights == 0)
    g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, _("Every cell is a hole"));
  return n_lights > 0;
}

static gboolean
step(QdState *state, QdMove move, GPtrArray *phases)
{
  QdPoint at = qd_point_unpack(move);

  return move == qd_point_pack(at) && press(state->level, state->cells, at, phases);
}

static QdStatus
status(const QdState *state)
{
  for (int i = 0; i < qd_level_n_cells(state->level); i++) {
    if (qd_light_is_lit(state->cells[i]))
      return QD_STATUS_PLAYING;
  }
  return QD_STATUS_WON;
}

static void
list_moves(const QdState *state, GArray *moves)
{
  g_autoptr(GArray) points = qd_points_new();

  for (int i = 0; i < qd_level_n_cells(state->level); i++) {
    QdPoint at = qd_level_point(state->level, i);
    QdMove move = qd_point_pack(at);

    qd_lights_list_toggles(state->level, at, g_array_set_size(points, 0));
    if (points->len > 0)
      g_array_append_val(moves, move);
  }
}

static void
interpret(const QdState *state, const QdInput *input, GArray *moves)
{
  if (input->kind == QD_INPUT_CELL && is_light(state->level, input->at)) {
    QdMove move = qd_point_pack(input->at);

    g_array_append_val(moves, move);
  }
}

static char *
describe_move(const QdState *state, QdMove move)
{
  QdPoint seen = qd_level_count_to(state->level, qd_point_unpack(move));

  return g_strdup_printf(_("Row %d, column %d"), seen.y, seen.x);
}

static void
mark_move(const QdState *state, QdMove move, GArray *points)
{
  QdPoint at = qd_point_unpack(move);

  g_array_append_val(points, at);
}

static int
get_counters(const QdState *state, QdCounter counters[QD_MAX_COUNTERS])
{
  /* Translators: how many lights are on. */
  counters[0] = (QdCounter){ .label = _("Lit"),
                             .value = qd_lights_count_lit(state->level, state->cells),
                             .sample = QD_CELL_HOLE };
  return 1;
}

static const QdChoice neighbourhood_choices[] = {
  [QD_LIGHTS_CROSS] = { "cross", N_("Cross") },
  [QD_LIGHTS_DIAGONAL] = { "diagonal", N_("Diagonal") },
  /* Translators: the cells that a chess knight reaches. */
  [QD_LIGHTS_KNIGHT] = { "knight", N_("Knight") },
  { NULL },
};

static const QdOption options[] = {
  [QD_LIGHTS_NEIGHBOURHOOD] = { "neighbourhood", N_("Neighbourhood"), QD_OPTION_CHOICE,
                                .choices = neighbourhood_choices },
  [QD_LIGHTS_WRAP] = { "wrap", N_("Join the Edges"), QD_OPTION_BOOL },
  /* Translators: how many states a light goes through: two (off and on) or three. */
  [QD_LIGHTS_STATES] = { "states", N_("States of a Light"), QD_OPTION_INT, 2, 3, 2, .since = 2 },
};

static const QdOption knobs[] = {
  [QD_LIGHTS_KNOB_PAR] = { "par", N_("Par"), QD_OPTION_INT, 1, MAX_CELLS },
  /* Translators: how many lights a new board has on. */
  [QD_LIGHTS_KNOB_LIT] = { "lit", N_("Lights On"), QD_OPTION_INT, 1, MAX_CELLS },
  [QD_LIGHTS_KNOB_NEIGHBOURHOOD] = { "neighbourhood", N_("Neighbourhood"), QD_OPTION_CHOICE,
                                     .choices = neighbourhood_choices, .free_play = TRUE },
  [QD_LIGHTS_KNOB_WRAP] = { "wrap", N_("Join the Edges"), QD_OPTION_BOOL, .free_play = TRUE },
  [QD_LIGHTS_KNOB_STATES] = { "states", N_("States of a Light"), QD_OPTION_INT, 2, 3, 2,
                              .free_play = TRUE },
};

const QdRules qd_lights_rules = {
  .id = "lights",
  /* Translators: the name of a game. */
  .name = N_("Lights"),
  .tagline = N_("Turn every light off"),
  .flags = QD_RULES_HOLES | QD_RULES_ANY_ORDER,
  .players = &qd_one_player,
  .ranking = &qd_fewest_moves,
  .min_side = 1,
  .max_side = QD_LIGHTS_MAX_SIDE,
  .default_side = 5,
  .preset_sides = { 3, 5, 7, 9 },
  .options = options,
  .n_options = G_N_ELEMENTS(options),
  .links_key = "toggles",
  .parse_cell = parse_cell,
  .format_cell = format_cell,
  .parse_move = parse_move,
  .format_move = format_move,
  .validate = validate,
  .step = step,
  .status = status,
  .list_moves = list_moves,
  .interpret = interpret,
  .default_stars = qd_lights_default_stars,
  .describe_cell = qd_lights_describe_cell,
  .describe_move = describe_move,
  .mark_move = mark_move,
  .get_counters = get_counters,
  .solve = qd_lights_solve,
  .method = &qd_lights_method,
  .knobs = knobs,
  .n_knobs = G_N_ELEMENTS(knobs),
  .generate = qd_lights_generate,
  .design = &qd_lights_design,
  .daily = qd_lights_daily,
};

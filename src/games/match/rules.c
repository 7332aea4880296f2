#include "games/match/match.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "games/match/board.h"
#include "games/match/parts.h"

static const QdOption options[QD_MATCH_N_OPTIONS] = {
  { "target", N_("Target Score"), QD_OPTION_INT, 0, QD_MATCH_MAX_TARGET, -1 },
  { "colors", N_("Colours"), QD_OPTION_INT, 2, QD_MATCH_N_COLOURS, QD_MATCH_N_COLOURS },
  /* Translators: the number from which random pieces are drawn. */
  { "seed", N_("Seed"), QD_OPTION_SEED, 0, G_MAXINT64, 0 },
  /* Translators: whether new pieces enter from the top. */
  { "refill", N_("Refills"), QD_OPTION_BOOL, 0, 1, TRUE },
  { "clear_jelly", N_("Clear the Jelly"), QD_OPTION_BOOL, 0, 1, TRUE },
  { "clear_board", N_("Clear the Board"), QD_OPTION_BOOL, 0, 1, FALSE },
  { "collect_red", N_("Collect Red"), QD_OPTION_INT, 0, QD_MATCH_MAX_COLLECT, 0 },
  { "collect_yellow", N_("Collect Yellow"), QD_OPTION_INT, 0, QD_MATCH_MAX_COLLECT, 0 },
  { "collect_green", N_("Collect Green"), QD_OPTION_INT, 0, QD_MATCH_MAX_COLLECT, 0 },
  { "collect_blue", N_("Collect Blue"), QD_OPTION_INT, 0, QD_MATCH_MAX_COLLECT, 0 },
  { "collect_orange", N_("Collect Orange"), QD_OPTION_INT, 0, QD_MATCH_MAX_COLLECT, 0 },
  { "bring_down", N_("Bring Down the Acorns"), QD_OPTION_BOOL, 0, 1, TRUE },
  { "clear_moss", N_("Clear the Moss"), QD_OPTION_BOOL, 0, 1, TRUE },
};

static int
board_version(const QdLevel *level)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdMatchKind kind = qd_match_kind(level->cells[i]);

    if (kind == QD_MATCH_ACORN || kind == QD_MATCH_MOSS || qd_match_is_chained(level->cells[i]))
      return 2;
  }
  return MIN(level->width, level->height) < QD_MATCH_CLASSIC_SIDE ? 2 : 1;
}

/* Whether the fixed pieces hold a match, and if so one of its cells. */
static gboolean
find_match(const QdMatchBoard *board, QdPoint *at)
{
  QdMatchLines lines;

  if (!qd_match_find_lines(board, &lines))
    return FALSE;
  for (at->x = 0; !(lines.across[at->x] | lines.down[at->x]);)
    at->x++;
  at->y = __builtin_ctz(lines.across[at->x] | lines.down[at->x]);
  return TRUE;
}

static gboolean
validate(const QdLevel *level, GError **error)
{
  QdMatchBoard board;
  QdPoint at;

  qd_match_lay_out(&board, level, FALSE);
  if (qd_match_set_count(board.cells) == 0) {
    g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, _("The board has only holes"));
    return FALSE;
  }
  if (find_match(&board, &at)) {
    g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                _("The fixed pieces already form a match at %d,%d"), at.x, at.y);
    return FALSE;
  }
  qd_match_lay_out(&board, level, TRUE);
  if (find_match(&board, &at)) {
    g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                _("The fixed pieces form a match at %d,%d once they have fallen"), at.x, at.y);
    return FALSE;
  }
  if (qd_match_find_landed_acorn(&board, &at)) {
    g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                _("An acorn starts at the bottom, at %d,%d"), at.x, at.y);
    return FALSE;
  }
  for (int i = board.n_colours; i < QD_MATCH_N_COLOURS; i++) {
    if (board.now.wanted[i] > qd_match_set_count(qd_match_cells_of(&board, QD_MATCH_RED + i))) {
      g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                  /* Translators: %s is a key in a file, such as “collect_blue”. */
                  _("“%s” asks for a colour that the level does not deal"),
                  options[QD_MATCH_OPTION_COLLECT + i].key);
      return FALSE;
    }
  }
  return TRUE;
}

static void
start(QdState *state)
{
  qd_match_start(state->data, state->level);
  qd_match_write_cells(state->data, state->cells);
}

static gboolean
step(QdState *state, QdMove move, GPtrArray *phases)
{
  QdMatchBoard *board = state->data;

  if (!qd_match_is_legal(board, move))
    return FALSE;
  qd_match_play(board, move, phases);
  qd_match_write_cells(board, state->cells);
  state->score = board->score;
  return TRUE;
}

static QdStatus
status(const QdState *state)
{
  return qd_match_status(state->data);
}

static void
list_moves(const QdState *state, GArray *moves)
{
  QdMove list[QD_MATCH_MAX_MOVES];

  g_array_append_vals(moves, list, qd_match_list_moves(state->data, list));
}

static void
interpret(const QdState *state, const QdInput *input, GArray *moves)
{
  if (input->kind == QD_INPUT_PAIR && qd_level_contains(state->level, input->at) &&
      qd_level_contains(state->level, input->to)) {
    QdMove move = qd_match_move(input->at, input->to);

    g_array_append_val(moves, move);
  }
}

static void
mark_move(const QdState *state, QdMove move, GArray *points)
{
  QdPoint ends[] = { qd_match_move_from(move), qd_match_move_to(move) };

  g_array_append_vals(points, ends, G_N_ELEMENTS(ends));
}

static gboolean
suits_nudges(const QdLevel *level)
{
  return level->options[QD_MATCH_OPTION_REFILL] != 0;
}

static int
get_counters(const QdState *state, QdCounter counters[QD_MAX_COUNTERS])
{
  const QdMatchBoard *board = state->data;
  const QdLevel *level = state->level;
  int n = 0;

  /* A target that any match meets, as in a timed game, is not worth showing. */
  counters[n++] = (QdCounter){ _("Score"), board->score, board->target > 1 ? board->target : 0,
                               FALSE, QD_CELL_HOLE };
  if (board->clear_jelly) {
    int total = (int)qd_match_get_goal(level, QD_MATCH_OPTION_CLEAR_JELLY);

    counters[n++] = (QdCounter){ _("Jelly"), total - board->now.n_jelly, total, FALSE,
                                 QD_MATCH_CELL(QD_MATCH_EMPTY, QD_MATCH_PLAIN, 1) };
  }
  if (board->bring_down) {
    int total = (int)qd_match_get_goal(level, QD_MATCH_OPTION_BRING_DOWN);
    int left = qd_match_set_count(qd_match_cells_of(board, QD_MATCH_ACORN));

    counters[n++] = (QdCounter){ _("Acorns"), total - left, total, FALSE, QD_MATCH_ACORN };
  }
  if (board->clear_moss) {
    counters[n++] =
        (QdCounter){ _("Moss Left"), qd_match_set_count(board->now.moss), 0, FALSE, QD_MATCH_MOSS };
  }
  for (int i = 0; i < QD_MATCH_N_COLOURS; i++) {
    int goal = (int)level->options[QD_MATCH_OPTION_COLLECT + i];

    if (goal > 0) {
      counters[n++] = (QdCounter){ qd_match_name_colour(QD_MATCH_RED + i),
                                   goal - board->now.wanted[i], goal, FALSE, QD_MATCH_RED + i };
    }
  }
  if (board->clear_board) {
    int left = qd_match_set_count(board->filled) + qd_match_set_count(board->now.crates);

    /* Translators: how many pieces are still on a board that must be emptied. */
    counters[n++] = (QdCounter){ _("Left to Clear"), left, 0, FALSE, QD_CELL_HOLE };
  }
  return n;
}

const QdRules qd_match_rules = {
  .id = "match",
  /* Translators: the name of the match-three game. */
  .name = N_("Match"),
  .tagline = N_("Swap gems to line up three or more"),
  .flags = QD_RULES_HOLES | QD_RULES_HIDDEN_FUTURE | QD_RULES_PAIRS,
  .players = &qd_one_player,
  .ranking = &qd_highest_score,
  .choose_ranking = qd_match_choose_ranking,
  .min_side = QD_MATCH_MIN_SIDE,
  .max_side = QD_MATCH_MAX_SIDE,
  .min_random_side = QD_MATCH_CLASSIC_SIDE,
  .default_side = QD_MATCH_CLASSIC_SIDE,
  .preset_sides = { 9, 11, 13, 16 },
  .default_move_limit = QD_MATCH_CLASSIC_MOVES,
  .options = options,
  .n_options = QD_MATCH_N_OPTIONS,
  .data_size = sizeof(QdMatchBoard),
  .parse_cell = qd_match_parse_cell,
  .format_cell = qd_match_format_cell,
  .parse_move = qd_match_parse_move,
  .format_move = qd_match_format_move,
  .board_version = board_version,
  .validate = validate,
  .start = start,
  .step = step,
  .status = status,
  .list_moves = list_moves,
  .interpret = interpret,
  .default_stars = qd_match_default_stars,
  .describe_cell = qd_match_describe_cell,
  .describe_move = qd_match_describe_move,
  .mark_move = mark_move,
  .get_counters = get_counters,
  .suits_nudges = suits_nudges,
  .solve = qd_match_solve,
  .method = &qd_match_method,
  .advise = qd_match_advise,
  .knobs = qd_match_knobs,
  .n_knobs = QD_MATCH_N_KNOBS,
  .generate = qd_match_generate,
  .daily = qd_match_daily,
  .timed_level = qd_match_make_timed_level,
  .design = &qd_match_design,
};

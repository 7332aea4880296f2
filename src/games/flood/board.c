#include "games/flood/board.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/palette.h"

int
qd_flood_n_colours(const QdLevel *level)
{
  int highest = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++)
    highest = MAX(highest, qd_flood_colour(level->cells[i]));
  return highest;
}

int
qd_flood_spread(QdState *state, int player, QdPoint origin, int colour, GPtrArray *phases)
{
  const QdLevel *level = state->level;
  QdCell *cells = state->cells;
  QdCell painted = colour | QD_FLOOD_OWNED | (player ? QD_FLOOD_SECOND_PLAYER : 0);
  QdCell held = cells[qd_level_index(level, origin)];
  guint16 queue[QD_FLOOD_MAX_CELLS + 1];
  int n_queued = 1;

  queue[0] = qd_level_index(level, origin);
  cells[queue[0]] = painted;
  qd_phases_begin(phases, QD_PHASE_CHANGE);
  for (int next = 0, distance = 0; next < n_queued; distance++) {
    for (int ring_end = n_queued; next < ring_end; next++) {
      int neighbours[QD_N_DIRECTIONS];

      if (phases) {
        qd_phases_add(phases, (QdEvent){ QD_EVENT_RECOLOURED, qd_level_point(level, queue[next]),
                                         origin, painted, distance });
      }
      qd_flood_neighbours(level, queue[next], neighbours);
      /* Without branches, which would be unpredictable: every answer is replayed through here. */
#pragma GCC unroll 4
      for (int i = 0; i < QD_N_DIRECTIONS; i++) {
        QdCell cell = cells[neighbours[i]];
        guint joins = (cell == held) | (cell == (QdCell)colour);

        cells[neighbours[i]] = cell ^ ((cell ^ painted) & -joins);
        queue[n_queued] = neighbours[i];
        n_queued += (int)joins;
      }
    }
  }
  qd_phases_end(phases, cells, qd_level_n_cells(level));
  return n_queued;
}

static void
append_cell(GArray *points, const QdLevel *level, int index)
{
  QdPoint at = qd_level_point(level, index);

  g_array_append_val(points, at);
}

void
qd_flood_mark_move(const QdState *state, QdMove move, GArray *points)
{
  g_autoptr(QdState) next = qd_state_replay(state, &move, 1);
  guint n_before = points->len;

  for (int i = 0; next && i < qd_level_n_cells(state->level); i++) {
    if (state->cells[i] == move && qd_flood_is_owned(next->cells[i]))
      append_cell(points, state->level, i);
  }
  if (points->len > n_before)
    return;
  for (int i = 0; i < qd_level_n_cells(state->level); i++) {
    if (state->cells[i] == move)
      append_cell(points, state->level, i);
  }
}

/* Marks the cells that are connected to @seed, and returns how many there are. */
static int
mark_part(const QdLevel *level, int seed, guint8 *reached)
{
  guint16 queue[QD_FLOOD_MAX_CELLS];
  int n_queued = 1;

  queue[0] = seed;
  reached[seed] = TRUE;
  for (int next = 0; next < n_queued; next++) {
    int neighbours[QD_N_DIRECTIONS];

    qd_flood_neighbours(level, queue[next], neighbours);
    for (int i = 0; i < QD_N_DIRECTIONS; i++) {
      if (!reached[neighbours[i]] && level->cells[neighbours[i]] != QD_CELL_HOLE) {
        reached[neighbours[i]] = TRUE;
        queue[n_queued++] = neighbours[i];
      }
    }
  }
  return n_queued;
}

QdPoint
qd_flood_find_largest_part(const QdLevel *level)
{
  guint8 reached[QD_FLOOD_MAX_CELLS] = { 0 };
  int best = 0, largest = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    int size = reached[i] || level->cells[i] == QD_CELL_HOLE ? 0 : mark_part(level, i, reached);

    if (size > largest) {
      largest = size;
      best = i;
    }
  }
  return qd_level_point(level, best);
}

void
qd_flood_find_cut_off(const QdLevel *level, GArray *points)
{
  guint8 reached[QD_FLOOD_MAX_CELLS] = { 0 };
  QdPoint origin =
      qd_flood_is_anywhere(level) ? qd_flood_find_largest_part(level) : qd_flood_start(level);

  mark_part(level, qd_level_index(level, origin), reached);
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (!reached[i] && level->cells[i] != QD_CELL_HOLE)
      append_cell(points, level, i);
  }
}

gboolean
qd_flood_check_colours(const QdLevel *level, GError **error)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdCell cell = level->cells[i];

    if (cell != QD_CELL_HOLE && (cell < 1 || cell > QD_FLOOD_MAX_COLOURS)) {
      QdPoint at = qd_level_point(level, i);

      g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                  _("The cell at %d,%d needs a colour from 1 to %d"), at.x, at.y,
                  QD_FLOOD_MAX_COLOURS);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
qd_flood_parse_colour(const char *text, guint32 *colour)
{
  if (g_str_equal(text, "10"))
    *colour = 10;
  else if (text[0] >= '1' && text[0] <= '9' && text[1] == '\0')
    *colour = text[0] - '0';
  else
    return FALSE;
  return TRUE;
}

void
qd_flood_format_colour(guint32 colour, char text[QD_TOKEN_SIZE])
{
  g_snprintf(text, QD_TOKEN_SIZE, "%d", qd_flood_colour(colour));
}

void
qd_flood_interpret(const QdState *state, const QdInput *input, GArray *moves)
{
  const QdLevel *level = state->level;
  QdMove move = 0;

  if (input->kind == QD_INPUT_CELL && qd_level_contains(level, input->at))
    move = qd_flood_colour(state->cells[qd_level_index(level, input->at)]);
  else if (input->kind == QD_INPUT_NUMBER && input->number <= qd_flood_n_colours(level))
    move = MAX(input->number, 0);
  if (move)
    g_array_append_val(moves, move);
}

char *
qd_flood_describe_move(const QdState *state, QdMove move)
{
  return qd_palette_describe(&state->level->palette, (int)move - 1);
}

int
qd_flood_get_buttons(const QdLevel *level, QdCell buttons[QD_MAX_PALETTE])
{
  int n_colours = qd_flood_n_colours(level);

  for (int i = 0; i < n_colours; i++)
    buttons[i] = i + 1;
  return n_colours;
}

int
qd_flood_find_button(QdMove move)
{
  return qd_flood_colour(move);
}

int
qd_flood_count_gain(const QdState *state, int number)
{
  QdMove move = number;
  g_autoptr(QdState) next = qd_state_replay(state, &move, 1);
  int n_free = 0, gain = 0;

  for (int i = 0; i < qd_level_n_cells(state->level); i++) {
    n_free += state->cells[i] == move;
    gain += next && state->cells[i] == move && qd_flood_is_owned(next->cells[i]);
  }
  return n_free > 0 ? gain : QD_BUTTON_SPENT;
}

#include "games/flood/anywhere/anywhere.h"

#include <glib/gi18n.h>

#include "core/palette.h"
#include "games/flood/anywhere/map.h"
#include "games/flood/board.h"

/* The cells of some regions, each listed outward from the cell at which it was found. */
typedef struct {
  guint8 listed[QD_FLOOD_MAX_CELLS];
  guint16 cells[QD_FLOOD_MAX_CELLS];
  int n_cells;
} Patch;

static void
add_region(Patch *patch, const QdLevel *level, const QdCell *cells, int seed)
{
  int next = patch->n_cells;

  patch->listed[seed] = TRUE;
  patch->cells[patch->n_cells++] = seed;
  for (; next < patch->n_cells; next++) {
    int neighbours[QD_N_DIRECTIONS];

    qd_flood_neighbours(level, patch->cells[next], neighbours);
    for (int i = 0; i < QD_N_DIRECTIONS; i++) {
      if (!patch->listed[neighbours[i]] && cells[neighbours[i]] == cells[seed]) {
        patch->listed[neighbours[i]] = TRUE;
        patch->cells[patch->n_cells++] = neighbours[i];
      }
    }
  }
}

/* Makes @patch the region at @at. FALSE if there is none. */
static gboolean
find_region(Patch *patch, const QdLevel *level, const QdCell *cells, QdPoint at)
{
  if (!qd_level_contains(level, at) || cells[qd_level_index(level, at)] == QD_CELL_HOLE)
    return FALSE;
  memset(patch->listed, 0, qd_level_n_cells(level));
  patch->n_cells = 0;
  add_region(patch, level, cells, qd_level_index(level, at));
  return TRUE;
}

/* Adds the regions of @colour that touch the first @area cells, and returns how many there are. */
static int
add_neighbours(Patch *patch, const QdLevel *level, const QdCell *cells, int area, QdCell colour)
{
  int n_added = 0;

  for (int k = 0; k < area; k++) {
    int neighbours[QD_N_DIRECTIONS];

    qd_flood_neighbours(level, patch->cells[k], neighbours);
    for (int i = 0; i < QD_N_DIRECTIONS; i++) {
      if (!patch->listed[neighbours[i]] && cells[neighbours[i]] == colour) {
        add_region(patch, level, cells, neighbours[i]);
        n_added++;
      }
    }
  }
  return n_added;
}

int
qd_anywhere_recolour(QdState *state, QdMove move, GPtrArray *phases)
{
  const QdLevel *level = state->level;
  QdPoint origin = qd_flood_move_point(move);
  int colour = qd_flood_colour(move);
  Patch patch;

  if (move != qd_flood_move_at(origin, colour) || !find_region(&patch, level, state->cells, origin))
    return 0;

  int area = patch.n_cells;
  int n_joined = add_neighbours(&patch, level, state->cells, area, colour);

  if (n_joined == 0)
    return 0;
  qd_phases_begin(phases, QD_PHASE_CHANGE);
  for (int i = 0; i < area; i++) {
    QdPoint at = qd_level_point(level, patch.cells[i]);

    state->cells[patch.cells[i]] = colour;
    qd_phases_add(phases, (QdEvent){ QD_EVENT_RECOLOURED, at, origin, colour,
                                     ABS(at.x - origin.x) + ABS(at.y - origin.y) });
  }
  qd_phases_end(phases, state->cells, qd_level_n_cells(level));
  return n_joined;
}

void
qd_anywhere_list_moves(const QdState *state, GArray *moves)
{
  g_autofree QdFloodMap *map = qd_flood_map_new(state);

  for (int region = 0; region < map->n_regions; region++) {
    int n_beside[QD_FLOOD_MAX_COLOURS + 1];

    qd_flood_map_count_neighbours(map, region, n_beside);
    for (int colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
      QdMove move = qd_flood_map_move(map, region, colour);

      if (n_beside[colour] > 0)
        g_array_append_val(moves, move);
    }
  }
}

void
qd_anywhere_interpret(const QdState *state, const QdInput *input, GArray *moves)
{
  int first = G_MAXINT;
  Patch patch;

  if (input->number < 1 || input->number > QD_FLOOD_MAX_COLOURS ||
      !find_region(&patch, state->level, state->cells, input->at))
    return;
  for (int i = 0; i < patch.n_cells; i++)
    first = MIN(first, patch.cells[i]);

  QdMove move = qd_flood_move_at(qd_level_point(state->level, first), input->number);

  g_array_append_val(moves, move);
}

void
qd_anywhere_mark_move(const QdState *state, QdMove move, GArray *points)
{
  Patch patch;

  if (!find_region(&patch, state->level, state->cells, qd_flood_move_point(move)))
    return;
  for (int i = 0; i < patch.n_cells; i++) {
    QdPoint at = qd_level_point(state->level, patch.cells[i]);

    g_array_append_val(points, at);
  }
}

/* What a sighted player sees at a glance: how many regions each colour would join. */
char *
qd_anywhere_describe_region(const QdLevel *level, const QdCell *cells, QdPoint at)
{
  int own = qd_flood_colour(cells[qd_level_index(level, at)]);
  g_autofree char *name = qd_palette_describe(&level->palette, own - 1);
  g_autoptr(GString) beside = g_string_new(NULL);
  Patch patch;
  int area = find_region(&patch, level, cells, at) ? patch.n_cells : 0;

  for (int colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
    int n_regions = add_neighbours(&patch, level, cells, area, colour);

    if (n_regions == 0)
      continue;

    g_autofree char *other = qd_palette_describe(&level->palette, colour - 1);

    if (beside->len > 0)
      g_string_append(beside, ", ");
    /* Translators: so many regions of the colour %s, as in “touches 2 red, 1 blue”. */
    g_string_append_printf(beside, C_("regions", "%d %s"), n_regions, other);
  }
  if (beside->len == 0)
    return g_steal_pointer(&name);
  /* Translators: a region's colour, then a list of its neighbours, such as “2 red, 1 blue”. */
  return g_strdup_printf(_("%s, touches %s"), name, beside->str);
}

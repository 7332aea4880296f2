#include "games/lights/solver/system.h"

/* Gauss–Jordan elimination, one press at a time. */
static void
add_press(QdLightsSystem *system, int cell)
{
  QdBits presses;
  QdBits board = qd_lights_system_reduce(system, &system->toggles[cell], &presses);
  int pivot = qd_bits_next(&board, 0);

  qd_bits_flip(&presses, cell);
  if (pivot < 0) {
    system->quiet[system->nullity++] = presses;
    return;
  }
  for (int i = 0; i < system->rank; i++) {
    if (qd_bits_has(&system->boards[i], pivot)) {
      qd_bits_xor(&system->boards[i], &board);
      qd_bits_xor(&system->presses[i], &presses);
    }
  }
  system->pivots[system->rank] = pivot;
  system->boards[system->rank] = board;
  system->presses[system->rank++] = presses;
}

QdLightsSystem *
qd_lights_system_new(const QdLevel *level)
{
  QdLightsSystem *system = g_new0(QdLightsSystem, 1);
  g_autoptr(GArray) points = qd_points_new();
  int n_cells = qd_level_n_cells(level);

  g_assert(n_cells <= QD_BITS_SIZE);
  system->n_cells = n_cells;
  system->toggles = g_new0(QdBits, n_cells);
  system->pivots = g_new(int, n_cells);
  system->boards = g_new(QdBits, n_cells);
  system->presses = g_new(QdBits, n_cells);
  system->quiet = g_new(QdBits, n_cells);

  for (int cell = 0; cell < n_cells; cell++) {
    if (level->cells[cell] != QD_CELL_HOLE)
      qd_bits_flip(&system->lights, cell);
    qd_lights_list_toggles(level, qd_level_point(level, cell), g_array_set_size(points, 0));
    for (guint i = 0; i < points->len; i++)
      qd_bits_flip(&system->toggles[cell],
                   qd_level_index(level, g_array_index(points, QdPoint, i)));
    system->max_reach = MAX(system->max_reach, (int)points->len);
    if (points->len > 0)
      add_press(system, cell);
  }
  return system;
}

void
qd_lights_system_free(QdLightsSystem *system)
{
  g_free(system->toggles);
  g_free(system->pivots);
  g_free(system->boards);
  g_free(system->presses);
  g_free(system->quiet);
  g_free(system);
}

QdBits
qd_lights_read_board(const QdLevel *level, const QdCell *cells)
{
  QdBits lit = { 0 };

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (cells[i] == QD_LIGHT_ON)
      qd_bits_flip(&lit, i);
  }
  return lit;
}

void
qd_lights_write_board(QdLevel *level, const QdBits *lit)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (level->cells[i] != QD_CELL_HOLE)
      level->cells[i] = qd_bits_has(lit, i) ? QD_LIGHT_ON : QD_LIGHT_OFF;
  }
}

GArray *
qd_lights_list_presses(const QdLevel *level, const QdBits *presses)
{
  GArray *moves = qd_moves_new();

  QD_BITS_FOREACH (cell, presses) {
    QdMove move = qd_point_pack(qd_level_point(level, cell));

    g_array_append_val(moves, move);
  }
  return moves;
}

QdBits
qd_lights_system_reduce(const QdLightsSystem *system, const QdBits *lit, QdBits *presses)
{
  QdBits rest = *lit;

  *presses = (QdBits){ 0 };
  for (int i = 0; i < system->rank; i++) {
    if (qd_bits_has(lit, system->pivots[i])) {
      qd_bits_xor(&rest, &system->boards[i]);
      qd_bits_xor(presses, &system->presses[i]);
    }
  }
  return rest;
}

/* Take a cell that is left on, and the pivot of each basis board that has it: every basis board
 * then meets the set twice or not at all. The smallest such set is the easiest to follow. */
QdBits
qd_lights_system_witness(const QdLightsSystem *system, const QdBits *rest)
{
  QdBits best = { 0 };
  int best_size = G_MAXINT;

  QD_BITS_FOREACH (cell, rest) {
    QdBits witness = { 0 };

    qd_bits_flip(&witness, cell);
    for (int i = 0; i < system->rank; i++) {
      if (qd_bits_has(&system->boards[i], cell))
        qd_bits_flip(&witness, system->pivots[i]);
    }
    if (qd_bits_count(&witness) < best_size) {
      best = witness;
      best_size = qd_bits_count(&witness);
    }
  }
  return best;
}

int
qd_lights_system_bound(const QdLightsSystem *system, const QdBits *lit)
{
  int reach = MAX(system->max_reach, 1);

  return (qd_bits_count(lit) + reach - 1) / reach;
}

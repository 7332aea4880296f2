#include "games/lights/solver/system.h"

/* Gauss–Jordan elimination, one press at a time. */
static void
add_press(QdLightsSystem *system, int cell)
{
  int states = system->states;
  QdVector others;
  QdVector board = qd_lights_system_reduce(system, &system->toggles[cell], &others);
  QdVector presses = { 0 };
  QdBits support = qd_vector_support(&board);
  int pivot = qd_bits_next(&support, 0);

  qd_vector_set(&presses, cell, 1);
  qd_vector_add(&presses, &others, -1, states);
  if (pivot < 0) {
    system->quiet[system->nullity++] = presses;
    return;
  }
  if (qd_vector_get(&board, pivot) == 2) {
    board = (QdVector){ board.twos, board.ones };
    presses = (QdVector){ presses.twos, presses.ones };
  }
  for (int i = 0; i < system->rank; i++) {
    int times = qd_vector_get(&system->boards[i], pivot);

    qd_vector_add(&system->boards[i], &board, -times, states);
    qd_vector_add(&system->presses[i], &presses, -times, states);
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
  system->states = qd_lights_get_states(level);
  system->n_cells = n_cells;
  system->toggles = g_new0(QdVector, n_cells);
  system->pivots = g_new(int, n_cells);
  system->boards = g_new(QdVector, n_cells);
  system->presses = g_new(QdVector, n_cells);
  system->quiet = g_new(QdVector, n_cells);

  for (int cell = 0; cell < n_cells; cell++) {
    qd_lights_list_toggles(level, qd_level_point(level, cell), g_array_set_size(points, 0));
    for (guint i = 0; i < points->len; i++)
      qd_bits_flip(&system->toggles[cell].ones,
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

QdVector
qd_lights_read_board(const QdLevel *level, const QdCell *cells)
{
  QdVector need = { 0 };

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (qd_light_is_lit(cells[i]))
      qd_vector_set(&need, i, qd_modulo(-(int)cells[i], qd_lights_get_states(level)));
  }
  return need;
}

void
qd_lights_write_board(QdLevel *level, const QdVector *need)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (level->cells[i] != QD_CELL_HOLE)
      level->cells[i] = qd_modulo(-qd_vector_get(need, i), qd_lights_get_states(level));
  }
}

GArray *
qd_lights_list_presses(const QdLevel *level, const QdVector *presses)
{
  GArray *moves = qd_moves_new();

  for (int cell = 0; cell < qd_level_n_cells(level); cell++) {
    QdMove move = qd_point_pack(qd_level_point(level, cell));

    for (int times = qd_vector_get(presses, cell); times > 0; times--)
      g_array_append_val(moves, move);
  }
  return moves;
}

QdVector
qd_lights_sum_presses(const QdLevel *level, const GArray *moves)
{
  QdVector presses = { 0 };

  for (guint i = 0; i < moves->len; i++) {
    int cell = qd_level_index(level, qd_point_unpack(g_array_index(moves, QdMove, i)));

    qd_vector_set(&presses, cell,
                  (qd_vector_get(&presses, cell) + 1) % qd_lights_get_states(level));
  }
  return presses;
}

QdVector
qd_lights_system_reduce(const QdLightsSystem *system, const QdVector *need, QdVector *presses)
{
  QdVector rest = *need;

  *presses = (QdVector){ 0 };
  for (int i = 0; i < system->rank; i++) {
    int times = qd_vector_get(need, system->pivots[i]);

    qd_vector_add(&rest, &system->boards[i], -times, system->states);
    qd_vector_add(presses, &system->presses[i], times, system->states);
  }
  return rest;
}

/* Take a cell that is left on, and weigh the pivot of each basis board that has it so that the two
 * cancel. The smallest such set is the easiest to follow. */
QdVector
qd_lights_system_witness(const QdLightsSystem *system, const QdVector *rest)
{
  QdBits left = qd_vector_support(rest);
  QdVector best = { 0 };
  int best_size = G_MAXINT;

  QD_BITS_FOREACH (cell, &left) {
    QdVector witness = { 0 };

    qd_vector_set(&witness, cell, 1);
    for (int i = 0; i < system->rank; i++)
      qd_vector_set(&witness, system->pivots[i],
                    qd_modulo(-qd_vector_get(&system->boards[i], cell), system->states));
    if (qd_vector_count(&witness) < best_size) {
      best = witness;
      best_size = qd_vector_count(&witness);
    }
  }
  return best;
}

int
qd_lights_system_bound(const QdLightsSystem *system, const QdVector *need)
{
  int reach = MAX(system->max_reach, 1);

  return (qd_vector_weigh(need) + reach - 1) / reach;
}

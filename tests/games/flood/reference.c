#include "reference.h"

guint64
reference_play(const QdLevel *level, guint64 owned, QdCell colour)
{
  for (guint64 before = 0; before != owned;) {
    before = owned;
    for (int i = 0; i < qd_level_n_cells(level); i++) {
      for (int way = 0; level->cells[i] == colour && way < QD_N_DIRECTIONS; way++) {
        QdPoint beside = qd_point_step(qd_level_point(level, i), way);

        if (qd_level_contains(level, beside) && (owned >> qd_level_index(level, beside) & 1))
          owned |= (guint64)1 << i;
      }
    }
  }
  return owned;
}

guint64
reference_start(const QdLevel *level)
{
  int start = qd_level_index(level, qd_flood_start(level));

  return reference_play(level, (guint64)1 << start, level->cells[start]);
}

int
reference_optimum(const QdLevel *level, guint64 owned)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint64));
  guint64 board = 0;
  guint next = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++)
    board |= (guint64)(level->cells[i] != QD_CELL_HOLE) << i;
  g_array_append_val(queue, owned);
  for (int depth = 0; next < queue->len; depth++) {
    for (guint end = queue->len; next < end; next++) {
      guint64 from = g_array_index(queue, guint64, next);

      if (from == board)
        return depth;
      for (QdCell colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
        guint64 to = reference_play(level, from, colour);

        if (to != from && g_hash_table_add(seen, g_memdup2(&to, sizeof to)))
          g_array_append_val(queue, to);
      }
    }
  }
  return -1;
}

QdLevel *
random_level(QdRng *rng, int width, int height, int n_colours, int hole_percent)
{
  QdLevel *level = qd_level_new(&qd_flood_rules, width, height);
  int start = (int)qd_rng_below(rng, width * height);

  for (int i = 0; i < width * height; i++) {
    gboolean hole = i != start && (int)qd_rng_below(rng, 100) < hole_percent;

    level->cells[i] = hole ? QD_CELL_HOLE : 1 + qd_rng_below(rng, n_colours);
  }
  level->options[QD_FLOOD_OPTION_START] = qd_point_pack(qd_level_point(level, start));
  return level;
}

#include "brute.h"

#include "support.h"

#define MAX_CELLS 16

QdLevel *
brute_random_variant(QdRng *rng, int states, int max_cells)
{
  int width = 1 + (int)qd_rng_below(rng, 4);
  int height = 1 + (int)qd_rng_below(rng, MIN(4, max_cells / width));
  QdLevel *level = qd_level_new(&qd_lights_rules, width, height);
  int n_cells = qd_level_n_cells(level);
  gboolean has_holes = qd_rng_below(rng, 3) == 0;
  gboolean has_links = qd_rng_below(rng, 3) == 0;

  test_set_option(level, "states", states);
  test_set_option(level, "neighbourhood", qd_rng_below(rng, 3));
  test_set_option(level, "wrap", qd_rng_below(rng, 2));
  for (int i = 0; i < n_cells; i++) {
    g_autoptr(GArray) points = qd_points_new();

    if (i > 0 && has_holes && qd_rng_below(rng, 4) == 0)
      level->cells[i] = QD_CELL_HOLE;
    for (guint32 n = qd_rng_below(rng, 4); n > 0; n--) {
      QdPoint to = qd_level_point(level, (int)qd_rng_below(rng, n_cells));

      g_array_append_val(points, to);
    }
    if (has_links && qd_rng_below(rng, 2))
      qd_level_set_links(level, qd_level_point(level, i), points);
  }
  return level;
}

void
brute_press_at_random(QdLevel *level, QdRng *rng)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    for (guint32 times = qd_rng_below(rng, qd_lights_get_states(level)); times > 0; times--)
      qd_lights_press(level, level->cells, qd_level_point(level, i));
  }
}

guint32
brute_encode(const QdLevel *level, const QdCell *cells)
{
  guint32 code = 0;

  for (int i = qd_level_n_cells(level) - 1; i >= 0; i--)
    code = code * qd_lights_get_states(level) + (cells[i] == QD_CELL_HOLE ? 0 : cells[i]);
  return code;
}

/* The board that a press of @reach (QdPoint) turns into @code. */
static guint32
unpress(const QdLevel *level, guint32 code, const GArray *reach, const guint32 *places)
{
  guint32 states = qd_lights_get_states(level);

  for (guint i = 0; i < reach->len; i++) {
    guint32 place = places[qd_level_index(level, g_array_index(reach, QdPoint, i))];

    code = code / place % states == 0 ? code + (states - 1) * place : code - place;
  }
  return code;
}

guint8 *
brute_find_depths(const QdLevel *level)
{
  int n_cells = qd_level_n_cells(level);
  g_autoptr(GPtrArray) reaches = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  guint32 places[MAX_CELLS + 1] = { 1 };

  for (int i = 0; i < n_cells; i++) {
    places[i + 1] = places[i] * qd_lights_get_states(level);
    g_ptr_array_add(reaches, qd_points_new());
    qd_lights_list_toggles(level, qd_level_point(level, i), reaches->pdata[i]);
  }

  guint8 *depths = memset(g_malloc(places[n_cells]), BRUTE_UNREACHED, places[n_cells]);
  g_autofree guint32 *queue = g_new0(guint32, places[n_cells]);

  depths[0] = 0;
  for (int i = 0, end = 1; i < end; i++) {
    for (int cell = 0; cell < n_cells; cell++) {
      guint32 earlier = unpress(level, queue[i], reaches->pdata[cell], places);

      if (depths[earlier] == BRUTE_UNREACHED) {
        depths[earlier] = depths[queue[i]] + 1;
        queue[end++] = earlier;
      }
    }
  }
  return depths;
}

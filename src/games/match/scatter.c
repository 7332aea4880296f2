/* Strewing obstacles over a random board. Seeds and daily puzzles depend on every draw here. */
#include "games/match/board.h"
#include "games/match/parts.h"

#define ACORN_ROWS 3

static gboolean
can_take(const QdLevel *level, QdPoint at, QdCell what)
{
  QdCell cell = level->cells[qd_level_index(level, at)];

  if (what == QD_MATCH_ACORN)
    return cell == QD_MATCH_RANDOM && at.y < ACORN_ROWS && at.x > 0 && at.x < level->width - 1;
  /* Whatever lies near the top is cleared by luck alone. */
  return cell == QD_MATCH_RANDOM && at.y >= 2;
}

static QdPoint
mirror(const QdLevel *level, QdPoint at)
{
  return (QdPoint){ level->width - 1 - at.x, at.y };
}

/* The cells that can take @what: in the left half together with their twins, or else in the middle.
 */
static int
list_places(const QdLevel *level, QdCell what, gboolean in_pairs, QdPoint *places)
{
  int n = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdPoint at = qd_level_point(level, i);
    QdPoint twin = mirror(level, at);

    if (can_take(level, at, what) &&
        (in_pairs ? at.x < twin.x && can_take(level, twin, what) : at.x == level->width / 2))
      places[n++] = at;
  }
  return n;
}

static void
put(QdLevel *level, QdPoint at, QdCell what)
{
  QdCell *cell = &level->cells[qd_level_index(level, at)];

  *cell = qd_match_kind(what) == QD_MATCH_EMPTY ? *cell | what : what;
}

void
qd_match_scatter(QdLevel *level, QdCell what, int n, QdRng *rng)
{
  QdPoint places[QD_MATCH_MAX_CELLS];

  while (n > 0) {
    gboolean in_pairs = n > 1;
    int n_places = list_places(level, what, in_pairs, places);

    if (n_places == 0)
      return;

    QdPoint at = places[qd_rng_below(rng, n_places)];

    put(level, at, what);
    if (in_pairs)
      put(level, mirror(level, at), what);
    n -= 1 + in_pairs;
  }
}

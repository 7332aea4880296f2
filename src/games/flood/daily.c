/* The week of daily puzzles. A board is dealt again until its par suits the day. Every par is
 * proved, so the boards depend on the rules alone, and not on how the solver finds it. */
#include <glib/gi18n.h>

#include "core/deadline.h"
#include "games/flood/deal.h"
#include "games/flood/parts.h"

typedef struct {
  const char *note;
  int side;
  int n_colours;
  int n_patches; /* 0 for noise */
  void (*shape)(QdLevel *level, QdRng *rng);
  gboolean anywhere;
  int min_par;
  int max_par;
  int spare_moves; /* 0 for no limit */
} Day;

static QdCell *
cell_at(QdLevel *level, int x, int y)
{
  return &level->cells[qd_level_index(level, (QdPoint){ x, y })];
}

static void
mirror(QdLevel *level, QdRng *rng)
{
  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width / 2; x++)
      *cell_at(level, level->width - 1 - x, y) = *cell_at(level, x, y);
  }
}

/* The same after every quarter turn, with the start in the middle. The side is odd. */
static void
make_pinwheel(QdLevel *level, QdRng *rng)
{
  int last = level->width - 1, middle = last / 2;

  for (int y = 0; y < middle; y++) {
    for (int x = 0; x <= middle; x++) {
      *cell_at(level, last - y, x) = *cell_at(level, last - x, last - y) =
          *cell_at(level, y, last - x) = *cell_at(level, x, y);
    }
  }
  level->options[QD_FLOOD_OPTION_START] = qd_point_pack((QdPoint){ middle, middle });
}

/* A diamond, a ring, a cross or an hourglass, which starts at the top. The side is odd. */
static void
cut_outline(QdLevel *level, QdRng *rng)
{
  guint32 outline = qd_rng_below(rng, 4);
  int radius = level->width / 2;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    int x = ABS(i % level->width - radius), y = ABS(i / level->width - radius);
    gboolean inside[] = {
      x + y <= radius + 1,
      x * x + y * y <= radius * (radius + 1) && 5 * (x * x + y * y) > radius * radius,
      MIN(x, y) <= radius / 3,
      x <= y + 1,
    };

    if (!inside[outline])
      level->cells[i] = QD_CELL_HOLE;
  }
  level->options[QD_FLOOD_OPTION_START] = qd_point_pack((QdPoint){ radius, 0 });
}

/* Four rooms, with a door two cells wide in each wall between them. */
static void
build_rooms(QdLevel *level, QdRng *rng)
{
  int middle = level->width / 2;

  *cell_at(level, middle, middle) = QD_CELL_HOLE;
  for (QdDirection way = 0; way < QD_N_DIRECTIONS; way++) {
    int door = 1 + (int)qd_rng_below(rng, middle - 2);
    QdPoint at = { middle, middle };

    for (int i = 0; i < middle; i++) {
      at = qd_point_step(at, way);
      if (i != door && i != door + 1)
        *cell_at(level, at.x, at.y) = QD_CELL_HOLE;
    }
  }
}

static const Day week[] = {
  [G_DATE_MONDAY] = { N_("A small board to begin the week."), 8, 4, 0, NULL, FALSE, 8, 9 },
  [G_DATE_TUESDAY] = { N_("A pinwheel, flooded from the middle."), 15, 5, 0, make_pinwheel, FALSE,
                       11, 13 },
  [G_DATE_WEDNESDAY] = { N_("Flood anywhere: choose a colour, then any region."), 13, 5, 52, mirror,
                         TRUE, 7, 7 },
  [G_DATE_THURSDAY] = { N_("A shape, flooded from the top."), 15, 6, 0, cut_outline, FALSE, 17,
                        20 },
  [G_DATE_FRIDAY] = { N_("The classic board, with a move limit."), 14, 6, 0, NULL, FALSE, 20, 22,
                      6 },
  [G_DATE_SATURDAY] = { N_("Four rooms: head for the doors."), 17, 6, 0, build_rooms, FALSE, 28,
                        31 },
  [G_DATE_SUNDAY] = { N_("Eight colours, and a move limit."), 16, 8, 0, NULL, FALSE, 28, 31, 8 },
};

QdLevel *
qd_flood_daily(GDateWeekday weekday, guint64 seed, const QdBudget *budget, GError **error)
{
  const Day *day = &week[weekday];
  g_autoptr(QdLevel) level = qd_level_new(&qd_flood_rules, day->side, day->side);
  QdDeadline deadline = qd_deadline_start(budget);
  QdRng rng = qd_rng_seeded(seed);

  level->note = g_strdup(day->note);
  level->options[QD_FLOOD_OPTION_ANYWHERE] = day->anywhere;
  do {
    if (day->n_patches > 0)
      qd_flood_deal_patches(level, day->n_colours, day->n_patches, &rng);
    else
      qd_flood_deal_noise(level, day->n_colours, &rng);
    if (day->shape)
      day->shape(level, &rng);

    g_autoptr(QdState) start = qd_state_new(level);
    QdBudget unlimited = qd_deadline_budget(&deadline, 0);
    g_autoptr(QdAnswer) answer = qd_solve(start, &unlimited, NULL, NULL, NULL);

    if (!qd_deadline_check(&deadline, error))
      return NULL;
    qd_level_take_answer(level, answer);
  } while (level->par < day->min_par || level->par > day->max_par);
  level->move_limit = day->spare_moves > 0 ? level->par + day->spare_moves : 0;
  return g_steal_pointer(&level);
}

/* Points, cells and moves: the words that every game shares. */
#pragma once

#include <glib.h>

#define QD_MAX_SIDE 64

/* 0,0 is the top left. A cell's index is y * width + x. */
typedef struct {
  int x;
  int y;
} QdPoint;

/* What one cell holds. Each game packs its own meaning into it; only the hole is common. */
typedef guint32 QdCell;
#define QD_CELL_HOLE G_MAXUINT32

/* One move, in the game's own encoding. Files hold its text form, never this number. */
typedef guint32 QdMove;

typedef enum {
  QD_UP,
  QD_DOWN,
  QD_LEFT,
  QD_RIGHT,
} QdDirection;
#define QD_N_DIRECTIONS 4

static inline gboolean
qd_point_equal(QdPoint a, QdPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline QdPoint
qd_point_step(QdPoint from, QdDirection direction)
{
  return (QdPoint){ from.x + (direction == QD_RIGHT) - (direction == QD_LEFT),
                    from.y + (direction == QD_DOWN) - (direction == QD_UP) };
}

/* A point as one number, for options and moves. Both parts must be 0 to 255. */
static inline guint32
qd_point_pack(QdPoint point)
{
  return (guint32)point.y << 8 | (guint32)point.x;
}

static inline QdPoint
qd_point_unpack(guint32 packed)
{
  return (QdPoint){ (int)(packed & 0xff), (int)(packed >> 8 & 0xff) };
}

/* Reads "x,y" at @text. Returns the first character after it, or NULL. */
static inline const char *
qd_point_parse(const char *text, QdPoint *point)
{
  int parts[2] = { 0, 0 };

  for (int i = 0; i < 2; i++) {
    if ((i == 1 && *text++ != ',') || !g_ascii_isdigit(*text))
      return NULL;
    while (g_ascii_isdigit(*text) && parts[i] < 256)
      parts[i] = parts[i] * 10 + (*text++ - '0');
    if (parts[i] >= 256)
      return NULL;
  }
  *point = (QdPoint){ parts[0], parts[1] };
  return text;
}

/* An empty GArray of QdMove. */
static inline GArray *
qd_moves_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(QdMove));
}

/* An empty GArray of QdPoint. */
static inline GArray *
qd_points_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(QdPoint));
}

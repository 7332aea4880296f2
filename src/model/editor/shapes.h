/* The cells that the editor's tools cover. A function that takes @points appends QdPoint to it. */
#pragma once

#include "core/extent.h"

typedef enum {
  QD_SYMMETRY_NONE,
  QD_SYMMETRY_LEFT_RIGHT,
  QD_SYMMETRY_TOP_BOTTOM,
  QD_SYMMETRY_BOTH,
  QD_SYMMETRY_HALF_TURN,
  QD_SYMMETRY_QUARTER_TURN,
} QdSymmetry;

/* A cell's counterpart under a symmetry. */
typedef struct {
  QdPoint at;
  gboolean transposed; /* its rows have become columns */
} QdTwin;
#define QD_MAX_TWINS 4

/* The smallest area that holds both corners. */
QdExtent qd_extent_between(QdPoint a, QdPoint b);
gboolean qd_extent_contains(QdExtent area, QdPoint at);

/* The part of @area that lies on the board; its width is 0 if there is none. */
QdExtent qd_extent_clip(QdExtent area, const QdLevel *level);

/* The way from @from (left out) to @to, each cell sharing an edge with the one before. */
void qd_shape_walk(GArray *points, QdPoint from, QdPoint to);

/* The thinnest straight line, with both ends. */
void qd_shape_line(GArray *points, QdPoint from, QdPoint to);

void qd_shape_rectangle(GArray *points, QdExtent area, gboolean filled);

/* The connected cells that look like the one at @from. */
void qd_shape_region(GArray *points, const QdLevel *level, QdPoint from);

/* What becomes of @wanted on this board: an oblong one has no quarter turns. */
QdSymmetry qd_symmetry_on(const QdLevel *level, QdSymmetry wanted);

/* Fills @twins with @at and then its counterparts, always in one order, and returns how many. */
int qd_shape_twins(const QdLevel *level, QdSymmetry symmetry, QdPoint at,
                   QdTwin twins[QD_MAX_TWINS]);

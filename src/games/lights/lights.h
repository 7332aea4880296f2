/* Lights: a press toggles a cell and its neighbourhood, and all the lights must go out.
 *
 * A cell is QD_LIGHT_OFF, QD_LIGHT_ON or a hole; with three states, also QD_LIGHT_BRIGHT. To toggle
 * a light is to add one to it, modulo the states. A move is the pressed point, packed. A cell that
 * has links toggles exactly those, whatever the level's neighbourhood. A press yields one
 * QD_PHASE_CHANGE, whose events come from the pressed cell: amount 0 for it, 1 for the others. */
#pragma once

#include "core/rules.h"

#define QD_LIGHTS_MAX_SIDE 32

enum {
  QD_LIGHT_OFF,
  QD_LIGHT_ON,
  QD_LIGHT_BRIGHT,
};

/* Indices into a level's options. */
enum {
  QD_LIGHTS_NEIGHBOURHOOD,
  QD_LIGHTS_WRAP,
  QD_LIGHTS_STATES,
};

typedef enum {
  QD_LIGHTS_CROSS,
  QD_LIGHTS_DIAGONAL,
  QD_LIGHTS_KNIGHT,
} QdLightsNeighbourhood;

extern const QdRules qd_lights_rules;

/* 2 or 3. */
static inline int
qd_lights_get_states(const QdLevel *level)
{
  return level->options[QD_LIGHTS_STATES] == 3 ? 3 : 2;
}

static inline gboolean
qd_light_is_lit(QdCell cell)
{
  return cell != QD_LIGHT_OFF && cell != QD_CELL_HOLE;
}

/* Appends the cells (QdPoint) that pressing @at toggles, each once; none for a hole or a point off
 * the board. @level may be a draft. */
void qd_lights_list_toggles(const QdLevel *level, QdPoint at, GArray *points);

/* Toggles those cells in @cells, which may be the draft's own. */
void qd_lights_press(const QdLevel *level, QdCell *cells, QdPoint at);

/* Makes @at toggle @points (QdPoint); it gets links only if its neighbourhood would differ. */
void qd_lights_set_toggles(QdLevel *level, QdPoint at, const GArray *points);

int qd_lights_count_lit(const QdLevel *level, const QdCell *cells);

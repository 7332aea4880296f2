/* A board as a list of rows, and the links between its cells. */
#pragma once

#include "formats/level-json.h"

/* A new level with these cells. Its size need not be one that the game takes. */
QdLevel *qd_board_from_json(const QdRules *rules, const QdJson *rows, GError **error);
void qd_board_to_json(const QdLevel *level, QdJsonWriter *writer, const char *key);

/* An object with a member such as "0,0": "0,0 2,1" for each cell that has a list of its own. */
gboolean qd_links_from_json(QdLevel *level, const QdJson *object, GError **error);
void qd_links_to_json(const QdLevel *level, QdJsonWriter *writer);

/* [x, y] or "x,y". Leaves *@point alone if @value is missing. */
gboolean qd_point_from_json(const QdJson *value, const char *name, QdPoint *point, GError **error);

/* One board of Simon Tatham's Flood, Fifteen or Flip, for both IDs and saved games. */
#pragma once

#include "formats/foreign.h"

/* Our game for his name of it, in any letter case. */
const QdRules *qd_tatham_find_game(const char *name, GError **error);

/* @rules is NULL if the game is to be told from the description, which is cut up. The level is not
 * validated. */
QdLevel *qd_tatham_parse(const QdRules *rules, const char *params, char *description,
                         GError **error);

/* The description of the level at @index, or NULL if it cannot be expressed. */
char *qd_tatham_describe(const QdPackData *pack, guint index, GError **error);

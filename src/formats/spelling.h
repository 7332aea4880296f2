/* Unknown keys are kept and ignored, so a slip such as “neighborhood” would quietly give another
 * level than its author meant. */
#pragma once

#include "formats/pack.h"

/* Adds a sentence to @notices for each unknown key that seems meant to affect play, once a key: one
 * that is misspelt, another program's name for ours, another game's, or a level's on the pack. */
void qd_find_misspelt_keys(const QdPackData *pack, GPtrArray *notices);

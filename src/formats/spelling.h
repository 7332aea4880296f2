/* Unknown keys are kept and ignored, so a slip such as “neighborhood” would quietly give another
 * level than its author meant. */
#pragma once

#include "formats/pack.h"

/* Adds a sentence to @notices for each unknown level key that is nearly a known one, once a key. */
void qd_find_misspelt_keys(const QdPackData *pack, GPtrArray *notices);

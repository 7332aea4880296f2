/* The games that exist, in the order in which they are shown. */
#pragma once

#include "core/rules.h"

/* The games that packs may hold. Ends with NULL. */
const QdRules *const *qd_games_list(void);

/* Also finds the two-player variants, which only saved games name. NULL if there is none. */
const QdRules *qd_games_find(const char *id);

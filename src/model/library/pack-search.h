/* Finding a pack by what is typed. */
#pragma once

#include "model/library/pack.h"

/* The words of @text, for qd_pack_matches(). */
GStrv qd_pack_search_parse(const char *text);

/* Whether each word occurs in the pack's title, author or description, or in the name of one of its
 * games, whatever the case and the accents. */
gboolean qd_pack_matches(QdPack *pack, GStrv words);

/* One level, or a list of moves, as JSON. All of it is driven by the game's QdRules. */
#pragma once

#include "core/rules.h"
#include "formats/json.h"

/* The newest that we read. A file is written in the earliest version that its levels allow. */
#define QD_FORMAT_VERSION 2
#define QD_MAX_MOVES 200000 /* in one proof or saved game */

typedef enum {
  QD_LEVEL_ALLOW_DRAFT = 1 << 0,    /* it need not pass qd_level_validate() */
  QD_LEVEL_ALLOW_VARIANTS = 1 << 1, /* it may be a two-player game */
} QdLevelFlags;

QdLevel *qd_level_from_json(const QdJson *object, QdLevelFlags flags, GError **error);

/* Any draft can be written, and read again with QD_LEVEL_ALLOW_DRAFT. */
void qd_level_to_json(const QdLevel *level, QdJsonWriter *writer, const char *key);

/* A game or a choice by its name, in any letter case. The error lists those that there are. */
const QdRules *qd_rules_from_name(const char *name, QdLevelFlags flags, GError **error);
gboolean qd_option_parse_choice(const QdOption *option, const char *text, gint64 *value,
                                GError **error);

/* QD_ERROR_LIMIT if @n_moves is past QD_MAX_MOVES. */
gboolean qd_check_move_count(guint64 n_moves, GError **error);

/* Moves (QdMove) as one string, with spaces between them. They are not checked for legality. */
char *qd_moves_to_text(const QdRules *rules, const GArray *moves);

/* Reads such a string, or an array with a move in each element. A missing value has no moves. */
GArray *qd_moves_from_json(const QdRules *rules, const QdJson *value, GError **error);
void qd_moves_to_json(const QdRules *rules, const GArray *moves, QdJsonWriter *writer,
                      const char *key);

/* Row @y of @cells, which are @level's or those of one of its states, as a pack writes it. */
char *qd_format_row(const QdLevel *level, const QdCell *cells, int y);

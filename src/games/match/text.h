/* Match's cells and moves as text: in files, and for the player. */
#pragma once

#include "games/match/match.h"

gboolean qd_match_parse_cell(const char *token, QdCell *cell);
void qd_match_format_cell(QdCell cell, char token[QD_TOKEN_SIZE]);
gboolean qd_match_parse_move(const char *text, QdMove *move);
void qd_match_format_move(QdMove move, char text[QD_TOKEN_SIZE]);
char *qd_match_describe_cell(const QdLevel *level, const QdCell *cells, QdPoint at);
char *qd_match_describe_move(const QdState *state, QdMove move);

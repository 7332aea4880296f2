/* Daily puzzles in words. */
#pragma once

#include "games/daily.h"
#include "model/play/game.h"

/* As people write it, in their language. */
char *qd_daily_spell_date(const GDate *date);

char *qd_daily_format_today(void);

/* A finished daily game's result, to paste into a chat. It does not give the moves away. */
char *qd_daily_describe_result(QdGame *game, const char *date);

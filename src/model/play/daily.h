/* Daily puzzles. A date is text, such as “2026-12-25”, and alone decides the day's boards. */
#pragma once

#include "model/play/game.h"

char *qd_daily_format_date(const GDate *date);

/* As people write it, in their language. */
char *qd_daily_spell_date(const GDate *date);

/* FALSE if @text is not a date in that form. */
gboolean qd_daily_parse_date(const char *text, GDate *date);

/* Today, where the player is. */
GDate qd_daily_today(void);
char *qd_daily_format_today(void);

QdRecipe qd_daily_recipe(const QdRules *rules, const char *date);

/* A finished daily game's result, to paste into a chat. It does not give the moves away. */
char *qd_daily_describe_result(QdGame *game, const char *date);

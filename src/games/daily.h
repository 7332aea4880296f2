/* Daily puzzles. A date is text, such as “2026-12-25”, and alone decides the day's boards. */
#pragma once

#include "core/rules.h"

char *qd_daily_format_date(const GDate *date);

/* FALSE if @text is not a date in that form. */
gboolean qd_daily_parse_date(const char *text, GDate *date);

/* Today, where the player is. */
GDate qd_daily_today(void);

/* Whether that day's puzzles follow the week, rather than all being of one kind. */
gboolean qd_daily_is_varied(const char *date);

/* As qd_generate(). */
QdLevel *qd_daily_make(const QdRules *rules, const GDate *day, const QdBudget *budget,
                       GError **error);

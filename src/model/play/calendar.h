/* The date where the player is.
 *
 * Property (read-only): today, as qd_daily_format_date() writes it. It changes at midnight, also
 * after a suspend, and when the clock is set. */
#pragma once

#include "model/observable.h"

#define QD_TYPE_CALENDAR (qd_calendar_get_type())
G_DECLARE_FINAL_TYPE(QdCalendar, qd_calendar, QD, CALENDAR, QdObservable)

QdCalendar *qd_calendar_new(void);

/* Looks at the clock again; nothing tells us when the time zone changes. */
void qd_calendar_check(QdCalendar *self);

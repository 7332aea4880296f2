#include "model/play/calendar.h"

#include <glib-unix.h>
#include <sys/timerfd.h>

#include "model/play/daily.h"

/* GLib's timeouts stand still during a suspend, so this uses a timer on the wall clock. */
struct _QdCalendar {
  QdObservable parent_instance;
  int timer;
  guint source;
};

G_DEFINE_FINAL_TYPE(QdCalendar, qd_calendar, QD_TYPE_OBSERVABLE)

void
qd_calendar_check(QdCalendar *self)
{
  GDate day = qd_daily_today();
  struct tm midnight;

  g_date_add_days(&day, 1);
  g_date_to_struct_tm(&day, &midnight);
  /* Setting the timer also clears its readiness. */
  timerfd_settime(self->timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET,
                  &(struct itimerspec){ .it_value.tv_sec = mktime(&midnight) }, NULL);
  qd_observable_update(self);
}

static gboolean
on_timer(int timer, GIOCondition condition, gpointer self)
{
  qd_calendar_check(self);
  return G_SOURCE_CONTINUE;
}

QdCalendar *
qd_calendar_new(void)
{
  return g_object_new(QD_TYPE_CALENDAR, NULL);
}

static char *
format_today(QdCalendar *self)
{
  return qd_daily_format_today();
}

static void
qd_calendar_finalize(GObject *object)
{
  QdCalendar *self = QD_CALENDAR(object);

  g_clear_handle_id(&self->source, g_source_remove);
  if (self->timer >= 0)
    close(self->timer);
  G_OBJECT_CLASS(qd_calendar_parent_class)->finalize(object);
}

static void
qd_calendar_class_init(QdCalendarClass *klass)
{
  static const QdProperty today = { "today", QD_PROPERTY_NEW_STRING, G_CALLBACK(format_today) };

  G_OBJECT_CLASS(klass)->finalize = qd_calendar_finalize;
  qd_observable_class_install(klass, &today, 1);
}

static void
qd_calendar_init(QdCalendar *self)
{
  self->timer = timerfd_create(CLOCK_REALTIME, TFD_CLOEXEC);
  if (self->timer >= 0)
    self->source = g_unix_fd_add(self->timer, G_IO_IN, on_timer, self);
  qd_calendar_check(self);
}

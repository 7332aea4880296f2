#include "ui/pages/home/daily-page.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "games/registry.h"
#include "model/play/daily.h"
#include "ui/common/bind.h"
#include "ui/common/scores-row.h"
#include "ui/pages/home/cards.h"

#define DAYS_IN_WEEK 7

/* GtkCalendar can neither show which games were solved nor keep the future closed. */
struct _QdDailyPage {
  QdPage parent;
  GtkLabel *month_label;
  GtkWidget *next_month_button;
  GtkGrid *days;
  GtkLabel *day_label;
  GtkGrid *puzzles;
  GtkWidget *scores_label;
  GtkListBox *scores;
  QdStore *store;
  GDate chosen;
};

G_DEFINE_FINAL_TYPE(QdDailyPage, qd_daily_page, QD_TYPE_PAGE)

/* Monday is 1. */
static int
first_weekday(void)
{
#ifdef __GLIBC__
  /* Locales count it from a base date, which is a Sunday unless it is this Monday. */
  gboolean from_monday = GPOINTER_TO_UINT(nl_langinfo(_NL_TIME_WEEK_1STDAY)) == 19971201;

  return (from_monday + nl_langinfo(_NL_TIME_FIRST_WEEKDAY)[0] + 5) % DAYS_IN_WEEK + 1;
#else
  return G_DATE_MONDAY;
#endif
}

static int
column_of(const GDate *day)
{
  return ((int)g_date_get_weekday(day) - first_weekday() + DAYS_IN_WEEK) % DAYS_IN_WEEK;
}

static void
show_puzzles(QdDailyPage *self)
{
  g_autofree char *date = qd_daily_format_date(&self->chosen);
  g_autofree char *spelled = qd_daily_spell_date(&self->chosen);

  gtk_label_set_label(self->day_label, spelled);
  qd_clear_grid(self->puzzles);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->scores, 0));)
    gtk_list_box_remove(self->scores, GTK_WIDGET(row));
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    qd_add_to_grid(self->puzzles, qd_daily_tile_new(self->store, *rules, _((*rules)->name), date));
    gtk_list_box_append(self->scores, qd_scores_row_new(_((*rules)->name), (*rules)->id, date));
  }
  qd_reflow_grid(self->puzzles, 2);
}

static void
on_day_toggled(QdDailyPage *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active(button))
    return;
  g_date_set_day(&self->chosen, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "day")));
  show_puzzles(self);
}

/* One dot for each game, filled if that day's puzzle is solved. */
static GtkWidget *
dots_new(QdRecords *records, const GDate *day, int *n_solved)
{
  g_autofree char *date = qd_daily_format_date(day);
  GtkWidget *dots = g_object_new(GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL);

  *n_solved = 0;
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    const QdRecord *record = qd_records_get_daily(records, *rules, date);
    GtkWidget *dot = g_object_new(ADW_TYPE_BIN, "css-name", "dot", NULL);

    if (record && record->status == QD_STATUS_WON) {
      gtk_widget_add_css_class(dot, (*rules)->id);
      gtk_widget_add_css_class(dot, "solved");
      ++*n_solved;
    }
    gtk_box_append(GTK_BOX(dots), dot);
  }
  return dots;
}

static GtkWidget *
day_button_new(QdRecords *records, const GDate *day, const GDate *today)
{
  int n_solved;
  GtkWidget *face = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 3, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *number = g_strdup_printf("%d", g_date_get_day(day));
  g_autofree char *name = qd_daily_spell_date(day);
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, "has-frame", FALSE,
                                   "sensitive", g_date_compare(day, today) <= 0, NULL);

  gtk_box_append(GTK_BOX(face), gtk_label_new(number));
  gtk_box_append(GTK_BOX(face), dots_new(records, day, &n_solved));
  if (g_date_compare(day, today) == 0)
    gtk_widget_add_css_class(button, "today");

  g_autofree char *solved =
      g_strdup_printf(ngettext("%d puzzle solved", "%d puzzles solved", n_solved), n_solved);

  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, solved, -1);
  g_object_set_data(G_OBJECT(button), "day", GINT_TO_POINTER(g_date_get_day(day)));
  return button;
}

static void
add_weekday(QdDailyPage *self, const GDate *day)
{
  char name[64];

  g_date_strftime(name, sizeof name, "%a", day);

  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class(label, "weekday");
  gtk_grid_attach(self->days, label, column_of(day), 0, 1, 1);
}

static void
show_month(QdDailyPage *self, const GDate *today)
{
  GDate day = self->chosen;
  GtkToggleButton *group = NULL;
  char title[128];

  /* Translators: a strftime format, for “December 2026”.
   * xgettext:no-c-format */
  g_date_strftime(title, sizeof title, _("%OB %Y"), &day);
  gtk_label_set_label(self->month_label, title);
  qd_clear_grid(self->days);
  g_date_set_day(&day, 1);

  for (int place = column_of(&day); g_date_get_month(&day) == g_date_get_month(&self->chosen);
       place++, g_date_add_days(&day, 1)) {
    GtkToggleButton *button =
        GTK_TOGGLE_BUTTON(day_button_new(qd_store_get_records(self->store), &day, today));

    if (g_date_get_day(&day) <= DAYS_IN_WEEK)
      add_weekday(self, &day);
    gtk_toggle_button_set_group(button, group);
    group = button;
    gtk_toggle_button_set_active(button, g_date_compare(&day, &self->chosen) == 0);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_day_toggled), self);
    gtk_grid_attach(self->days, GTK_WIDGET(button), place % DAYS_IN_WEEK, 1 + place / DAYS_IN_WEEK,
                    1, 1);
  }
  gtk_widget_set_sensitive(self->next_month_button, g_date_compare(&day, today) <= 0);
}

static void
show_calendar(QdDailyPage *self)
{
  GDate now = qd_daily_today();
  g_autofree char *today = qd_daily_format_date(&now);
  QdStreak streak = qd_records_get_streak(qd_store_get_records(self->store), NULL, today);
  g_autofree char *subtitle =
      /* Translators: both numbers count days in a row on which a daily puzzle was solved. */
      g_strdup_printf(_("Streak: %d · Longest: %d"), streak.current, streak.longest);

  if (g_date_compare(&self->chosen, &now) > 0)
    self->chosen = now;
  qd_page_set_subtitle(QD_PAGE(self), subtitle);
  show_month(self, &now);
  show_puzzles(self);
}

static void
show_previous_month(QdDailyPage *self)
{
  g_date_subtract_months(&self->chosen, 1);
  show_calendar(self);
}

static void
show_next_month(QdDailyPage *self)
{
  g_date_add_months(&self->chosen, 1);
  show_calendar(self);
}

static void
qd_daily_page_finalize(GObject *object)
{
  g_object_unref(QD_DAILY_PAGE(object)->store);
  G_OBJECT_CLASS(qd_daily_page_parent_class)->finalize(object);
}

static void
qd_daily_page_class_init(QdDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_daily_page_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/home/daily-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdDailyPage, month_label);
  gtk_widget_class_bind_template_child(widget_class, QdDailyPage, next_month_button);
  gtk_widget_class_bind_template_child(widget_class, QdDailyPage, days);
  gtk_widget_class_bind_template_child(widget_class, QdDailyPage, day_label);
  gtk_widget_class_bind_template_child(widget_class, QdDailyPage, puzzles);
  gtk_widget_class_bind_template_child(widget_class, QdDailyPage, scores_label);
  gtk_widget_class_bind_template_child(widget_class, QdDailyPage, scores);
  gtk_widget_class_bind_template_callback(widget_class, show_calendar);
  gtk_widget_class_bind_template_callback(widget_class, show_previous_month);
  gtk_widget_class_bind_template_callback(widget_class, show_next_month);
}

static void
qd_daily_page_init(QdDailyPage *self)
{
  self->chosen = qd_daily_today();
  gtk_widget_init_template(GTK_WIDGET(self));
}

QdPage *
qd_daily_page_new(QdLobby *lobby)
{
  QdDailyPage *self = g_object_new(QD_TYPE_DAILY_PAGE, NULL);

  self->store = g_object_ref(qd_lobby_get_store(lobby));
  qd_bind(qd_lobby_get_online(lobby), "active", self->scores_label, "visible");
  qd_bind(qd_lobby_get_online(lobby), "active", self->scores, "visible");
  g_signal_connect_object(lobby, "records-reset", G_CALLBACK(show_calendar), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(qd_lobby_get_calendar(lobby), "notify::today", G_CALLBACK(show_calendar),
                          self, G_CONNECT_SWAPPED);
  return QD_PAGE(self);
}

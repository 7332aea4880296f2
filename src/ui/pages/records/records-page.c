#include "ui/pages/records/records-page.h"

#include <glib/gi18n.h>

#include "games/registry.h"
#include "model/play/daily.h"
#include "model/play/set-up.h"
#include "model/play/stopwatch.h"
#include "ui/common/scores-row.h"
#include "ui/pages/records/plot.h"
#include "ui/pages/records/record-row.h"

#define RECENT_GAMES_AT_A_TIME 10

struct _QdRecordsPage {
  QdPage parent;
  GtkBox *switcher;
  AdwStatusPage *empty;
  GtkScrolledWindow *scroller;
  AdwClamp *holder;

  QdRecords *records;
  QdOnline *online;
  const QdRules *rules;
  GPtrArray *games; /* the QdRecord of that game and its duel, oldest first */
  GtkBox *column;
  GtkListBox *recent;
  guint n_recent;
};

G_DEFINE_FINAL_TYPE(QdRecordsPage, qd_records_page, QD_TYPE_PAGE)

static gboolean
belongs_to(const QdRecord *record, const QdRules *rules)
{
  return record->rules == rules || record->rules == rules->two_player_variant;
}

static GtkWidget *
label_new(const char *text, const char *style)
{
  return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, "width-chars", 4, "justify", GTK_JUSTIFY_CENTER,
                      "css-classes", (const char *[]){ style, NULL }, NULL);
}

static void
add_section(QdRecordsPage *self, const char *title, GtkWidget *content)
{
  GtkWidget *heading = label_new(title, "heading");

  gtk_widget_set_halign(heading, GTK_ALIGN_START);
  gtk_box_append(self->column, heading);
  gtk_box_append(self->column, content);
  gtk_accessible_update_property(GTK_ACCESSIBLE(content), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static GtkListBox *
add_list(QdRecordsPage *self, const char *title)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class(list, "boxed-list");
  add_section(self, title, list);
  return GTK_LIST_BOX(list);
}

static void
add_figure(GtkBox *figures, const char *caption, int value)
{
  GtkWidget *figure = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *number = g_strdup_printf("%'d", value);

  gtk_box_append(GTK_BOX(figure), label_new(number, "title-1"));
  gtk_box_append(GTK_BOX(figure), label_new(caption, "caption"));
  gtk_box_append(figures, figure);
}

static void
add_figures(QdRecordsPage *self)
{
  GtkBox *figures = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                 (const char *[]){ "card", "records-figures", NULL }, NULL);
  g_autofree char *today = qd_daily_format_today();
  QdStreak streak = qd_records_get_streak(self->records, self->rules, today);
  int n_won = 0;

  for (guint i = 0; i < self->games->len; i++)
    n_won += ((const QdRecord *)self->games->pdata[i])->status == QD_STATUS_WON;
  /* Translators: this and the next three are captions under a number. */
  add_figure(figures, C_("games", "Played"), (int)self->games->len);
  add_figure(figures, C_("games", "Won"), n_won);
  add_figure(figures, _("Daily Streak"), streak.current);
  add_figure(figures, _("Best Streak"), streak.longest);
  gtk_box_append(self->column, GTK_WIDGET(figures));
}

static void
add_best_results(QdRecordsPage *self)
{
  g_autoptr(GPtrArray) best = qd_records_list_best(self->records, self->rules);
  const QdRecord *run = qd_records_get_best_endless(self->records, self->rules);

  if (best->len == 0 && !run)
    return;

  GtkListBox *list = add_list(self, _("Best Results"));

  for (guint i = 0; i < best->len; i++) {
    g_autofree char *size = qd_record_describe_size(best->pdata[i]);

    gtk_list_box_append(list, qd_record_row_new(best->pdata[i], size));
  }
  if (run) {
    g_autofree char *game = qd_record_describe_game(run);

    gtk_list_box_append(list, qd_record_row_new(run, game));
  }
}

static void
add_best_average(QdRecordsPage *self, GtkListBox *list, const QdRecord *solve, guint n)
{
  gint64 best =
      qd_records_get_average(self->records, self->rules, solve->width, solve->height, n).best;

  if (best == 0)
    return;

  g_autofree char *size = qd_record_describe_size(solve);
  /* Translators: %u is 5 or 12 solves in a row, and %s a board's size. */
  g_autofree char *title = g_strdup_printf(_("Best Average of %u · %s"), n, size);
  g_autofree char *time = qd_format_race_time(best, 2);

  gtk_list_box_append(list,
                      g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", time, NULL));
}

static void
add_best_races(QdRecordsPage *self)
{
  g_autoptr(GPtrArray) best = qd_records_list_best_races(self->records, self->rules);
  GtkListBox *list = best->len > 0 ? add_list(self, _("Against the Clock")) : NULL;

  for (guint i = 0; i < best->len; i++) {
    g_autofree char *game = qd_record_describe_game(best->pdata[i]);

    gtk_list_box_append(list, qd_record_row_new(best->pdata[i], game));
    add_best_average(self, list, best->pdata[i], QD_SHORT_AVERAGE);
    add_best_average(self, list, best->pdata[i], QD_LONG_AVERAGE);
  }
}

static void
add_online_scores(QdRecordsPage *self)
{
  g_autofree char *today = qd_daily_format_today();
  GtkListBox *list = add_list(self, _("Online Scores"));

  gtk_list_box_append(list, qd_scores_row_new(_("Daily Puzzle"), self->rules->id, today));
  if (self->rules->endless_round)
    gtk_list_box_append(list, qd_scores_row_new(_("Endless"), self->rules->id, NULL));
}

static char *
describe_tally(const QdTally *tally, gboolean two_people)
{
  if (two_people) {
    /* Translators: how many duels each player has won, and how many were drawn. */
    return g_strdup_printf(_("Player 1: %d · Player 2: %d · Drawn: %d"), tally->won, tally->lost,
                           tally->drawn);
  }
  /* Translators: counts of duels. */
  return g_strdup_printf(_("Won: %d · Lost: %d · Drawn: %d"), tally->won, tally->lost,
                         tally->drawn);
}

static void
add_duels(QdRecordsPage *self)
{
  GtkListBox *list = NULL;

  for (int opponent = 0; qd_opponent_option.choices[opponent].key; opponent++) {
    QdTally tally = qd_records_get_duels(self->records, self->rules->two_player_variant, opponent);

    if (tally.won + tally.lost + tally.drawn == 0)
      continue;

    g_autofree char *text = describe_tally(&tally, opponent == 0);

    if (!list)
      list = add_list(self, _("Duels"));
    gtk_list_box_append(list, g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                           _(qd_opponent_option.choices[opponent].label),
                                           "subtitle", text, NULL));
  }
}

static void
show_more_games(QdRecordsPage *self, GtkWidget *button)
{
  guint wanted = MIN(self->n_recent + RECENT_GAMES_AT_A_TIME, self->games->len);

  for (; self->n_recent < wanted; self->n_recent++) {
    const QdRecord *record = self->games->pdata[self->games->len - 1 - self->n_recent];
    g_autofree char *game = qd_record_describe_game(record);

    gtk_list_box_append(self->recent, qd_record_row_new(record, game));
  }
  gtk_widget_set_visible(button, self->n_recent < self->games->len);
}

static void
add_recent_games(QdRecordsPage *self)
{
  GtkWidget *button = gtk_button_new_with_label(_("Show More"));

  self->recent = add_list(self, _("Recent Games"));
  self->n_recent = 0;
  gtk_widget_add_css_class(button, "pill");
  gtk_widget_set_halign(button, GTK_ALIGN_CENTER);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_more_games), self);
  gtk_box_append(self->column, button);
  show_more_games(self, button);
}

static void
show_game(QdRecordsPage *self, const QdRules *rules)
{
  const GPtrArray *log = qd_records_get_log(self->records);
  g_autofree char *icon_name = g_strdup_printf("qd-%s-symbolic", rules->id);
  gboolean is_online = qd_online_get_account(self->online) != NULL;

  self->rules = rules;
  g_ptr_array_set_size(self->games, 0);
  for (guint i = 0; i < log->len; i++) {
    if (belongs_to(log->pdata[i], rules))
      g_ptr_array_add(self->games, log->pdata[i]);
  }
  adw_status_page_set_icon_name(self->empty, icon_name);
  gtk_widget_set_visible(GTK_WIDGET(self->empty), self->games->len == 0 && !is_online);

  g_autoptr(GPtrArray) series = qd_records_list_series(self->records, rules);

  self->column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_add_css_class(GTK_WIDGET(self->column), "records-column");
  add_figures(self);
  if (is_online)
    add_online_scores(self);
  if (series->len > 0)
    add_section(self, _("Trend"), qd_plot_new(series));
  add_best_results(self);
  add_best_races(self);
  if (rules->two_player_variant)
    add_duels(self);
  if (self->games->len > 0)
    add_recent_games(self);
  adw_clamp_set_child(self->holder, GTK_WIDGET(self->column));
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void
on_game_toggled(QdRecordsPage *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active(button))
    show_game(self, g_object_get_data(G_OBJECT(button), "rules"));
}

static void
on_records_changed(QdRecordsPage *self)
{
  show_game(self, self->rules);
}

static void
qd_records_page_finalize(GObject *object)
{
  g_ptr_array_unref(QD_RECORDS_PAGE(object)->games);
  g_object_unref(QD_RECORDS_PAGE(object)->records);
  g_object_unref(QD_RECORDS_PAGE(object)->online);
  G_OBJECT_CLASS(qd_records_page_parent_class)->finalize(object);
}

static void
qd_records_page_class_init(QdRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_records_page_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/records/records-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdRecordsPage, switcher);
  gtk_widget_class_bind_template_child(widget_class, QdRecordsPage, empty);
  gtk_widget_class_bind_template_child(widget_class, QdRecordsPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, QdRecordsPage, holder);
}

static void
qd_records_page_init(QdRecordsPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->games = g_ptr_array_new();
}

/* It opens on the game that was played last. */
QdPage *
qd_records_page_new(QdLobby *lobby)
{
  QdRecords *records = qd_store_get_records(qd_lobby_get_store(lobby));
  QdRecordsPage *self = g_object_new(QD_TYPE_RECORDS_PAGE, NULL);
  const GPtrArray *log = qd_records_get_log(records);
  GtkToggleButton *chosen = NULL;

  self->records = g_object_ref(records);
  self->online = g_object_ref(qd_lobby_get_online(lobby));
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    GtkToggleButton *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _((*rules)->name), "group", chosen, NULL);

    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_END);
    g_object_set_data(G_OBJECT(button), "rules", (gpointer)*rules);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_game_toggled), self);
    gtk_widget_set_hexpand(GTK_WIDGET(button), TRUE);
    gtk_box_append(self->switcher, GTK_WIDGET(button));
    if (!chosen || (log->len > 0 && belongs_to(log->pdata[log->len - 1], *rules)))
      chosen = button;
  }
  gtk_toggle_button_set_active(chosen, TRUE);
  qd_page_set_first_focus(QD_PAGE(self), GTK_WIDGET(chosen));
  g_signal_connect_object(records, "changed", G_CALLBACK(on_records_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->online, "notify::active", G_CALLBACK(on_records_changed), self,
                          G_CONNECT_SWAPPED);
  return QD_PAGE(self);
}

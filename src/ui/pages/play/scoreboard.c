#include "ui/pages/play/scoreboard.h"

#include <glib/gi18n.h>

#include "model/modes/mode.h"
#include "model/play/narration.h"
#include "model/play/stopwatch.h"
#include "ui/board/thumbnail.h"
#include "ui/common/bind.h"
#include "ui/common/settings.h"

/* Moves, par, stars, the clock and a mark of help come on top of the game's counters. */
#define MAX_FIGURES (QD_MAX_COUNTERS + 5)
#define FEW_MOVES_LEFT 3
#define LITTLE_TIME_MS 10000

typedef struct {
  GtkWidget *root;
  GtkLabel *caption;
  GtkImage *icon;
  GtkLabel *value;
  GtkLabel *goal;
  GtkProgressBar *progress;
} Figure;

struct _QdScoreboard {
  GtkWidget parent_instance;
  Figure figures[MAX_FIGURES];
  int n_shown;
  QdSession *session;
  const QdCounter *so_far;
  gboolean shows_clock;
  guint tick_source;
  int held_width; /* at this width it gives back no row during a game, or the board would jump */
  int held_height;
};

G_DEFINE_FINAL_TYPE(QdScoreboard, qd_scoreboard, GTK_TYPE_WIDGET)

static gpointer
append_new(GtkWidget *box, GType type, const char *style)
{
  GtkWidget *widget = g_object_new(type, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                   "valign", GTK_ALIGN_END, NULL);

  gtk_widget_add_css_class(widget, style);
  gtk_box_append(GTK_BOX(box), widget);
  return widget;
}

static void
build_figure(QdScoreboard *self, Figure *figure)
{
  GtkWidget *row =
      g_object_new(GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, "vexpand", TRUE, NULL);

  figure->root = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand",
                              FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, NULL);
  figure->caption = append_new(figure->root, GTK_TYPE_LABEL, "caption");
  gtk_box_append(GTK_BOX(figure->root), row);
  figure->icon = append_new(row, GTK_TYPE_IMAGE, "sample");
  figure->value = append_new(row, GTK_TYPE_LABEL, "value");
  figure->goal = append_new(row, GTK_TYPE_LABEL, "goal");
  figure->progress = append_new(figure->root, GTK_TYPE_PROGRESS_BAR, "towards-goal");
  gtk_widget_set_parent(figure->root, GTK_WIDGET(self));
}

/* Shows the next figure, with no icon. @spoken is its accessible name. */
static Figure *
add_figure(QdScoreboard *self, const QdCounter *counter, const char *spoken, const char *style)
{
  Figure *figure = &self->figures[self->n_shown++];
  g_autofree char *value = g_strdup_printf("%'d", counter->value);
  /* Translators: what follows a count that has a goal or a limit, as in “3 / 20”. */
  g_autofree char *goal = g_strdup_printf(_("/ %'d"), counter->goal);
  g_autofree char *plain = qd_narrate_counter(counter);

  if (!figure->root)
    build_figure(self, figure);
  gtk_widget_set_visible(figure->root, TRUE);
  gtk_widget_set_css_classes(figure->root, (const char *[]){ "figure", style, NULL });
  gtk_widget_set_tooltip_text(figure->root, spoken);
  gtk_label_set_text(figure->caption, counter->label);
  gtk_label_set_text(figure->value, value);
  gtk_label_set_text(figure->goal, goal);
  gtk_widget_set_visible(GTK_WIDGET(figure->value), TRUE);
  gtk_widget_set_visible(GTK_WIDGET(figure->goal), counter->goal > 0);
  gtk_widget_set_visible(GTK_WIDGET(figure->icon), FALSE);
  gtk_widget_set_opacity(GTK_WIDGET(figure->progress), 0);
  gtk_accessible_update_property(GTK_ACCESSIBLE(figure->root), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 spoken ? spoken : plain, -1);
  return figure;
}

static GtkImage *
show_icon(Figure *figure)
{
  gtk_widget_set_visible(GTK_WIDGET(figure->icon), TRUE);
  gtk_widget_set_valign(GTK_WIDGET(figure->icon), GTK_ALIGN_CENTER);
  return figure->icon;
}

static void
add_moves_and_par(QdScoreboard *self, QdGame *game)
{
  const QdState *state = qd_game_get_state(game);
  int limit = state->level->move_limit;
  gboolean few_left = limit > FEW_MOVES_LEFT && limit - state->n_moves <= FEW_MOVES_LEFT &&
                      qd_game_get_status(game) != QD_STATUS_WON;
  QdCounter moves = qd_count_moves(game);

  add_figure(self, &moves, NULL, few_left ? "warning" : NULL);
  if (qd_game_get_par(game) != QD_NO_PAR) {
    g_autofree char *spoken = qd_narrate_par(game);
    /* Translators: the length of the shortest known solution, as in golf. */
    add_figure(self, &(QdCounter){ _("Par"), qd_game_get_par(game) }, spoken, NULL);
  }
}

static void
add_star_in_sight(QdScoreboard *self, QdGame *game)
{
  int threshold = 0;
  int n_stars = qd_game_get_star_in_sight(game, &threshold);

  if (n_stars == 0)
    return;

  const QdLevel *level = qd_game_get_level(game);
  const QdRanking *ranking = qd_level_get_ranking(level);
  /* Beside Moves Left, a count of moves runs down too. */
  gboolean counts_down = level->move_limit > 0 && ranking->spends_moves && ranking->direction < 0;

  if (counts_down)
    threshold -= qd_game_get_n_moves(game);

  g_autofree char *stars = g_utf8_substring("★★★", 0, n_stars);
  g_autofree char *figure =
      ranking->describe(QD_PHRASE_FIGURE, (QdOutcome){ threshold, threshold });
  g_autofree char *spoken = g_strdup_printf(
      counts_down
          /* Translators: %s is the moves still to be made, such as “12 moves”. */
          ? ngettext("%d star for a win within %s", "%d stars for a win within %s", n_stars)
          /* Translators: %s is what they take, such as “12 moves” or “5,000 points”. */
          : ngettext("%d star at %s", "%d stars at %s", n_stars),
      n_stars, figure);

  add_figure(self, &(QdCounter){ stars, threshold }, spoken, "stars");
}

static void
add_text(QdScoreboard *self, const char *caption, const char *text, const char *style)
{
  /* Translators: a caption and its figure, as in “Time: 4:07”. */
  g_autofree char *spoken = g_strdup_printf(C_("figure", "%s: %s"), caption, text);

  gtk_label_set_text(add_figure(self, &(QdCounter){ caption }, spoken, style)->value, text);
}

static void
add_clock(QdScoreboard *self, QdGame *game)
{
  g_autofree char *time = qd_format_duration(qd_game_get_time(game));

  add_text(self, _("Time"), time, NULL);
}

static void
add_speed_solve(QdScoreboard *self, QdGame *game)
{
  g_autofree char *time = qd_format_race_time(qd_game_get_time(game), 1);
  g_autofree char *tempo =
      g_strdup_printf("%.1f", qd_moves_a_second(qd_game_get_n_moves(game), qd_game_get_time(game)));
  QdCounter moves = qd_count_moves(game);

  add_text(self, _("Time"), time, "clock");
  add_figure(self, &moves, NULL, NULL);
  add_text(self, _("Moves a Second"), tempo, NULL);
}

static void
add_countdown(QdScoreboard *self, QdGame *game)
{
  gint64 left = qd_session_get_time_left(self->session);
  g_autofree char *time = qd_format_duration(left + 999);
  QdCounter counters[QD_MAX_COUNTERS];
  int n_counters = qd_list_counters(game, counters);

  add_text(self, _("Time Left"), time, left <= LITTLE_TIME_MS ? "warning" : NULL);
  for (int i = 0; i < n_counters; i++)
    add_figure(self,
               &(QdCounter){ counters[i].label, (self->so_far ? self->so_far : counters)[i].value },
               NULL, NULL);
}

static void
add_mark(QdScoreboard *self, const char *caption, const char *meaning, const char *icon_name)
{
  Figure *figure = add_figure(self, &(QdCounter){ caption }, meaning, NULL);

  gtk_image_set_from_icon_name(show_icon(figure), icon_name);
  gtk_widget_set_visible(GTK_WIDGET(figure->value), FALSE);
}

static void
add_game(QdScoreboard *self, QdGame *game)
{
  const QdLevel *level = qd_game_get_level(game);
  QdCounter counters[QD_MAX_COUNTERS];
  int n_counters = qd_list_counters(game, counters);

  for (int i = 0; self->so_far && i < n_counters; i++)
    counters[i].value = self->so_far[i].value;
  if (level->rules->players->counts_moves)
    add_moves_and_par(self, game);
  add_star_in_sight(self, game);
  for (int i = 0; i < n_counters; i++) {
    Figure *figure = add_figure(self, &counters[i], NULL, counters[i].active ? "active" : NULL);

    if (counters[i].goal > 0) {
      gtk_widget_set_opacity(GTK_WIDGET(figure->progress), 1);
      gtk_progress_bar_set_fraction(figure->progress,
                                    CLAMP((double)counters[i].value / counters[i].goal, 0, 1));
    }
    if (counters[i].sample != QD_CELL_HOLE) {
      g_autoptr(GdkPaintable) swatch = qd_swatch_new(level, counters[i].sample);

      gtk_image_set_from_paintable(show_icon(figure), swatch);
    }
  }
  if (self->shows_clock)
    add_clock(self, game);
  if (qd_game_get_help(game) == QD_HELP_HINT)
    add_mark(self, _("Hinted"),
             _("Hinted: this attempt earns two stars at most, and sets no record"),
             "qd-hint-symbolic");
  else if (qd_game_get_assisted(game))
    add_mark(self, _("Assisted"), _("Assisted: this attempt earns no stars and sets no record"),
             "qd-hint-symbolic");
  else if (qd_session_get_offer(self->session)->practice)
    add_mark(self, C_("noun", "Practice"), _("This run no longer counts for your record"),
             "action-unavailable-symbolic");
}

static void
show_figures(QdScoreboard *self)
{
  QdGame *game = qd_session_get_game(self->session);

  self->n_shown = 0;
  if (game && qd_session_get_mode(self->session)->seconds > 0)
    add_countdown(self, game);
  else if (game && qd_game_is_race(game))
    add_speed_solve(self, game);
  else if (game)
    add_game(self, game);
  for (int i = self->n_shown; i < MAX_FIGURES && self->figures[i].root; i++)
    gtk_widget_set_visible(self->figures[i].root, FALSE);
}

static void follow_clock(QdScoreboard *self);

static void
tick(gpointer self)
{
  QD_SCOREBOARD(self)->tick_source = 0;
  follow_clock(self);
}

static void
follow_clock(QdScoreboard *self)
{
  const QdMode *mode = qd_session_get_mode(self->session);
  int period = mode->is_race && mode->seconds == 0 ? 100 : 1000;
  gboolean ticking = FALSE;

  g_object_get(self->session, "ticking", &ticking, NULL);
  self->shows_clock = mode->is_race || g_settings_get_boolean(qd_settings(), "show-clock");
  g_clear_handle_id(&self->tick_source, g_source_remove);
  if (ticking && self->shows_clock)
    self->tick_source = g_timeout_add_once(
        period - qd_game_get_time(qd_session_get_game(self->session)) % period, tick, self);
  show_figures(self);
}

static void
release_height(QdScoreboard *self)
{
  self->held_height = 0;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void
qd_scoreboard_bind(QdScoreboard *self, QdSession *session)
{
  self->session = g_object_ref(session);
  g_signal_connect_object(qd_settings(), "changed::show-clock", G_CALLBACK(follow_clock), self,
                          G_CONNECT_SWAPPED);
  qd_follow(session, "game", self, G_CALLBACK(release_height));
  qd_follow(session, "ticking", self, G_CALLBACK(follow_clock));
  qd_follow(session, "par", self, G_CALLBACK(show_figures));
  qd_follow(session, "help", self, G_CALLBACK(show_figures));
  qd_follow(session, "practice", self, G_CALLBACK(show_figures));
}

void
qd_scoreboard_set_so_far(QdScoreboard *self, const QdCounter *so_far)
{
  self->so_far = so_far;
  show_figures(self);
}

static int
natural_size(const Figure *figure, GtkOrientation orientation)
{
  int size = 0;

  gtk_widget_measure(figure->root, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

/* Sets the figures in centred rows, which GtkFlowBox cannot do. Returns the height that they take;
 * they are only moved if @allocate is set. */
static int
lay_out(QdScoreboard *self, int width, gboolean allocate)
{
  gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (int first = 0, end = 0; first < self->n_shown; first = end) {
    int row_width = 0, row_height = 0;

    for (; end < self->n_shown; end++) {
      int size = natural_size(&self->figures[end], GTK_ORIENTATION_HORIZONTAL);

      if (end > first && row_width + size > width)
        break;
      row_width += size;
      row_height = MAX(row_height, natural_size(&self->figures[end], GTK_ORIENTATION_VERTICAL));
    }
    for (int i = first, x = (width - row_width) / 2; allocate && i < end; i++) {
      int size = natural_size(&self->figures[i], GTK_ORIENTATION_HORIZONTAL);

      gtk_widget_size_allocate(
          self->figures[i].root,
          &(GtkAllocation){ mirrored ? width - x - size : x, y, size, row_height }, -1);
      x += size;
    }
    y += row_height;
  }
  return y;
}

static GtkSizeRequestMode
qd_scoreboard_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
qd_scoreboard_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  QdScoreboard *self = QD_SCOREBOARD(widget);

  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = MAX(lay_out(self, for_size < 0 ? G_MAXINT : for_size, FALSE),
                              for_size == self->held_width ? self->held_height : 0);
    return;
  }
  for (int i = 0; i < self->n_shown; i++) {
    int size = natural_size(&self->figures[i], orientation);

    *minimum = MAX(*minimum, size);
    *natural += size;
  }
}

static void
qd_scoreboard_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  QdScoreboard *self = QD_SCOREBOARD(widget);

  self->held_height =
      MAX(lay_out(self, width, TRUE), width == self->held_width ? self->held_height : 0);
  self->held_width = width;
}

static void
qd_scoreboard_dispose(GObject *object)
{
  for (int i = 0; i < MAX_FIGURES; i++)
    g_clear_pointer(&QD_SCOREBOARD(object)->figures[i].root, gtk_widget_unparent);
  g_clear_handle_id(&QD_SCOREBOARD(object)->tick_source, g_source_remove);
  g_clear_object(&QD_SCOREBOARD(object)->session);
  G_OBJECT_CLASS(qd_scoreboard_parent_class)->dispose(object);
}

static void
qd_scoreboard_class_init(QdScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = qd_scoreboard_dispose;
  widget_class->get_request_mode = qd_scoreboard_get_request_mode;
  widget_class->measure = qd_scoreboard_measure;
  widget_class->size_allocate = qd_scoreboard_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "scoreboard");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
qd_scoreboard_init(QdScoreboard *self)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Scoreboard"), -1);
}

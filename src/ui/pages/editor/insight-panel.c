#include "ui/pages/editor/insight-panel.h"

#include <glib/gi18n.h>

#include "ui/board/thumbnail.h"
#include "ui/common/bind.h"
#include "ui/common/option-row.h"
#include "ui/compat/announce.h"
#include "ui/pages/editor/odds-curve.h"
#include "ui/pages/editor/wording.h"
#include "ui/solver/transport.h"

#define USUAL_AIM 40

struct _QdInsightPanel {
  GtkBox parent_instance;

  GtkLabel *placeholder;
  GtkWidget *figures;
  AdwActionRow *solutions_row;
  GtkLabel *solution_label;
  GtkWidget *previous_button;
  AdwActionRow *method_row;
  AdwActionRow *difficulty_row;
  GtkLevelBar *difficulty_bar;
  GtkWidget *odds_box;
  QdOddsCurve *curve;
  GtkLabel *rate_label;
  AdwPreferencesGroup *aim_group;
  GtkButton *limit_button;
  GtkLabel *limit_label;
  GtkWidget *heat_label;
  GtkWidget *pieces_group;
  GtkBox *pieces;
  QdTransport *transport;

  GtkWidget *aim_row;
  QdEditor *editor;
  QdBoard *board; /* weak */
  QdPlayback *playback;
  QdStudy *study;
  int solution; /* the one on show, or -1 */
};

G_DEFINE_FINAL_TYPE(QdInsightPanel, qd_insight_panel, GTK_TYPE_BOX)

static const QdLevel *
get_level(QdInsightPanel *self)
{
  return qd_editor_get_draft(self->editor);
}

static void
show_row(AdwActionRow *row, const char *title, const char *subtitle)
{
  gtk_widget_set_visible(GTK_WIDGET(row), title != NULL);
  g_object_set(row, "title", title ? title : "", "subtitle", subtitle ? subtitle : "", NULL);
}

static void
show_choice(QdInsightPanel *self)
{
  const QdSolutions *solutions = self->study ? qd_study_get_solutions(self->study) : NULL;
  guint n_solutions = solutions ? solutions->lines->len : 0;
  g_autofree char *number = g_strdup_printf("%d", self->solution + 1);

  gtk_label_set_text(self->solution_label, number);
  gtk_widget_set_visible(GTK_WIDGET(self->solution_label), n_solutions > 1 && self->solution >= 0);
  gtk_widget_set_visible(self->previous_button, n_solutions > 1 && self->solution >= 0);
  gtk_widget_set_visible(GTK_WIDGET(self->transport), qd_playback_get_line(self->playback) != NULL);
}

static void
put_line_away(QdInsightPanel *self)
{
  self->solution = -1;
  qd_playback_switch_to(self->playback, NULL);
  show_choice(self);
}

/* The study may have been made of a twin in other colours, so its lines are played afresh. */
static void
show_moves(QdInsightPanel *self, const GArray *moves)
{
  g_autoptr(QdState) start = qd_state_new(get_level(self));
  g_autoptr(QdLine) line = qd_line_new(start, (const QdMove *)moves->data, moves->len);

  qd_playback_switch_to(self->playback, line);
  show_choice(self);
}

static void
step_solution(QdInsightPanel *self, int step)
{
  const GPtrArray *lines = qd_study_get_solutions(self->study)->lines;

  self->solution = (self->solution + step + (int)lines->len) % (int)lines->len;

  g_autofree char *spoken = g_strdup_printf(_("Solution %d of %u"), self->solution + 1, lines->len);

  show_moves(self, lines->pdata[self->solution]);
  qd_announce(GTK_WIDGET(self), spoken);
}

static void
on_previous(QdInsightPanel *self)
{
  step_solution(self, -1);
}

static void
on_next(QdInsightPanel *self)
{
  step_solution(self, 1);
}

static void
on_show_method(QdInsightPanel *self)
{
  self->solution = -1;
  show_moves(self, qd_line_get_moves(qd_study_get_by_hand(self->study)));
  qd_playback_seek(self->playback, MAX(qd_study_get_slip(self->study), 0));
}

void
qd_insight_panel_mark_slip(QdInsightPanel *self, GArray *points)
{
  QdLine *line = qd_playback_get_line(self->playback);
  guint position = qd_playback_get_position(self->playback);

  if (!line || self->solution >= 0 || (int)position != qd_study_get_slip(self->study))
    return;

  g_autoptr(QdState) state = qd_line_state_at(line, position);

  state->level->rules->mark_move(state, g_array_index(qd_line_get_moves(line), QdMove, position),
                                 points);
}

static char *
describe_slip(QdStudy *study)
{
  QdLine *line = qd_study_get_by_hand(study);
  int slip = qd_study_get_slip(study);

  if (slip < 0)
    return NULL;

  g_autoptr(QdState) state = qd_line_state_at(line, slip);
  g_autofree char *move = state->level->rules->describe_move(
      state, g_array_index(qd_line_get_moves(line), QdMove, slip));

  /* Translators: of a way to play; %s is a move, such as “green” or “Tile 4 up”. */
  return g_strdup_printf(_("It goes wrong at move %d: %s"), slip + 1, move);
}

static void
show_analysis(QdInsightPanel *self)
{
  const QdSolutions *solutions = qd_study_get_solutions(self->study);
  int difficulty = qd_study_get_difficulty(self->study);
  g_autofree char *count = qd_solutions_describe(solutions);
  g_autofree char *first_moves = qd_first_moves_describe(solutions);
  g_autofree char *method = qd_method_describe(self->study, get_level(self));
  g_autofree char *slip = describe_slip(self->study);
  g_autofree char *rating = qd_difficulty_describe(self->study);

  show_row(self->solutions_row, count, first_moves);
  show_row(self->method_row, method, slip);
  show_row(self->difficulty_row, rating, _("A model’s estimate"));
  gtk_level_bar_set_value(self->difficulty_bar, MAX(difficulty, 0));
}

static int
find_limit(QdInsightPanel *self)
{
  const QdOdds *odds = self->study ? qd_study_get_odds(self->study) : NULL;

  return odds ? qd_odds_find_limit(odds, (double)qd_option_row_get_value(self->aim_row) / 100) : 0;
}

/* NULL where the curve is a puzzle's, which is one fixed game. */
static const QdOdds *
get_odds(QdInsightPanel *self)
{
  return gtk_widget_get_visible(self->pieces_group) ? NULL : qd_study_get_odds(self->study);
}

static void
show_aim(QdInsightPanel *self)
{
  const QdOdds *odds = self->study ? get_odds(self) : NULL;

  if (!odds)
    return;

  int limit = find_limit(self);
  g_autofree char *label =
      /* Translators: the move limit, for a share of games won. */
      g_strdup_printf(_("Set the Limit for %d%%"), (int)qd_option_row_get_value(self->aim_row));
  g_autofree char *outcome =
      limit ? g_strdup_printf(ngettext("With %d move, the bot wins %.0f%%.",
                                       "With %d moves, the bot wins %.0f%%.", limit),
                              limit, 100 * qd_odds_get_rate(odds, limit).rate)
            : g_strdup_printf(ngettext("Even with %d move, the bot wins only %.0f%%.",
                                       "Even with %d moves, the bot wins only %.0f%%.",
                                       odds->horizon),
                              odds->horizon, 100 * qd_odds_get_rate(odds, 0).rate);

  gtk_button_set_label(self->limit_button, label);
  gtk_label_set_text(self->limit_label, outcome);
  gtk_widget_set_sensitive(GTK_WIDGET(self->limit_button), limit > 0 && qd_odds_are_full(odds));
}

static void
on_set_limit(QdInsightPanel *self)
{
  /* Leaving the number makes it take what was typed, and the button is about to be disabled. */
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
  if (find_limit(self) > 0)
    qd_editor_set_limit(self->editor, find_limit(self));
}

static void
show_odds(QdInsightPanel *self)
{
  const QdOdds *odds = get_odds(self);

  gtk_widget_set_visible(self->odds_box, odds != NULL);
  if (!odds)
    return;

  QdWinRate rate = qd_study_get_win_rate(self->study);
  g_autofree char *share = qd_win_rate_describe(&rate);
  g_autofree char *text = g_strdup_printf(
      /* Translators: %s is “The bot wins 40% (37–43%)”. */
      ngettext("%s of %'d game", "%s of %'d games", rate.n_games), share, rate.n_games);

  gtk_label_set_text(self->rate_label, text);
  qd_odds_curve_show(self->curve, odds, get_level(self)->move_limit);
  show_aim(self);
}

static void
show_pieces(QdInsightPanel *self)
{
  const QdLevel *level = get_level(self);
  const QdDesign *design = level->rules->design;
  QdPieceCount counts[QD_MAX_PIECE_COUNTS];
  int n_kinds = design->count_pieces ? design->count_pieces(level, counts) : 0;
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child(GTK_WIDGET(self->pieces))))
    gtk_box_remove(self->pieces, old);
  for (int i = 0; i < n_kinds; i++) {
    g_autoptr(GdkPaintable) swatch = qd_swatch_new(level, counts[i].sample);
    g_autofree char *count = g_strdup_printf("%d", counts[i].count);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "paintable", swatch, "pixel-size", 28,
                                    "tooltip-text", counts[i].label, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(image), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   counts[i].label, -1);
    gtk_box_append(GTK_BOX(column), image);
    gtk_box_append(GTK_BOX(column), gtk_label_new(count));
    gtk_box_append(self->pieces, column);
  }
  gtk_widget_set_visible(self->pieces_group, n_kinds > 0);
}

static void
show_heat(QdInsightPanel *self)
{
  const GArray *heat = self->study ? qd_study_get_heat(self->study) : NULL;
  gboolean shows = gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                   !qd_playback_get_line(self->playback) && gtk_widget_get_visible(self->odds_box);

  if (self->board)
    qd_board_set_heat(self->board, shows ? heat : NULL);
}

/* The last figures stay, greyed, until there are new ones, so that nothing jumps at each stroke. */
static void
update(QdInsightPanel *self)
{
  QdJudge *judge = qd_editor_get_judge(self->editor);
  QdFinding finding = qd_judge_get_finding(judge);

  if (self->study != qd_judge_get_study(judge)) {
    put_line_away(self);
    g_set_object(&self->study, qd_judge_get_study(judge));
  }
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  gboolean is_playable = self->study && finding != QD_FINDING_ALREADY_WON;
  gboolean is_analysed = is_playable && qd_study_get_analysis(self->study);

  gtk_widget_set_visible(self->pieces_group, FALSE);
  if (is_playable)
    show_pieces(self);
  if (is_analysed) {
    show_analysis(self);
    gtk_widget_set_visible(self->heat_label, qd_study_get_heat(self->study) != NULL);
  }
  if (is_playable && (is_analysed || qd_study_get_odds(self->study)))
    show_odds(self);

  gboolean has_figures = is_playable && (gtk_widget_get_visible(GTK_WIDGET(self->method_row)) ||
                                         gtk_widget_get_visible(GTK_WIDGET(self->solutions_row)) ||
                                         gtk_widget_get_visible(GTK_WIDGET(self->difficulty_row)));

  gtk_widget_set_visible(self->figures, has_figures);
  gtk_widget_set_sensitive(self->figures, is_analysed);
  if (!is_playable)
    gtk_widget_set_visible(self->odds_box, FALSE);
  gtk_widget_set_sensitive(self->odds_box, is_playable && qd_study_get_odds(self->study));
  gtk_widget_set_visible(GTK_WIDGET(self->placeholder), !has_figures);
  gtk_label_set_text(self->placeholder,
                     is_playable && !is_analysed
                         ? _("Playing the level…")
                         : _("Once the level can be won, this shows what it is like to play."));
  show_heat(self);
}

void
qd_insight_panel_bind(QdInsightPanel *self, QdEditor *editor, QdBoard *board)
{
  self->editor = g_object_ref(editor);
  g_set_weak_pointer(&self->board, board);
  qd_transport_bind(self->transport, self->playback, board);
  qd_follow(self->playback, "line", self, G_CALLBACK(show_heat));
  g_signal_connect_object(qd_editor_get_judge(editor), "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(editor, "edited", G_CALLBACK(put_line_away), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(board, "stroke-begin", G_CALLBACK(put_line_away), self,
                          G_CONNECT_SWAPPED);
}

QdPlayback *
qd_insight_panel_get_playback(QdInsightPanel *self)
{
  return self->playback;
}

static void
map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(qd_insight_panel_parent_class)->map(widget);
  update(QD_INSIGHT_PANEL(widget));
}

static void
unmap(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(qd_insight_panel_parent_class)->unmap(widget);
  put_line_away(QD_INSIGHT_PANEL(widget));
  show_heat(QD_INSIGHT_PANEL(widget));
}

static void
dispose(GObject *object)
{
  QdInsightPanel *self = QD_INSIGHT_PANEL(object);

  g_clear_weak_pointer(&self->board);
  G_OBJECT_CLASS(qd_insight_panel_parent_class)->dispose(object);
  g_clear_object(&self->study);
  g_clear_object(&self->playback);
  g_clear_object(&self->editor);
}

static void
qd_insight_panel_class_init(QdInsightPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  widget_class->map = map;
  widget_class->unmap = unmap;

  g_type_ensure(QD_TYPE_ODDS_CURVE);
  g_type_ensure(QD_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/insight-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, placeholder);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, figures);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, solutions_row);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, previous_button);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, solution_label);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, method_row);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, difficulty_row);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, difficulty_bar);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, pieces_group);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, pieces);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, odds_box);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, curve);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, rate_label);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, aim_group);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, limit_button);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, limit_label);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, heat_label);
  gtk_widget_class_bind_template_child(widget_class, QdInsightPanel, transport);
  gtk_widget_class_bind_template_callback(widget_class, on_previous);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_show_method);
  gtk_widget_class_bind_template_callback(widget_class, on_set_limit);
}

static void
qd_insight_panel_init(QdInsightPanel *self)
{
  static const QdOption aim = { NULL, N_("Win Rate, %"), QD_OPTION_INT, 1, 99, USUAL_AIM };

  gtk_widget_init_template(GTK_WIDGET(self));
  self->solution = -1;
  self->playback = qd_playback_new();
  self->aim_row = qd_option_row_new(&aim, USUAL_AIM);
  adw_preferences_group_add(self->aim_group, self->aim_row);
  g_signal_connect_object(qd_option_row_get_adjustment(self->aim_row), "value-changed",
                          G_CALLBACK(show_aim), self, G_CONNECT_SWAPPED);
}

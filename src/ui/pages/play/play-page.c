#include "ui/pages/play/play-page.h"

#include <glib/gi18n.h>

#include "ui/common/bind.h"
#include "ui/common/requests.h"
#include "ui/common/settings.h"
#include "ui/compat/dialogs.h"
#include "ui/compat/split.h"
#include "ui/pages/play/button-row.h"
#include "ui/pages/play/picture-controls.h"
#include "ui/pages/play/play-actions.h"
#include "ui/pages/play/result-banner.h"
#include "ui/pages/play/result-buttons.h"
#include "ui/pages/play/scoreboard.h"
#include "ui/solver/solver-panel.h"

/* About what the header, the counters and the buttons take, before there is a layout to ask. */
#define CHROME_HEIGHT 190

struct _QdPlayPage {
  QdPage parent_instance;
  GtkWidget *skip_buttons;
  QdSplit *split;
  AdwBin *history_slot;
  AdwBin *help_slot;
  GtkCenterBox *bottom_bar;
  GtkWidget *history_buttons;
  GtkWidget *help_buttons;
  GtkWidget *restart_button;
  GtkStack *hint_icon;
  GtkSpinner *hint_spinner;
  GtkToggleButton *solver_toggle;
  GtkStack *heading;
  QdScoreboard *scoreboard;
  GtkWidget *preview_bar;
  GtkLabel *note;
  QdStage *stage;
  GtkStack *footer;
  QdButtonRow *button_row;
  GtkWidget *controls;
  GtkWidget *follow_button;
  GtkWidget *picture_buttons;
  /* Each page fills its stack, or GTK tells screen readers a wrong position. */
  GtkWidget *banner_page;
  GtkWidget *result_page;
  QdResultBanner *result_banner;
  QdResultButtons *result_buttons;
  QdNotice *notice;
  AdwBin *drawer;
  QdSolverPanel *panel;

  QdSession *session;
};

G_DEFINE_FINAL_TYPE(QdPlayPage, qd_play_page, QD_TYPE_PAGE)

static QdSolver *
get_solver(QdPlayPage *self)
{
  return qd_session_get_solver(self->session);
}

/* Gives the focus to the board if it is within @widget, which is about to go. */
static void
rescue_focus(QdPlayPage *self, gpointer widget)
{
  if (gtk_widget_get_focus_child(widget))
    gtk_widget_grab_focus(GTK_WIDGET(qd_stage_get_board(self->stage)));
}

static void
choose_heading(QdPlayPage *self)
{
  GtkWidget *child = GTK_WIDGET(self->scoreboard);

  if (qd_solver_get_previewing(get_solver(self)))
    child = self->preview_bar;
  else if (qd_stage_get_shows_result(self->stage))
    child = self->banner_page;
  rescue_focus(self, self->preview_bar);
  gtk_stack_set_visible_child(self->heading, child);
}

static void
choose_footer(QdPlayPage *self)
{
  gboolean drawer_open = adw_bin_get_child(self->drawer) && qd_solver_get_active(get_solver(self));

  /* The board needs every row that the drawer leaves. */
  gtk_widget_set_visible(GTK_WIDGET(self->note), *gtk_label_get_text(self->note) && !drawer_open);
  gtk_widget_set_visible(GTK_WIDGET(self->footer), !drawer_open);
  gtk_widget_set_visible(GTK_WIDGET(self->drawer), drawer_open);
  gtk_stack_set_visible_child(
      self->footer, qd_stage_get_shows_result(self->stage) ? self->result_page : self->controls);
}

static void
present_result(QdPlayPage *self)
{
  if (!qd_stage_get_shows_result(self->stage) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  qd_result_buttons_present(self->result_buttons);
  qd_result_banner_present(self->result_banner);
}

static void
on_result_changed(QdPlayPage *self)
{
  gboolean shown = qd_stage_get_shows_result(self->stage);

  if (!shown)
    rescue_focus(self, self->result_buttons);
  else if (qd_game_get_status(qd_session_get_game(self->session)) == QD_STATUS_WON)
    qd_solver_set_active(get_solver(self), FALSE);
  choose_heading(self);
  choose_footer(self);
  present_result(self);
}

static void
show_solver(QdPlayPage *self)
{
  gboolean open = qd_solver_get_active(get_solver(self));

  if (!open)
    rescue_focus(self, self->panel);
  gtk_widget_set_visible(GTK_WIDGET(self->panel), open);
  qd_split_set_show_panel(self->split, open && !adw_bin_get_child(self->drawer));
  choose_footer(self);
}

static void
show_hint_icon(QdPlayPage *self)
{
  gtk_stack_set_visible_child_name(self->hint_icon,
                                   gtk_spinner_get_spinning(self->hint_spinner) ? "busy" : "ready");
}

/* The tools are in the header bar where there is room, and else within a thumb's reach. */
static void
place_tools(QdPlayPage *self, gboolean narrow)
{
  /* The template holds a reference to both groups. */
  if (!narrow) {
    gtk_center_box_set_start_widget(self->bottom_bar, NULL);
    gtk_center_box_set_end_widget(self->bottom_bar, NULL);
  }
  adw_bin_set_child(self->history_slot, narrow ? NULL : self->history_buttons);
  adw_bin_set_child(self->help_slot, narrow ? NULL : self->help_buttons);
  if (narrow) {
    gtk_center_box_set_start_widget(self->bottom_bar, self->history_buttons);
    gtk_center_box_set_end_widget(self->bottom_bar, self->help_buttons);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->history_slot), !narrow);
  gtk_widget_set_visible(GTK_WIDGET(self->help_slot), !narrow);
  gtk_widget_set_visible(GTK_WIDGET(self->bottom_bar),
                         narrow && gtk_widget_get_visible(self->help_buttons));
}

/* On a narrow page the panel goes under the board: over it, it would hide its own preview. */
static void
place_panel(QdPlayPage *self, gboolean narrow)
{
  adw_bin_set_child(self->drawer, NULL);
  qd_solver_panel_set_compact(self->panel, narrow);
  g_object_set(self->split, "panel", narrow ? NULL : self->panel, NULL);
  if (narrow)
    adw_bin_set_child(self->drawer, GTK_WIDGET(self->panel));
  show_solver(self);
}

static void
on_narrow_changed(QdPlayPage *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));

  place_tools(self, narrow);
  place_panel(self, narrow);
  qd_result_banner_set_narrow(self->result_banner, narrow);
}

void
qd_play_page_measure_room(QdPlayPage *self)
{
  GtkWidget *board = GTK_WIDGET(qd_stage_get_board(self->stage));
  GtkWidget *window = qd_main_window_of(GTK_WIDGET(self));
  int width = gtk_widget_get_width(board), height = gtk_widget_get_height(board);

  if (width == 0) {
    width = gtk_widget_get_width(window);
    height = gtk_widget_get_height(window) - CHROME_HEIGHT;
  } else if (qd_split_get_show_panel(self->split)) {
    /* The solver borrows room that the next game gets back. */
    width += gtk_widget_get_width(GTK_WIDGET(self->panel));
  } else if (gtk_widget_get_visible(GTK_WIDGET(self->drawer))) {
    height += gtk_widget_get_height(GTK_WIDGET(self->drawer));
  }
  qd_session_set_aspect(self->session, (double)MAX(width, 1) / MAX(height, 1));
}

static void
report_sight(QdPlayPage *self, GParamSpec *pspec, GtkWindow *window)
{
  qd_session_set_in_sight(self->session, gtk_window_is_active(window));
}

static void
on_shown(QdPlayPage *self)
{
  GtkWidget *window = qd_main_window_of(GTK_WIDGET(self));

  g_signal_connect_object(window, "notify::is-active", G_CALLBACK(report_sight), self,
                          G_CONNECT_SWAPPED);
  report_sight(self, NULL, GTK_WINDOW(window));
  qd_play_page_measure_room(self);
  present_result(self);
}

static void
on_hidden(QdPlayPage *self)
{
  GtkWidget *window = qd_main_window_of(GTK_WIDGET(self));

  if (window)
    g_signal_handlers_disconnect_by_func(window, report_sight, self);
  qd_session_set_in_sight(self->session, FALSE);
  /* Coming back to an open panel would make a fresh attempt an assisted one. */
  qd_solver_set_active(get_solver(self), FALSE);
}

static void
on_closed(QdPlayPage *self)
{
  qd_session_close(self->session);
}

/* The alert must outlast a page that has no game to show. */
static void
on_failed(GtkWidget *self, const char *cause)
{
  qd_alert(qd_main_window_of(self), _("Could Not Make a Board"), cause);
}

static void
bind_session(QdPlayPage *self, QdSession *session)
{
  QdSolver *solver = qd_session_get_solver(session);

  qd_scoreboard_bind(self->scoreboard, session);
  g_signal_connect_object(self->stage, "counted", G_CALLBACK(qd_scoreboard_set_so_far),
                          self->scoreboard, G_CONNECT_SWAPPED);
  qd_button_row_bind(self->button_row, session, qd_stage_get_board(self->stage));
  qd_result_banner_bind(self->result_banner, session);
  qd_result_buttons_bind(self->result_buttons, session);
  qd_stage_bind(self->stage, session, self->notice);
  qd_solver_panel_bind(self->panel, solver, qd_stage_get_board(self->stage));

  qd_bind(session, "title", self, "title");
  qd_bind(session, "subtitle", self, "subtitle");
  qd_bind(session, "level-note", self->note, "label");
  qd_bind(session, "level-note", self->note, "tooltip-text");
  qd_bind(session, "offers-skips", self->skip_buttons, "visible");
  qd_bind(session, "offers-help", self->history_buttons, "visible");
  qd_bind(session, "offers-help", self->help_buttons, "visible");
  qd_bind(session, "offers-following", self->follow_button, "visible");
  g_settings_bind(qd_settings(), "follow-pointer", self->follow_button, "active",
                  G_SETTINGS_BIND_DEFAULT);
  qd_bind(session, "offers-restart", self->restart_button, "visible");
  qd_bind(session, "offers-solver", self->solver_toggle, "visible");
  qd_bind(session, "ready", self->solver_toggle, "sensitive");
  qd_bind(session, "finding-hint", self->hint_spinner, "spinning");
  g_object_bind_property(solver, "active", self->solver_toggle, "active",
                         G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  qd_follow(session, "level-note", self, G_CALLBACK(choose_footer));
  qd_follow(session, "finding-hint", self, G_CALLBACK(show_hint_icon));
  qd_follow(solver, "active", self, G_CALLBACK(show_solver));
  qd_follow(solver, "previewing", self, G_CALLBACK(choose_heading));
  g_signal_connect_object(session, "failed", G_CALLBACK(on_failed), self, G_CONNECT_SWAPPED);
}

QdPage *
qd_play_page_new(QdSession *session)
{
  QdPlayPage *self = g_object_new(QD_TYPE_PLAY_PAGE, NULL);

  self->session = g_object_ref(session);
  qd_play_actions_attach(self);
  qd_picture_controls_attach(self, self->picture_buttons);
  bind_session(self, session);
  return QD_PAGE(self);
}

QdSession *
qd_play_page_get_session(QdPlayPage *self)
{
  return self->session;
}

QdStage *
qd_play_page_get_stage(QdPlayPage *self)
{
  return self->stage;
}

static void
qd_play_page_finalize(GObject *object)
{
  g_clear_object(&QD_PLAY_PAGE(object)->session);
  G_OBJECT_CLASS(qd_play_page_parent_class)->finalize(object);
}

static void
qd_play_page_class_init(QdPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_play_page_finalize;
  g_type_ensure(QD_TYPE_BUTTON_ROW);
  g_type_ensure(QD_TYPE_NOTICE);
  g_type_ensure(QD_TYPE_RESULT_BANNER);
  g_type_ensure(QD_TYPE_RESULT_BUTTONS);
  g_type_ensure(QD_TYPE_SCOREBOARD);
  g_type_ensure(QD_TYPE_SOLVER_PANEL);
  g_type_ensure(QD_TYPE_SPLIT);
  g_type_ensure(QD_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/play/play-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, skip_buttons);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, split);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, history_slot);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, help_slot);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, bottom_bar);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, history_buttons);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, help_buttons);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, restart_button);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, hint_icon);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, hint_spinner);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, solver_toggle);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, heading);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, scoreboard);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, preview_bar);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, note);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, stage);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, footer);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, button_row);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, result_page);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, result_buttons);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, banner_page);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, result_banner);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, controls);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, follow_button);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, picture_buttons);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, notice);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, drawer);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, panel);
  gtk_widget_class_bind_template_callback(widget_class, on_result_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_narrow_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_shown);
  gtk_widget_class_bind_template_callback(widget_class, on_hidden);
  gtk_widget_class_bind_template_callback(widget_class, on_closed);
}

static void
qd_play_page_init(QdPlayPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  qd_page_set_initial_focus(QD_PAGE(self), GTK_WIDGET(qd_stage_get_board(self->stage)));
}

/* What the files of QdPlayPage share. */
#pragma once

#include "model/hint.h"
#include "ui/board/celebration.h"
#include "ui/compat/split.h"
#include "ui/play/button-row.h"
#include "ui/play/play-page.h"
#include "ui/play/result-card.h"
#include "ui/play/scoreboard.h"
#include "ui/solver/solver-panel.h"

typedef void (*QdNoticeFunc)(QdPlayPage *self);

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
  QdBoard *board;
  QdCelebration *celebration;
  GtkWidget *busy_cover;
  GtkSpinner *busy_spinner;
  GtkRevealer *notice;
  GtkLabel *notice_label;
  GtkButton *notice_button;
  GtkStack *footer;
  QdButtonRow *button_row;
  GtkWidget *result_page; /* fills the stack, or GTK tells screen readers a wrong position */
  QdResultCard *result_card;
  AdwBin *drawer;
  QdSolverPanel *panel;

  QdGame *game;
  GSignalGroup *game_signals;
  QdHinter *hinter;
  QdResultOffer offer;
  gboolean has_previous;
  gboolean has_next;
  gboolean can_edit;
  gboolean busy;
  gboolean result_shown;
  gboolean just_finished;            /* the result that is about to show deserves its fanfare */
  QdCounter so_far[QD_MAX_COUNTERS]; /* as far as the board has shown the last move */
  int n_so_far;                      /* 0 once it has caught up */
  guint notice_source;
  QdNoticeFunc notice_accepted;
  guint way_back; /* the position that the last hint offered to return to */
};

/* play-page.c */
void qd_play_page_input(QdPlayPage *self, const QdInput *input);
void qd_play_page_update_footer(QdPlayPage *self);

/* play-page-actions.c */
void qd_play_page_install_actions(GtkWidgetClass *widget_class);
void qd_play_page_update_actions(QdPlayPage *self);

/* play-page-help.c: hints, the solver panel, and the notice over the board. */
void qd_play_page_bind_help(GtkWidgetClass *widget_class);
void qd_play_page_reset_help(QdPlayPage *self);
void qd_play_page_place_panel(QdPlayPage *self);

/* With no @button_label, the notice leaves by itself. */
void qd_play_page_show_notice(QdPlayPage *self, const char *text, const char *button_label,
                              QdNoticeFunc accepted);
void qd_play_page_hide_notice(QdPlayPage *self);

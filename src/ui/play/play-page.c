#include "ui/play/play-page-private.h"

#include <glib/gi18n.h>

#include "ui/compat/announce.h"
#include "ui/painters/painter.h"
#include "ui/play/narration.h"
#include "ui/sound.h"

/* Long enough for the person's own move to finish showing. */
#define OPPONENT_PAUSE_MS 550

enum {
  PROP_GAME = 1,
  PROP_NEXT_LABEL,
  PROP_RESULT_NOTE,
  PROP_SHARE_TEXT,
  PROP_HAS_PREVIOUS,
  PROP_HAS_NEXT,
  PROP_CAN_RETRY,
  PROP_CAN_NEW,
  PROP_CAN_EDIT,
  PROP_BUSY,
  PROP_PICTURE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(QdPlayPage, qd_play_page, QD_TYPE_PAGE)

static gboolean
is_over(QdPlayPage *self)
{
  return self->game && qd_game_get_status(self->game) != QD_STATUS_PLAYING;
}

void
qd_play_page_update_footer(QdPlayPage *self)
{
  GtkWidget *child = GTK_WIDGET(self->button_row);
  gboolean drawer_open =
      adw_bin_get_child(self->drawer) && gtk_toggle_button_get_active(self->solver_toggle);

  /* The board needs every row that the drawer leaves. */
  gtk_widget_set_visible(GTK_WIDGET(self->note), *gtk_label_get_text(self->note) && !drawer_open);
  if (drawer_open)
    child = GTK_WIDGET(self->drawer);
  else if (self->result_shown)
    child = self->result_page;
  gtk_stack_set_visible_child(self->footer, child);
}

static void
show_figures(QdPlayPage *self)
{
  qd_scoreboard_show(self->scoreboard, self->game, self->n_so_far > 0 ? self->so_far : NULL);
}

static void
refresh(QdPlayPage *self)
{
  show_figures(self);
  if (self->result_shown && is_over(self))
    qd_result_card_show(self->result_card, self->game, &self->offer);
  gtk_widget_set_visible(self->skip_buttons, self->has_previous || self->has_next);
  gtk_widget_set_visible(self->restart_button, self->offer.can_retry);
  gtk_widget_set_visible(self->busy_cover, self->busy);
  /* A spinner keeps the frame clock running even while it is hidden. */
  gtk_spinner_set_spinning(self->busy_spinner, self->busy);
  qd_play_page_update_actions(self);
}

static void
hide_result(QdPlayPage *self)
{
  self->just_finished = FALSE;
  if (!self->result_shown)
    return;
  self->result_shown = FALSE;
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->result_card)))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  qd_celebration_stop(self->celebration);
  qd_play_page_update_footer(self);
}

static void
celebrate(QdPlayPage *self)
{
  gboolean two_people = qd_game_get_level(self->game)->rules->players->count > 1 &&
                        qd_game_get_opponent(self->game) == 0;
  QdStatus status = qd_game_get_status(self->game);
  gboolean someone_won = status == QD_STATUS_WON || (two_people && status == QD_STATUS_LOST);

  qd_sound_play(someone_won ? QD_SOUND_WIN : QD_SOUND_LOSE);
  if (someone_won && !qd_game_get_assisted(self->game))
    qd_celebration_start(self->celebration, qd_game_get_stars(self->game));
}

static void
on_board_idle(QdPlayPage *self)
{
  if (self->n_so_far > 0) {
    self->n_so_far = 0;
    show_figures(self);
  }
  if (!is_over(self) || self->result_shown)
    return;
  self->result_shown = TRUE;
  if (qd_game_get_status(self->game) == QD_STATUS_WON)
    gtk_toggle_button_set_active(self->solver_toggle, FALSE);
  qd_result_card_show(self->result_card, self->game, &self->offer);
  qd_play_page_update_footer(self);
  if (gtk_widget_get_mapped(GTK_WIDGET(self->result_card)))
    qd_result_card_present(self->result_card);
  if (self->just_finished)
    celebrate(self);
}

static const char *
describe_reshuffle(void)
{
  return _("No swap was possible, so the board was reshuffled");
}

static void
on_board_phase(QdPlayPage *self, const QdPhase *phase)
{
  if (self->n_so_far > 0) {
    const QdLevel *level = qd_game_get_level(self->game);

    qd_painter_find(level->rules)->count_phase(level, phase, self->so_far, self->n_so_far);
    show_figures(self);
  }
  if (phase->kind == QD_PHASE_CLEAR)
    qd_sound_play(QD_SOUND_CLEAR);
  else if (phase->kind == QD_PHASE_SHUFFLE)
    qd_play_page_show_notice(self, describe_reshuffle(), NULL, NULL);
}

static gboolean
was_reshuffled(const GPtrArray *phases)
{
  for (guint i = 0; phases && i < phases->len; i++) {
    if (((const QdPhase *)g_ptr_array_index(phases, i))->kind == QD_PHASE_SHUFFLE)
      return TRUE;
  }
  return FALSE;
}

static void
show_state(QdPlayPage *self, GPtrArray *phases)
{
  const QdState *state = self->game ? qd_game_get_state(self->game) : NULL;

  hide_result(self);
  qd_play_page_hide_notice(self);
  qd_board_clear_marks(self->board);
  qd_board_set_state(self->board, state, phases);
  qd_button_row_show(self->button_row, state);
  qd_solver_panel_set_state(self->panel, state);
}

static void
on_moved(QdPlayPage *self, const QdState *before, GPtrArray *phases)
{
  g_autofree char *story = qd_narrate_move(self->game, before);
  const QdRules *rules = before->level->rules;

  self->n_so_far =
      phases && qd_painter_find(rules)->count_phase ? rules->get_counters(before, self->so_far) : 0;
  show_state(self, phases);
  show_figures(self);
  if (phases)
    qd_sound_play(QD_SOUND_MOVE);
  if (was_reshuffled(phases)) {
    g_autofree char *move = story;

    story = g_strjoin("\n", move, describe_reshuffle(), NULL);
  }
  qd_announce(GTK_WIDGET(self), story);
}

static void
on_finished(QdPlayPage *self)
{
  self->just_finished = TRUE;
}

void
qd_play_page_input(QdPlayPage *self, const QdInput *input)
{
  if (!self->game || self->busy)
    return;
  /* The input was aimed at a position that the game is not in. */
  if (qd_solver_panel_get_previewing(self->panel)) {
    qd_solver_panel_end_preview(self->panel);
    return;
  }
  if (is_over(self) || qd_game_input(self->game, input))
    return;
  qd_board_refuse(self->board, input);
  qd_sound_play(QD_SOUND_REFUSE);
  qd_announce(GTK_WIDGET(self), qd_game_get_thinking(self->game) ? _("The computer is thinking")
                                                                 : _("That move is not possible"));
}

/* The tools are in the header bar where there is room, and else within a thumb's reach. */
static void
on_narrow_changed(QdPlayPage *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));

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
  gtk_widget_set_visible(GTK_WIDGET(self->bottom_bar), narrow);
  qd_play_page_place_panel(self);
}

static void
on_shown(QdPlayPage *self)
{
  if (self->result_shown)
    qd_result_card_present(self->result_card);
}

/* Coming back to an open panel would make a fresh attempt an assisted one. */
static void
on_hidden(QdPlayPage *self)
{
  gtk_toggle_button_set_active(self->solver_toggle, FALSE);
}

void
qd_play_page_set_game(QdPlayPage *self, QdGame *game)
{
  g_return_if_fail(QD_IS_PLAY_PAGE(self));

  if (!g_set_object(&self->game, game))
    return;

  const char *note = game ? qd_game_get_level(game)->note : NULL;

  self->n_so_far = 0;
  g_signal_group_set_target(self->game_signals, game);
  qd_play_page_reset_help(self);
  gtk_label_set_text(self->note, note);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->note), note);
  qd_play_page_update_footer(self);
  show_state(self, NULL);
  if (game) {
    qd_game_set_opponent_pause(game, OPPONENT_PAUSE_MS);
    qd_game_check_par(game);
    g_object_set(self, "busy", FALSE, NULL);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
      gtk_widget_grab_focus(GTK_WIDGET(self->board));
  }
  refresh(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_GAME]);
}

QdGame *
qd_play_page_get_game(QdPlayPage *self)
{
  return self->game;
}

gboolean
qd_play_page_get_board_size(QdPlayPage *self, int *width, int *height)
{
  int buttons_height = 0;

  /* The result and the solver borrow room that the next game gets back. */
  gtk_widget_measure(GTK_WIDGET(self->button_row), GTK_ORIENTATION_VERTICAL, -1, NULL,
                     &buttons_height, NULL, NULL);
  *width = gtk_widget_get_width(GTK_WIDGET(self->board));
  *height = gtk_widget_get_height(GTK_WIDGET(self->board)) +
            gtk_widget_get_height(GTK_WIDGET(self->footer)) - buttons_height;
  if (qd_split_get_show_panel(self->split))
    *width += gtk_widget_get_width(GTK_WIDGET(self->panel));
  return *width > 0 && *height > 0;
}

QdPlayPage *
qd_play_page_new(QdGame *game)
{
  return g_object_new(QD_TYPE_PLAY_PAGE, "game", game, NULL);
}

/* Where a string or boolean property is kept. */
static gpointer
find_field(QdPlayPage *self, guint id)
{
  gpointer fields[N_PROPS] = {
    [PROP_NEXT_LABEL] = &self->offer.next_label,
    [PROP_RESULT_NOTE] = &self->offer.note,
    [PROP_SHARE_TEXT] = &self->offer.share_text,
    [PROP_HAS_PREVIOUS] = &self->has_previous,
    [PROP_HAS_NEXT] = &self->has_next,
    [PROP_CAN_RETRY] = &self->offer.can_retry,
    [PROP_CAN_NEW] = &self->offer.can_new,
    [PROP_CAN_EDIT] = &self->can_edit,
    [PROP_BUSY] = &self->busy,
  };

  return fields[id];
}

static void
qd_play_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdPlayPage *self = QD_PLAY_PAGE(object);

  if (id == PROP_GAME)
    g_value_set_object(value, self->game);
  else if (id == PROP_PICTURE)
    g_object_get_property(G_OBJECT(self->board), "picture", value);
  else if (G_VALUE_HOLDS_STRING(value))
    g_value_set_string(value, *(char **)find_field(self, id));
  else
    g_value_set_boolean(value, *(gboolean *)find_field(self, id));
}

static void
qd_play_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QdPlayPage *self = QD_PLAY_PAGE(object);

  if (id == PROP_GAME) {
    qd_play_page_set_game(self, g_value_get_object(value));
  } else if (id == PROP_PICTURE) {
    qd_board_set_picture(self->board, g_value_get_object(value));
  } else if (G_VALUE_HOLDS_STRING(value)) {
    char **field = find_field(self, id);
    g_autofree char *old = *field;

    *field = g_value_dup_string(value);
  } else {
    *(gboolean *)find_field(self, id) = g_value_get_boolean(value);
  }
  refresh(self);
}

static void
qd_play_page_dispose(GObject *object)
{
  QdPlayPage *self = QD_PLAY_PAGE(object);

  g_clear_handle_id(&self->notice_source, g_source_remove);
  g_clear_object(&self->game_signals);
  g_clear_object(&self->hinter);
  g_clear_object(&self->game);
  G_OBJECT_CLASS(qd_play_page_parent_class)->dispose(object);
}

static void
qd_play_page_finalize(GObject *object)
{
  QdPlayPage *self = QD_PLAY_PAGE(object);

  g_free(self->offer.next_label);
  g_free(self->offer.note);
  g_free(self->offer.share_text);
  G_OBJECT_CLASS(qd_play_page_parent_class)->finalize(object);
}

static void
install_properties(GObjectClass *object_class)
{
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  properties[PROP_GAME] =
      g_param_spec_object("game", NULL, NULL, QD_TYPE_GAME, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_NEXT_LABEL] = g_param_spec_string("next-label", NULL, NULL, NULL, flags);
  properties[PROP_RESULT_NOTE] = g_param_spec_string("result-note", NULL, NULL, NULL, flags);
  properties[PROP_SHARE_TEXT] = g_param_spec_string("share-text", NULL, NULL, NULL, flags);
  properties[PROP_HAS_PREVIOUS] = g_param_spec_boolean("has-previous", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_NEXT] = g_param_spec_boolean("has-next", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_RETRY] = g_param_spec_boolean("can-retry", NULL, NULL, TRUE, flags);
  properties[PROP_CAN_NEW] = g_param_spec_boolean("can-new", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_EDIT] = g_param_spec_boolean("can-edit", NULL, NULL, TRUE, flags);
  properties[PROP_BUSY] = g_param_spec_boolean("busy", NULL, NULL, FALSE, flags);
  properties[PROP_PICTURE] = g_param_spec_object("picture", NULL, NULL, GDK_TYPE_TEXTURE, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
qd_play_page_class_init(QdPlayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = qd_play_page_get_property;
  object_class->set_property = qd_play_page_set_property;
  object_class->dispose = qd_play_page_dispose;
  object_class->finalize = qd_play_page_finalize;
  install_properties(object_class);

  g_signal_new("next", QD_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("skip", QD_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_INT);
  g_signal_new("new-game", QD_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);

  g_type_ensure(QD_TYPE_BOARD);
  g_type_ensure(QD_TYPE_BUTTON_ROW);
  g_type_ensure(QD_TYPE_CELEBRATION);
  g_type_ensure(QD_TYPE_RESULT_CARD);
  g_type_ensure(QD_TYPE_SCOREBOARD);
  g_type_ensure(QD_TYPE_SOLVER_PANEL);
  g_type_ensure(QD_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/play/play-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, skip_buttons);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, split);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, history_slot);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, help_slot);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, heading);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, preview_bar);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, bottom_bar);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, history_buttons);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, help_buttons);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, restart_button);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, hint_icon);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, hint_spinner);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, solver_toggle);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, scoreboard);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, note);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, board);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, celebration);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, busy_cover);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, busy_spinner);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, notice);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, notice_label);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, notice_button);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, footer);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, button_row);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, result_page);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, result_card);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, drawer);
  gtk_widget_class_bind_template_child(widget_class, QdPlayPage, panel);
  gtk_widget_class_bind_template_callback(widget_class, qd_play_page_input);
  gtk_widget_class_bind_template_callback(widget_class, on_board_idle);
  gtk_widget_class_bind_template_callback(widget_class, on_board_phase);
  gtk_widget_class_bind_template_callback(widget_class, on_narrow_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_shown);
  gtk_widget_class_bind_template_callback(widget_class, on_hidden);
  qd_play_page_bind_help(widget_class);
  qd_play_page_install_actions(widget_class);
}

static void
qd_play_page_init(QdPlayPage *self)
{
  self->offer.can_retry = TRUE;
  self->can_edit = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  qd_page_set_initial_focus(QD_PAGE(self), GTK_WIDGET(self->board));
  qd_solver_panel_set_board(self->panel, self->board);

  self->game_signals = g_signal_group_new(QD_TYPE_GAME);
  g_signal_group_connect_swapped(self->game_signals, "notify", G_CALLBACK(refresh), self);
  g_signal_group_connect_swapped(self->game_signals, "moved", G_CALLBACK(on_moved), self);
  g_signal_group_connect_swapped(self->game_signals, "finished", G_CALLBACK(on_finished), self);
  refresh(self);
}

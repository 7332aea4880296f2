#include "ui/play/play-page-private.h"

#include <glib/gi18n.h>

#include "ui/compat/announce.h"

#define NOTICE_SECONDS 4

void
qd_play_page_hide_notice(QdPlayPage *self)
{
  g_clear_handle_id(&self->notice_source, g_source_remove);
  if (gtk_widget_is_focus(GTK_WIDGET(self->notice_button)))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  gtk_revealer_set_reveal_child(self->notice, FALSE);
  gtk_widget_set_can_target(GTK_WIDGET(self->notice), FALSE);
}

static gboolean
on_notice_expired(gpointer data)
{
  QdPlayPage *self = data;

  self->notice_source = 0;
  qd_play_page_hide_notice(self);
  return G_SOURCE_REMOVE;
}

void
qd_play_page_show_notice(QdPlayPage *self, const char *text, const char *button_label,
                         QdNoticeFunc accepted)
{
  g_clear_handle_id(&self->notice_source, g_source_remove);
  gtk_label_set_text(self->notice_label, text);
  gtk_widget_set_visible(GTK_WIDGET(self->notice_button), button_label != NULL);
  gtk_widget_set_can_target(GTK_WIDGET(self->notice), button_label != NULL);
  if (button_label) {
    gtk_button_set_label(self->notice_button, button_label);
    self->notice_accepted = accepted;
  } else {
    self->notice_source = g_timeout_add_seconds(NOTICE_SECONDS, on_notice_expired, self);
  }
  gtk_revealer_set_reveal_child(self->notice, TRUE);
}

static void
on_notice_accepted(QdPlayPage *self)
{
  /* The button can still be reached while it fades out. */
  if (gtk_revealer_get_reveal_child(self->notice))
    self->notice_accepted(self);
}

static void
show_move(QdPlayPage *self, QdMove move)
{
  const QdState *state = qd_game_get_state(self->game);
  g_autoptr(GArray) cells = qd_points_new();
  g_autofree char *description = state->level->rules->describe_move(state, move);
  /* Translators: %s is a move, such as “Green” or “Tile 4 up”. */
  g_autofree char *spoken = g_strdup_printf(_("Hint: %s"), description);

  state->level->rules->mark_move(state, move, cells);
  qd_board_set_marks(self->board, QD_MARK_HINT, cells);
  if (cells->len > 0)
    qd_board_set_cursor(self->board, g_array_index(cells, QdPoint, 0));
  qd_button_row_hint(self->button_row, move);
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
  qd_announce(GTK_WIDGET(self), spoken);
}

static void
go_back(QdPlayPage *self)
{
  qd_game_seek(self->game, self->way_back);
}

static void
offer_way_back(QdPlayPage *self, const QdHint *hint)
{
  int distance = qd_game_get_state(self->game)->n_moves - (int)hint->position;
  const char *text = hint->proved ? _("This position can no longer be won")
                                  : _("No win was found from this position");
  g_autofree char *label =
      g_strdup_printf(ngettext("Undo %d Move", "Undo %d Moves", distance), distance);

  self->way_back = hint->position;
  qd_play_page_show_notice(self, text, label, go_back);
  gtk_widget_grab_focus(GTK_WIDGET(self->notice_button));
  qd_announce(GTK_WIDGET(self), text);
}

static void
explain_impossible(QdPlayPage *self, const QdHint *hint)
{
  const char *text = hint->proved ? _("This level cannot be won within its move limit")
                                  : _("No way to win this level was found");

  if (hint->answer) {
    text = hint->answer->reason ? hint->answer->reason : _("This level cannot be won");
    qd_board_set_marks(self->board, QD_MARK_FAULT, hint->answer->witness);
  }
  qd_play_page_show_notice(self, text, _("Close"), qd_play_page_hide_notice);
  qd_announce(GTK_WIDGET(self), text);
}

static void
on_hint_found(QdPlayPage *self, const QdHint *hint)
{
  qd_solver_panel_end_preview(self->panel);
  if (hint->kind == QD_HINT_MOVE)
    show_move(self, hint->move);
  else if (hint->kind == QD_HINT_GO_BACK)
    offer_way_back(self, hint);
  else
    explain_impossible(self, hint);
}

static void
on_hinter_busy(QdPlayPage *self)
{
  gboolean busy = self->hinter && qd_hinter_get_busy(self->hinter);

  gtk_stack_set_visible_child_name(self->hint_icon, busy ? "busy" : "ready");
  gtk_spinner_set_spinning(self->hint_spinner, busy);
}

void
qd_play_page_reset_help(QdPlayPage *self)
{
  gtk_toggle_button_set_active(self->solver_toggle, FALSE);
  g_clear_object(&self->hinter);
  on_hinter_busy(self);
  if (!self->game)
    return;

  const QdRules *rules = qd_game_get_level(self->game)->rules;

  gtk_widget_set_visible(GTK_WIDGET(self->solver_toggle), rules->solve != NULL);
  self->hinter = qd_hinter_new(self->game);
  g_signal_connect_swapped(self->hinter, "found", G_CALLBACK(on_hint_found), self);
  g_signal_connect_swapped(self->hinter, "notify::busy", G_CALLBACK(on_hinter_busy), self);
}

static void
on_solver_toggled(QdPlayPage *self)
{
  gboolean open = gtk_toggle_button_get_active(self->solver_toggle);

  if (!open && gtk_widget_get_focus_child(GTK_WIDGET(self->panel)))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  /* Hidden at once, so that it cannot solve the next game while it slides away. */
  gtk_widget_set_visible(GTK_WIDGET(self->panel), open);
  qd_split_set_show_panel(self->split, open && !adw_bin_get_child(self->drawer));
  qd_play_page_update_footer(self);
}

/* On a narrow page the panel goes under the board: over it, it would hide its own preview. */
void
qd_play_page_place_panel(QdPlayPage *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));

  adw_bin_set_child(self->drawer, NULL);
  g_object_set(self->split, "panel", narrow ? NULL : self->panel, NULL);
  if (narrow)
    adw_bin_set_child(self->drawer, GTK_WIDGET(self->panel));
  on_solver_toggled(self);
}

static void
on_revealed(QdPlayPage *self)
{
  qd_game_mark_assisted(self->game);
}

static void
on_apply(QdPlayPage *self, const GArray *moves)
{
  qd_game_play(self->game, (const QdMove *)moves->data, moves->len);
}

static void
on_previewing_changed(QdPlayPage *self)
{
  gboolean previewing = qd_solver_panel_get_previewing(self->panel);

  if (gtk_widget_get_focus_child(self->preview_bar))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  gtk_stack_set_visible_child(self->heading,
                              previewing ? self->preview_bar : GTK_WIDGET(self->scoreboard));
  qd_button_row_show(self->button_row, self->game ? qd_game_get_state(self->game) : NULL);
  qd_play_page_hide_notice(self);
}

void
qd_play_page_bind_help(GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback(widget_class, on_solver_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_notice_accepted);
  gtk_widget_class_bind_template_callback(widget_class, on_revealed);
  gtk_widget_class_bind_template_callback(widget_class, on_apply);
  gtk_widget_class_bind_template_callback(widget_class, on_previewing_changed);
}

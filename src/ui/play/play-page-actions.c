#include "ui/play/play-page-private.h"

#include <glib/gi18n.h>

#include "formats/share-code.h"
#include "model/storage/chosen-file.h"
#include "ui/compat/choosers.h"
#include "ui/editor/editor-page.h"
#include "ui/help/how-to-play.h"
#include "ui/play/replay-page.h"
#include "ui/window.h"

#define SAVE_SUFFIX ".quadrille"

static QdGame *
game_of(GtkWidget *widget)
{
  return QD_PLAY_PAGE(widget)->game;
}

static void
press(GtkWidget *widget, const char *name, GVariant *number)
{
  qd_play_page_input(QD_PLAY_PAGE(widget),
                     &(QdInput){ QD_INPUT_NUMBER, .number = g_variant_get_int32(number) });
}

static void
undo(GtkWidget *widget, const char *name, GVariant *parameter)
{
  qd_game_undo(game_of(widget));
}

static void
redo(GtkWidget *widget, const char *name, GVariant *parameter)
{
  qd_game_redo(game_of(widget));
}

static void
restart(GtkWidget *widget, const char *name, GVariant *parameter)
{
  QdPlayPage *self = QD_PLAY_PAGE(widget);
  gboolean midway =
      qd_game_get_status(self->game) == QD_STATUS_PLAYING && qd_game_get_state(self->game)->n_moves;

  qd_play_page_reset_help(self);
  qd_board_clear_marks(self->board);
  qd_game_restart(self->game);
  qd_button_row_show(self->button_row, qd_game_get_state(self->game));
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
  if (midway)
    qd_play_page_show_notice(self, _("Restarted. Undo brings your game back."), NULL, NULL);
}

static void
hint(GtkWidget *widget, const char *name, GVariant *parameter)
{
  qd_hinter_request(QD_PLAY_PAGE(widget)->hinter);
}

static void
toggle_solver(GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkToggleButton *toggle = QD_PLAY_PAGE(widget)->solver_toggle;

  gtk_toggle_button_set_active(toggle, !gtk_toggle_button_get_active(toggle));
}

static void
dismiss(GtkWidget *widget, const char *name, GVariant *parameter)
{
  qd_solver_panel_end_preview(QD_PLAY_PAGE(widget)->panel);
  qd_play_page_hide_notice(QD_PLAY_PAGE(widget));
}

static void
emit_signal(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit_by_name(widget, name + strlen("play."));
}

static void
skip(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit_by_name(widget, "skip", g_str_equal(name, "play.next-level") ? 1 : -1);
}

static void
review(GtkWidget *widget, const char *name, GVariant *parameter)
{
  QdReplayPage *page = qd_replay_page_new_for_review(game_of(widget));

  g_object_bind_property(widget, "title", page, "subtitle", G_BINDING_SYNC_CREATE);
  g_object_bind_property(widget, "picture", page, "picture", G_BINDING_SYNC_CREATE);
  qd_push_page(widget, QD_PAGE(page));
}

static void
copy_result(GtkWidget *widget, const char *name, GVariant *parameter)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), QD_PLAY_PAGE(widget)->offer.share_text);
  qd_toast(widget, _("Result copied"));
}

static void
copy_code(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *code = qd_share_code_encode(qd_game_get_level(game_of(widget)));

  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), code);
  qd_toast(widget, _("Share code copied"));
}

static void
edit_copy(GtkWidget *widget, const char *name, GVariant *parameter)
{
  qd_edit_copy(widget, qd_game_get_level(game_of(widget)));
}

static void
how_to_play(GtkWidget *widget, const char *name, GVariant *parameter)
{
  qd_show_how_to_play(widget, qd_game_get_level(game_of(widget))->rules);
}

static void
on_saved(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) window = data;
  g_autoptr(GError) error = NULL;
  gboolean saved = qd_chosen_file_write_finish(result, &error);

  if (!gtk_widget_get_visible(window))
    return;
  if (saved)
    qd_toast(window, _("Game saved"));
  else
    qd_alert(window, _("Could Not Save the Game"), error->message);
}

static void
save_to_file(GtkWidget *widget, GFile *file, gpointer text)
{
  qd_chosen_file_write_async(file, text, on_saved, g_object_ref(qd_window_of(widget)));
}

static void
save_as(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr(QdSave) save = qd_game_to_save(game_of(widget));
  const QdLevel *level = qd_game_get_level(game_of(widget));
  char *text = qd_save_write(save);

  qd_choose_save_file(widget, _("Save Game"), level->title ? level->title : _(level->rules->name),
                      SAVE_SUFFIX, save_to_file, g_bytes_new_take(text, strlen(text)),
                      (GDestroyNotify)g_bytes_unref);
}

void
qd_play_page_update_actions(QdPlayPage *self)
{
  QdGame *game = self->busy ? NULL : self->game;
  const QdRules *rules = game ? qd_game_get_level(game)->rules : NULL;
  gboolean over = game && qd_game_get_status(game) != QD_STATUS_PLAYING;
  const struct {
    const char *name;
    gboolean enabled;
  } actions[] = {
    { "play.undo", game && qd_game_can_undo(game) },
    { "play.redo", game && qd_game_can_redo(game) },
    { "play.press", game && rules->get_buttons },
    { "play.restart", game && self->offer.can_retry },
    { "play.hint", game && self->hinter && qd_hinter_can_help(self->hinter) },
    { "play.solver", game && rules->solve },
    { "play.next", over && self->offer.next_label },
    { "play.new-game", !self->busy && self->offer.can_new },
    { "play.previous-level", !self->busy && self->has_previous },
    { "play.next-level", !self->busy && self->has_next },
    { "play.review", over },
    { "play.copy-result", over && self->offer.share_text },
    { "play.copy-code", game && rules->players->shares_levels },
    { "play.edit-copy", game && self->can_edit && rules->design },
    { "play.save-as", game != NULL },
    { "play.how-to-play", game != NULL },
  };
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  const char *focus_action =
      focus && GTK_IS_ACTIONABLE(focus) && gtk_widget_is_ancestor(focus, GTK_WIDGET(self))
          ? gtk_actionable_get_action_name(GTK_ACTIONABLE(focus))
          : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    /* A button that goes insensitive must not take the keyboard with it. */
    if (!actions[i].enabled && g_strcmp0(actions[i].name, focus_action) == 0)
      gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i].name, actions[i].enabled);
  }
  gtk_widget_set_sensitive(GTK_WIDGET(self->solver_toggle), game != NULL);
}

void
qd_play_page_install_actions(GtkWidgetClass *widget_class)
{
  static const struct {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    const char *keys;
    const char *parameter_type;
  } actions[] = {
    { "play.press", press, NULL, "i" },
    { "play.undo", undo, "<Control>z|u" },
    { "play.redo", redo, "<Control><Shift>z|<Control>y" },
    { "play.restart", restart, "<Control>r" },
    { "play.hint", hint, "<Control>h|h" },
    { "play.solver", toggle_solver, "F9" },
    { "play.dismiss", dismiss, "Escape" },
    { "play.next", emit_signal },
    { "play.new-game", emit_signal, "<Control>n" },
    { "play.previous-level", skip, "<Control>Page_Up" },
    { "play.next-level", skip, "<Control>Page_Down" },
    { "play.review", review },
    { "play.copy-result", copy_result },
    { "play.copy-code", copy_code, "<Control>c" },
    { "play.edit-copy", edit_copy, "<Control>e" },
    { "play.save-as", save_as, "<Control>s" },
    { "play.how-to-play", how_to_play, "F1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    gtk_widget_class_install_action(widget_class, actions[i].name, actions[i].parameter_type,
                                    actions[i].activate);
    if (!actions[i].keys)
      continue;

    g_autoptr(GtkShortcut) shortcut = gtk_shortcut_new(
        gtk_shortcut_trigger_parse_string(actions[i].keys), gtk_named_action_new(actions[i].name));

    gtk_widget_class_add_shortcut(widget_class, shortcut);
  }
  /* The board takes the digits itself while it has the focus. */
  for (int number = 1; number <= 10; number++)
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_0 + number % 10, 0, "play.press", "i",
                                        number);
}

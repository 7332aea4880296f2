#include <glib/gi18n.h>

#include "ui/editor/editor-page-private.h"
#include "ui/play/play-page.h"
#include "ui/window.h"

static void
on_finished(QdGame *game, QdEditorPage *self)
{
  const QdHistory *history = qd_game_get_history(game);
  g_autoptr(GArray) moves = g_array_copy((GArray *)qd_history_get_moves(history));
  QdPlayPage *page = g_object_get_data(G_OBJECT(game), "playtest-page");

  g_array_set_size(moves, qd_history_get_position(history));

  gboolean proves = qd_editor_offer_proof(self->editor, qd_game_get_level(game), moves);

  g_object_set(page, "result-note", proves ? _("This win is now the level’s proof") : NULL, NULL);
}

void
qd_editor_page_playtest(QdEditorPage *self)
{
  qd_canvas_cancel(self->canvas);

  QdLevelItem *item =
      qd_pack_get_item(qd_editor_get_pack(self->editor), qd_editor_get_position(self->editor));

  if (qd_level_item_get_problem(item)) {
    qd_toast(GTK_WIDGET(self), qd_level_item_get_problem(item));
    return;
  }

  g_autoptr(QdGame) game = qd_game_new(qd_level_item_get_level(item));

  if (qd_game_get_status(game) == QD_STATUS_WON) {
    qd_toast(GTK_WIDGET(self), _("This level is already solved"));
    return;
  }

  QdPlayPage *page = qd_play_page_new(game);
  GtkEventController *keys = gtk_shortcut_controller_new();

  g_object_set(page, "title", qd_level_item_get_title(item), "subtitle", C_("noun", "Playtest"),
               "can-edit", FALSE, "next-label", _("Back to the Editor"), NULL);
  g_object_set_data(G_OBJECT(game), "playtest-page", page);
  g_signal_connect_object(game, "finished", G_CALLBACK(on_finished), self, 0);
  g_signal_connect(page, "next", G_CALLBACK(qd_pop_page), NULL);

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F5, 0), gtk_named_action_new("win.back")));
  gtk_widget_add_controller(GTK_WIDGET(page), keys);
  qd_push_page(GTK_WIDGET(self), QD_PAGE(page));
}

#include "ui/pages/play/picture-controls.h"

#include "ui/common/bind.h"
#include "ui/common/settings.h"
#include "ui/painters/level-picture.h"

static void
update(GtkWidget *buttons)
{
  GtkWidget *page = gtk_widget_get_ancestor(buttons, QD_TYPE_PLAY_PAGE);
  QdSession *session = page ? qd_play_page_get_session(QD_PLAY_PAGE(page)) : NULL;

  if (!session || !qd_session_get_game(session))
    return;

  gboolean has_picture =
      qd_session_get_offer(session)->picture ||
      qd_level_picture_exists(qd_game_get_level(qd_session_get_game(session))->picture);

  gtk_widget_set_visible(buttons, has_picture);
  gtk_widget_insert_action_group(
      page, "picture", has_picture ? g_object_get_data(G_OBJECT(buttons), "qd-actions") : NULL);
}

void
qd_picture_controls_attach(QdPlayPage *page, GtkWidget *buttons)
{
  QdBoard *board = qd_stage_get_board(qd_play_page_get_stage(page));
  GSimpleActionGroup *group = g_simple_action_group_new();
  g_autoptr(GPropertyAction) numbers = g_property_action_new("numbers", board, "show-numbers");
  g_autoptr(GPropertyAction) peek = g_property_action_new("peek", board, "peeking");

  g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(numbers));
  g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(peek));
  g_object_set_data_full(G_OBJECT(buttons), "qd-actions", group, g_object_unref);
  g_settings_bind(qd_settings(), "picture-numbers", board, "show-numbers", G_SETTINGS_BIND_DEFAULT);
  qd_follow(qd_play_page_get_session(page), "game", buttons, G_CALLBACK(update));
}

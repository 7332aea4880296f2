#include "ui/app/scores-routes.h"

#include "games/daily.h"
#include "games/registry.h"
#include "ui/common/requests.h"
#include "ui/pages/editor/editor-page.h"
#include "ui/pages/play/play-page.h"
#include "ui/pages/play/replay-page.h"
#include "ui/pages/scores/scores-page.h"

static void
on_game_loaded(QdPage *page, const QdSave *save, const QdTableEntry *entry, QdTable *table)
{
  GtkWidget *window = qd_main_window_of(GTK_WIDGET(page));

  if (!window || qd_navigation_get_top(qd_window_get_navigation(QD_WINDOW(window))) != page)
    return;

  g_autofree char *result = qd_table_describe_result(table, entry);
  QdPage *replay = QD_PAGE(qd_replay_page_new(save));

  qd_page_set_title(replay, entry->name);
  qd_page_set_subtitle(replay, result);
  qd_window_push(QD_WINDOW(window), replay);
}

/* Takes @table. */
static void
show_table(QdWindow *window, QdTable *table)
{
  QdPage *page = qd_scores_page_new(table);

  g_signal_connect_object(table, "game-loaded", G_CALLBACK(on_game_loaded), page,
                          G_CONNECT_SWAPPED);
  qd_window_push(window, page);
  g_object_unref(table);
}

static void
show_draft_scores(QdWindow *window, QdOnline *online, QdEditor *editor)
{
  QdLevelItem *item = qd_pack_get_item(qd_editor_get_pack(editor), qd_editor_get_position(editor));

  if (item && qd_level_item_get_problem(item))
    qd_window_toast(window, qd_level_item_get_problem(item));
  else if (item)
    show_table(window, qd_table_new_for_level(online, qd_level_item_get_level(item)));
}

void
qd_show_level_scores(QdWindow *window, GVariant *unused)
{
  QdOnline *online = qd_lobby_get_online(qd_window_get_lobby(window));
  QdPage *top = qd_navigation_get_top(qd_window_get_navigation(window));

  if (QD_IS_PLAY_PAGE(top))
    show_table(window, qd_table_new_for_game(online, qd_session_get_game(qd_play_page_get_session(
                                                         QD_PLAY_PAGE(top)))));
  else if (QD_IS_EDITOR_PAGE(top))
    show_draft_scores(window, online, qd_editor_page_get_editor(QD_EDITOR_PAGE(top)));
}

void
qd_show_game_scores(QdWindow *window, GVariant *game_and_date)
{
  QdOnline *online = qd_lobby_get_online(qd_window_get_lobby(window));
  const char *game = NULL, *date = NULL;
  GDate day;

  g_variant_get(game_and_date, "(&s&s)", &game, &date);
  if (QD_IS_SCORES_PAGE(qd_navigation_get_top(qd_window_get_navigation(window))))
    return;
  show_table(window, qd_daily_parse_date(date, &day)
                         ? qd_table_new_for_daily(online, qd_games_find(game), &day)
                         : qd_table_new_for_endless(online, qd_games_find(game)));
}

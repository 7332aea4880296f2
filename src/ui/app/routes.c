#include "ui/app/routes.h"

#include <glib/gi18n.h>

#include "games/registry.h"
#include "model/editor/copies.h"
#include "model/modes/modes.h"
#include "ui/app/enter.h"
#include "ui/app/last-edit.h"
#include "ui/app/open.h"
#include "ui/app/scores-routes.h"
#include "ui/app/window.h"
#include "ui/common/intake.h"
#include "ui/compat/dialogs.h"
#include "ui/pages/editor/dialogs.h"
#include "ui/pages/editor/editor-page.h"
#include "ui/pages/help/how-to-play.h"
#include "ui/pages/home/daily-page.h"
#include "ui/pages/home/game-page.h"
#include "ui/pages/home/home-page.h"
#include "ui/pages/library/library-page.h"
#include "ui/pages/library/pack-page.h"
#include "ui/pages/play/play-page.h"
#include "ui/pages/play/replay-page.h"
#include "ui/pages/play/set-up-dialog.h"
#include "ui/pages/records/records-page.h"

typedef void (*Route)(QdWindow *window, GVariant *parameter);

typedef struct {
  QdPage *origin; /* weak */
  GVariant *parameter;
} Watching;

static GtkWidget *
top_page(QdWindow *window)
{
  return GTK_WIDGET(qd_navigation_get_top(qd_window_get_navigation(window)));
}

/* The parameter itself, or its member at @index. */
static const char *
text_at(GVariant *parameter, gsize index)
{
  const char *text = NULL;

  if (g_variant_is_container(parameter))
    g_variant_get_child(parameter, index, "&s", &text);
  else
    g_variant_get(parameter, "&s", &text);
  return text;
}

static guint
position_in(GVariant *parameter)
{
  guint position = 0;

  g_variant_get_child(parameter, 1, "u", &position);
  return position;
}

/* NULL if it has gone since it was shown. */
static QdPack *
pack_in(QdWindow *window, GVariant *parameter)
{
  return qd_library_find(qd_store_get_library(qd_window_get_store(window)), text_at(parameter, 0));
}

static void
toast(QdWindow *window, GVariant *text)
{
  qd_window_toast(window, text_at(text, 0));
}

static void
go_back(QdWindow *window, GVariant *unused)
{
  qd_navigation_pop(qd_window_get_navigation(window));
}

static void
open_file(QdWindow *window, GVariant *unused)
{
  qd_open_choose(window);
}

static void
enter_board(QdWindow *window, GVariant *unused)
{
  qd_enter_board(window, NULL);
}

static void
paste(QdWindow *window, GVariant *unused)
{
  qd_intake_paste(GTK_WIDGET(window));
}

static void
show_game(QdWindow *window, GVariant *game)
{
  qd_window_push(window,
                 qd_game_page_new(qd_window_get_lobby(window), qd_games_find(text_at(game, 0))));
}

static void
show_calendar(QdWindow *window, GVariant *unused)
{
  qd_window_push(window, qd_daily_page_new(qd_window_get_lobby(window)));
}

static void
show_library(QdWindow *window, GVariant *unused)
{
  qd_window_push(window, qd_library_page_new(qd_window_get_store(window)));
}

static void
show_pack(QdWindow *window, GVariant *id)
{
  QdPack *pack = pack_in(window, id);

  if (pack)
    qd_window_push(window, qd_pack_page_new(qd_window_get_store(window), pack));
}

static void
show_records(QdWindow *window, GVariant *unused)
{
  qd_window_push(window, qd_records_page_new(qd_window_get_lobby(window)));
}

static void
show_help(QdWindow *window, GVariant *id)
{
  const QdRules *rules = qd_games_find(text_at(id, 0));
  GtkWidget *page = top_page(window);
  QdGame *game = QD_IS_PLAY_PAGE(page)
                     ? qd_session_get_game(qd_play_page_get_session(QD_PLAY_PAGE(page)))
                     : NULL;
  const QdLevel *level = game ? qd_game_get_level(game) : NULL;

  qd_show_how_to_play(page, rules, level && level->rules == rules ? level : NULL);
}

static void
start(QdWindow *window, GVariant *mode_and_game)
{
  const QdMode *mode = qd_modes_find(text_at(mode_and_game, 0));
  const QdRules *rules = qd_games_find(text_at(mode_and_game, 1));

  if (mode->needs_set_up)
    qd_ask_set_up(top_page(window), qd_window_get_lobby(window), mode, rules);
  else
    qd_lobby_start(qd_window_get_lobby(window), mode, rules, NULL);
}

static void
play_daily(QdWindow *window, GVariant *game_and_date)
{
  const char *date = text_at(game_and_date, 1);

  qd_lobby_start(qd_window_get_lobby(window), qd_modes_find(QD_RECORD_DAILY),
                 qd_games_find(text_at(game_and_date, 0)), *date ? date : NULL);
}

static void
play_level(QdWindow *window, GVariant *place)
{
  QdPack *pack = pack_in(window, place);
  QdLevelItem *item = pack ? qd_pack_get_item(pack, position_in(place)) : NULL;

  if (!item)
    return;

  QdAccess access = qd_play_pack_level(qd_window_get_lobby(window), pack, position_in(place));

  if (access == QD_ACCESS_LOCKED)
    qd_window_toast(window, _("Win the level before it to unlock this one"));
  else if (access == QD_ACCESS_DRAFT)
    qd_alert(top_page(window), _("This Level Cannot Be Played Yet"),
             qd_level_item_get_problem(item));
}

static void
resume(QdWindow *window, GVariant *slot)
{
  qd_lobby_resume(qd_window_get_lobby(window), text_at(slot, 0));
}

static void
remove_game(QdWindow *window, GVariant *slot)
{
  qd_lobby_remove(qd_window_get_lobby(window), text_at(slot, 0));
}

static void
review(QdWindow *window, GVariant *unused)
{
  QdPlayPage *play = QD_PLAY_PAGE(top_page(window));
  QdReplayPage *page =
      qd_replay_page_new_for_review(qd_session_get_game(qd_play_page_get_session(play)));

  g_object_bind_property(play, "title", page, "subtitle", G_BINDING_SYNC_CREATE);
  g_object_bind_property(qd_stage_get_board(qd_play_page_get_stage(play)), "picture", page,
                         "picture", G_BINDING_SYNC_CREATE);
  qd_window_push(window, QD_PAGE(page));
}

static void
on_replay_loaded(GObject *records, GAsyncResult *result, gpointer data)
{
  g_autofree Watching *watching = data;
  g_autoptr(GVariant) parameter = watching->parameter;
  g_autoptr(GError) error = NULL;
  g_autoptr(QdSave) save = qd_records_load_finish(QD_RECORDS(records), result, &error);
  GtkWidget *origin = (GtkWidget *)watching->origin;
  GtkRoot *window = origin ? gtk_widget_get_root(origin) : NULL;

  g_clear_weak_pointer(&watching->origin);
  if (!window || top_page(QD_WINDOW(window)) != origin)
    return;
  if (!save) {
    qd_alert(origin, _("Cannot Show This Game"), error->message);
    return;
  }

  QdPage *page = QD_PAGE(qd_replay_page_new(save));

  qd_page_set_title(page, text_at(parameter, 1));
  qd_page_set_subtitle(page, text_at(parameter, 2));
  qd_window_push(QD_WINDOW(window), page);
}

static void
watch(QdWindow *window, GVariant *record_and_titles)
{
  QdRecords *records = qd_store_get_records(qd_window_get_store(window));
  const QdRecord *record = qd_records_find(records, text_at(record_and_titles, 0));

  if (!record)
    return;

  Watching *watching = g_new0(Watching, 1);

  g_set_weak_pointer(&watching->origin, QD_PAGE(top_page(window)));
  watching->parameter = g_variant_ref(record_and_titles);
  qd_records_load_async(records, record, NULL, on_replay_loaded, watching);
}

static void
new_pack(QdWindow *window, GVariant *unused)
{
  qd_last_edit_push(window, qd_editor_page_new_for_new_pack(qd_window_get_store(window)));
}

static void
edit_pack(QdWindow *window, GVariant *place)
{
  QdPack *pack = pack_in(window, place);

  if (pack)
    qd_last_edit_push(window,
                      qd_editor_page_new(qd_window_get_store(window), pack, position_in(place)));
}

static void
edit_copy(QdWindow *window, GVariant *unused)
{
  QdStore *store = qd_window_get_store(window);
  QdGame *game = qd_session_get_game(qd_play_page_get_session(QD_PLAY_PAGE(top_page(window))));
  QdPack *pack = qd_copies_add(qd_store_get_library(store), qd_game_get_level(game));

  if (pack)
    qd_last_edit_push(window, qd_editor_page_new(store, pack, qd_pack_get_n_levels(pack) - 1));
  else
    qd_window_toast(window, _("The pack has no room for more levels."));
}

static void
export_pack(QdWindow *window, GVariant *id)
{
  QdPack *pack = pack_in(window, id);

  if (!pack)
    return;

  g_autoptr(QdEditor) editor = qd_editor_new(pack, 0);
  g_autoptr(QdPackCheck) check = qd_pack_check_new(editor);

  qd_export_dialog_present(top_page(window), check);
}

static void
playtest(QdWindow *window, GVariant *unused)
{
  static const QdKey keys[] = { { NULL, "F5", "win.back" } };
  const char *reason = NULL;
  g_autoptr(QdSession) session =
      qd_playtest_new(qd_editor_page_get_editor(QD_EDITOR_PAGE(top_page(window))), &reason);

  if (session)
    qd_keys_attach(GTK_WIDGET(qd_window_play(window, session)),
                   &(QdKeyTable)QD_KEY_TABLE(NULL, keys));
  else
    qd_window_toast(window, reason);
}

static const struct {
  const char *name;
  const char *parameter_type;
  Route follow;
  /* A page that is sliding away can still be clicked, so some routes name the one that may ask. */
  GType (*from)(void);
} routes[] = {
  { "win.toast", "s", toast },
  { "win.back", NULL, go_back },
  { "win.open", NULL, open_file },
  { "win.enter-board", NULL, enter_board },
  { "win.paste", NULL, paste },
  { "win.show-game", "s", show_game, qd_home_page_get_type },
  { "win.show-calendar", NULL, show_calendar, qd_home_page_get_type },
  { "win.show-library", NULL, show_library, qd_home_page_get_type },
  { "win.show-records", NULL, show_records, qd_home_page_get_type },
  { "win.show-pack", "s", show_pack, qd_library_page_get_type },
  { "win.how-to-play", "s", show_help },
  { "win.start", "(ss)", start },
  { "win.play-daily", "(ss)", play_daily },
  { "win.play-level", "(su)", play_level },
  { "win.resume", "s", resume },
  { "win.remove-game", "s", remove_game },
  { "win.review", NULL, review, qd_play_page_get_type },
  { "win.watch", "(sss)", watch },
  { "win.level-scores", NULL, qd_show_level_scores },
  { "win.game-scores", "(ss)", qd_show_game_scores },
  { "win.new-pack", NULL, new_pack },
  { "win.edit-pack", "(su)", edit_pack },
  { "win.edit-copy", NULL, edit_copy, qd_play_page_get_type },
  { "win.export-pack", "s", export_pack },
  { "win.playtest", NULL, playtest, qd_editor_page_get_type },
};

static void
activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
  QdWindow *window = QD_WINDOW(widget);
  /* The button that holds the parameter may not outlive its action. */
  g_autoptr(GVariant) held = parameter ? g_variant_ref(parameter) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(routes); i++) {
    if (g_str_equal(routes[i].name, name) &&
        (!routes[i].from || G_TYPE_CHECK_INSTANCE_TYPE(top_page(window), routes[i].from()))) {
      routes[i].follow(window, held);
      return;
    }
  }
}

void
qd_routes_install(GtkWidgetClass *window_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS(routes); i++)
    gtk_widget_class_install_action(window_class, routes[i].name, routes[i].parameter_type,
                                    activate);
}

#include "ui/pages/play/play-actions.h"

#include <glib/gi18n.h>

#include "model/modes/mode.h"
#include "ui/common/bind.h"
#include "ui/common/requests.h"
#include "ui/pages/play/sharing.h"

static const QdKey keys[] = {
  /* The board takes the digits itself while it has the focus. */
  { N_("Choose a Colour"), QD_DIGIT_KEYS, "play.press" },
  { N_("Undo"), "<Control>z|u", "play.undo" },
  { N_("Redo"), "<Control><Shift>z|<Control>y", "play.redo" },
  { N_("Restart"), "<Control>r", "play.restart" },
  { N_("Hint"), "h|<Control>h", "play.hint" },
  { N_("Peek at the Picture"), "p", "picture.peek" },
  { N_("Numbers on the Picture"), "n", "picture.numbers" },
  { N_("Solver"), "F9", "play.solver" },
  { N_("Back to Game"), "Escape", "play.dismiss" },
  { N_("New Game"), "<Control>n", "play.new-game" },
  { N_("Previous Level"), "<Control>Page_Up", "play.previous-level" },
  { N_("Next Level"), "<Control>Page_Down", "play.next-level" },
  { N_("Copy Share Code"), "<Control>c", "play.copy-code" },
  { N_("Edit a Copy"), "<Control>e", "play.edit-copy" },
  { N_("Save Game As…"), "<Control>s", "play.save-as" },
  { N_("How to Play"), "F1", "play.how-to-play" },
};

const QdKeyTable qd_play_keys = QD_KEY_TABLE(N_("Playing"), keys);

static const QdRules *
rules_of(QdPlayPage *page)
{
  return qd_game_get_level(qd_session_get_game(qd_play_page_get_session(page)))->rules;
}

static void
press(QdSession *session, GVariant *number)
{
  if (qd_session_is_ready(session) &&
      qd_game_get_level(qd_session_get_game(session))->rules->get_buttons)
    qd_session_input(session, &(QdInput){ QD_INPUT_NUMBER, .number = g_variant_get_int32(number) });
}

static void
toggle_solver(QdSession *session)
{
  QdSolver *solver = qd_session_get_solver(session);

  qd_solver_set_active(solver, !qd_solver_get_active(solver));
}

static void
go_on(QdPlayPage *page)
{
  qd_play_page_measure_room(page);
  qd_session_go_on(qd_play_page_get_session(page));
}

static void
start_anew(QdPlayPage *page)
{
  qd_play_page_measure_room(page);
  qd_request(GTK_WIDGET(page), "win.start", "(ss)",
             qd_session_get_mode(qd_play_page_get_session(page))->id, rules_of(page)->id);
}

static void
dismiss(QdPlayPage *page)
{
  qd_stage_dismiss(qd_play_page_get_stage(page));
}

static void
review(GtkWidget *page)
{
  qd_request(page, "win.review", NULL);
}

static void
show_scores(GtkWidget *page)
{
  qd_request(page, "win.level-scores", NULL);
}

static void
edit_copy(GtkWidget *page)
{
  qd_request(page, "win.edit-copy", NULL);
}

static void
how_to_play(QdPlayPage *page)
{
  qd_request(GTK_WIDGET(page), "win.how-to-play", "s", rules_of(page)->id);
}

/* A button that goes insensitive must not take the keyboard with it. */
static void
on_enabled_changed(QdPlayPage *page, const char *name, gboolean enabled)
{
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(page));
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  g_autofree char *action = g_strconcat("play.", name, NULL);

  if (!enabled && GTK_IS_ACTIONABLE(focus) && gtk_widget_is_ancestor(focus, GTK_WIDGET(page)) &&
      g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(focus)), action) == 0)
    gtk_widget_grab_focus(GTK_WIDGET(qd_stage_get_board(qd_play_page_get_stage(page))));
}

void
qd_play_actions_attach(QdPlayPage *page)
{
  static const QdCommand on_session[] = {
    { "undo", G_CALLBACK(qd_session_undo), "can-undo" },
    { "redo", G_CALLBACK(qd_session_redo), "can-redo" },
    { "restart", G_CALLBACK(qd_session_restart), "can-restart" },
    { "hint", G_CALLBACK(qd_session_hint), "can-hint" },
    { "solver", G_CALLBACK(toggle_solver), "can-solve" },
    { "previous-level", G_CALLBACK(qd_session_previous), "has-previous" },
    { "next-level", G_CALLBACK(qd_session_next), "has-next" },
  };
  static const QdCommand on_page[] = {
    { "next", G_CALLBACK(go_on), "can-go-on" },
    { "new-game", G_CALLBACK(start_anew), "can-start-anew" },
    { "dismiss", G_CALLBACK(dismiss) },
    { "review", G_CALLBACK(review), "over" },
    { "scores", G_CALLBACK(show_scores), "has-table" },
    { "edit-copy", G_CALLBACK(edit_copy), "can-edit" },
    { "how-to-play", G_CALLBACK(how_to_play), "ready" },
  };
  QdSession *session = qd_play_page_get_session(page);
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  g_autoptr(GSimpleAction) number = g_simple_action_new("press", G_VARIANT_TYPE_INT32);

  g_signal_connect_object(number, "activate", G_CALLBACK(press), session, G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(number));
  qd_commands_add(group, session, session, on_session, G_N_ELEMENTS(on_session));
  qd_commands_add(group, session, page, on_page, G_N_ELEMENTS(on_page));
  qd_sharing_add_actions(group, page);
  /* Before GTK's own handler. */
  g_signal_connect_object(group, "action-enabled-changed", G_CALLBACK(on_enabled_changed), page,
                          G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group(GTK_WIDGET(page), "play", G_ACTION_GROUP(group));
  qd_keys_attach(GTK_WIDGET(page), &qd_play_keys);
}

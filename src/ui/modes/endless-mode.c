/* An endless run: each win starts a larger round, and a loss ends the run. */
#include <glib/gi18n.h>

#include "ui/modes/launch.h"
#include "ui/modes/session.h"
#include "ui/window.h"

/* About what the header, the counters and the buttons take, before there is a layout to ask. */
#define CHROME_HEIGHT 190

static int
parse_round(const char *text)
{
  return text ? (int)CLAMP(g_ascii_strtoll(text, NULL, 10), 1, G_MAXINT - 1) : 1;
}

static int
round_of(QdGame *game)
{
  return parse_round(qd_game_get_context(game, "round"));
}

static char *
slot_for(const QdRules *rules)
{
  return g_strconcat(rules->id, "-endless", NULL);
}

static void
start_round(QdSession *session, const QdRules *rules, int round, gboolean practice)
{
  QdPlayPage *page = qd_session_get_page(session);
  GtkWidget *window = GTK_WIDGET(qd_window_of(GTK_WIDGET(page)));
  g_autofree char *slot = slot_for(rules);
  g_autofree char *number = g_strdup_printf("%d", round);
  QdOrder order = { qd_recipe_default(rules, g_random_int()),
                    round,
                    { "round", number, practice ? "practice" : NULL, "yes" } };

  if (!qd_play_page_get_board_size(page, &order.recipe.width, &order.recipe.height)) {
    order.recipe.width = MAX(gtk_widget_get_width(window), 1);
    order.recipe.height = MAX(gtk_widget_get_height(window) - CHROME_HEIGHT, 1);
  }
  qd_session_order(session, slot, &order);
}

static char *
describe(const QdSave *save)
{
  return g_strdup_printf(_("Endless · Round %d"),
                         parse_round(g_hash_table_lookup(save->context, "round")));
}

static void
explain_loss(QdPlayPage *page, QdGame *game)
{
  int rounds = round_of(game) - 1;
  g_autofree char *note = g_strdup_printf(
      ngettext("The run is over: %d round won", "The run is over: %d rounds won", rounds), rounds);

  g_object_set(page, "result-note", note, NULL);
}

static void
present(QdSession *session, QdPlayPage *page, QdGame *game)
{
  g_autofree char *title = g_strdup_printf(_("Round %d"), round_of(game));

  g_object_set(page, "title", title, "subtitle", _("Endless"), "next-label", _("_Next Round"),
               "can-retry", FALSE, "can-new", TRUE, NULL);
  if (qd_game_get_status(game) == QD_STATUS_LOST)
    explain_loss(page, game);
}

/* Undo is always there, but a run that was lost, or helped along, is no longer a record. */
static void
finished(QdSession *session, QdPlayPage *page, QdGame *game)
{
  gboolean counts = !qd_game_get_context(game, "practice");
  gboolean best = counts && qd_session_record(session, &(QdOccasion){ QD_RECORD_ENDLESS,
                                                                      .round = round_of(game) });

  if (qd_game_get_status(game) == QD_STATUS_LOST || qd_game_get_assisted(game))
    qd_game_set_context(game, "practice", "yes");
  if (qd_game_get_status(game) == QD_STATUS_LOST)
    explain_loss(page, game);
  else
    g_object_set(page, "result-note",
                 best     ? _("Your longest run")
                 : counts ? NULL
                          : _("This run no longer counts for your record"),
                 NULL);
}

static void
next(QdSession *session, QdGame *game)
{
  start_round(session, qd_game_get_level(game)->rules, round_of(game) + 1,
              qd_game_get_context(game, "practice") != NULL);
}

static void
new_game(QdSession *session, QdGame *game)
{
  start_round(session, qd_game_get_level(game)->rules, 1, FALSE);
}

const QdMode qd_endless_mode = {
  .id = "endless",
  .describe = describe,
  .goes_on_after_win = TRUE,
  .present = present,
  .finished = finished,
  .next = next,
  .new_game = new_game,
};

void
qd_play_endless(GtkWidget *widget, const QdRules *rules)
{
  g_autofree char *slot = slot_for(rules);
  const QdSave *save = qd_store_get_save(qd_store_get_default(), slot);
  QdSession *session = qd_session_push(widget, &qd_endless_mode);

  if (save && qd_state_status(qd_history_get_state(save->history)) != QD_STATUS_LOST)
    qd_session_resume(session, slot);
  else
    start_round(session, rules, 1, FALSE);
}

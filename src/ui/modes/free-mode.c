/* Playing generated boards of the player's choice, alone or as a duel. */
#include <glib/gi18n.h>

#include "ui/modes/launch.h"
#include "ui/modes/own-picture.h"
#include "ui/modes/session.h"
#include "ui/modes/set-up-dialog.h"
#include "ui/modes/set-up.h"
#include "ui/painters/pictures.h"
#include "ui/window.h"

static char *
slot_for(const QdRules *rules)
{
  return g_strconcat(rules->id, "-free", NULL);
}

static const char *
picture_name(int index)
{
  const QdChoice *picture = qd_pictures_list();

  if (index == 0)
    return NULL;
  while (--index > 0 && picture->key)
    picture++;
  return picture->key ? picture->key : QD_OWN_PICTURE;
}

static void
deal(QdSession *session, const QdRules *rules)
{
  g_autofree char *slot = slot_for(rules);
  QdSetUp set_up = qd_set_up_load(rules);
  const char *picture = picture_name(set_up.picture);

  qd_session_order(session, slot,
                   &(QdOrder){ set_up.recipe, .context = { picture ? "picture" : NULL, picture },
                               .opponent = set_up.opponent });
}

static char *
describe_board(const QdLevel *level)
{
  /* Translators: a board's width and height. */
  return g_strdup_printf(_("Free Play · %d×%d"), level->width, level->height);
}

static char *
describe(const QdSave *save)
{
  return describe_board(qd_history_get_level(save->history));
}

static void
on_picture_loaded(GObject *page, GAsyncResult *result, gpointer unused)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkTexture) texture = qd_own_picture_load_finish(result, &error);

  if (!gtk_widget_get_root(GTK_WIDGET(page)))
    return;
  g_object_set(page, "picture", texture, NULL);
  if (error)
    qd_toast(GTK_WIDGET(page), error->message);
}

static void
show_picture(QdPlayPage *page, const char *name)
{
  g_autoptr(GdkTexture) texture = name ? qd_picture_render(name, QD_PICTURE_SIZE) : NULL;

  if (g_strcmp0(name, QD_OWN_PICTURE) == 0)
    qd_own_picture_load_async(page, NULL, on_picture_loaded);
  else
    g_object_set(page, "picture", texture, NULL);
}

static gboolean
is_duel(QdGame *game)
{
  return qd_game_get_level(game)->rules->players->count > 1;
}

static void
present(QdSession *session, QdPlayPage *page, QdGame *game)
{
  const QdLevel *level = qd_game_get_level(game);
  g_autofree char *subtitle =
      is_duel(game) ? g_strdup(_(qd_opponent_option.choices[qd_game_get_opponent(game)].label))
                    : describe_board(level);

  g_object_set(page, "title", _(level->rules->name), "subtitle", subtitle, "next-label",
               _("_Next Board"), "can-new", TRUE, NULL);
  show_picture(page, qd_game_get_context(game, "picture"));
}

static void
finished(QdSession *session, QdPlayPage *page, QdGame *game)
{
  QdOccasion occasion = { is_duel(game) ? QD_RECORD_DUEL : QD_RECORD_FREE,
                          .opponent = qd_game_get_opponent(game) };
  gboolean best = qd_session_record(session, &occasion) && !is_duel(game);

  g_object_set(page, "result-note", best ? _("Your best at this size") : NULL, NULL);
}

static void
next(QdSession *session, QdGame *game)
{
  deal(session, qd_game_get_level(game)->rules);
}

static void
deal_on_page(GtkWidget *page, const QdRules *rules)
{
  deal(qd_session_of(QD_PLAY_PAGE(page)), rules);
}

static void
new_game(QdSession *session, QdGame *game)
{
  qd_ask_set_up(GTK_WIDGET(qd_session_get_page(session)), qd_game_get_level(game)->rules,
                deal_on_page);
}

const QdMode qd_free_mode = {
  .id = "free",
  .describe = describe,
  .present = present,
  .finished = finished,
  .next = next,
  .new_game = new_game,
};

static void
deal_on_new_page(GtkWidget *widget, const QdRules *rules)
{
  deal(qd_session_push(widget, &qd_free_mode), rules);
}

void
qd_play_free(GtkWidget *widget, const QdRules *rules)
{
  qd_ask_set_up(widget, rules, deal_on_new_page);
}

#include "ui/pages/play/sharing.h"

#include <glib/gi18n.h>

#include "model/storage/chosen-file.h"
#include "ui/common/bind.h"
#include "ui/common/copy-code.h"
#include "ui/common/requests.h"
#include "ui/compat/choosers.h"

#define SAVE_SUFFIX ".quadrille"

static QdSession *
session_of(GtkWidget *page)
{
  return qd_play_page_get_session(QD_PLAY_PAGE(page));
}

static void
copy_result(GtkWidget *page)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(page),
                         qd_session_get_offer(session_of(page))->share_text);
  qd_toast(page, _("Result copied"));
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
save_to_file(GtkWidget *page, GFile *file, gpointer text)
{
  qd_chosen_file_write_async(file, text, on_saved, g_object_ref(qd_main_window_of(page)));
}

static void
save_as(GtkWidget *page)
{
  QdGame *game = qd_session_get_game(session_of(page));
  g_autoptr(QdSave) save = qd_game_to_save(game);
  const QdLevel *level = qd_game_get_level(game);
  char *text = qd_save_write(save);

  qd_choose_save_file(page, _("Save Game"), level->title ? level->title : _(level->rules->name),
                      SAVE_SUFFIX, save_to_file, g_bytes_new_take(text, strlen(text)),
                      (GDestroyNotify)g_bytes_unref);
}

static void
accept_file(GtkWidget *page, gpointer unused)
{
  save_as(page);
}

static void
copy_code(GtkWidget *page)
{
  const QdLevel *level = qd_game_get_level(qd_session_get_game(session_of(page)));

  if (qd_copy_code(page, level, accept_file))
    qd_toast(page, _("Share code copied"));
}

void
qd_sharing_add_actions(GSimpleActionGroup *group, QdPlayPage *page)
{
  static const QdCommand commands[] = {
    { "copy-result", G_CALLBACK(copy_result), "can-share-result" },
    { "copy-code", G_CALLBACK(copy_code), "can-share-level" },
    { "save-as", G_CALLBACK(save_as), "ready" },
  };

  qd_commands_add(group, qd_play_page_get_session(page), page, commands, G_N_ELEMENTS(commands));
}

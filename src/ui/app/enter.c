#include "ui/app/enter.h"

#include <glib/gi18n.h>

#include "model/editor/copies.h"
#include "model/modes/modes.h"
#include "ui/app/last-edit.h"
#include "ui/app/open.h"
#include "ui/board/entry-dialog.h"
#include "ui/pages/editor/editor-page.h"
#include "ui/pages/play/play-page.h"

static void
solve(QdWindow *window, const QdImport *import)
{
  if (import->save)
    qd_play_save(qd_window_get_lobby(window), import->save);
  else
    qd_play_level(qd_window_get_lobby(window), import->pack->levels->pdata[0]);

  QdPlayPage *page = QD_PLAY_PAGE(qd_navigation_get_top(qd_window_get_navigation(window)));

  qd_solver_set_active(qd_session_get_solver(qd_play_page_get_session(page)), TRUE);
}

static void
edit(QdWindow *window, const QdLevel *level)
{
  QdStore *store = qd_window_get_store(window);
  QdPack *pack = qd_copies_add(qd_store_get_library(store), level);

  if (pack)
    qd_last_edit_push(window, qd_editor_page_new(store, pack, qd_pack_get_n_levels(pack) - 1));
  else
    qd_window_toast(window, _("The pack has no room for more levels."));
}

static void
on_entered(GtkWidget *parent, QdArrival *taken, QdEntryVerb verb)
{
  QdWindow *window = QD_WINDOW(parent);
  g_autoptr(QdArrival) arrival = taken;

  if (verb == QD_ENTRY_OPEN) {
    qd_open_arrival(window, g_steal_pointer(&arrival));
    return;
  }
  /* Whatever was open is saved, and must not stay open twice. */
  qd_navigation_pop_all(qd_window_get_navigation(window));
  if (verb == QD_ENTRY_SOLVE)
    solve(window, arrival->import);
  else
    edit(window, arrival->import->pack->levels->pdata[0]);
}

void
qd_enter_board(QdWindow *window, const QdArrival *from)
{
  qd_entry_dialog_present(GTK_WIDGET(window), from, FALSE, on_entered);
}

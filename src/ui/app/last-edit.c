#include "ui/app/last-edit.h"

#include "ui/common/settings.h"
#include "ui/pages/editor/editor-page.h"

#define KEY "open-draft"

static void
store_place(const char *pack_id, const char *level_id)
{
  g_autoptr(GVariant) stored = g_settings_get_value(qd_settings(), KEY);
  g_autoptr(GVariant) place = g_variant_ref_sink(g_variant_new("(ss)", pack_id, level_id));

  if (!g_variant_equal(stored, place))
    g_settings_set_value(qd_settings(), KEY, place);
}

static void
forget(void)
{
  store_place("", "");
}

static void
remember(QdEditorPage *page)
{
  QdEditor *editor = qd_editor_page_get_editor(page);
  const QdLevel *level = qd_editor_get_level(editor);

  if (level)
    store_place(qd_pack_get_id(qd_editor_get_pack(editor)), level->id);
  else
    forget();
}

static void
on_closed(QdEditorPage *page, QdWindow *window)
{
  g_signal_handlers_disconnect_by_func(qd_editor_page_get_editor(page), remember, page);
  if (!qd_window_is_closing(window))
    forget();
}

void
qd_last_edit_push(QdWindow *window, QdPage *page)
{
  g_signal_connect_object(qd_editor_page_get_editor(QD_EDITOR_PAGE(page)), "edited",
                          G_CALLBACK(remember), page, G_CONNECT_SWAPPED);
  /* A game that is opened over the editor is the one to come back to. */
  g_signal_connect_object(qd_window_get_lobby(window), "opened", G_CALLBACK(forget), page, 0);
  g_signal_connect(page, "shown", G_CALLBACK(remember), NULL);
  g_signal_connect_object(page, "closed", G_CALLBACK(on_closed), window, 0);
  qd_window_push(window, page);
}

gboolean
qd_last_edit_reopen(QdWindow *window)
{
  QdStore *store = qd_window_get_store(window);
  g_autofree char *pack_id = NULL;
  g_autofree char *level_id = NULL;

  g_settings_get(qd_settings(), KEY, "(ss)", &pack_id, &level_id);

  QdPack *pack = *pack_id ? qd_library_find(qd_store_get_library(store), pack_id) : NULL;
  int position = pack && !qd_pack_is_built_in(pack) ? qd_pack_find_id(pack, level_id) : -1;

  if (position >= 0)
    qd_last_edit_push(window, qd_editor_page_new(store, pack, position));
  return position >= 0;
}

#include "ui/compat/shortcuts-dialog.h"

#include <glib/gi18n.h>

#include "ui/compat/dialogs.h"

#if ADW_CHECK_VERSION(1, 8, 0)

void
qd_present_shortcuts(GtkWidget *parent, const QdShortcut *shortcuts, gsize n_shortcuts)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new();
  AdwShortcutsSection *section = NULL;

  for (const QdShortcut *entry = shortcuts; entry < shortcuts + n_shortcuts; entry++) {
    if (entry->keys) {
      adw_shortcuts_section_add(section, adw_shortcuts_item_new(_(entry->title), entry->keys));
    } else {
      section = adw_shortcuts_section_new(_(entry->title));
      adw_shortcuts_dialog_add(ADW_SHORTCUTS_DIALOG(dialog), section);
    }
  }
  adw_dialog_present(dialog, parent);
}

#else

/* GtkShortcutsWindow does not fit a phone, so this is a plain list. */
void
qd_present_shortcuts(GtkWidget *parent, const QdShortcut *shortcuts, gsize n_shortcuts)
{
  GtkWidget *list = adw_preferences_page_new();
  AdwPreferencesGroup *section = NULL;

  for (const QdShortcut *entry = shortcuts; entry < shortcuts + n_shortcuts; entry++) {
    if (entry->keys) {
      AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(entry->title), NULL);

      adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                  entry->keys, "valign", GTK_ALIGN_CENTER, NULL));
      adw_preferences_group_add(section, GTK_WIDGET(row));
    } else {
      section = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(entry->title), NULL);
      adw_preferences_page_add(ADW_PREFERENCES_PAGE(list), section);
    }
  }
  qd_present_dialog(parent, qd_page_new(_("Keyboard Shortcuts"), list), 520, 640);
}

#endif

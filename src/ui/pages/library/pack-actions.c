#include "ui/pages/library/pack-actions.h"

#include <glib/gi18n.h>

#include "ui/common/requests.h"
#include "ui/compat/dialogs.h"

#define TARGET_KEY "qd-pack-target"

typedef struct {
  GtkWidget *widget;
  QdStore *store;
  QdPack *pack;
} Target;

static void
target_free(gpointer data)
{
  Target *target = data;

  g_object_unref(target->pack);
  g_free(target);
}

static Target *
target_new(GtkWidget *widget, QdStore *store, QdPack *pack)
{
  return g_memdup2(&(Target){ widget, store, g_object_ref(pack) }, sizeof(Target));
}

static void
edit_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Target *target = data;

  qd_request(target->widget, "win.edit-pack", "(su)", qd_pack_get_id(target->pack), 0U);
}

static void
on_rename_accepted(GtkWidget *parent, gpointer data)
{
  const Target *target = data;
  g_autofree char *title = g_strdup(gtk_editable_get_text(GTK_EDITABLE(target->widget)));

  qd_pack_set_title(target->pack, g_strstrip(title));
}

static void
rename_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Target *target = data;
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", qd_pack_get_title(target->pack),
                                  "activates-default", TRUE, NULL);
  QdQuestion question = { _("Rename Pack"), "", _("_Rename"), .extra_child = entry };

  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Title"),
                                 -1);
  /* A row may be reused, or go, while the question is open. */
  qd_ask(gtk_widget_get_ancestor(target->widget, QD_TYPE_PAGE), &question, on_rename_accepted,
         target_new(entry, target->store, target->pack), target_free);
}

static void
export_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Target *target = data;

  qd_request(target->widget, "win.export-pack", "s", qd_pack_get_id(target->pack));
}

static void
restore_pack(gpointer data)
{
  const Target *target = data;

  qd_library_restore(qd_store_get_library(target->store), target->pack);
}

static void
delete_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Target *target = data;
  QdPack *pack = target->pack;
  /* Translators: %s is the title of a pack. */
  g_autofree char *text = g_strdup_printf(_("“%s” deleted"), qd_pack_get_display_title(pack));

  qd_store_offer_undo(target->store, text, restore_pack, target_new(NULL, target->store, pack),
                      target_free);
  qd_library_delete(qd_store_get_library(target->store), pack);
}

void
qd_pack_actions_attach(GtkWidget *widget, QdStore *store, QdPack *pack)
{
  static const GActionEntry entries[] = {
    { "edit", edit_pack },
    { "rename", rename_pack },
    { "export", export_pack },
    { "delete", delete_pack },
  };
  Target *target = g_object_get_data(G_OBJECT(widget), TARGET_KEY);

  if (target) {
    g_set_object(&target->pack, pack);
    return;
  }

  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

  target = target_new(widget, store, pack);
  g_object_set_data_full(G_OBJECT(widget), TARGET_KEY, target, target_free);
  g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), target);
  gtk_widget_insert_action_group(widget, "pack", G_ACTION_GROUP(group));
}

GMenuModel *
qd_pack_actions_new_menu(void)
{
  GMenu *menu = g_menu_new();
  g_autoptr(GMenu) section = g_menu_new();

  g_menu_append(menu, _("_Rename…"), "pack.rename");
  g_menu_append(menu, _("E_xport…"), "pack.export");
  g_menu_append(section, _("_Delete"), "pack.delete");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
  return G_MENU_MODEL(menu);
}

char *
qd_pack_summarise(QdStore *store, QdPack *pack)
{
  QdTotals totals = qd_progress_get_totals(qd_store_get_progress(store), pack);
  guint n_unreadable = qd_pack_get_n_unreadable(pack);
  GString *text = g_string_new(NULL);

  g_string_printf(text, ngettext("%d level", "%d levels", totals.n_levels), totals.n_levels);
  if (n_unreadable > 0) {
    g_string_append_printf(g_string_append(text, " · "),
                           /* Translators: follows a count of levels: “5 levels · 2 unreadable”. */
                           ngettext("%u unreadable", "%u unreadable", n_unreadable), n_unreadable);
  }
  if (totals.n_won > 0) {
    g_string_append_printf(g_string_append(text, " · "),
                           /* Translators: follows a count of levels: “5 levels · 2 won”. */
                           ngettext("%d won", "%d won", totals.n_won), totals.n_won);
  }
  if (totals.stars > 0) {
    g_string_append_printf(g_string_append(text, " · "),
                           ngettext("%d star", "%d stars", totals.stars), totals.stars);
  }
  return g_string_free(text, FALSE);
}

static char *
format_time(gint64 microseconds)
{
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(microseconds / G_USEC_PER_SEC);

  if (!time)
    return NULL;
  if (g_get_real_time() - microseconds > G_TIME_SPAN_DAY) {
    /* Translators: a date, as for strftime(): “5 Mar 2026”. */
    return g_date_time_format(time, _("%-d %b %Y"));
  }
  /* Translators: a recent date and time, as for strftime(): “5 Mar, 14:30”. */
  return g_date_time_format(time, _("%-d %b, %H:%M"));
}

char *
qd_pack_make_byline(QdPack *pack)
{
  const char *author = qd_pack_get_author(pack);
  g_autofree char *time = qd_pack_is_built_in(pack) ? NULL : format_time(qd_pack_get_time(pack));

  if (!time)
    return g_strdup("");
  if (!*author) {
    /* Translators: %s is the date on which a pack last changed. */
    return g_strdup_printf(_("Changed %s"), time);
  }
  /* Translators: a pack's author, and the date on which it last changed. */
  return g_strdup_printf(_("By %s · %s"), author, time);
}

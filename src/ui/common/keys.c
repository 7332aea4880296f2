#include "ui/common/keys.h"

#include "ui/common/key-places.h"
#include "ui/compat/shortcuts-dialog.h"

#define N_DIGITS 10
#define SHORTCUTS_KEY "qd-keys"

static void
add_shortcut(GtkShortcutController *controller, const char *keys, const char *action,
             GVariant *target)
{
  GtkShortcut *shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action));

  gtk_shortcut_set_arguments(shortcut, target);
  gtk_shortcut_controller_add_shortcut(controller, shortcut);
}

static void
add_key(GtkShortcutController *controller, const QdKey *key)
{
  g_autofree char *action = NULL;
  g_autoptr(GVariant) target = NULL;

  g_action_parse_detailed_name(key->action, &action, &target, NULL);
  if (!g_str_equal(key->keys, QD_DIGIT_KEYS)) {
    add_shortcut(controller, key->keys, action, target);
    return;
  }
  for (int number = 1; number <= N_DIGITS; number++) {
    g_autofree char *keys = g_strdup_printf("%d|KP_%d", number % N_DIGITS, number % N_DIGITS);
    g_autoptr(GVariant) argument = g_variant_ref_sink(g_variant_new_int32(number));

    add_shortcut(controller, keys, action, argument);
  }
}

static gboolean
is_triggered_by(GtkShortcutTrigger *trigger, guint key, GdkModifierType modifiers)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER(trigger)) {
    GtkAlternativeTrigger *either = GTK_ALTERNATIVE_TRIGGER(trigger);

    return is_triggered_by(gtk_alternative_trigger_get_first(either), key, modifiers) ||
           is_triggered_by(gtk_alternative_trigger_get_second(either), key, modifiers);
  }
  return gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == key &&
         gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) == modifiers;
}

/* Borrowed from @shortcuts; NULL if there is none. */
static GtkShortcut *
find_shortcut(GListModel *shortcuts, guint key, GdkModifierType modifiers)
{
  for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
    g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);

    if (is_triggered_by(gtk_shortcut_get_trigger(shortcut), key, modifiers))
      return shortcut;
  }
  return NULL;
}

static gboolean
press_by_place(GtkEventController *places, guint key, guint code, GdkModifierType modifiers,
               GListModel *shortcuts)
{
  guint stand_in = qd_key_stand_in(gtk_event_controller_get_current_event(places));
  GtkShortcut *shortcut =
      find_shortcut(shortcuts, stand_in, modifiers & gtk_accelerator_get_default_mod_mask());

  return shortcut && gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut), 0,
                                                  gtk_event_controller_get_widget(places),
                                                  gtk_shortcut_get_arguments(shortcut));
}

void
qd_keys_attach(GtkWidget *widget, const QdKeyTable *table)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new();
  GtkEventController *places = gtk_event_controller_key_new();
  GSList *earlier = g_object_steal_data(G_OBJECT(widget), SHORTCUTS_KEY);

  for (const QdKey *key = table->keys; key < table->keys + table->n_keys; key++) {
    if (key->action)
      add_key(GTK_SHORTCUT_CONTROLLER(shortcuts), key);
  }
  g_object_set_data_full(G_OBJECT(widget), SHORTCUTS_KEY, g_slist_prepend(earlier, shortcuts),
                         (GDestroyNotify)g_slist_free);
  g_signal_connect_object(places, "key-pressed", G_CALLBACK(press_by_place), shortcuts, 0);
  /* The last to be added is asked first, so what a key types comes before where it lies. */
  gtk_widget_add_controller(widget, places);
  gtk_widget_add_controller(widget, shortcuts);
}

gboolean
qd_keys_have_command(GtkWidget *widget, guint key)
{
  for (; widget; widget = gtk_widget_get_parent(widget)) {
    for (GSList *link = g_object_get_data(G_OBJECT(widget), SHORTCUTS_KEY); link;
         link = link->next) {
      if (find_shortcut(link->data, gdk_keyval_to_lower(key), 0))
        return TRUE;
    }
  }
  return FALSE;
}

static void
attach_to_window(GtkApplication *application, GtkWidget *window, const QdKeyTable *table)
{
  qd_keys_attach(window, table);
}

void
qd_keys_attach_to_application(GtkApplication *application, const QdKeyTable *table)
{
  for (const QdKey *key = table->keys; key < table->keys + table->n_keys; key++) {
    g_auto(GStrv) accelerators = g_strsplit(key->keys, "|", -1);

    gtk_application_set_accels_for_action(application, key->action,
                                          (const char *const *)accelerators);
  }
  /* Accelerators know nothing of places. */
  g_signal_connect(application, "window-added", G_CALLBACK(attach_to_window), (gpointer)table);
}

static void
list_key(GArray *list, GStringChunk *texts, const QdKey *key)
{
  QdShortcut *last = &g_array_index(list, QdShortcut, list->len - 1);
  gboolean continues = last->keys && g_str_equal(last->title, key->title);
  g_autofree char *keys =
      continues ? g_strjoin(" ", last->keys, key->keys, NULL) : g_strdup(key->keys);
  QdShortcut entry = { key->title, g_string_chunk_insert(texts, g_strdelimit(keys, "|", ' ')) };

  if (continues)
    *last = entry;
  else
    g_array_append_val(list, entry);
}

void
qd_keys_present(GtkWidget *parent, const QdKeyTable *const *tables, gsize n_tables)
{
  g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(QdShortcut));
  g_autoptr(GStringChunk) texts = g_string_chunk_new(0);

  for (gsize i = 0; i < n_tables; i++) {
    if (i == 0 || !g_str_equal(tables[i]->title, tables[i - 1]->title))
      g_array_append_vals(list, &(QdShortcut){ tables[i]->title }, 1);
    for (gsize j = 0; j < tables[i]->n_keys; j++) {
      if (tables[i]->keys[j].title)
        list_key(list, texts, &tables[i]->keys[j]);
    }
  }
  qd_present_shortcuts(parent, (const QdShortcut *)list->data, list->len);
}

#include "ui/common/keys.h"

#include "ui/compat/shortcuts-dialog.h"

#define N_DIGITS 10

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

void
qd_keys_attach(GtkWidget *widget, const QdKeyTable *table)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  for (const QdKey *key = table->keys; key < table->keys + table->n_keys; key++) {
    if (key->action)
      add_key(GTK_SHORTCUT_CONTROLLER(controller), key);
  }
  gtk_widget_add_controller(widget, controller);
}

void
qd_keys_attach_to_application(GtkApplication *application, const QdKeyTable *table)
{
  for (const QdKey *key = table->keys; key < table->keys + table->n_keys; key++) {
    g_auto(GStrv) accelerators = g_strsplit(key->keys, "|", -1);

    gtk_application_set_accels_for_action(application, key->action,
                                          (const char *const *)accelerators);
  }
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

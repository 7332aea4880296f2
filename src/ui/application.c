#include "ui/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "config.h"
#include "formats/import.h"
#include "model/store.h"
#include "ui/library/open.h"
#include "ui/modes/launch.h"
#include "ui/preferences.h"
#include "ui/settings.h"
#include "ui/shortcuts.h"
#include "ui/style.h"
#include "ui/window.h"

/* There is one window, so that no two views ever write the same game or pack. */
struct _QdApplication {
  AdwApplication parent;
  QdWindow *window;
};

G_DEFINE_FINAL_TYPE(QdApplication, qd_application, ADW_TYPE_APPLICATION)

static GtkWidget *
present_window(gpointer application)
{
  QdApplication *self = application;

  if (!self->window)
    g_set_weak_pointer(&self->window, qd_window_new(application));
  gtk_window_present(GTK_WINDOW(self->window));
  return GTK_WIDGET(self->window);
}

static void
show_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* Translators: say who or what made this translation. */
  const char *credits = _("translator-credits");

  qd_present_about(present_window(self), "application-name", "Quadrille", "application-icon",
                   QD_APP_ID, "version", QD_VERSION, "developer-name", _("The Quadrille Project"),
                   "comments", _("Play, design and solve grid puzzles"), "license-type",
                   GTK_LICENSE_GPL_3_0, "translator-credits", credits, NULL);
}

static void
show_preferences(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qd_show_preferences(present_window(self));
}

static void
show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qd_show_shortcuts(present_window(self));
}

static void
open_text(GSimpleAction *action, GVariant *text, gpointer self)
{
  qd_open_text(present_window(self), g_variant_get_string(text, NULL));
}

static void
quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
  QdApplication *self = application;

  if (self->window)
    gtk_window_close(GTK_WINDOW(self->window));
  else
    g_application_quit(application);
}

static gboolean
on_terminated(gpointer application)
{
  QdApplication *self = application;

  if (self->window)
    qd_window_close_pages(self->window);
  g_application_quit(application);
  return G_SOURCE_CONTINUE;
}

static void
startup(GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", show_about }, { "open-text", open_text, "s" }, { "preferences", show_preferences },
    { "quit", quit },        { "shortcuts", show_shortcuts },
  };
  static const char *const accelerators[][3] = {
    { "app.preferences", "<Control>comma" },
    { "app.quit", "<Control>q" },
    { "app.shortcuts", "<Control>question" },
    { "window.close", "<Control>w" },
  };
  static const int signals[] = { SIGTERM, SIGINT, SIGHUP };

  /* The store reads in a thread while the toolkit starts. */
  QdStore *store = qd_store_get_default();

  for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
    g_unix_signal_add(signals[i], on_terminated, application);
  G_APPLICATION_CLASS(qd_application_parent_class)->startup(application);
  gtk_window_set_default_icon_name(QD_APP_ID);
  qd_style_load();
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  for (gsize i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(GTK_APPLICATION(application), accelerators[i][0],
                                          &accelerators[i][1]);
  g_settings_bind(qd_settings(), "unlock-all", qd_store_get_progress(store), "unlock-all",
                  G_SETTINGS_BIND_GET);
}

static void
shut_down(GApplication *application)
{
  g_autoptr(GError) error = NULL;

  if (!qd_store_flush(qd_store_get_default(), &error))
    g_printerr("quadrille: %s\n", error->message);
  g_settings_sync();
  G_APPLICATION_CLASS(qd_application_parent_class)->shutdown(application);
}

static void
activate(GApplication *application)
{
  gboolean is_new = QD_APPLICATION(application)->window == NULL;
  g_autofree char *slot = g_settings_get_string(qd_settings(), "open-game");
  GtkWidget *window = present_window(application);

  if (is_new && *slot)
    qd_play_slot(window, slot);
}

static void
open_files(GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    qd_open_file(present_window(application), files[i]);
}

/* A share code or a game ID is told from a file's name here, where the working folder is known. */
static int
handle_local_options(GApplication *application, GVariantDict *options)
{
  g_autofree const char **inputs = NULL;
  g_autoptr(GError) error = NULL;

  if (g_variant_dict_contains(options, "version")) {
    g_print("quadrille %s\n", QD_VERSION);
    return EXIT_SUCCESS;
  }
  if (!g_variant_dict_lookup(options, G_OPTION_REMAINING, "^a&ay", &inputs))
    return -1;
  if (!g_application_register(application, NULL, &error)) {
    g_printerr("quadrille: %s\n", error->message);
    return EXIT_FAILURE;
  }
  for (int i = 0; inputs[i]; i++) {
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(inputs[i]);

    if (!g_file_test(inputs[i], G_FILE_TEST_EXISTS) && g_utf8_validate(inputs[i], -1, NULL) &&
        qd_import_is_inline(inputs[i]))
      g_action_group_activate_action(G_ACTION_GROUP(application), "open-text",
                                     g_variant_new_string(inputs[i]));
    else
      g_application_open(application, &file, 1, "");
  }
  /* The activation that follows finds the window there, and only raises it. */
  return -1;
}

static void
dispose(GObject *object)
{
  g_clear_weak_pointer(&QD_APPLICATION(object)->window);
  G_OBJECT_CLASS(qd_application_parent_class)->dispose(object);
}

static void
qd_application_class_init(QdApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  application_class->handle_local_options = handle_local_options;
  application_class->startup = startup;
  application_class->activate = activate;
  application_class->open = open_files;
  application_class->shutdown = shut_down;
}

static void
qd_application_init(QdApplication *self)
{
  g_application_add_main_option(G_APPLICATION(self), "version", 0, G_OPTION_FLAG_NONE,
                                G_OPTION_ARG_NONE, _("Print the version and exit"), NULL);
  g_application_add_main_option(G_APPLICATION(self), G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE,
                                G_OPTION_ARG_FILENAME_ARRAY, "", _("[FILE|CODE]"));
}

QdApplication *
qd_application_new(void)
{
  g_set_application_name("Quadrille");
  return g_object_new(QD_TYPE_APPLICATION, "application-id", QD_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, "resource-base-path", "/quadrille", NULL);
}

#include "ui/app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "config.h"
#include "formats/import.h"
#include "ui/app/last-edit.h"
#include "ui/app/open.h"
#include "ui/app/preferences.h"
#include "ui/app/style.h"
#include "ui/app/window.h"
#include "ui/common/settings.h"
#include "ui/common/tips.h"
#include "ui/compat/dialogs.h"
#include "ui/compat/icons.h"
#include "ui/pages/editor/editor-page.h"
#include "ui/pages/play/play-actions.h"
#include "ui/pages/play/stage.h"

/* There is one window, so that no two views ever write the same game or pack. */
struct _QdApplication {
  AdwApplication parent;
  QdStore *store;
  QdLobby *lobby;
  QdWindow *window;
};

static const QdKey keys[] = {
  { N_("Preferences"), "<Control>comma", "app.preferences" },
  { N_("Keyboard Shortcuts"), "<Control>question", "app.shortcuts" },
  { N_("Close"), "<Control>w", "window.close" },
  { N_("Quit"), "<Control>q", "app.quit" },
};

static const QdKeyTable application_keys = QD_KEY_TABLE(N_("General"), keys);

G_DEFINE_FINAL_TYPE(QdApplication, qd_application, ADW_TYPE_APPLICATION)

static GtkWidget *
present_window(gpointer application)
{
  QdApplication *self = application;

  if (!self->window)
    g_set_weak_pointer(&self->window, qd_window_new(application, self->lobby));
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
  qd_show_preferences(present_window(self), QD_APPLICATION(self)->lobby);
}

static void
show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  static const QdKeyTable *const tables[] = {
    &qd_board_play_keys,   &qd_play_keys,       &qd_board_paint_keys,  &qd_editor_paint_keys,
    &qd_editor_level_keys, &qd_board_zoom_keys, &qd_board_speech_keys, &qd_stage_keys,
    &qd_window_keys,       &application_keys,
  };

  qd_keys_present(present_window(self), tables, G_N_ELEMENTS(tables));
}

static void
open_text(GSimpleAction *action, GVariant *text, gpointer self)
{
  qd_open(QD_WINDOW(present_window(self)), NULL, g_variant_get_string(text, NULL));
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
  static const int signals[] = { SIGTERM, SIGINT, SIGHUP };
  QdApplication *self = QD_APPLICATION(application);
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "quadrille", NULL);

  /* The store reads in a thread while the toolkit starts. */
  self->store = qd_store_new(folder);
  qd_icons_prepare();
  for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
    g_unix_signal_add(signals[i], on_terminated, application);
  /* With none set, GTK would read the icon theme for one, and libadwaita then drops what it read.
   */
  gtk_window_set_default_icon_name(QD_APP_ID);
  G_APPLICATION_CLASS(qd_application_parent_class)->startup(application);
  qd_style_load();
  qd_tips_install();
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  qd_keys_attach_to_application(GTK_APPLICATION(application), &application_keys);
  g_settings_bind(qd_settings(), "unlock-all", qd_store_get_progress(self->store), "unlock-all",
                  G_SETTINGS_BIND_GET);
  self->lobby = qd_lobby_new(self->store, qd_settings());
  /* Otherwise the home page would be filled and laid out twice before its first frame. */
  qd_store_catch_up(self->store);
}

static void
shut_down(GApplication *application)
{
  g_autoptr(GError) error = NULL;

  if (!qd_store_flush(QD_APPLICATION(application)->store, &error))
    g_printerr("quadrille: %s\n", error->message);
  g_settings_sync();
  G_APPLICATION_CLASS(qd_application_parent_class)->shutdown(application);
}

static void
activate(GApplication *application)
{
  QdApplication *self = QD_APPLICATION(application);
  gboolean is_new = self->window == NULL;

  present_window(application);
  if (is_new && !qd_last_edit_reopen(QD_WINDOW(self->window)))
    qd_lobby_reopen(self->lobby);
}

static void
open_files(GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    qd_open(QD_WINDOW(present_window(application)), files[i], NULL);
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
  g_clear_object(&QD_APPLICATION(object)->lobby);
  g_clear_object(&QD_APPLICATION(object)->store);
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

#include "ui/app/open.h"

#include <glib/gi18n.h>

#include "model/modes/modes.h"
#include "ui/common/intake.h"
#include "ui/compat/choosers.h"
#include "ui/compat/dialogs.h"
#include "ui/pages/library/library-page.h"
#include "ui/pages/library/pack-page.h"

typedef struct {
  QdWindow *window; /* weak */
  QdArrival *arrival;
} Waiting;

static void
refuse(QdWindow *window, const QdArrival *arrival)
{
  /* Translators: %s is the name of a file. */
  g_autofree char *heading = arrival->name ? g_strdup_printf(_("Cannot Open “%s”"), arrival->name)
                                           : g_strdup(_("Cannot Open This Text"));

  qd_alert(GTK_WIDGET(window), heading, qd_arrival_get_refusal(arrival));
}

/* Returns whether it was new. */
static gboolean
keep_pack(QdWindow *window, const QdArrival *arrival)
{
  QdStore *store = qd_window_get_store(window);
  QdPack *pack = qd_library_import(qd_store_get_library(store), arrival->pack);
  gboolean is_new = pack == arrival->pack;

  if (arrival->import->progress)
    qd_progress_import(qd_store_get_progress(store), pack, arrival->import->progress);
  qd_window_push(window, qd_library_page_new(store));
  qd_window_push(window, qd_pack_page_new(store, pack));
  qd_window_toast(window,
                  is_new ? _("Added to My Levels") : _("This pack is already in My Levels"));
  return is_new;
}

static void
show_arrival(QdWindow *window, const QdArrival *arrival)
{
  if (qd_arrival_get_refusal(arrival)) {
    refuse(window, arrival);
    return;
  }

  QdArrivalKind kind = qd_arrival_get_kind(arrival);

  /* Whatever was open is saved, and must not stay open twice. */
  qd_navigation_pop_all(qd_window_get_navigation(window));
  if (kind == QD_ARRIVAL_GAME)
    qd_play_save(qd_window_get_lobby(window), arrival->import->save);
  else if (kind == QD_ARRIVAL_LEVEL)
    qd_play_level(qd_window_get_lobby(window), arrival->import->pack->levels->pdata[0]);
  else if (!keep_pack(window, arrival))
    return;
  qd_intake_report(GTK_WIDGET(window), arrival);
}

static void
on_library_loaded(QdLibrary *library, GParamSpec *pspec, gpointer data)
{
  g_autofree Waiting *waiting = data;
  g_autoptr(QdArrival) arrival = waiting->arrival;

  g_signal_handlers_disconnect_by_data(library, waiting);
  if (waiting->window && gtk_window_get_application(GTK_WINDOW(waiting->window)))
    show_arrival(waiting->window, arrival);
  g_clear_weak_pointer(&waiting->window);
}

/* Telling whether a pack is new takes all of My Levels, which may still be on its way. */
static void
on_arrived(GtkWidget *window, QdArrival *arrival)
{
  QdLibrary *library = qd_store_get_library(qd_window_get_store(QD_WINDOW(window)));
  Waiting *waiting = g_new0(Waiting, 1);

  g_set_weak_pointer(&waiting->window, QD_WINDOW(window));
  waiting->arrival = arrival;
  if (qd_library_is_loading(library))
    g_signal_connect(library, "notify::loading", G_CALLBACK(on_library_loaded), waiting);
  else
    on_library_loaded(library, NULL, waiting);
}

void
qd_open(QdWindow *window, GFile *file, const char *text)
{
  qd_intake_read(GTK_WIDGET(window), file, text, on_arrived);
}

static void
on_chosen(GtkWidget *window, GFile *file, gpointer data)
{
  qd_open(QD_WINDOW(window), file, NULL);
}

void
qd_open_choose(QdWindow *window)
{
  /* No filter: other programs' files have any name, and the content decides. */
  qd_choose_file(GTK_WIDGET(window), _("Open Levels or a Saved Game"), NULL, on_chosen, NULL, NULL);
}

static void
open_value(GtkWidget *window, const GValue *value)
{
  qd_intake_read_value(window, value, on_arrived);
}

void
qd_open_attach(QdWindow *window)
{
  qd_intake_attach(GTK_WIDGET(window),
                   &(QdIntake){ { GDK_TYPE_FILE_LIST, G_TYPE_STRING },
                                open_value,
                                _("Copy a share code, a game ID or a file first") });
}

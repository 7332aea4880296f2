#include "ui/app/open.h"

#include <glib/gi18n.h>

#include "model/library/difference.h"
#include "model/library/versions.h"
#include "model/modes/modes.h"
#include "ui/app/enter.h"
#include "ui/common/intake.h"
#include "ui/compat/choosers.h"
#include "ui/compat/dialogs.h"
#include "ui/pages/library/library-page.h"
#include "ui/pages/library/pack-page.h"

typedef struct {
  QdWindow *window; /* weak */
  QdArrival *arrival;
} Waiting;

/* Two versions of a pack, while the player decides. */
typedef struct {
  QdArrival *arrival;
  QdPack *mine;
} Choice;

static void
refuse(QdWindow *window, const QdArrival *arrival)
{
  /* Translators: %s is the name of a file. */
  g_autofree char *heading = arrival->name ? g_strdup_printf(_("Cannot Open “%s”"), arrival->name)
                                           : g_strdup(_("Cannot Open This Text"));

  qd_alert(GTK_WIDGET(window), heading, qd_arrival_get_refusal(arrival));
}

/* Whatever was open is saved, and must not stay open twice. */
static void
leave_pages(QdWindow *window)
{
  qd_navigation_pop_all(qd_window_get_navigation(window));
}

static void
show_pack(QdWindow *window, QdPack *pack, const QdArrival *arrival)
{
  QdStore *store = qd_window_get_store(window);

  if (arrival->import->progress)
    qd_progress_import(qd_store_get_progress(store), pack, arrival->import->progress);
  qd_window_push(window, qd_library_page_new(store));
  qd_window_push(window, qd_pack_page_new(store, pack));
}

static void
keep_pack(GtkWidget *widget, gpointer data)
{
  QdWindow *window = QD_WINDOW(widget);
  const QdArrival *arrival = data;

  leave_pages(window);

  QdPack *pack = qd_versions_add(qd_window_get_store(window), arrival->pack);
  gboolean is_new = pack == arrival->pack;

  show_pack(window, pack, arrival);
  qd_window_toast(window,
                  is_new ? _("Added to My Levels") : _("This pack is already in My Levels"));
  if (is_new)
    qd_intake_report(widget, arrival);
}

static void
keep_both(GtkWidget *window, gpointer choice)
{
  keep_pack(window, ((const Choice *)choice)->arrival);
}

static void
update_pack(GtkWidget *widget, gpointer data)
{
  QdWindow *window = QD_WINDOW(widget);
  const Choice *choice = data;

  leave_pages(window);
  qd_versions_update(qd_window_get_store(window), choice->mine, choice->arrival->pack);
  show_pack(window, choice->mine, choice->arrival);
  qd_intake_report(widget, choice->arrival);
}

static void
free_choice(gpointer data)
{
  Choice *choice = data;

  qd_arrival_free(choice->arrival);
  g_object_unref(choice->mine);
  g_free(choice);
}

/* Takes @arrival. Updating is the default only where it is known to cost the player nothing. */
static void
ask_to_update(QdWindow *window, QdPack *mine, QdArrival *arrival)
{
  QdEdits edits = qd_versions_get_edits(mine);
  const char *warning =
      edits == QD_EDITS_SOME      ? _("You have edited this pack. Updating replaces your edits.")
      : edits == QD_EDITS_UNKNOWN ? _("Updating replaces any edits that you have made.")
                                  : NULL;
  /* Translators: %s is the title of a pack. */
  g_autofree char *heading =
      g_strdup_printf(_("Update “%s”?"), qd_excerpt(qd_pack_get_display_title(mine)).text);
  g_autofree char *difference = qd_difference_describe(qd_difference_between(mine, arrival->pack));
  g_autofree char *news = g_strdup_printf(
      /* Translators: %s is a list such as “3 levels changed, 2 new”. */
      _("This is another version of a pack in My Levels: %s. Either way, you keep your results on the boards that are unchanged."),
      difference);
  g_autofree char *body = g_strjoin("\n\n", news, warning, NULL);
  const char *update = _("_Update");
  const char *keep = _("_Keep Both");
  QdQuestion question = { heading,
                          body,
                          warning ? keep : update,
                          .other_label = warning ? update : keep,
                          .other_chosen = warning ? update_pack : keep_both,
                          .other_is_destructive = warning != NULL };

  qd_ask(GTK_WIDGET(window), &question, warning ? keep_both : update_pack,
         g_memdup2(&(Choice){ arrival, g_object_ref(mine) }, sizeof(Choice)), free_choice);
}

/* Takes @taken. */
static void
show_arrival(QdWindow *window, QdArrival *taken)
{
  g_autoptr(QdArrival) arrival = taken;

  if (qd_arrival_get_refusal(arrival)) {
    refuse(window, arrival);
    return;
  }

  QdArrivalKind kind = qd_arrival_get_kind(arrival);

  if (kind == QD_ARRIVAL_PACK) {
    QdPack *other = qd_versions_find_other(qd_window_get_store(window), arrival->pack);

    if (other)
      ask_to_update(window, other, g_steal_pointer(&arrival));
    else
      keep_pack(GTK_WIDGET(window), arrival);
    return;
  }
  leave_pages(window);
  if (kind == QD_ARRIVAL_GAME)
    qd_play_save(qd_window_get_lobby(window), arrival->import->save);
  else
    qd_play_level(qd_window_get_lobby(window), arrival->import->pack->levels->pdata[0]);
  qd_intake_report(GTK_WIDGET(window), arrival);
}

static void
on_library_loaded(QdLibrary *library, GParamSpec *pspec, gpointer data)
{
  g_autofree Waiting *waiting = data;
  g_autoptr(QdArrival) arrival = waiting->arrival;

  g_signal_handlers_disconnect_by_data(library, waiting);
  if (waiting->window && gtk_window_get_application(GTK_WINDOW(waiting->window)))
    show_arrival(waiting->window, g_steal_pointer(&arrival));
  g_clear_weak_pointer(&waiting->window);
}

/* Telling whether a pack is new takes all of My Levels, which may still be on its way. */
static void
on_arrived(GtkWidget *window, QdArrival *arrival)
{
  if (arrival->unsettled) {
    qd_enter_board(QD_WINDOW(window), arrival);
    qd_arrival_free(arrival);
    return;
  }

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
qd_open_arrival(QdWindow *window, QdArrival *arrival)
{
  on_arrived(GTK_WIDGET(window), arrival);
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
                                _("Copy a board, a share code or a file first") });
}

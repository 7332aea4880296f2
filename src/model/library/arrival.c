#include "model/library/arrival.h"

#include <glib/gi18n.h>

#include "model/store-private.h"

#define MAX_LISTED_PROBLEMS 4
#define MAX_UNSETTLED_SIZE (1 << 20) /* more would make a text view crawl */

typedef struct {
  char *name;
  char *text;
  QdPlainChoices choices;
} Request;

static char *
make_title(const char *file_name)
{
  if (!file_name)
    return g_strdup(_("Pasted Levels"));

  const char *dot = strrchr(file_name, '.');

  return dot ? g_strndup(file_name, dot - file_name) : g_strdup(file_name);
}

static void
request_free(gpointer data)
{
  Request *request = data;

  g_free(request->name);
  g_free(request->text);
  g_free(request);
}

static void
import_bytes(QdArrival *arrival, GBytes *bytes, const QdPlainChoices *choices)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  QdImport *import = qd_import_as(data, size, QD_READ_LENIENT, choices, &arrival->error);
  gboolean unsettled = import ? import->reading && import->reading->goal_doubt
                              : arrival->error->domain == QD_PLAIN_ERROR;

  arrival->import = import;
  if (unsettled && size <= MAX_UNSETTLED_SIZE)
    arrival->unsettled = qd_text_decode(data, size, NULL);
}

static void
read_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  QdArrival *arrival = g_new0(QdArrival, 1);
  g_autoptr(GBytes) bytes = file ? qd_read_file(file, cancellable, &arrival->error)
                                 : g_bytes_new_static(request->text, strlen(request->text));

  if (file) {
    g_autofree char *base_name = g_file_get_basename(file);

    arrival->name = g_filename_display_name(base_name ? base_name : "");
  } else {
    arrival->name = g_strdup(request->name);
  }
  if (bytes)
    import_bytes(arrival, bytes, &request->choices);
  if (arrival->import) {
    QdPackData *pack = qd_pack_data_copy(arrival->import->pack);

    if (!pack->title)
      pack->title = make_title(arrival->name);
    arrival->pack = qd_pack_new(pack);
    /* Comparing it with another version takes these, which are slow to make for a large pack. */
    for (guint i = 0; qd_pack_get_id(arrival->pack) && i < qd_pack_get_n_levels(arrival->pack); i++)
      qd_level_item_get_digest(qd_pack_get_item(arrival->pack, i));
  }
  g_task_return_pointer(task, arrival, (GDestroyNotify)qd_arrival_free);
}

static void
start_reading(GFile *file, Request request, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(file, NULL, callback, user_data);

  g_task_set_task_data(task, g_memdup2(&request, sizeof request), request_free);
  g_task_run_in_thread(task, read_in_thread);
}

void
qd_arrival_read_async(GFile *file, const char *text, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  start_reading(file, (Request){ NULL, g_strdup(text ? text : "") }, callback, user_data);
}

void
qd_arrival_read_typed_async(const char *name, const char *text, const QdPlainChoices *choices,
                            GAsyncReadyCallback callback, gpointer user_data)
{
  start_reading(NULL, (Request){ g_strdup(name), g_strdup(text), *choices }, callback, user_data);
}

QdArrival *
qd_arrival_read_finish(GAsyncResult *result)
{
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

void
qd_arrival_free(QdArrival *arrival)
{
  g_clear_pointer(&arrival->import, qd_import_free);
  g_clear_object(&arrival->pack);
  g_clear_error(&arrival->error);
  g_free(arrival->name);
  g_free(arrival->unsettled);
  g_free(arrival);
}

static const char *
get_problem(const QdImport *import, guint index)
{
  return g_array_index(import->pack->problems, QdProblem, index).message;
}

static gboolean
is_lone_level(const QdImport *import)
{
  return import->pack->levels->len == 1 && import->format != QD_FORMAT_PACK && !import->progress;
}

const char *
qd_arrival_get_refusal(const QdArrival *arrival)
{
  const QdImport *import = arrival->import;

  if (!import)
    return arrival->error->message;

  gboolean is_lone_draft =
      is_lone_level(import) && qd_level_item_get_problem(qd_pack_get_item(arrival->pack, 0));

  return import->pack->problems->len > 0 && (import->pack->levels->len == 0 || is_lone_draft)
             ? get_problem(import, 0)
             : NULL;
}

QdArrivalKind
qd_arrival_get_kind(const QdArrival *arrival)
{
  if (arrival->import->save)
    return QD_ARRIVAL_GAME;
  return is_lone_level(arrival->import) ? QD_ARRIVAL_LEVEL : QD_ARRIVAL_PACK;
}

char *
qd_arrival_report(const QdArrival *arrival, char **heading)
{
  const QdImport *import = arrival->import;
  guint n_problems = import->pack->problems->len;

  if (n_problems == 0 && import->notices->len == 0)
    return NULL;

  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (guint i = 0; i < import->notices->len; i++)
    g_strv_builder_add(builder, import->notices->pdata[i]);
  for (guint i = 0; i < MIN(n_problems, MAX_LISTED_PROBLEMS); i++)
    g_strv_builder_add(builder, get_problem(import, i));

  g_auto(GStrv) paragraphs = g_strv_builder_end(builder);

  *heading = n_problems == 0 ? g_strdup(_("Opened with Changes"))
                             : g_strdup_printf(ngettext("%u Level Cannot Be Played",
                                                        "%u Levels Cannot Be Played", n_problems),
                                               n_problems);
  return g_strjoinv("\n\n", paragraphs);
}

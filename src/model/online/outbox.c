#include "model/online/outbox.h"

#include "formats/scores.h"
#include "model/storage/durable-file.h"

#define SUFFIX ".quadrille"
#define BAD_REQUEST 400
#define TOO_LARGE 413
#define UNACCEPTABLE 422

gboolean
qd_outbox_add(const QdAccount *account, gint64 ticket, const QdSave *save, GError **error)
{
  g_autoptr(QdSave) bare = qd_save_strip(save);
  g_autofree char *text = qd_save_write(bare);
  g_autofree char *name = g_strdup_printf("%020" G_GINT64_FORMAT SUFFIX, ticket);
  g_autofree char *path = g_build_filename(account->folder, name, NULL);

  return qd_durable_make_folder(account->folder, error) &&
         qd_durable_write(path, text, strlen(text), QD_WRITE_DEFAULT, error);
}

static GList *
list_names(const QdAccount *account)
{
  g_autoptr(GDir) folder = g_dir_open(account->folder, 0, NULL);
  GList *names = NULL;

  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    if (g_ascii_isdigit(*name) && g_str_has_suffix(name, SUFFIX))
      names = g_list_prepend(names, g_strdup(name));
  }
  return g_list_sort(names, (GCompareFunc)strcmp);
}

static gboolean
is_final(const GError *error)
{
  return error->domain == QD_SERVER_ERROR &&
         (error->code == BAD_REQUEST || error->code == TOO_LARGE || error->code == UNACCEPTABLE);
}

static gboolean
read_place(const QdJson *answer, QdDelivery *outcome, GError **error)
{
  return (qd_json_get_int(answer, "rank", 1, G_MAXINT, &outcome->rank, NULL) &&
          qd_json_get_int(answer, "total", 1, G_MAXINT, &outcome->total, NULL) &&
          outcome->rank > 0) ||
         qd_wire_set_nonsense(error);
}

static void
deliver_one(const QdAccount *account, const char *name, GCancellable *cancellable,
            QdDelivery *delivery)
{
  g_autofree char *path = g_build_filename(account->folder, name, NULL), *save = NULL;
  QdDelivery outcome = { g_ascii_strtoll(name, NULL, 10) };
  GError *error = NULL;

  if (!g_file_get_contents(path, &save, NULL, &delivery->error))
    return;

  g_autofree char *body = g_strconcat("{\"save\":", save, "}", NULL);
  g_autoptr(QdJsonDoc) answer =
      qd_account_call(account, "POST", "/v1/scores", body, cancellable, &error);

  if (answer ? !read_place(qd_json_root(answer), &outcome, &error) : !is_final(error)) {
    delivery->error = error;
    return;
  }
  outcome.refusal = error ? g_strdup(error->message) : NULL;
  g_clear_error(&error);
  g_free(delivery->refusal);
  *delivery = outcome;
  qd_durable_remove(path, &delivery->error);
}

QdDelivery *
qd_outbox_deliver(const QdAccount *account, GCancellable *cancellable)
{
  QdDelivery *delivery = g_new0(QdDelivery, 1);
  GList *names = list_names(account);

  for (const GList *name = names; name && !delivery->error; name = name->next)
    deliver_one(account, name->data, cancellable, delivery);
  g_list_free_full(names, g_free);
  return delivery;
}

void
qd_delivery_free(QdDelivery *delivery)
{
  g_free(delivery->refusal);
  g_clear_error(&delivery->error);
  g_free(delivery);
}

#include "model/online/wire.h"

#include <glib/gi18n.h>

#include "formats/scores.h"
#include "model/online/address.h"
#include "model/online/soup-library.h"

/* The server may take 20 s to check an endless round. */
#define PATIENCE_SECONDS 30
#define MAX_ANSWER_SIZE (1 << 20)
#define MAX_CAUSE_LENGTH 200

G_DEFINE_QUARK(qd - server - error, qd_server_error)

gboolean
qd_wire_set_nonsense(GError **error)
{
  g_clear_error(error);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                      _("The answer is not that of a Quadrille score server"));
  return FALSE;
}

static SoupMessage *
compose(const QdCall *call)
{
  g_autofree char *uri = g_strconcat(call->address, call->path, NULL);
  SoupMessage *message = qd_soup.message_new(call->method, uri);

  if (!message)
    return NULL;
  /* The token must go nowhere but where the player said. */
  qd_soup.message_add_flags(message, SOUP_MESSAGE_NO_REDIRECT);
  if (call->token) {
    g_autofree char *credentials = g_strconcat("Bearer ", call->token, NULL);

    qd_soup.message_headers_append(qd_soup.message_get_request_headers(message), "Authorization",
                                   credentials);
  }
  if (call->body) {
    g_autoptr(GBytes) body = g_bytes_new(call->body, strlen(call->body));

    qd_soup.message_set_request_body_from_bytes(message, "application/json", body);
  }
  return message;
}

/* Returns the size of the answer, which is cut off at MAX_ANSWER_SIZE; or -1. */
static gssize
exchange(const QdCall *call, SoupMessage *message, char *answer, GCancellable *cancellable,
         GError **error)
{
  g_autoptr(GMainContext) context = g_main_context_new();
  G_GNUC_UNUSED g_autoptr(GMainContextPusher) pusher = g_main_context_pusher_new(context);
  g_autoptr(SoupSession) session = qd_soup.session_new();
  gsize size = 0;

  if (qd_address_is_loopback(call->address))
    qd_soup.session_set_proxy_resolver(session, NULL);

  g_autoptr(GInputStream) stream = qd_soup.session_send(session, message, cancellable, error);
  gboolean read =
      stream && g_input_stream_read_all(stream, answer, MAX_ANSWER_SIZE, &size, cancellable, error);

  /* Closing would otherwise read on to the end of an endless answer. */
  g_cancellable_cancel(cancellable);
  if (stream)
    g_input_stream_close(stream, cancellable, NULL);
  qd_soup.session_abort(session);
  return read ? (gssize)size : -1;
}

static void
set_refusal(GError **error, guint status, const QdJsonDoc *answer)
{
  g_autofree char *cause = NULL;

  if (answer)
    qd_json_get_string(qd_json_root(answer), "error", &cause, NULL);
  if (cause) {
    g_autofree char *line = qd_make_presentable(cause, MAX_CAUSE_LENGTH);

    g_set_error_literal(error, QD_SERVER_ERROR, (int)status, line);
  } else if (status == SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE || status >= 500) {
    /* A proxy has answered in the server's place. */
    g_set_error(error, QD_SERVER_ERROR, (int)status, _("The server answered with error %u"),
                status);
  } else {
    qd_wire_set_nonsense(error);
  }
}

static gboolean
give_up(gpointer cancellable)
{
  g_cancellable_cancel(cancellable);
  return G_SOURCE_REMOVE;
}

static void
pass_on(GCancellable *from, gpointer to)
{
  g_cancellable_cancel(to);
}

/* One deadline for the whole, since a server can also be slow a byte at a time. */
static gssize
exchange_in_time(const QdCall *call, SoupMessage *message, char *answer, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr(GCancellable) own = g_cancellable_new();
  g_autoptr(GSource) deadline = g_timeout_source_new_seconds(PATIENCE_SECONDS);
  g_autoptr(GError) cause = NULL;
  gulong link =
      cancellable ? g_cancellable_connect(cancellable, G_CALLBACK(pass_on), own, NULL) : 0;

  g_source_set_callback(deadline, give_up, g_object_ref(own), g_object_unref);
  g_source_attach(deadline, NULL);

  gssize size = exchange(call, message, answer, own, &cause);

  g_source_destroy(deadline);
  g_cancellable_disconnect(cancellable, link);
  if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, _("The server took too long"));
  else if (cause)
    g_propagate_error(error, g_steal_pointer(&cause));
  return size;
}

QdJsonDoc *
qd_wire_call(const QdCall *call, GCancellable *cancellable, GError **error)
{
  if (!qd_soup_load(error))
    return NULL;

  g_autoptr(SoupMessage) message = compose(call);
  g_autofree char *text = g_malloc(MAX_ANSWER_SIZE);

  if (!message) {
    qd_wire_set_nonsense(error);
    return NULL;
  }

  gssize size = exchange_in_time(call, message, text, cancellable, error);
  guint status = qd_soup.message_get_status(message);
  g_autoptr(QdJsonDoc) answer = size >= 0 ? qd_json_parse(text, size, NULL) : NULL;

  if (answer && qd_json_type(qd_json_root(answer)) != QD_JSON_OBJECT)
    g_clear_pointer(&answer, qd_json_doc_free);
  if (size < 0)
    return NULL;
  if (answer && SOUP_STATUS_IS_SUCCESSFUL(status))
    return g_steal_pointer(&answer);
  set_refusal(error, status, answer);
  return NULL;
}

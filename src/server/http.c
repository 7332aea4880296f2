#include "server/http.h"

#include <glib/gi18n.h>

#include "server/door.h"
#include "server/quotas.h"
#include "server/refusal.h"
#include "server/throttle.h"

/* Most of them wait for the disk, and the more that do, the fewer syncs there are. */
#define N_WORKERS 16
#define BEARER "Bearer "
#define POLICY "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"

struct QdHttp {
  QdApi *api;
  QdHttpOptions options;
  SoupServer *server;
  QdDoor *door;
  QdThrottle *requests;
  QdThrottle *sign_ups;
  GThreadPool *lanes[QD_LANE_DAILY + 1];
  int n_jobs[QD_LANE_DAILY + 1];
  gboolean stopping;
};

typedef struct {
  QdHttp *http;
  SoupServerMessage *message;
  QdLane lane;
  QdRequest request; /* its strings are the message's */
  QdReply reply;
} Job;

static QdRequest
read_request(SoupServerMessage *message)
{
  GUri *uri = soup_server_message_get_uri(message);
  const SoupMessageBody *body = soup_server_message_get_request_body(message);
  const char *credentials = soup_message_headers_get_one(
      soup_server_message_get_request_headers(message), "Authorization");
  gboolean is_bearer = credentials && g_ascii_strncasecmp(credentials, BEARER, strlen(BEARER)) == 0;

  return (QdRequest){ .method = soup_server_message_get_method(message),
                      .path = g_uri_get_path(uri),
                      .query = g_uri_get_query(uri),
                      .token = is_bearer ? credentials + strlen(BEARER) : NULL,
                      .body = body->data ? body->data : "",
                      .body_size = body->data ? (gsize)body->length : 0,
                      .now = g_get_real_time() / G_USEC_PER_SEC };
}

static void
send_reply(SoupServerMessage *message, QdReply reply)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers(message);

  if (reply.status >= QD_BROKEN)
    g_printerr("%s", reply.body);
  if (reply.status == QD_UNAUTHORISED)
    soup_message_headers_replace(headers, "WWW-Authenticate", "Bearer");
  soup_message_headers_replace(headers, "Connection", "close");
  soup_message_headers_replace(headers, "Cache-Control", "no-store");
  soup_message_headers_replace(headers, "Content-Security-Policy", POLICY);
  soup_message_headers_replace(headers, "X-Content-Type-Options", "nosniff");
  soup_server_message_set_status(message, reply.status, NULL);
  soup_server_message_set_response(message, reply.type, SOUP_MEMORY_TAKE, reply.body,
                                   strlen(reply.body));
}

/* The rest of the request is read and dropped, so that its sender gets to see the refusal. */
static void
interrupt(SoupServerMessage *message, const GError *error)
{
  QdReply reply = qd_reply_from_error(error);
  g_autofree char *body = reply.body;
  g_autofree char *response = g_strdup_printf(
      "HTTP/1.1 %u Refused\r\nConnection: close\r\nContent-Type: %s\r\nContent-Length: %zu\r\n\r\n%s",
      reply.status, reply.type, strlen(body), body);

  soup_message_body_set_accumulate(soup_server_message_get_request_body(message), FALSE);
  soup_message_body_truncate(soup_server_message_get_request_body(message));
  soup_server_message_set_status(message, reply.status, NULL);
  qd_door_interrupt(message, response);
}

static gboolean
check_size(goffset size, GError **error)
{
  return size <= QD_LIMIT_BODY ||
         qd_refuse(error, QD_TOO_LARGE, _("The request is larger than the limit of %d KiB"),
                   QD_LIMIT_BODY >> 10);
}

static void
on_chunk(SoupServerMessage *message)
{
  g_autoptr(GError) error = NULL;

  if (soup_server_message_get_status(message) != 0)
    soup_message_body_truncate(soup_server_message_get_request_body(message));
  else if (!check_size(soup_server_message_get_request_body(message)->length, &error))
    interrupt(message, error);
}

/* Only the last address in the header is the proxy's own word; the rest came from the client. */
static GInetAddress *
find_client(QdHttp *http, SoupServerMessage *message)
{
  GInetAddress *peer = g_inet_socket_address_get_address(
      G_INET_SOCKET_ADDRESS(soup_server_message_get_remote_address(message)));
  const char *hops = soup_message_headers_get_list(soup_server_message_get_request_headers(message),
                                                   "X-Forwarded-For");

  if (!hops || !http->options.proxy || !g_inet_address_equal(peer, http->options.proxy))
    return g_object_ref(peer);

  const char *comma = strrchr(hops, ',');
  g_autofree char *last = g_strstrip(g_strdup(comma ? comma + 1 : hops));
  GInetAddress *client = g_inet_address_new_from_string(last);

  return client ? client : g_object_ref(peer);
}

static gboolean
check_rate(QdHttp *http, SoupServerMessage *message, GError **error)
{
  if (http->options.rate == 0)
    return TRUE;

  g_autoptr(GInetAddress) client = find_client(http, message);
  QdRequest request = read_request(message);
  gint64 now = g_get_monotonic_time();

  return (qd_throttle_admit(http->requests, client, now) &&
          (!qd_api_is_sign_up(&request) || qd_throttle_admit(http->sign_ups, client, now))) ||
         qd_refuse(error, QD_TOO_MANY, _("There are too many requests from this address"));
}

static void
on_headers(SoupServer *server, SoupServerMessage *message, const char *path, GHashTable *query,
           gpointer http)
{
  SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
  g_autoptr(GError) error = NULL;

  /* libsoup would serve ranges by itself, at a cost that the client chooses. */
  soup_message_headers_remove(headers, "Range");
  if (!check_rate(http, message, &error) ||
      !check_size(soup_message_headers_get_content_length(headers), &error))
    interrupt(message, error);
}

/* Even a request that libsoup has refused itself has a body to be bounded. */
static void
on_started(SoupServer *server, SoupServerMessage *message)
{
  g_signal_connect(message, "got-chunk", G_CALLBACK(on_chunk), NULL);
}

static gboolean
finish_job(gpointer data)
{
  g_autofree Job *job = data;

  job->http->n_jobs[job->lane]--;
  send_reply(job->message, job->reply);
  qd_door_release(job->message);
  soup_server_message_unpause(job->message);
  g_object_unref(job->message);
  return G_SOURCE_REMOVE;
}

static void
run_job(gpointer data, gpointer api)
{
  Job *job = data;
  g_autoptr(GSource) source = g_idle_source_new();

  job->reply = qd_api_answer(api, &job->request);
  /* At an idle's own priority, a busy server would never get to it. */
  g_source_set_priority(source, G_PRIORITY_DEFAULT);
  g_source_set_callback(source, finish_job, job, NULL);
  g_source_attach(source, NULL);
}

static void
on_request(SoupServer *server, SoupServerMessage *message, const char *path, GHashTable *query,
           gpointer data)
{
  QdHttp *http = data;
  Job job = { http, message, .request = read_request(message) };
  g_autoptr(GError) error = NULL;

  job.lane = qd_api_choose_lane(&job.request);
  if (job.lane == QD_LANE_AT_ONCE) {
    send_reply(message, qd_api_answer(http->api, &job.request));
  } else if (http->stopping || http->n_jobs[job.lane] == QD_LIMIT_QUEUE) {
    qd_refuse(&error, QD_TOO_MANY, _("The server is too busy"));
    send_reply(message, qd_reply_from_error(error));
  } else {
    http->n_jobs[job.lane]++;
    qd_door_hold(message);
    soup_server_message_pause(g_object_ref(message));
    g_thread_pool_push(http->lanes[job.lane], g_memdup2(&job, sizeof job), NULL);
  }
}

QdHttp *
qd_http_start(QdApi *api, const QdHttpOptions *options, GError **error)
{
  g_autoptr(SoupServer) server = soup_server_new("raw-paths", TRUE, NULL);
  QdDoor *door = qd_door_open(server, options->address, error);

  if (!door)
    return NULL;

  QdHttp *http = g_new0(QdHttp, 1);

  *http = (QdHttp){ api, *options, g_steal_pointer(&server), door };
  http->requests =
      qd_throttle_new(G_USEC_PER_SEC / MAX(options->rate, 1), QD_BURST_SECONDS * options->rate);
  http->sign_ups = qd_throttle_new(G_TIME_SPAN_MINUTE, QD_SIGN_UP_BURST);
  http->lanes[QD_LANE_WORK] = g_thread_pool_new(run_job, api, N_WORKERS, TRUE, NULL);
  http->lanes[QD_LANE_DAILY] = g_thread_pool_new(run_job, api, 1, TRUE, NULL);
  g_signal_connect(http->server, "request-started", G_CALLBACK(on_started), NULL);
  soup_server_add_early_handler(http->server, NULL, on_headers, http, NULL);
  soup_server_add_handler(http->server, NULL, on_request, http, NULL);
  return http;
}

static void
run_pending(void)
{
  gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_SECOND;

  while (g_main_context_iteration(NULL, FALSE) && g_get_monotonic_time() < deadline)
    continue;
}

void
qd_http_stop(QdHttp *http)
{
  http->stopping = TRUE;
  while (http->n_jobs[QD_LANE_WORK] + http->n_jobs[QD_LANE_DAILY] > 0)
    g_main_context_iteration(NULL, TRUE);
  run_pending();
  qd_door_close(http->door);
  run_pending();
  g_object_unref(http->server);
  g_thread_pool_free(http->lanes[QD_LANE_WORK], FALSE, TRUE);
  g_thread_pool_free(http->lanes[QD_LANE_DAILY], FALSE, TRUE);
  qd_throttle_free(http->requests);
  qd_throttle_free(http->sign_ups);
  g_free(http);
}

guint16
qd_http_get_port(QdHttp *http)
{
  return qd_door_get_port(http->door);
}

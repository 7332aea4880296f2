#include "server/door.h"

#include "server/quotas.h"

#define VISIT_KEY "qd-visit"
#define BACKLOG 1024

struct QdDoor {
  SoupServer *server;
  GSocketService *service;
  GSocketAddress *address;
  GQueue awaited; /* Visit, the oldest first */
  guint sweep;
};

/* It hangs on the remote address, which libsoup keeps as long as the connection. */
typedef struct {
  QdDoor *door; /* NULL once it is shut out */
  GSocket *socket;
  GList link;
  gboolean is_awaited;
  gint64 deadline;
} Visit;

static void
stop_awaiting(Visit *visit)
{
  if (visit->is_awaited)
    g_queue_unlink(&visit->door->awaited, &visit->link);
  visit->is_awaited = FALSE;
}

/* libsoup then sees the connection end, and cleans up. */
static void
shut_out(Visit *visit)
{
  stop_awaiting(visit);
  visit->door = NULL;
  g_socket_shutdown(visit->socket, TRUE, TRUE, NULL);
}

/* Making room, rather than refusing, means that stalled clients cannot keep others out. */
static void
await(Visit *visit)
{
  GQueue *awaited = &visit->door->awaited;

  if (awaited->length == QD_LIMIT_CONNECTIONS)
    shut_out(g_queue_peek_head(awaited));
  visit->deadline = g_get_monotonic_time() + (gint64)QD_LIMIT_STALL_SECONDS * G_USEC_PER_SEC;
  visit->is_awaited = TRUE;
  g_queue_push_tail_link(awaited, &visit->link);
}

static void
free_visit(gpointer data)
{
  Visit *visit = data;

  stop_awaiting(visit);
  g_object_unref(visit->socket);
  g_free(visit);
}

static gboolean
on_incoming(QdDoor *door, GSocketConnection *connection)
{
  g_autoptr(GSocketAddress) peer = g_socket_connection_get_remote_address(connection, NULL);

  if (!peer)
    return TRUE;

  /* A copy, since the socket keeps its own. */
  GInetSocketAddress *original = G_INET_SOCKET_ADDRESS(peer);
  g_autoptr(GSocketAddress) remote = g_inet_socket_address_new(
      g_inet_socket_address_get_address(original), g_inet_socket_address_get_port(original));
  Visit *visit = g_new0(Visit, 1);

  *visit = (Visit){ door, g_object_ref(g_socket_connection_get_socket(connection)), { visit } };
  g_object_set_data_full(G_OBJECT(remote), VISIT_KEY, visit, free_visit);
  await(visit);
  soup_server_accept_iostream(door->server, G_IO_STREAM(connection), door->address, remote, NULL);
  return TRUE;
}

static gboolean
sweep(gpointer data)
{
  QdDoor *door = data;

  for (Visit *visit;
       (visit = g_queue_peek_head(&door->awaited)) && visit->deadline < g_get_monotonic_time();)
    shut_out(visit);
  return G_SOURCE_CONTINUE;
}

static Visit *
visit_of(SoupServerMessage *message)
{
  return g_object_get_data(G_OBJECT(soup_server_message_get_remote_address(message)), VISIT_KEY);
}

void
qd_door_hold(SoupServerMessage *message)
{
  stop_awaiting(visit_of(message));
}

void
qd_door_release(SoupServerMessage *message)
{
  if (visit_of(message)->door)
    await(visit_of(message));
}

void
qd_door_interrupt(SoupServerMessage *message, const char *response)
{
  GSocket *socket = visit_of(message)->socket;

  /* It is short, and the first thing that is sent, so it fits the socket's buffer. */
  g_socket_send_with_blocking(socket, response, strlen(response), FALSE, NULL, NULL);
  g_socket_shutdown(socket, FALSE, TRUE, NULL);
}

QdDoor *
qd_door_open(SoupServer *server, GSocketAddress *address, GError **error)
{
  g_autoptr(GSocketService) service =
      g_object_new(G_TYPE_SOCKET_SERVICE, "listen-backlog", BACKLOG, NULL);
  GSocketAddress *bound = NULL;

  if (!g_socket_listener_add_address(G_SOCKET_LISTENER(service), address, G_SOCKET_TYPE_STREAM,
                                     G_SOCKET_PROTOCOL_TCP, NULL, &bound, error))
    return NULL;

  QdDoor *door = g_new0(QdDoor, 1);

  *door = (QdDoor){ server, g_steal_pointer(&service), bound };
  door->sweep = g_timeout_add_seconds(1, sweep, door);
  g_signal_connect_swapped(door->service, "incoming", G_CALLBACK(on_incoming), door);
  return door;
}

void
qd_door_close(QdDoor *door)
{
  g_signal_handlers_disconnect_by_data(door->service, door);
  g_socket_service_stop(door->service);
  g_socket_listener_close(G_SOCKET_LISTENER(door->service));
  while (door->awaited.length > 0)
    shut_out(g_queue_peek_head(&door->awaited));
  g_source_remove(door->sweep);
  g_object_unref(door->service);
  g_object_unref(door->address);
  g_free(door);
}

guint16
qd_door_get_port(QdDoor *door)
{
  return g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(door->address));
}

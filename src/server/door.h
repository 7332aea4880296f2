/* Lets connections in, and shuts out those that stall. libsoup would wait for a client for ever,
 * so the sockets are accepted here and then handed to it, which also ends each after one request.
 */
#pragma once

#include <libsoup/soup.h>

typedef struct QdDoor QdDoor;

/* A port of 0 is any free one. @server must outlive the door. */
QdDoor *qd_door_open(SoupServer *server, GSocketAddress *address, GError **error);
void qd_door_close(QdDoor *door);

guint16 qd_door_get_port(QdDoor *door);

/* Between these, the wait is the server's own, and is not held against the client. */
void qd_door_hold(SoupServerMessage *message);
void qd_door_release(SoupServerMessage *message);

/* Sends @response and ends our side, without waiting for the rest of the request as libsoup does.
 */
void qd_door_interrupt(SoupServerMessage *message, const char *response);

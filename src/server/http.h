/* Serves the routes over HTTP, from the main loop, within the limits. */
#pragma once

#include <gio/gio.h>

#include "server/api.h"

typedef struct QdHttp QdHttp;

typedef struct {
  GSocketAddress *address;
  GInetAddress *proxy; /* whose X-Forwarded-For is believed; may be NULL */
  int rate;            /* requests a second from one client; 0 for no limit */
} QdHttpOptions;

/* @api and what @options points to must outlive it. */
QdHttp *qd_http_start(QdApi *api, const QdHttpOptions *options, GError **error);

/* Answers the requests that are being worked on first. */
void qd_http_stop(QdHttp *http);

guint16 qd_http_get_port(QdHttp *http);

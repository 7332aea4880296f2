/* The server's routes, with no knowledge of sockets: a request goes in, and a reply comes out. */
#pragma once

#include "server/database.h"

typedef struct QdApi QdApi;

typedef struct {
  const char *method;
  const char *path;
  const char *query; /* may be NULL */
  const char *token; /* may be NULL */
  const char *body;
  gsize body_size;
  gint64 now; /* in seconds since 1970 */
} QdRequest;

typedef struct {
  guint status;
  const char *type;
  char *body;
} QdReply;

/* Where a request is to be answered. */
typedef enum {
  QD_LANE_AT_ONCE, /* it is quick */
  QD_LANE_WORK,    /* on any thread: it replays, or waits for the disk */
  QD_LANE_DAILY,   /* one at a time: it may have to make the daily puzzles */
} QdLane;

/* @database must outlive it. */
QdApi *qd_api_new(QdDatabase *database);
void qd_api_free(QdApi *api);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdApi, qd_api_free)

/* Neither looks at the body. */
QdLane qd_api_choose_lane(const QdRequest *request);
gboolean qd_api_is_sign_up(const QdRequest *request);

QdReply qd_api_answer(QdApi *api, const QdRequest *request);
QdReply qd_reply_from_error(const GError *error);

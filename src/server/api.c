#include "server/api.h"

#include <glib/gi18n.h>

#include "server/page.h"
#include "server/players.h"
#include "server/quotas.h"
#include "server/refusal.h"
#include "server/tables.h"

#define JSON_TYPE "application/json"
#define HTML_TYPE "text/html; charset=utf-8"
#define DEFAULT_PAGE_LENGTH 50
#define MAX_WILDCARDS 2
#define WILDCARD_SIZE 32

struct QdApi {
  QdDatabase *database;
  QdAlmanac *almanac;
  GMutex lock;
  gint64 checking[QD_LIMIT_SLOW_CHECKS]; /* the players whose checks are slow */
};

typedef struct {
  QdApi *api;
  const QdRequest *request;
  char wildcards[MAX_WILDCARDS][WILDCARD_SIZE];
  gint64 player;
  const QdJson *body;
  gint64 *seat; /* in api->checking, or NULL */
} Call;

typedef enum {
  NEEDS_PLAYER = 1 << 0,
  NEEDS_BODY = 1 << 1,
} Needs;

typedef struct {
  const char *method;
  const char *path; /* “*” stands for one part */
  char *(*answer)(Call *call, GError **error);
  guint status;
  QdLane lane;
  Needs needs;
  const char *type; /* NULL for JSON */
} Route;

static QdJsonWriter *
begin_reply(void)
{
  QdJsonWriter *writer = qd_json_writer_new_compact();

  qd_json_begin_object(writer, NULL, QD_JSON_INLINE);
  return writer;
}

static char *
write_member(const char *key, const char *value)
{
  QdJsonWriter *writer = begin_reply();

  qd_json_write_string(writer, key, value);
  return qd_json_writer_finish(writer);
}

static char *
report_health(Call *call, GError **error)
{
  return write_member("status", "ok");
}

static char *
show_page(Call *call, GError **error)
{
  return qd_page_write(call->api->database, call->api->almanac, call->request->now, error);
}

static gboolean
read_name(Call *call, char **name, GError **error)
{
  const QdJson *value = qd_json_get(call->body, "name");

  return (qd_json_require(value, "name", error) && qd_json_to_string(value, "name", name, error)) ||
         qd_refuse_input(error, QD_BAD_REQUEST);
}

static char *
sign_up(Call *call, GError **error)
{
  g_autofree char *name = NULL, *invitation = NULL;

  if (!read_name(call, &name, error))
    return NULL;
  if (!qd_json_get_string(call->body, "invitation", &invitation, error)) {
    qd_refuse_input(error, QD_BAD_REQUEST);
    return NULL;
  }

  g_autofree char *token = qd_players_add(call->api->database, name, invitation, error);

  return token ? write_member("token", token) : NULL;
}

static char *
rename_player(Call *call, GError **error)
{
  g_autofree char *name = NULL;

  return read_name(call, &name, error) &&
                 qd_players_rename(call->api->database, call->player, name, error)
             ? qd_json_writer_finish(begin_reply())
             : NULL;
}

static char *
remove_player(Call *call, GError **error)
{
  return qd_players_remove(call->api->database, call->player, error)
             ? qd_json_writer_finish(begin_reply())
             : NULL;
}

/* NULL if this player has a seat already, or all are taken. */
static gint64 *
find_seat(QdApi *api, gint64 player)
{
  gint64 *seat = NULL;

  for (int i = 0; i < QD_LIMIT_SLOW_CHECKS; i++) {
    if (api->checking[i] == player)
      return NULL;
    if (api->checking[i] == 0)
      seat = &api->checking[i];
  }
  return seat;
}

/* Only a few threads may be at slow checks, so that the others are free for everyone else. */
static gboolean
take_seat(gpointer data, GError **error)
{
  Call *call = data;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&call->api->lock);

  if (!call->seat)
    call->seat = find_seat(call->api, call->player);
  if (!call->seat)
    return qd_refuse(error, QD_TOO_MANY, _("The server is too busy"));
  *call->seat = call->player;
  return TRUE;
}

static void
leave_seat(const Call *call)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&call->api->lock);

  if (call->seat)
    *call->seat = 0;
}

static gboolean
check_round(Call *call, const QdScore *result, GError **error)
{
  return qd_tables_check_run(call->api->database, call->player, result, error) &&
         take_seat(call, error) && qd_referee_check_round(result, error);
}

static char *
add_score(Call *call, GError **error)
{
  const QdJson *save = qd_json_get(call->body, "save");
  QdReplayTerms terms = { qd_referee_read_clock, take_seat, call };
  QdPlace place;

  if (!qd_json_require(save, "save", error)) {
    qd_refuse_input(error, QD_BAD_REQUEST);
    return NULL;
  }

  g_autoptr(QdScore) result = qd_referee_replay(save, &terms, error);

  if (!result || (result->round > 0 && !check_round(call, result, error)) ||
      !qd_tables_add(call->api->database, call->player, result, call->request->now, &place, error))
    return NULL;

  QdJsonWriter *writer = begin_reply();

  qd_json_write_string(writer, "table", result->table);
  qd_json_write_int(writer, "rank", place.rank);
  qd_json_write_int(writer, "total", place.total);
  return qd_json_writer_finish(writer);
}

static gboolean
check_table(Call *call, GError **error)
{
  return qd_is_table(call->wildcards[0]) ||
         qd_refuse(error, QD_NOT_FOUND, _("There is no such table"));
}

static gboolean
read_parameter(GHashTable *parameters, const char *key, int max, int *number, GError **error)
{
  const char *text = parameters ? g_hash_table_lookup(parameters, key) : "";

  return !text || qd_parse_number(text, max, number) ||
         qd_refuse(error, QD_BAD_REQUEST, _("“%s” must be a number from 0 to %d"), key, max);
}

static char *
read_table(Call *call, GError **error)
{
  const QdRequest *request = call->request;
  g_autoptr(GHashTable) parameters =
      g_uri_parse_params(request->query ? request->query : "", -1, "&", G_URI_PARAMS_NONE, NULL);
  int offset = 0, limit = DEFAULT_PAGE_LENGTH;

  if (!check_table(call, error) ||
      !read_parameter(parameters, "offset", QD_LIMIT_PLAYERS, &offset, error) ||
      !read_parameter(parameters, "limit", QD_MAX_PAGE_LENGTH, &limit, error))
    return NULL;

  gint64 player =
      request->token ? qd_players_identify(call->api->database, request->token, NULL) : 0;
  g_autoptr(QdStandings) standings =
      qd_tables_read(call->api->database, call->wildcards[0], offset, limit, player, error);

  return standings ? qd_standings_write(standings) : NULL;
}

static char *
read_game(Call *call, GError **error)
{
  gint64 id = 0;

  g_ascii_string_to_signed(call->wildcards[1], 10, 1, G_MAXINT64, &id, NULL);

  g_autoptr(QdStoredGame) game =
      check_table(call, error)
          ? qd_tables_load_game(call->api->database, call->wildcards[0], id, error)
          : NULL;

  if (!game || !qd_almanac_check_may_show(call->api->almanac, game->level, game->date,
                                          call->request->now, error))
    return NULL;
  return g_strconcat("{\"save\":", game->text, "}\n", NULL);
}

static const Route routes[] = {
  { "GET", "/", show_page, 200, QD_LANE_DAILY, .type = HTML_TYPE },
  { "GET", "/v1/health", report_health, 200 },
  { "POST", "/v1/players", sign_up, 201, QD_LANE_WORK, NEEDS_BODY },
  { "PATCH", "/v1/players/me", rename_player, 200, QD_LANE_WORK, NEEDS_PLAYER | NEEDS_BODY },
  { "DELETE", "/v1/players/me", remove_player, 200, QD_LANE_WORK, NEEDS_PLAYER },
  { "POST", "/v1/scores", add_score, 201, QD_LANE_WORK, NEEDS_PLAYER | NEEDS_BODY },
  { "GET", "/v1/tables/*", read_table, 200 },
  { "GET", "/v1/tables/*/games/*", read_game, 200, QD_LANE_DAILY },
};

static gboolean
match_path(const char *pattern, const char *path, Call *call)
{
  for (int n_wildcards = 0; *pattern; pattern++) {
    gsize length = *pattern == '*' ? strcspn(path, "/") : *pattern == *path;

    if (length == 0 || length >= sizeof call->wildcards[0])
      return FALSE;
    if (*pattern == '*')
      g_strlcpy(call->wildcards[n_wildcards++], path, length + 1);
    path += length;
  }
  return *path == '\0';
}

static const Route *
find_route(Call *call, GError **error)
{
  const char *method = g_str_equal(call->request->method, "HEAD") ? "GET" : call->request->method;
  gboolean is_known = FALSE;

  for (const Route *route = routes; route < routes + G_N_ELEMENTS(routes); route++) {
    if (!match_path(route->path, call->request->path, call))
      continue;
    if (g_str_equal(route->method, method))
      return route;
    is_known = TRUE;
  }
  if (is_known)
    qd_refuse(error, QD_WRONG_METHOD, _("This route does not take that method"));
  else
    qd_refuse(error, QD_NOT_FOUND, _("There is no such route"));
  return NULL;
}

QdLane
qd_api_choose_lane(const QdRequest *request)
{
  const Route *route = find_route(&(Call){ .request = request }, NULL);

  return route ? route->lane : QD_LANE_AT_ONCE;
}

gboolean
qd_api_is_sign_up(const QdRequest *request)
{
  const Route *route = find_route(&(Call){ .request = request }, NULL);

  return route && route->answer == sign_up;
}

static char *
follow(const Route *route, Call *call, GError **error)
{
  const QdRequest *request = call->request;
  g_autoptr(QdJsonDoc) body = NULL;

  if (route->needs & NEEDS_PLAYER) {
    call->player = qd_players_identify(call->api->database, request->token, error);
    if (!call->player)
      return NULL;
  }
  if (route->needs & NEEDS_BODY) {
    body = qd_json_parse(request->body, request->body_size, error);
    if (!body || !qd_json_check_type(qd_json_root(body), "body", QD_JSON_OBJECT, error)) {
      qd_refuse_input(error, QD_BAD_REQUEST);
      return NULL;
    }
    call->body = qd_json_root(body);
  }
  return route->answer(call, error);
}

QdReply
qd_api_answer(QdApi *api, const QdRequest *request)
{
  g_autoptr(GError) error = NULL;
  Call call = { api, request };
  const Route *route = find_route(&call, &error);
  char *body = route ? follow(route, &call, &error) : NULL;

  leave_seat(&call);
  return body ? (QdReply){ route->status, route->type ? route->type : JSON_TYPE, body }
              : qd_reply_from_error(error);
}

QdReply
qd_reply_from_error(const GError *error)
{
  return (QdReply){ error->domain == QD_REFUSAL ? error->code : QD_BROKEN, JSON_TYPE,
                    write_member("error", error->message) };
}

QdApi *
qd_api_new(QdDatabase *database)
{
  QdApi *api = g_new0(QdApi, 1);

  api->database = database;
  api->almanac = qd_almanac_new();
  return api;
}

void
qd_api_free(QdApi *api)
{
  qd_almanac_free(api->almanac);
  g_free(api);
}

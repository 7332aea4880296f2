/* The score server's routes. Each line of the input is a request, “METHOD PATH?QUERY BODY”, from a
 * player with a good token. The whole input is also submitted as a saved game. */
#include "fuzz.h"
#include "server/api.h"
#include "server/players.h"

#define MAX_REQUESTS 8
#define NOW 1772452800

static void
check_answer(QdApi *api, QdRequest request)
{
  QdReply reply = qd_api_answer(api, &request);
  g_autofree char *body = reply.body;

  g_assert_cmpuint(reply.status, <, 500);
  g_assert_true(g_utf8_validate(body, -1, NULL));
  if (g_str_equal(reply.type, "application/json")) {
    g_autoptr(QdJsonDoc) doc = qd_json_parse(body, strlen(body), NULL);

    g_assert_nonnull(doc);
    g_assert_cmpint(qd_json_get(qd_json_root(doc), "error") != NULL, ==, reply.status >= 400);
  }
}

static void
ask(QdApi *api, const char *token, const char *line)
{
  g_auto(GStrv) parts = g_strsplit(line, " ", 3);

  if (g_strv_length(parts) < 2)
    return;

  g_auto(GStrv) target = g_strsplit(parts[1], "?", 2);
  const char *body = parts[2] ? parts[2] : "";

  if (target[0])
    check_answer(api,
                 (QdRequest){ parts[0], target[0], target[1], token, body, strlen(body), NOW });
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  /* They last, since the daily puzzles are slow to make. */
  static QdDatabase *database;
  static QdApi *api;

  if (!database) {
    database = qd_database_open(NULL, TRUE, NULL);
    api = qd_api_new(database);
  }

  g_autofree char *token = qd_players_add(database, "Fuzz", NULL, NULL);
  gint64 player = qd_players_identify(database, token, NULL);
  g_autofree char *text = g_strndup((const char *)data, size);
  g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", MAX_REQUESTS);
  g_autoptr(GString) body = g_string_new("{\"save\":");

  g_string_append_c(g_string_append_len(body, (const char *)data, (gssize)size), '}');
  check_answer(api, (QdRequest){ "POST", "/v1/scores", NULL, token, body->str, body->len, NOW });
  for (int i = 0; lines[i]; i++)
    ask(api, token, lines[i]);
  g_assert_true(qd_players_remove(database, player, NULL));
  return 0;
}

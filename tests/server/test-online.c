/* The app's side of the online scores, against the real server and against nonsense. */
#include <glib/gstdio.h>
#include <libsoup/soup.h>

#include "model/online/address.h"
#include "model/online/table.h"
#include "model/visit.h"

typedef struct {
  GSubprocess *process;
  char *folder;
  char *port;
  char *address;
} Server;

/* A server that gives every request the same answer, or with a status of 0, none. */
typedef struct {
  SoupServer *soup;
  GSocketService *service;
  char *address;
  guint status;
  const char *body;
  int n_requests;
  char *credentials; /* of the latest request */
  char *request;
} Impostor;

static void
start_server(Server *server)
{
  server->process =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, g_getenv("QUADRILLE_SERVER"), "--data",
                       server->folder, "--port", server->port ? server->port : "0", NULL);

  g_autoptr(GDataInputStream) output =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(server->process));
  g_autofree char *greeting = g_data_input_stream_read_line(output, NULL, NULL, NULL);
  const char *port = strstr(greeting, ".1:") + 3;

  if (!server->port) {
    server->port = g_strndup(port, strcspn(port, ","));
    server->address = g_strconcat("127.0.0.1:", server->port, NULL);
  }
}

static void
stop_server(Server *server)
{
  g_subprocess_send_signal(server->process, SIGTERM);
  g_assert_true(g_subprocess_wait_check(server->process, NULL, NULL));
  g_clear_object(&server->process);
}

static void
clear_server(Server *server)
{
  stop_server(server);
  remove_tree(server->folder);
  g_free(server->folder);
  g_free(server->port);
  g_free(server->address);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Server, clear_server)

static Server
server_new(void)
{
  Server server = { .folder = g_dir_make_tmp("quadrille-scores-XXXXXX", NULL) };

  start_server(&server);
  return server;
}

static QdOnline *
online_of(Visit *visit)
{
  return qd_lobby_get_online(visit->lobby);
}

static gboolean
says(gpointer object, const char *property, const char *words)
{
  g_autofree char *text = NULL;

  g_object_get(object, property, &text, NULL);
  return *words ? strstr(text, words) != NULL : *text == '\0';
}

static void
join(Visit *visit, const char *address, const char *name)
{
  g_settings_set_boolean(visit->settings, "online-scores", TRUE);
  qd_online_join(online_of(visit), address, name, "");
  WAIT_UNTIL(!get_flag(online_of(visit), "busy"));
}

static QdGame *
open_level(Visit *visit)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3 / 2 2 3 / 3 3 4");

  qd_play_level(visit->lobby, level);
  return visit_wait(visit);
}

static QdTable *
await_table(QdTable *table)
{
  WAIT_UNTIL(!get_flag(table, "busy"));
  return table;
}

static const QdTableEntry *
get_leader(QdTable *table)
{
  g_assert_cmpuint(qd_table_get_standings(table)->entries->len, >, 0);
  return qd_table_get_standings(table)->entries->pdata[0];
}

static guint
count_files(Visit *visit)
{
  g_autoptr(GDir) folder = g_dir_open(qd_online_get_account(online_of(visit))->folder, 0, NULL);
  guint n = 0;

  while (g_dir_read_name(folder))
    n++;
  return n;
}

static void
test_addresses(void)
{
  static const struct {
    const char *typed;
    const char *address;
    gboolean is_exposed;
  } cases[] = {
    { " Scores.Example.org/club/ ", "https://scores.example.org/club", FALSE },
    { "example.org:443", "https://example.org:443", FALSE },
    { "http://example.org", "http://example.org", TRUE },
    { "192.0.2.5:7340", "http://192.0.2.5:7340", TRUE },
    { "localhost.example.org:7340", "http://localhost.example.org:7340", TRUE },
    { "localhost:7340", "http://localhost:7340", FALSE },
    { "[::1]:7340", "http://[::1]:7340", FALSE },
    { "" },
    { "file:///etc" },
    { "two words" },
    { "me@example.org" },
    { "example.org?x" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *address = qd_address_parse(cases[i].typed, NULL);

    g_assert_cmpstr(address, ==, cases[i].address);
    g_assert_cmpint(address && qd_address_is_exposed(address), ==, cases[i].is_exposed);
  }
}

static void
test_membership(Visit *visit)
{
  g_auto(Server) server = server_new();
  QdGame *game = open_level(visit);

  join(visit, server.address, "");
  g_assert_true(says(online_of(visit), "trouble", "empty"));
  g_assert_false(get_flag(visit->session, "has-table"));
  join(visit, server.address, "Ada");
  play_text(game, "2 3 4");
  WAIT_UNTIL(says(visit->session, "placing", "Rank 1 of 1"));
  qd_game_undo(game);
  g_assert_true(says(visit->session, "placing", ""));

  join(visit, server.address, "Ada L.");

  g_autoptr(QdTable) table = await_table(qd_table_new_for_game(online_of(visit), game));

  g_assert_cmpstr(get_leader(table)->name, ==, "Ada L.");
  g_assert_false(qd_table_watching_is_help(table));

  qd_online_leave(online_of(visit));
  WAIT_UNTIL(!get_flag(online_of(visit), "active"));
  g_assert_cmpuint(home_count_files(visit->home, "online"), ==, 0);
  join(visit, server.address, "Ada L.");

  g_autoptr(QdTable) emptied = await_table(qd_table_new_for_game(online_of(visit), game));

  g_assert_true(says(emptied, "summary", "No one"));
}

static void
test_win_while_off(Visit *visit)
{
  g_auto(Server) server = server_new();
  QdGame *game = open_level(visit);

  join(visit, server.address, "Ada");
  play_text(game, "2 3 4");
  WAIT_UNTIL(says(visit->session, "placing", "Rank 1 of 1"));
  g_settings_set_boolean(visit->settings, "online-scores", FALSE);
  qd_session_restart(visit->session);
  play_text(game, "3 2 3 4");
  g_settings_set_boolean(visit->settings, "online-scores", TRUE);
  g_assert_true(get_flag(online_of(visit), "active"));
  g_assert_true(says(visit->session, "placing", ""));
}

static void
test_offline_run(Visit *visit)
{
  g_auto(Server) server = server_new();

  join(visit, server.address, "Ada");
  stop_server(&server);
  visit_start(visit, "endless", "flood", NULL);
  for (int round = 1; round <= 3; round++) {
    visit_win(visit);
    WAIT_UNTIL(says(visit->session, "placing", "sent later"));
    qd_session_go_on(visit->session);
    visit_wait(visit);
  }
  start_server(&server);
  visit_relaunch(visit);
  WAIT_UNTIL(count_files(visit) == 1);

  g_autoptr(QdTable) table =
      await_table(qd_table_new_for_endless(online_of(visit), qd_games_find("flood")));

  g_assert_cmpint(get_leader(table)->round, ==, 3);
}

static void
test_watching(Visit *visit)
{
  g_auto(Server) server = server_new();
  g_autofree char *accounts = g_build_filename(visit->home->folder, "online", NULL);
  int n_loaded = 0;

  join(visit, server.address, "Ada");
  play_text(open_level(visit), "3 2 3 4");
  WAIT_UNTIL(says(visit->session, "placing", "Rank"));
  remove_tree(accounts);
  join(visit, server.address, "ada");
  g_assert_true(says(online_of(visit), "trouble", "Another player"));
  join(visit, server.address, "Bo");

  QdGame *game = open_level(visit);
  g_autoptr(QdTable) table = await_table(qd_table_new_for_game(online_of(visit), game));

  play_text(game, "3");
  qd_session_restart(visit->session);
  g_assert_true(qd_table_watching_is_help(table));
  count_signal(table, "game-loaded", &n_loaded);
  qd_table_watch(table, get_leader(table));
  wait_for_count(&n_loaded, 1);
  g_clear_object(&table);
  g_assert_true(qd_game_get_assisted(game));

  /* Neither the attempt from before, nor a fresh one, nor a new launch forgets it. */
  qd_session_undo(visit->session);
  g_assert_true(qd_game_get_assisted(game));
  qd_session_restart(visit->session);
  g_assert_true(qd_game_get_assisted(game));
  visit_relaunch(visit);
  game = open_level(visit);
  qd_session_restart(visit->session);
  play_text(game, "2 3 4");
  g_assert_cmpint(qd_game_get_stars(game), ==, 0);

  qd_session_restart(visit->session);
  play_text(game, "4 3 2 3 4");
  WAIT_UNTIL(says(visit->session, "placing", "Rank 2 of 2"));
}

static void
answer(SoupServer *soup, SoupServerMessage *message, const char *path, GHashTable *query,
       gpointer data)
{
  Impostor *impostor = data;
  const SoupMessageBody *body = soup_server_message_get_request_body(message);

  g_free(impostor->credentials);
  g_free(impostor->request);
  impostor->credentials = g_strdup(soup_message_headers_get_one(
      soup_server_message_get_request_headers(message), "Authorization"));
  impostor->request = g_strndup(body->data, body->length);
  impostor->n_requests++;
  if (impostor->status == 0) {
    soup_server_message_pause(message);
    return;
  }
  soup_message_headers_append(soup_server_message_get_response_headers(message), "Location", "/");
  soup_server_message_set_status(message, impostor->status, NULL);
  soup_server_message_set_response(message, "application/json", SOUP_MEMORY_COPY, impostor->body,
                                   strlen(impostor->body));
}

/* libsoup 3.2 leaks the sockets that it accepts itself. */
static gboolean
hand_over(SoupServer *soup, GSocketConnection *connection)
{
  g_autoptr(GSocketAddress) local = g_socket_connection_get_local_address(connection, NULL);

  return soup_server_accept_iostream(soup, G_IO_STREAM(connection), local, local, NULL);
}

static void
start_impostor(Impostor *impostor)
{
  g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new_from_string("127.0.0.1", 0);
  g_autoptr(GSocketAddress) bound = NULL;

  impostor->soup = soup_server_new(NULL, NULL);
  impostor->service = g_socket_service_new();
  soup_server_add_handler(impostor->soup, NULL, answer, impostor, NULL);
  g_signal_connect_swapped(impostor->service, "incoming", G_CALLBACK(hand_over), impostor->soup);
  g_assert_true(g_socket_listener_add_address(G_SOCKET_LISTENER(impostor->service), wanted,
                                              G_SOCKET_TYPE_STREAM, 0, NULL, &bound, NULL));
  impostor->address = g_socket_connectable_to_string(G_SOCKET_CONNECTABLE(bound));
}

static void
clear_impostor(Impostor *impostor)
{
  g_socket_service_stop(impostor->service);
  g_object_unref(impostor->service);
  g_object_unref(impostor->soup);
  g_free(impostor->address);
  g_free(impostor->credentials);
  g_free(impostor->request);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Impostor, clear_impostor)

static void
test_nonsense(Visit *visit)
{
  g_autofree char *flood = g_strnfill(3 << 20, '[');
  const struct {
    guint status;
    const char *body;
  } answers[] = {
    { 200, "" },     { 200, "<html>" }, { 200, "[]" },
    { 200, "{}" },   { 200, flood },    { 302, "{}" },
    { 422, "nope" }, { 500, "{}" },     { 201, "{\"rank\":-1,\"entries\":[7]}" },
  };
  g_auto(Impostor) impostor = { .status = 201, .body = "{\"token\":\"a\\r\\nX: y\"}" };

  start_impostor(&impostor);
  join(visit, impostor.address, "Ada");
  g_assert_false(get_flag(online_of(visit), "active"));
  impostor.body = "{\"token\":\"abc\"}";
  join(visit, impostor.address, "Ada");

  QdGame *game = open_level(visit);

  for (guint i = 0; i < G_N_ELEMENTS(answers); i++) {
    impostor.status = answers[i].status;
    impostor.body = answers[i].body;
    impostor.n_requests = 0;
    qd_session_restart(visit->session);
    play_text(game, "2 3 4");
    WAIT_UNTIL(says(visit->session, "placing", "sent later"));

    g_autoptr(QdTable) table = await_table(qd_table_new_for_game(online_of(visit), game));

    g_assert_false(says(table, "trouble", ""));
    g_assert_cmpint(impostor.n_requests, ==, 2);
    g_assert_cmpuint(count_files(visit), ==, i + 2);
    g_assert_cmpuint(qd_records_get_log(visit->home->records)->len, ==, i + 1);
  }

  /* One that never answers holds up neither play nor the end of the app. */
  impostor.status = 0;
  impostor.n_requests = 0;
  for (int i = 0; i < 2; i++) {
    qd_session_restart(visit->session);
    play_text(game, "2 3 4");
    wait_for_count(&impostor.n_requests, 1);
  }
  g_settings_set_boolean(visit->settings, "online-scores", FALSE);
  visit_relaunch(visit);
  g_assert_cmpuint(qd_records_get_log(visit->home->records)->len, ==, G_N_ELEMENTS(answers) + 2);
}

static void
test_fixture(Visit *visit)
{
  g_auto(Impostor) impostor = { .status = 201, .body = "{\"rank\":2,\"total\":5}" };

  home_copy_fixture(visit->home, "joined");
  start_impostor(&impostor);

  g_autoptr(QdAccount) stored = qd_account_new(visit->home->folder, "https://scores.example.org");
  g_autofree char *address = qd_address_parse(impostor.address, NULL);
  g_autoptr(QdAccount) moved = qd_account_new(visit->home->folder, address);

  /* The address names the folder, and a test can reach only its own server. */
  g_assert_cmpint(g_rename(stored->folder, moved->folder), ==, 0);
  g_settings_set_string(visit->settings, "online-server", address);
  g_settings_set_boolean(visit->settings, "online-scores", TRUE);
  wait_for_count(&impostor.n_requests, 1);
  g_assert_cmpstr(impostor.credentials, ==, "Bearer 0123456789abcdef");

  g_autoptr(QdJsonDoc) sent = qd_json_parse(impostor.request, strlen(impostor.request), NULL);
  g_autoptr(QdSave) save = qd_save_from_json(qd_json_get(qd_json_root(sent), "save"), NULL);

  g_assert_cmpint(qd_state_status(qd_history_get_state(save->history)), ==, QD_STATUS_WON);
  g_assert_cmpstr(qd_history_get_level(save->history)->title, ==, "On the Train");
  WAIT_UNTIL(count_files(visit) == 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/online/addresses", test_addresses);
  add_visit_test("/online/membership", test_membership);
  add_visit_test("/online/win-while-off", test_win_while_off);
  add_visit_test("/online/offline-run", test_offline_run);
  add_visit_test("/online/watching", test_watching);
  add_visit_test("/online/nonsense", test_nonsense);
  add_visit_test("/online/fixture", test_fixture);
  return g_test_run();
}

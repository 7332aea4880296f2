/* Loads the real score server over loopback, with ten thousand stored scores and with a million.
 * usage: bench-server SERVER EMPTY_FOLDER
 * Every submission is a new score on a default-sized board, and every read is a table's first 50
 * entries with the reader's own rank. The load comes from this machine too. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "formats/save.h"
#include "games/registry.h"
#include "server/database.h"

#define N_CLIENTS 16
#define N_PLAYERS 10000
#define N_LEVELS 40
#define SECONDS 5
#define SCORES_A_TABLE 500

typedef struct {
  int n_scores;
  GPtrArray *saves;
  guint16 port;
  clockid_t server_clock;
  gboolean submits;
  gint64 end;
  int n_sent;
} Load;

static GPtrArray *
make_saves(void)
{
  GPtrArray *saves = g_ptr_array_new_with_free_func(g_free);

  while (saves->len < N_LEVELS) {
    for (const QdRules *const *game = qd_games_list(); *game; game++) {
      QdRecipe recipe = qd_recipe_default(*game, saves->len);
      g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
      g_autoptr(GArray) proof = g_steal_pointer(&level->proof);
      g_autoptr(QdSave) save = qd_save_new(qd_history_new(level));

      for (guint i = 0; i < proof->len; i++)
        qd_history_push(save->history, g_array_index(proof, QdMove, i), FALSE, NULL);
      g_ptr_array_add(saves, qd_save_write(save));
    }
  }
  return saves;
}

/* The tables fill side by side, as they would over time. */
static gboolean
fill(QdWork *work, gpointer data, GError **error)
{
  const Load *load = data;
  int n_tables = load->n_scores / SCORES_A_TABLE;

  for (int player = 1; player <= N_PLAYERS; player++) {
    g_autofree char *name = g_strdup_printf("player-%d", player);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);

    qd_run(work, "INSERT INTO players (name, folded_name, token_hash) VALUES (?1, ?1, ?2)", "ss",
           name, hash);
  }
  for (int i = 0; i < load->n_scores; i++) {
    int table = i % n_tables, length = g_random_int_range(15, 60);

    qd_run(work,
           "INSERT INTO scores (player, table_id, standing, time, length, score, round, save)"
           " VALUES (?, printf('%024x', ?), ?3 << 31, 0, ?3, 0, 0, ?4)",
           "iiis", (37 * table + 19 * (i / n_tables)) % N_PLAYERS + 1, table, length,
           load->saves->pdata[table % N_LEVELS]);
  }
  return TRUE;
}

static char *
compose(const Load *load, int number)
{
  if (!load->submits)
    return g_strdup_printf("GET /v1/tables/%024x HTTP/1.1\r\nHost: here\r\n"
                           "Authorization: Bearer player-%d\r\n\r\n",
                           g_random_int_range(0, load->n_scores / SCORES_A_TABLE),
                           number % N_PLAYERS + 1);

  const char *save = load->saves->pdata[number % N_LEVELS];

  return g_strdup_printf("POST /v1/scores HTTP/1.1\r\nHost: here\r\nContent-Length: %zu\r\n"
                         "Authorization: Bearer player-%d\r\n\r\n{\"save\":%s}",
                         strlen(save) + strlen("{\"save\":}"), number / N_LEVELS % N_PLAYERS + 1,
                         save);
}

static gpointer
run_client(gpointer data)
{
  Load *load = data;
  g_autoptr(GSocketAddress) address =
      g_inet_socket_address_new_from_string("127.0.0.1", load->port);
  char answer[16384];

  while (g_get_monotonic_time() < load->end) {
    g_autofree char *request = compose(load, g_atomic_int_add(&load->n_sent, 1));
    g_autoptr(GSocket) socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
    gsize size = 0;

    if (g_socket_connect(socket, address, NULL, NULL))
      g_socket_send(socket, request, strlen(request), NULL, NULL);
    for (gssize n;
         (n = g_socket_receive(socket, answer + size, sizeof answer - 1 - size, NULL, NULL)) > 0;)
      size += n;
    answer[size] = '\0';
    if (!g_str_has_prefix(answer, "HTTP/1.1 20") || !strstr(answer, "\"rank\""))
      g_error("The server answered: %s", answer);
  }
  return NULL;
}

static double
read_server_microseconds(const Load *load)
{
  struct timespec used = { 0 };

  clock_gettime(load->server_clock, &used);
  return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
}

static double
measure_rate(Load *load, gboolean submits)
{
  GThread *clients[N_CLIENTS];
  gint64 start = g_get_monotonic_time();
  double used = read_server_microseconds(load);

  load->submits = submits;
  load->n_sent = 0;
  load->end = start + SECONDS * G_TIME_SPAN_SECOND;
  for (int i = 0; i < N_CLIENTS; i++)
    clients[i] = g_thread_new("client", run_client, load);
  for (int i = 0; i < N_CLIENTS; i++)
    g_thread_join(clients[i]);

  double rate = load->n_sent * 1e6 / (double)(g_get_monotonic_time() - start);

  printf("%8d scores: %5.0f %s/s, each %.0f us of the server's CPU\n", load->n_scores, rate,
         submits ? "submissions" : "reads", (read_server_microseconds(load) - used) / load->n_sent);
  return rate;
}

static double
read_peak_megabytes(GSubprocess *server)
{
  g_autofree char *path = g_strdup_printf("/proc/%s/status", g_subprocess_get_identifier(server));
  g_autofree char *status = NULL;

  g_file_get_contents(path, &status, NULL, NULL);
  return g_ascii_strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) * 1024 / 1e6;
}

/* Returns the reads a second. */
static double
measure(const char *program, const char *parent, Load *load)
{
  g_autofree char *folder = g_strdup_printf("%s/%d", parent, load->n_scores);
  g_autoptr(GError) error = NULL;
  QdDatabase *database = qd_database_open(folder, TRUE, &error);

  if (!database || !qd_database_write(database, fill, load, &error))
    g_error("%s", error->message);
  qd_database_close(database);
  sync(); /* Or the kernel would still be writing it all out. */

  g_autoptr(GSubprocess) server = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, program,
                                                   "--port=0", "--rate=0", "--data", folder, NULL);

  g_assert_no_error(error);

  g_autoptr(GDataInputStream) output =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
  g_autofree char *greeting = g_data_input_stream_read_line(output, NULL, NULL, NULL);

  load->port = g_ascii_strtoull(strstr(greeting, ".1:") + 3, NULL, 10);
  clock_getcpuclockid((pid_t)g_ascii_strtoll(g_subprocess_get_identifier(server), NULL, 10),
                      &load->server_clock);

  double reads = measure_rate(load, FALSE);

  measure_rate(load, TRUE);
  printf("%8d scores: %.0f MB at most\n", load->n_scores, read_peak_megabytes(server));
  g_subprocess_send_signal(server, SIGTERM);
  g_subprocess_wait(server, NULL, NULL);
  return reads;
}

int
main(int argc, char **argv)
{
  if (argc != 3) {
    fputs("usage: bench-server SERVER EMPTY_FOLDER\n", stderr);
    return 2;
  }

  g_autoptr(GPtrArray) saves = make_saves();
  double few = measure(argv[1], argv[2], &(Load){ 10000, saves });
  double many = measure(argv[1], argv[2], &(Load){ 1000000, saves });

  printf("A read takes %.2f times as long with a million\n", few / many);
  return 0;
}

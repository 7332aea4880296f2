#include "peer.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define BOARDS_FILE "boards.txt"

static const struct {
  const char *name;
  const char *between_cells;
  const char *between_rows;
  gboolean has_width;
} formats[] = {
  { "digits", "", "" },
  { "sized", "", "", TRUE },
  { "numbers", " ", " " },
  { "rows", " ", "/" },
};

static char *
write_boards(const GPtrArray *levels, const char *format_name, GError **error)
{
  gsize format = 0;

  while (format_name && !g_str_equal(formats[format].name, format_name)) {
    if (++format == G_N_ELEMENTS(formats)) {
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, "No format “%s”", format_name);
      return NULL;
    }
  }

  GString *text = g_string_new(NULL);

  for (guint n = 0; n < levels->len; n++) {
    const QdLevel *level = levels->pdata[n];

    if (formats[format].has_width)
      g_string_append_printf(text, "%d ", level->width);
    for (int i = 0; i < qd_level_n_cells(level); i++) {
      char token[QD_TOKEN_SIZE];

      if (i > 0) {
        g_string_append(text, i % level->width ? formats[format].between_cells
                                               : formats[format].between_rows);
      }
      qd_rules_format_cell(level->rules, level->cells[i], token);
      g_string_append(text, g_ascii_isdigit(token[0]) ? token : "0");
    }
    g_string_append_c(text, '\n');
  }
  return g_string_free(text, FALSE);
}

static gboolean
run_in(const char *folder, const char *command, PeerCost *cost, GError **error)
{
  g_autoptr(GString) script = g_string_new("exec <{} >/dev/null; ");
  struct rusage usage;
  GPid child;
  int status;

  g_string_replace(g_string_append(script, command), "{}", BOARDS_FILE, 0);
  if (!g_spawn_async(folder, (char *[]){ (char *)"/bin/sh", (char *)"-c", script->str, NULL }, NULL,
                     G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, error))
    return FALSE;
  if (wait4(child, &status, 0, &usage) != child) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror(errno));
    return FALSE;
  }
  cost->seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                  (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
  cost->megabytes = usage.ru_maxrss / 1024.0;
  return g_spawn_check_wait_status(status, error);
}

/* Peers leave their results beside their input. */
static void
remove_folder(const char *path)
{
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *file = g_build_filename(path, name, NULL);

    g_remove(file);
  }
  g_rmdir(path);
}

gboolean
peer_run(const char *command, const char *format, const GPtrArray *levels, PeerCost *cost,
         GError **error)
{
  g_autofree char *boards = write_boards(levels, format, error);
  g_autofree char *folder = boards ? g_dir_make_tmp("quadrille-peer-XXXXXX", error) : NULL;

  if (!folder)
    return FALSE;

  g_autofree char *path = g_build_filename(folder, BOARDS_FILE, NULL);
  gboolean done =
      g_file_set_contents(path, boards, -1, error) && run_in(folder, command, cost, error);

  remove_folder(folder);
  if (!done)
    g_prefix_error(error, "The peer failed: ");
  return done;
}

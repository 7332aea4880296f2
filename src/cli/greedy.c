/* The Flood-It contest problem. Cases are answered as they arrive, so neither the size limit nor
 * the level limit applies. */
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/cli.h"
#include "formats/contest.h"
#include "games/flood/flood.h"

#define READ_CHUNK 65536

static void
answer_case(const QdLevel *level)
{
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(GArray) moves = qd_moves_new();
  int counts[QD_CONTEST_COLOURS] = { 0 };

  qd_flood_greedy(start, moves);
  for (guint i = 0; i < moves->len; i++)
    counts[g_array_index(moves, QdMove, i) - 1]++;
  printf("%u\n", moves->len);
  for (int i = 0; i < QD_CONTEST_COLOURS; i++)
    printf("%d%c", counts[i], i + 1 < QD_CONTEST_COLOURS ? ' ' : '\n');
}

static gboolean
answer_lines(QdContest *contest, const guint8 *data, gsize size, guint *number, GError **error)
{
  g_autofree char *text = qd_text_decode_part((const char *)data, size, error);
  char *rest = text;

  for (const char *line; text && (line = qd_cut_line(&rest, number));) {
    g_autoptr(QdLevel) level = NULL;

    if (!qd_contest_feed(contest, line, &level, error))
      return qd_error_at_line(error, *number);
    if (level)
      answer_case(level);
  }
  fflush(stdout);
  return text != NULL;
}

static gboolean
answer_stream(GInputStream *stream, GError **error)
{
  g_autoptr(GByteArray) pending = g_byte_array_new();
  g_auto(QdContest) contest = { FALSE };
  gboolean wide = FALSE; /* UTF-16 cannot be cut at a byte, and is read whole */
  guint number = 0;
  guint8 chunk[READ_CHUNK];
  gssize n_read;

  while ((n_read = g_input_stream_read(stream, chunk, sizeof chunk, NULL, error)) > 0) {
    const guint8 *line_end = memrchr(chunk, '\n', n_read);
    guint whole_lines = line_end ? pending->len + (guint)(line_end + 1 - chunk) : 0;

    g_byte_array_append(pending, chunk, n_read);
    wide |= memchr(chunk, '\0', n_read) != NULL;
    if (!qd_check_file_size(pending->len, error))
      return FALSE;
    if (wide || !line_end)
      continue;
    if (!answer_lines(&contest, pending->data, whole_lines, &number, error))
      return FALSE;
    g_byte_array_remove_range(pending, 0, whole_lines);
  }
  return n_read == 0 && answer_lines(&contest, pending->data, pending->len, &number, error) &&
         qd_contest_finish(&contest, error);
}

static QdExit
run(const QdCommand *command, char **argv)
{
  g_auto(GStrv) operands = qd_cli_parse(command, NULL, argv);
  const char *input = operands && operands[0] ? operands[0] : "-";
  g_autoptr(GInputStream) stream = operands ? qd_cli_open(input) : NULL;
  g_autoptr(GError) error = NULL;

  if (stream && answer_stream(stream, &error))
    return QD_EXIT_DONE;
  if (error)
    qd_cli_tell(input, error->message);
  return QD_EXIT_TROUBLE;
}

const QdCommand qd_greedy_command = {
  "greedy", N_("[FILE]"), N_("Answer the Flood-It contest problem"), 0, 1, run,
};

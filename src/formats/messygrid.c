/* MessyGrid's save: the moves so far, the rows and the columns, a line each, and then the rows with
 * each cell as “%3d” and 0 for the gap. */
#include <glib/gi18n.h>

#include "formats/foreign.h"
#include "games/slide/slide.h"

#define FIELD_WIDTH 3
#define MAX_ONE_DIGIT_CELLS 10

gboolean
qd_messygrid_recognise(char *const *lines, guint n_lines)
{
  int n_rows;
  int n_columns;

  if (n_lines < 3 || !qd_parse_number(lines[1], G_MAXINT, &n_rows) ||
      !qd_parse_number(lines[2], G_MAXINT, &n_columns) || strlen(lines[2]) > 2)
    return FALSE;
  if (strlen(lines[2]) != (gsize)n_rows)
    return n_rows > 1;

  /* The third line could be a contest row, but then the fourth would be no wider. */
  return n_rows == 2 && n_lines > 3 && strlen(lines[3]) > (gsize)n_columns;
}

static gboolean
read_number(char **text, guint *line, int *number, GError **error)
{
  const char *found = qd_cut_line(text, line);

  return (found && qd_parse_number(found, QD_MAX_MOVES_BEFORE, number)) ||
         qd_syntax_error(error, _("A number from 0 to %d was expected"), QD_MAX_MOVES_BEFORE);
}

/* Tiles of three digits fill their field and run into the one before, so a word is cut into fields
 * from its end. Where all tiles have one digit, a row may be typed without spaces. */
static gboolean
read_row(char *line, QdLevel *level, int y, GError **error)
{
  int n_cells = qd_level_n_cells(level);
  gboolean unspaced = n_cells <= MAX_ONE_DIGIT_CELLS && !line[strspn(line, "0123456789")];
  gsize field_width = unspaced ? 1 : FIELD_WIDTH;
  int x = 0;

  for (const char *word; x <= level->width && (word = qd_cut_word(&line));) {
    for (gsize left = strlen(word); left > 0 && x <= level->width; x++) {
      gsize length = (left - 1) % field_width + 1;
      g_autofree char *field = g_strndup(word, length);
      int number;

      if (!qd_parse_number(field, n_cells - 1, &number))
        return qd_syntax_error(error, _("“%s” is not a tile from 0 to %d"), qd_excerpt(field).text,
                               n_cells - 1);
      if (x < level->width)
        level->cells[y * level->width + x] = qd_slide_cell(number, 0);
      word += length;
      left -= length;
    }
  }
  return x == level->width ||
         qd_syntax_error(
             error,
             ngettext("The row must have %d number", "The row must have %d numbers", level->width),
             level->width);
}

static QdLevel *
read_board(char *text, guint *line, int *n_moves, GError **error)
{
  int height = 0;
  int width = 0;

  if (!read_number(&text, line, n_moves, error) || !read_number(&text, line, &height, error) ||
      !read_number(&text, line, &width, error) ||
      !qd_rules_check_size(&qd_slide_rules, width, height, error))
    return NULL;

  g_autoptr(QdLevel) level = qd_level_new(&qd_slide_rules, width, height);
  int y = 0;

  for (char *row; y < height && (row = qd_cut_line(&text, line)); y++) {
    if (!read_row(row, level, y, error))
      return NULL;
  }
  if (y == height && !qd_cut_line(&text, line))
    return g_steal_pointer(&level);
  qd_syntax_error(
      error,
      ngettext("The board must have exactly %d row", "The board must have exactly %d rows", height),
      height);
  return NULL;
}

gboolean
qd_messygrid_read(QdImporter *importer, char *text, GError **error)
{
  guint line = 0;
  int n_moves = 0;
  QdLevel *level = read_board(text, &line, &n_moves, error);

  if (!level)
    return qd_error_at_line(error, line);
  if (!qd_importer_resume(importer, 1, level, error))
    return FALSE;
  if (importer->import->save)
    importer->import->save->moves_before = n_moves;
  return TRUE;
}

char *
qd_messygrid_write(const QdPackData *pack, const QdSave *save, GError **error)
{
  const QdLevel *level = g_ptr_array_index(pack->levels, 0);
  const QdState *state = save ? qd_history_get_state(save->history) : NULL;
  const QdCell *cells = state ? state->cells : level->cells;
  g_autofree char *obstacle = qd_find_obstacle(level, &qd_slide_rules, QD_ALLOW_OBLONG);

  if (obstacle)
    return qd_refuse_export(error, 0, obstacle);

  GString *text = g_string_new(NULL);

  g_string_printf(text, "%d\n%d\n%d\n", state ? save->moves_before + state->n_moves : 0,
                  level->height, level->width);
  for (int i = 0; i < qd_level_n_cells(level); i++)
    g_string_append_printf(text, "%*d%s", FIELD_WIDTH, qd_slide_number(cells[i]),
                           (i + 1) % level->width == 0 ? "\n" : "");
  return g_string_free(text, FALSE);
}

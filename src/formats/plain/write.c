/* Boards as bare rows. Where those would be read as something else, each board carries the options
 * that settle it. The reader itself is the judge of that. */
#include <glib/gi18n.h>

#include "formats/plain/parts.h"
#include "games/flood/flood.h"
#include "games/lights/lights.h"
#include "games/slide/slide.h"

static char *
find_obstacle(const QdLevel *level)
{
  const QdRules *rules = level->rules;
  int expressible = rules == &qd_flood_rules    ? QD_FLOOD_OPTION_START
                    : rules == &qd_slide_rules  ? QD_SLIDE_GAP_FIRST
                    : rules == &qd_lights_rules ? QD_LIGHTS_STATES
                                                : -1;
  const char *key = level->links ? rules->links_key : NULL;

  for (int i = 0; i < rules->n_options; i++) {
    if (i != expressible && level->options[i] != rules->options[i].fallback)
      key = rules->options[i].key;
  }
  if (key)
    return g_strdup_printf(_("The format cannot hold the setting “%s”"), key);
  return level->move_limit != rules->default_move_limit
             ? g_strdup(_("The format has no move limit"))
             : NULL;
}

static void
append_options(GString *text, const QdLevel *level)
{
  g_string_append_printf(text, "--game %s", level->rules->id);
  if (level->rules == &qd_slide_rules && qd_slide_gap_is_first(level))
    g_string_append(text, " --goal gap-first");
  if (level->rules == &qd_flood_rules && level->options[QD_FLOOD_OPTION_START] != 0)
    g_string_append_printf(text, " --start %d,%d", qd_flood_start(level).x,
                           qd_flood_start(level).y);
}

static void
append_cell(GString *text, const QdLevel *level, int index, int width)
{
  QdCell cell = level->cells[index];
  char token[QD_TOKEN_SIZE] = "0";

  if (level->rules != &qd_slide_rules || !qd_slide_is_gap(cell))
    qd_rules_format_cell(
        level->rules, cell == QD_CELL_HOLE ? cell : cell & ~level->rules->decoration_bits, token);
  g_string_append_printf(text, "%*s", width, token);
}

static void
append_board(GString *text, const QdLevel *level, gboolean on_one_line, gboolean with_options)
{
  int n_cells = qd_level_n_cells(level);
  /* Without slashes, one row would be a square board, and one column a list of sizes. */
  gboolean slashes = on_one_line || MIN(level->width, level->height) == 1;
  int width = slashes || level->rules != &qd_slide_rules ? 1 : 1 + (n_cells > 10) + (n_cells > 100);

  if (!on_one_line && text->len > 0)
    g_string_append_c(text, '\n');
  if (with_options && !slashes) {
    append_options(text, level);
    if (level->width >= QD_MIN_LINE_CELLS && level->width != level->height)
      g_string_append(text, " --lines rows");
    g_string_append_c(text, '\n');
  }
  for (int i = 0; i < n_cells; i++) {
    if (i > 0)
      g_string_append_c(text, i % level->width ? ' ' : slashes ? '/' : '\n');
    append_cell(text, level, i, width);
  }
  if (level->height == 1)
    g_string_append_c(text, '/');
  if (with_options && slashes)
    append_options(g_string_append_c(text, ' '), level);
  g_string_append_c(text, '\n');
}

/* How many of the first levels of @pack come back the same from @text. */
static guint
count_faithful(const QdPackData *pack, const GString *text)
{
  g_autoptr(QdImport) import = qd_import(text->str, text->len, QD_READ_STRICT, NULL);
  guint count = 0;

  if (!import || import->format != QD_FORMAT_PLAIN ||
      import->pack->levels->len != pack->levels->len)
    return 0;
  for (; count < pack->levels->len; count++) {
    g_autofree char *written = qd_level_fingerprint(pack->levels->pdata[count]);
    g_autofree char *read = qd_level_fingerprint(import->pack->levels->pdata[count]);

    if (!g_str_equal(written, read))
      break;
  }
  return count;
}

static char *
write_boards(const QdPackData *pack, gboolean on_one_line, GError **error)
{
  guint n_faithful = 0;

  for (guint i = 0; i < pack->levels->len; i++) {
    g_autofree char *obstacle = find_obstacle(pack->levels->pdata[i]);

    if (obstacle)
      return qd_refuse_export(error, i, obstacle);
  }
  for (int with_options = FALSE; with_options <= TRUE; with_options++) {
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < pack->levels->len; i++) {
      append_board(text, pack->levels->pdata[i], on_one_line, with_options);
      if (!qd_check_file_size(text->len, error))
        return NULL;
    }
    n_faithful = count_faithful(pack, text);
    if (n_faithful == pack->levels->len)
      return g_string_free(g_steal_pointer(&text), FALSE);
  }
  return qd_refuse_export(error, n_faithful, _("As plain text it would not be read back the same"));
}

char *
qd_plain_write_rows(const QdPackData *pack, const QdSave *save, GError **error)
{
  return write_boards(pack, FALSE, error);
}

char *
qd_plain_write_lines(const QdPackData *pack, const QdSave *save, GError **error)
{
  return write_boards(pack, TRUE, error);
}

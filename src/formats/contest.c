#include "formats/contest.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/foreign.h"
#include "games/flood/flood.h"

void
qd_contest_clear(QdContest *contest)
{
  g_clear_pointer(&contest->level, qd_level_unref);
}

static gboolean
read_row(const char *line, int width, QdCell *cells, GError **error)
{
  int x = 0;

  for (; *line && x < width; x++) {
    if (*line < '1' || *line > '0' + QD_CONTEST_COLOURS) {
      char found[8];

      g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, _("“%s” is not a digit from 1 to %d"),
                  g_utf8_strncpy(found, line, 1), QD_CONTEST_COLOURS);
      return FALSE;
    }
    cells[x] = *line++ - '0';
    if (!g_ascii_isdigit(*line))
      line = qd_skip_space(line);
  }
  if (x == width && !*line)
    return TRUE;
  g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
              ngettext("The row must have %d digit", "The row must have %d digits", width), width);
  return FALSE;
}

static gboolean
begin_case(QdContest *contest, const char *line, GError **error)
{
  int side = 0;

  if (contest->n_done == contest->n_cases)
    return qd_syntax_error(error,
                           ngettext("The file goes on after the %d case that it announces",
                                    "The file goes on after the %d cases that it announces",
                                    contest->n_cases),
                           contest->n_cases);
  if (!qd_parse_number(line, qd_flood_rules.max_side, &side) || side == 0)
    return qd_syntax_error(error, _("The size of case %d must be from 1 to %d, not “%s”"),
                           contest->n_done + 1, qd_flood_rules.max_side, qd_excerpt(line).text);
  contest->level = qd_level_new(&qd_flood_rules, side, side);
  contest->n_rows = 0;
  return TRUE;
}

gboolean
qd_contest_feed(QdContest *contest, const char *line, QdLevel **level, GError **error)
{
  *level = NULL;
  if (!contest->begun) {
    contest->begun = TRUE;
    return qd_parse_number(line, G_MAXINT, &contest->n_cases) ||
           qd_syntax_error(error, _("The number of cases was expected, not “%s”"),
                           qd_excerpt(line).text);
  }
  if (!contest->level)
    return begin_case(contest, line, error);

  int side = contest->level->width;
  gboolean good = read_row(line, side, contest->level->cells + contest->n_rows * side, error);

  if (++contest->n_rows == side) {
    *level = g_steal_pointer(&contest->level);
    contest->n_done++;
  }
  return good;
}

gboolean
qd_contest_finish(const QdContest *contest, GError **error)
{
  if (!contest->begun)
    return qd_syntax_error(error, _("The file is empty"));
  return contest->n_done == contest->n_cases ||
         qd_syntax_error(error, _("The file ends before case %d of %d is complete"),
                         contest->n_done + 1, contest->n_cases);
}

gboolean
qd_contest_read(QdImporter *importer, char *text, GError **error)
{
  g_auto(QdContest) contest = { FALSE };
  g_autoptr(GError) fault = NULL; /* the first in the present case */
  guint fault_line = 0;
  guint number = 0;

  for (const char *line; (line = qd_cut_line(&text, &number));) {
    g_autoptr(QdLevel) level = NULL;

    if (!fault) {
      fault_line = number;
      qd_contest_feed(&contest, line, &level, &fault);
    } else {
      qd_contest_feed(&contest, line, &level, NULL);
    }
    if (!qd_check_level_count(contest.n_cases, error))
      return FALSE;
    /* With the frame lost, the cases so far are all that can be saved. */
    if (fault && fault->code != QD_ERROR_INVALID_LEVEL)
      break;
    if (!level)
      continue;
    if (fault)
      g_clear_pointer(&level, qd_level_unref);
    if (!qd_pack_builder_add(&importer->levels, fault_line, g_steal_pointer(&level),
                             g_steal_pointer(&fault), error))
      return FALSE;
  }
  if (!fault && qd_contest_finish(&contest, &fault))
    return TRUE;
  return qd_pack_builder_add(&importer->levels, fault_line, NULL, g_steal_pointer(&fault), error);
}

char *
qd_contest_write(const QdPackData *pack, const QdSave *save, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "%u\n", pack->levels->len);
  for (guint i = 0; i < pack->levels->len; i++) {
    const QdLevel *level = g_ptr_array_index(pack->levels, i);
    g_autofree char *obstacle = qd_find_obstacle(level, &qd_flood_rules, QD_ALLOW_NOTHING);

    if (obstacle)
      return qd_refuse_export(error, i, obstacle);
    if (qd_flood_n_colours(level) > QD_CONTEST_COLOURS)
      return qd_refuse_export(error, i, _("The format has only six colours"));
    g_string_append_printf(text, "%d\n", level->width);
    for (int j = 0; j < qd_level_n_cells(level); j++) {
      g_string_append_c(text, (char)('0' + qd_flood_colour(level->cells[j])));
      if ((j + 1) % level->width == 0)
        g_string_append_c(text, '\n');
    }
  }
  return g_string_free(g_steal_pointer(&text), FALSE);
}

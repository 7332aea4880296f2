#include <glib/gi18n.h>

#include "core/extent.h"
#include "games/match/parts.h"

/* In the order of QdMatchKind, and of QdMatchSpecial after the plain one. */
static const char kind_letters[] = "_rygbo*@?#%";
static const char special_marks[] = "-|+";
#define CHAIN_MARK '&'
#define JELLY_MARK '~'

gboolean
qd_match_parse_cell(const char *token, QdCell *cell)
{
  const char *letter = *token ? strchr(kind_letters, *token++) : NULL;
  int special = QD_MATCH_PLAIN;
  int jelly = 0;

  if (!letter)
    return FALSE;

  QdMatchKind kind = letter - kind_letters;
  const char *mark = *token ? strchr(special_marks, *token) : NULL;

  if (mark && qd_match_is_gem(kind)) {
    special = QD_MATCH_STRIPED_ROW + (int)(mark - special_marks);
    token++;
  }

  gboolean chained = *token == CHAIN_MARK && qd_match_is_gem(kind);

  for (token += chained; *token == JELLY_MARK && jelly < QD_MATCH_MAX_JELLY; token++)
    jelly++;
  *cell = QD_MATCH_CELL(kind, special, jelly) | (chained ? QD_MATCH_CHAIN : 0);
  return *token == '\0';
}

void
qd_match_format_cell(QdCell cell, char token[QD_TOKEN_SIZE])
{
  *token++ = kind_letters[MIN(qd_match_kind(cell), QD_MATCH_MOSS)];
  if (qd_match_special(cell) != QD_MATCH_PLAIN)
    *token++ = special_marks[qd_match_special(cell) - QD_MATCH_STRIPED_ROW];
  if (qd_match_is_chained(cell))
    *token++ = CHAIN_MARK;
  for (int i = 0; i < qd_match_jelly(cell); i++)
    *token++ = JELLY_MARK;
  *token = '\0';
}

gboolean
qd_match_parse_move(const char *text, QdMove *move)
{
  QdPoint from;
  QdPoint to;

  text = qd_point_parse(text, &from);
  text = text && *text == '-' ? qd_point_parse(text + 1, &to) : NULL;
  if (!text || *text != '\0')
    return FALSE;
  *move = qd_match_move(from, to);
  return TRUE;
}

void
qd_match_format_move(QdMove move, char text[QD_TOKEN_SIZE])
{
  QdPoint from = qd_match_move_from(move);
  QdPoint to = qd_match_move_to(move);

  g_snprintf(text, QD_TOKEN_SIZE, "%d,%d-%d,%d", from.x, from.y, to.x, to.y);
}

const char *
qd_match_name_colour(QdMatchKind kind)
{
  static const char *const names[] = { N_("Red"), N_("Yellow"), N_("Green"), N_("Blue"),
                                       N_("Orange") };

  return _(names[kind - QD_MATCH_RED]);
}

char *
qd_match_describe_cell(const QdLevel *level, const QdCell *cells, QdPoint at)
{
  static const char *const kinds[] = {
    N_("empty"),       N_("red"),   N_("yellow"),       N_("green"), N_("blue"), N_("orange"),
    N_("colour bomb"), N_("acorn"), N_("random piece"), N_("crate"), N_("moss"),
  };
  static const char *const specials[] = {
    NULL,
    N_("striped, clears its row"),
    N_("striped, clears its column"),
    /* Translators: a Match piece that clears the cells around it. */
    N_("wrapped"),
  };
  static const char *const jellies[] = { NULL, N_("on jelly"), N_("on double jelly") };
  QdCell cell = cells[qd_level_index(level, at)];

  if (cell == QD_CELL_HOLE)
    return g_strdup(_("hole"));

  const char *details[] = { specials[qd_match_special(cell)],
                            qd_match_is_chained(cell) ? N_("chained") : NULL,
                            jellies[qd_match_jelly(cell)] };
  char *text = g_strdup(_(kinds[qd_match_kind(cell)]));

  for (gsize i = 0; i < G_N_ELEMENTS(details); i++) {
    if (details[i]) {
      g_autofree char *before = text;

      /* Translators: joins the items of a list that describes a cell: “red, on jelly”. */
      text = g_strdup_printf(C_("cell description", "%s, %s"), before, _(details[i]));
    }
  }
  return text;
}

char *
qd_match_describe_move(const QdState *state, QdMove move)
{
  QdPoint from = qd_match_move_from(move);
  QdPoint to = qd_match_move_to(move);
  QdPoint seen = qd_level_count_to(state->level, from);
  int row = seen.y;
  int column = seen.x;

  if (to.x < from.x)
    /* Translators: the piece in that row and column is swapped with its neighbour. The board is
     * never mirrored. */
    return g_strdup_printf(_("Row %d, column %d: swap left"), row, column);
  if (to.x > from.x)
    return g_strdup_printf(_("Row %d, column %d: swap right"), row, column);
  if (to.y < from.y)
    return g_strdup_printf(_("Row %d, column %d: swap up"), row, column);
  return g_strdup_printf(_("Row %d, column %d: swap down"), row, column);
}

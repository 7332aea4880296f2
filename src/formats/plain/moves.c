#include <glib/gi18n.h>

#include "formats/level-json.h"
#include "formats/plain/plain.h"
#include "games/slide/slide.h"

static gboolean
append_move(GArray *moves, QdMove move, guint64 count, GError **error)
{
  if (!qd_check_move_count(moves->len + MIN(count, G_MAXUINT32), error))
    return FALSE;
  while (count-- > 0)
    g_array_append_val(moves, move);
  return TRUE;
}

/* Moves of one character each. After a letter, digits count it. */
static gboolean
append_packed(const QdRules *rules, const char *word, GArray *moves, GError **error)
{
  for (const char *c = word; *c;) {
    char single[8];
    char *end = (char *)g_utf8_next_char(c);
    guint64 count = 1;
    QdMove move;

    if (g_ascii_isalpha(*c) && g_ascii_isdigit(*end))
      count = g_ascii_strtoull(end, &end, 10);
    if (count == 0 || !rules->parse_move(g_utf8_strncpy(single, c, 1), &move))
      return qd_syntax_error(error, _("Move %u is “%s”, which is not a move in %s"), moves->len + 1,
                             qd_excerpt(c).text, _(rules->name));
    if (!append_move(moves, move, count, error))
      return FALSE;
    c = end;
  }
  return TRUE;
}

static gboolean
append_word(const QdRules *rules, char *word, GArray *moves, GError **error)
{
  char single[] = { *word, '\0' };
  QdMove move;

  if (rules->parse_move(word, &move))
    return append_move(moves, move, 1, error);
  /* Where a move is a cell, its comma parts nothing. */
  if (!strchr(word, ',') || !rules->parse_move(single, &move) || strchr(word, ':'))
    return append_packed(rules, word, moves, error);
  while (word) {
    char *part = strsep(&word, ",");

    if (*part && !append_word(rules, part, moves, error))
      return FALSE;
  }
  return TRUE;
}

GArray *
qd_plain_read_moves(const QdRules *rules, const char *text, GError **error)
{
  g_autoptr(GArray) moves = qd_moves_new();
  g_autofree char *copy = g_utf8_make_valid(text, -1);

  for (char *rest = copy, *word; (word = qd_cut_word(&rest));) {
    if (!append_word(rules, word, moves, error))
      return NULL;
  }
  return g_steal_pointer(&moves);
}

gboolean
qd_plain_has_gap_moves(const QdRules *rules)
{
  return rules == &qd_slide_rules;
}

GArray *
qd_plain_mirror_moves(const GArray *moves)
{
  GArray *mirrored = qd_moves_new();

  for (guint i = 0; i < moves->len; i++) {
    QdMove move = qd_slide_opposite(g_array_index(moves, QdMove, i));

    g_array_append_val(mirrored, move);
  }
  return mirrored;
}

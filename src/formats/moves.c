#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/level-json.h"

gboolean
qd_check_move_count(guint64 n_moves, GError **error)
{
  if (n_moves <= QD_MAX_MOVES)
    return TRUE;
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("There are more moves than the limit of %d"),
              QD_MAX_MOVES);
  return FALSE;
}

/* Cuts up @text. */
static gboolean
append_moves(const QdRules *rules, char *text, GArray *moves, GError **error)
{
  for (char *word; (word = qd_cut_word(&text));) {
    QdMove move;

    if (!qd_check_move_count(moves->len + 1, error))
      return FALSE;
    if (!rules->parse_move(word, &move)) {
      /* Translators: the last %s is the name of a game. */
      return qd_syntax_error(error, _("Move %u is “%s”, which is not a move in %s"), moves->len + 1,
                             qd_excerpt(word).text, _(rules->name));
    }
    g_array_append_val(moves, move);
  }
  return TRUE;
}

char *
qd_moves_to_text(const QdRules *rules, const GArray *moves)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < moves->len; i++) {
    char word[QD_TOKEN_SIZE];

    rules->format_move(g_array_index(moves, QdMove, i), word);
    g_string_append(i > 0 ? g_string_append_c(text, ' ') : text, word);
  }
  return g_string_free(text, FALSE);
}

static gboolean
append_json(const QdRules *rules, const QdJson *value, GArray *moves, GError **error)
{
  g_autofree char *text = NULL;

  if (!qd_json_to_string(value, "", &text, NULL) || !text)
    return qd_syntax_error(error, _("Move %u must be text in quotes"), moves->len + 1);
  return append_moves(rules, text, moves, error);
}

GArray *
qd_moves_from_json(const QdRules *rules, const QdJson *value, GError **error)
{
  g_autoptr(GArray) moves = qd_moves_new();

  if (qd_json_type(value) == QD_JSON_ARRAY) {
    for (QdJsonIter it = qd_json_iter(value); qd_json_next(&it);) {
      if (!append_json(rules, it.value, moves, error))
        return NULL;
    }
  } else if (qd_json_type(value) != QD_JSON_NULL && !append_json(rules, value, moves, error)) {
    return NULL;
  }
  return g_steal_pointer(&moves);
}

void
qd_moves_to_json(const QdRules *rules, const GArray *moves, QdJsonWriter *writer, const char *key)
{
  g_autofree char *text = qd_moves_to_text(rules, moves);

  qd_json_write_string(writer, key, text);
}

#include "model/solver/verdict.h"

#include <glib/gi18n.h>

#include "core/rules.h"

int
qd_verdict_overrun(const QdState *state, guint length)
{
  int limit = state->level->move_limit;

  return limit > 0 ? MAX(state->n_moves + (int)length - limit, 0) : 0;
}

static QdVerdictText
describe_score(const QdAnswer *answer, gboolean running)
{
  int length = (int)answer->moves->len;
  char *title = g_strdup_printf(ngettext("%'d point", "%'d points", answer->score), answer->score);

  if (qd_answer_wins(answer))
    return (QdVerdictText){ title,
                            g_strdup_printf(ngettext("This line wins in %d move",
                                                     "This line wins in %d moves", length),
                                            length),
                            "success" };
  return (QdVerdictText){ title, g_strdup(running ? _("No winning line yet")
                                                  : _("No winning line was found")) };
}

static QdVerdictText
describe_win(const QdState *state, const QdAnswer *answer)
{
  int length = (int)answer->moves->len;
  int overrun = qd_verdict_overrun(state, length);
  g_autoptr(GString) detail = g_string_new(NULL);
  gboolean optimal = answer->verdict == QD_VERDICT_OPTIMAL;

  if (optimal)
    g_string_append(detail, _("Proved optimal"));
  else if (answer->lower_bound > 0)
    g_string_append_printf(detail,
                           ngettext("Best found; at least %'d move is needed",
                                    "Best found; at least %'d moves are needed",
                                    answer->lower_bound),
                           answer->lower_bound);
  else
    g_string_append(detail, _("Best found, not proved optimal"));
  if (overrun > 0)
    g_string_append_printf(g_string_append_c(detail, '\n'),
                           ngettext("%d move over the limit", "%d moves over the limit", overrun),
                           overrun);
  return (QdVerdictText){ g_strdup_printf(ngettext("%'d move", "%'d moves", length), length),
                          g_strdup(detail->str),
                          overrun > 0 ? "warning"
                          : optimal   ? "success"
                                      : NULL };
}

QdVerdictText
qd_verdict_describe(const QdState *state, const QdAnswer *answer, gboolean running)
{
  if (!state)
    return (QdVerdictText){ g_strdup(_("Nothing to Solve")),
                            g_strdup(_("The level cannot be played as it is")) };
  if (qd_state_status(state) == QD_STATUS_WON)
    return (QdVerdictText){ g_strdup(_("Solved")), g_strdup(_("No moves are needed")), "success" };
  if (answer && answer->verdict == QD_VERDICT_UNSOLVABLE)
    return (QdVerdictText){ g_strdup(_("Unsolvable")), g_strdup(answer->reason), "error" };
  if (answer && answer->moves->len > 0)
    return qd_level_get_ranking(state->level)->direction > 0 ? describe_score(answer, running)
                                                             : describe_win(state, answer);
  if (running)
    return (QdVerdictText){ g_strdup(_("Searching…")), g_strdup(_("No solution yet")) };
  return (QdVerdictText){ g_strdup(_("No Solution Found")),
                          g_strdup(qd_state_status(state) == QD_STATUS_PLAYING
                                       ? _("There may still be one")
                                       : _("The game is over")) };
}

void
qd_verdict_text_clear(QdVerdictText *text)
{
  g_clear_pointer(&text->title, g_free);
  g_clear_pointer(&text->detail, g_free);
}

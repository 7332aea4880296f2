#include "ui/pages/editor/wording.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/compat/css.h"

typedef struct {
  const char *icon_name;
  const char *icon_class;
  const char *mood;
} Look;

static const Look looks[] = {
  { "qd-unproved-symbolic", "dim-label", NULL },
  { "qd-proved-symbolic", "success", "good" },
  { "dialog-warning-symbolic", "warning", "doubtful" },
  { "dialog-error-symbolic", "error", "bad" },
};

static const Look *
look_of(QdFinding finding)
{
  if (finding == QD_FINDING_UNKNOWN)
    return &looks[0];
  if (qd_finding_is_proved(finding))
    return &looks[1];
  return finding == QD_FINDING_ALREADY_WON || finding == QD_FINDING_OVER_LIMIT ? &looks[2]
                                                                               : &looks[3];
}

char *
qd_finding_describe(QdFinding finding, int n_moves)
{
  switch (finding) {
  case QD_FINDING_INVALID:
    return g_strdup(_("Cannot be played"));
  case QD_FINDING_ALREADY_WON:
    return g_strdup(_("Already solved"));
  case QD_FINDING_IMPOSSIBLE:
    return g_strdup(_("Impossible"));
  case QD_FINDING_LIMIT_TOO_LOW:
    return g_strdup(_("Too few moves allowed"));
  case QD_FINDING_OVER_LIMIT:
    return g_strdup(_("No win within the limit yet"));
  case QD_FINDING_WINNABLE:
    return g_strdup_printf(ngettext("Winnable in %d move", "Winnable in %d moves", n_moves),
                           n_moves);
  case QD_FINDING_OPTIMAL:
    /* Translators: the solver has proved that no win is shorter. */
    return g_strdup_printf(ngettext("Optimal in %d move", "Optimal in %d moves", n_moves), n_moves);
  default:
    /* Translators: whether the level can be won. */
    return g_strdup(_("Not yet known"));
  }
}

void
qd_finding_show_icon(QdFinding finding, GtkImage *image)
{
  gtk_image_set_from_icon_name(image, look_of(finding)->icon_name);
  for (gsize i = 0; i < G_N_ELEMENTS(looks); i++)
    qd_set_css_class(image, looks[i].icon_class, &looks[i] == look_of(finding));
}

void
qd_finding_set_mood(QdFinding finding, GtkWidget *widget)
{
  for (gsize i = 1; i < G_N_ELEMENTS(looks); i++)
    qd_set_css_class(widget, looks[i].mood, &looks[i] == look_of(finding));
}

char *
qd_win_rate_describe(const QdWinRate *rate)
{
  /* Translators: a computer player's share of wins, then that figure's 95% confidence interval. */
  return g_strdup_printf(_("The bot wins %ld%% (%ld–%ld%%)"), lround(rate->rate * 100),
                         lround(rate->low * 100), lround(rate->high * 100));
}

char *
qd_solutions_describe(const QdSolutions *solutions)
{
  if (!solutions)
    return NULL;

  guint n = solutions->lines->len;

  return g_strdup_printf(solutions->exact ? ngettext("%u solution", "%u solutions", n)
                                          /* Translators: at least so many. */
                                          : ngettext("%u+ solutions", "%u+ solutions", n),
                         n);
}

char *
qd_first_moves_describe(const QdSolutions *solutions)
{
  if (!solutions || solutions->n_best_first_moves < 0)
    return NULL;
  /* Translators: so many of the legal first moves begin a shortest solution. */
  return g_strdup_printf(ngettext("%d of %d first moves wins", "%d of %d first moves win",
                                  solutions->n_best_first_moves),
                         solutions->n_best_first_moves, solutions->n_first_moves);
}

char *
qd_method_describe(QdStudy *study, const QdLevel *level)
{
  QdLine *line = qd_study_get_by_hand(study);

  if (!line)
    return NULL;

  const char *name = _(level->rules->method->name);
  int length = (int)qd_line_get_length(line);
  int excess = length - qd_study_shorten(study, level->par > 0 ? level->par : G_MAXINT);

  if (!qd_line_wins(line))
    return g_strdup_printf(_("%s: no win"), name);
  if (excess <= 0 || qd_level_get_ranking(level)->spends_moves)
    /* Translators: a strategy, such as “Greedy”, and how many moves it takes. */
    return g_strdup_printf(ngettext("%s: %d move", "%s: %d moves", length), name, length);
  /* Translators: a strategy, such as “Greedy”, and how many more moves than par it takes. */
  return g_strdup_printf(_("%s: par + %d"), name, excess);
}

char *
qd_difficulty_describe(QdStudy *study)
{
  int difficulty = qd_study_get_difficulty(study);

  /* Translators: from 0 to 100. */
  return difficulty < 0 ? NULL : g_strdup_printf(_("Difficulty %d"), difficulty);
}

char *
qd_study_describe(QdStudy *study, const QdLevel *level, QdFigures figures, const char *separator)
{
  if (!study)
    return NULL;

  const QdSolutions *solutions = qd_study_get_solutions(study);
  QdWinRate rate = qd_study_get_win_rate(study);
  char *parts[] = {
    qd_solutions_describe(solutions),
    qd_first_moves_describe(solutions),
    rate.n_games > 0 ? qd_win_rate_describe(&rate) : NULL,
    qd_method_describe(study, level),
    qd_difficulty_describe(study),
  };
  GString *text = g_string_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    if (parts[i] && figures >> i & 1)
      g_string_append_printf(text, "%s%s", text->len > 0 ? separator : "", parts[i]);
    g_free(parts[i]);
  }
  return g_string_free(text, text->len == 0);
}

char *
qd_pack_summary_describe(QdPackSummary summary)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(3, g_free, TRUE);

  if (summary.n_faulty > 0)
    g_ptr_array_add(
        lines, g_strdup_printf(ngettext("%u level cannot be played to a win.",
                                        "%u levels cannot be played to a win.", summary.n_faulty),
                               summary.n_faulty));
  if (summary.n_unproved > 0)
    g_ptr_array_add(lines,
                    g_strdup_printf(ngettext("%u level has no known win.",
                                             "%u levels have no known win.", summary.n_unproved),
                                    summary.n_unproved));
  if (summary.n_duplicates > 0)
    g_ptr_array_add(lines,
                    g_strdup_printf(ngettext("%u level is a duplicate.",
                                             "%u levels are duplicates.", summary.n_duplicates),
                                    summary.n_duplicates));
  return g_strjoinv("\n", (char **)lines->pdata);
}

void
qd_label_show_text(GtkLabel *label, const char *text)
{
  gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

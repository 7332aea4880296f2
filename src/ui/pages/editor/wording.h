/* How the editor puts what is known of a level: one wording for the verdict, the list of levels
 * and the overview. */
#pragma once

#include <gtk/gtk.h>

#include "model/editor/pack-check.h"

/* @n_moves is the length of the best known win. */
char *qd_finding_describe(QdFinding finding, int n_moves);

/* Shows the finding's icon, in its colour. */
void qd_finding_show_icon(QdFinding finding, GtkImage *image);

/* Gives @widget the style class “good”, “doubtful” or “bad”, or none of them. */
void qd_finding_set_mood(QdFinding finding, GtkWidget *widget);

char *qd_win_rate_describe(const QdWinRate *rate);

/* Each of these is NULL where there is nothing to say, and @solutions may be NULL. */
char *qd_solutions_describe(const QdSolutions *solutions);
char *qd_first_moves_describe(const QdSolutions *solutions);
char *qd_method_describe(QdStudy *study, const QdLevel *level);
char *qd_difficulty_describe(QdStudy *study);

typedef enum {
  QD_FIGURE_SOLUTIONS = 1 << 0,
  QD_FIGURE_FIRST_MOVES = 1 << 1,
  QD_FIGURE_WIN_RATE = 1 << 2,
  QD_FIGURE_METHOD = 1 << 3,
  QD_FIGURE_DIFFICULTY = 1 << 4,
  QD_FIGURES_USUAL =
      QD_FIGURE_SOLUTIONS | QD_FIGURE_WIN_RATE | QD_FIGURE_METHOD | QD_FIGURE_DIFFICULTY,
} QdFigures;

/* Those of @figures that are known, joined by @separator; NULL if none is, or @study is NULL. */
char *qd_study_describe(QdStudy *study, const QdLevel *level, QdFigures figures,
                        const char *separator);

/* A sentence for each kind of flag, one to a line; empty if there is none. */
char *qd_pack_summary_describe(QdPackSummary summary);

/* Shows @text, or hides @label if that is NULL or empty. */
void qd_label_show_text(GtkLabel *label, const char *text);

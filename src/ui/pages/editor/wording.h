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

/* A sentence for each kind of flag, one to a line; empty if there is none. */
char *qd_pack_summary_describe(QdPackSummary summary);

/* Shows @text, or hides @label if that is NULL or empty. */
void qd_label_show_text(GtkLabel *label, const char *text);

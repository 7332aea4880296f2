/* Content with a panel at one side. Below `narrow-below` pixels the panel lies over the content
 * rather than beside it.
 *
 * Properties: `content`, `panel`, `panel-position` (GtkPackType), `panel-width`, `show-panel`, and
 * `follow-width`, which shows the panel whenever there comes to be room and hides it when not. */
#pragma once

#include "ui/compat/adaptive-bin.h"

#define QD_TYPE_SPLIT (qd_split_get_type())
G_DECLARE_FINAL_TYPE(QdSplit, qd_split, QD, SPLIT, QdAdaptiveBin)

gboolean qd_split_get_show_panel(QdSplit *self);
void qd_split_set_show_panel(QdSplit *self, gboolean show);

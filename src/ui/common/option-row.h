/* A list row that edits one QdOption, of any type but a point. */
#pragma once

#include <adwaita.h>

#include "core/rules.h"

/* Labels are translated here. A fallback below the minimum is offered as “Any”. */
GtkWidget *qd_option_row_new(const QdOption *option, gint64 value);

gint64 qd_option_row_get_value(GtkWidget *row);
void qd_option_row_set_value(GtkWidget *row, gint64 value);

/* The adjustment that holds the value, for its `value-changed` signal. */
GtkAdjustment *qd_option_row_get_adjustment(GtkWidget *row);

#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"

typedef void (*QdSetUpFunc)(GtkWidget *parent, const QdRules *rules);

/* Asks for a new game's size and knobs. On Start, saves them as the game's set-up and calls
 * @started. */
void qd_ask_set_up(GtkWidget *parent, const QdRules *rules, QdSetUpFunc started);

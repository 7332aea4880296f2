#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"

/* Shows a game's illustrated rules in a dialog over @widget's window. */
void qd_show_how_to_play(GtkWidget *widget, const QdRules *rules);

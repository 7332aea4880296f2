#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"

/* Shows a game's illustrated rules in a dialog over @widget's window. They open at the
 * special rule of @level, if it has one; it may be NULL. */
void qd_show_how_to_play(GtkWidget *widget, const QdRules *rules, const QdLevel *level);

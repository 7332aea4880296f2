#pragma once

#include <gtk/gtk.h>

#include "model/play/lobby.h"

/* Asks for a new game's size and knobs. On Start, saves them as the game's set-up, and has @lobby
 * start @mode. */
void qd_ask_set_up(GtkWidget *parent, QdLobby *lobby, const QdMode *mode, const QdRules *rules);

/* Where a player turns the online scores on, and joins or leaves a server. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/lobby.h"

void qd_show_online_dialog(GtkWidget *parent, QdLobby *lobby);

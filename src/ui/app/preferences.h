#pragma once

#include <gtk/gtk.h>

#include "model/play/lobby.h"

void qd_show_preferences(GtkWidget *parent, QdLobby *lobby);

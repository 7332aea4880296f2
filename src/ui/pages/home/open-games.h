/* Cards that take up the games under way, each with a button that removes its game. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/lobby.h"

/* Keeps @grid filled with at most @limit cards, and hides it while there are none. With @rules, it
 * has only that game's. @arrange (@owner) is called after each filling. */
void qd_open_games_bind(GtkGrid *grid, QdLobby *lobby, const QdRules *rules, guint limit,
                        GCallback arrange, gpointer owner);

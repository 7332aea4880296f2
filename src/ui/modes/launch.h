/* The ways into a game. Each pushes a play page onto @widget's window, and from then on the game is
 * saved after every move, and its result is recorded. */
#pragma once

#include <gtk/gtk.h>

#include "formats/save.h"
#include "model/pack.h"

/* Takes up the saved attempt if it was at this level. A level that is a draft gives an alert. */
void qd_play_pack_level(GtkWidget *widget, QdPack *pack, guint position);

/* Plays a level, or resumes a game, that came from outside any pack. */
void qd_play_level(GtkWidget *widget, const QdLevel *level);
void qd_play_save(GtkWidget *widget, const QdSave *save);

/* Asks for the size and so on, and starts a new game. */
void qd_play_free(GtkWidget *widget, const QdRules *rules);

/* Both take up their saved game if there is one, and else start a new one. */
void qd_play_endless(GtkWidget *widget, const QdRules *rules);
void qd_play_daily(GtkWidget *widget, const QdRules *rules, const char *date);

/* Resumes the game in one of the store's slots, in the mode that it was played in. */
void qd_play_slot(GtkWidget *widget, const char *slot);

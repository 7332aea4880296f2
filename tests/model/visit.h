/* A player at a lobby, with no window. */
#pragma once

#include "model/modes/modes.h"
#include "store-support.h"

typedef struct {
  Home *home;
  GSettings *settings;
  QdLobby *lobby;
  QdSession *session; /* the latest to be opened */
  QdUndo *undo;       /* the latest to be offered */
  int n_done;
} Visit;

typedef void (*VisitTest)(Visit *visit);

void add_visit_test(const char *path, VisitTest test);

/* Ends the app as closing its window does, and starts it again. */
void visit_relaunch(Visit *visit);

/* Starts a mode, and waits for its game. */
QdGame *visit_start(Visit *visit, const char *mode, const char *game, const char *argument);
QdGame *visit_wait(Visit *visit);

/* Plays the level's proof from its start. */
void visit_win(Visit *visit);

/* Plays the first legal move. */
void visit_move(Visit *visit);

/* The names of the games on offer, between bars. */
void assert_open_games(Visit *visit, guint limit, const char *names);

guint visit_n_saves(Visit *visit);
const QdRecord *visit_last_record(Visit *visit);

gboolean get_flag(gpointer object, const char *property);

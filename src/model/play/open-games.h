/* The games to offer for taking up again, the latest first. */
#pragma once

#include "model/play/lobby.h"

#define QD_TYPE_OPEN_GAME (qd_open_game_get_type())
G_DECLARE_FINAL_TYPE(QdOpenGame, qd_open_game, QD, OPEN_GAME, GObject)

/* Read-only. */
struct _QdOpenGame {
  GObject parent_instance;
  char *slot;
  char *name;     /* “Endless · Round 7” */
  QdState *state; /* the position to show */
  int n_moves;    /* 0 between two rounds */
};

/* A new list of at most @limit QdOpenGame, which follows @lobby. With @rules, it holds only that
 * game and its duel. It is empty until the store has been read. */
GListModel *qd_open_games_new(QdLobby *lobby, const QdRules *rules, guint limit);

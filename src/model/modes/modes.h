/* The ways into a game that need more than qd_lobby_start(). */
#pragma once

#include "model/editor/editor.h"
#include "model/play/lobby.h"

extern const QdMode qd_opened_mode;

typedef enum {
  QD_ACCESS_OPEN,
  QD_ACCESS_LOCKED,
  QD_ACCESS_DRAFT, /* see qd_level_item_get_problem() */
} QdAccess;

/* Plays the level if it is open, from its saved attempt if it has one. */
QdAccess qd_play_pack_level(QdLobby *lobby, QdPack *pack, guint position);

/* Plays a level, or resumes a game, that came from outside any pack. */
void qd_play_level(QdLobby *lobby, const QdLevel *level);
void qd_play_save(QdLobby *lobby, const QdSave *save);

/* A new session on @editor's open level, which is neither saved nor recorded, and belongs to no
 * lobby. NULL, with a translated @reason, if the level cannot be played. */
QdSession *qd_playtest_new(QdEditor *editor, const char **reason);

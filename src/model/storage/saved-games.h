/* The games in progress, one to a slot. QdStore is their public face. */
#pragma once

#include "formats/save.h"
#include "model/storage/writer.h"

typedef struct QdSavedGames QdSavedGames;

/* Blocks. Safe on any thread. */
QdSavedGames *qd_saved_games_load(QdWriter *writer);
void qd_saved_games_free(QdSavedGames *self);

const QdSave *qd_saved_games_get(QdSavedGames *self, const char *slot_name);

/* Takes @save. Returns whether qd_saved_games_list() has changed. */
gboolean qd_saved_games_set(QdSavedGames *self, const char *slot_name, QdSave *save);
GStrv qd_saved_games_list(QdSavedGames *self);

/* How far the player has come in each pack. It is kept apart from the packs, and filed by the
 * pack's id and the level's fingerprint, so a result only ever belongs to the board it was won on.
 *
 * Property: "unlock-all" (writable, not stored: bind it to a setting).
 * Signal: "changed", after any change to results, locks or the selection. */
#pragma once

#include "formats/import.h"
#include "model/library/pack.h"
#include "model/play/game.h"

typedef struct {
  gboolean won;
  int stars;         /* they never go down; none for a win with the solver's help */
  gboolean at_par;   /* it was won without help, in as few moves as are proved to be needed */
  gboolean has_best; /* whether the next two mean anything */
  int n_moves;
  int score;
} QdLevelProgress;

typedef struct {
  int n_levels;
  int n_won;
  int stars;
  int max_stars;
} QdTotals;

#define QD_TYPE_PROGRESS (qd_progress_get_type())
G_DECLARE_FINAL_TYPE(QdProgress, qd_progress, QD, PROGRESS, GObject)

QdLevelProgress qd_progress_get(QdProgress *self, QdPack *pack, guint position);

/* Whether the level with this fingerprint is won in any pack. */
gboolean qd_progress_has_won(QdProgress *self, const char *fingerprint);

/* Files @game if it is won. Only a win without help sets a best. Returns whether it is a new one.
 */
gboolean qd_progress_add_win(QdProgress *self, QdPack *pack, QdGame *game);

/* A level of a built-in pack is open if it is the first, is won, or follows one that is won.
 * In My Levels only a pack that came with a player's progress has locks. */
gboolean qd_progress_is_unlocked(QdProgress *self, QdPack *pack, guint position);

/* The level that was selected last, wherever it has moved; else the first that is not won. */
guint qd_progress_get_selected(QdProgress *self, QdPack *pack);
void qd_progress_set_selected(QdProgress *self, QdPack *pack, guint position);

QdTotals qd_progress_get_totals(QdProgress *self, QdPack *pack);

/* The sum over a list of QdPack, such as a game's built-in packs. */
QdTotals qd_progress_sum_totals(QdProgress *self, GListModel *packs);

/* Adds what a player did in another program. Better results that are already here stay. */
void qd_progress_import(QdProgress *self, QdPack *pack, const QdImportedProgress *imported);

/* Forgets the progress in every pack. */
void qd_progress_reset(QdProgress *self);

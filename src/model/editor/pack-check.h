/* Checks each level of an editor's pack in the background, and fills in its par and proof. What it
 * finds is remembered by puzzle, so a second run costs only the levels that changed.
 *
 * Signal: changed, after each level, and when the run starts or ends. */
#pragma once

#include "model/editor/editor.h"

typedef struct {
  QdFinding finding;
  char *reason; /* why it is invalid or impossible; else NULL */
  int n_moves;  /* that the best known win needs, or QD_NO_PAR */
} QdLevelReport;

#define QD_TYPE_PACK_CHECK (qd_pack_check_get_type())
G_DECLARE_FINAL_TYPE(QdPackCheck, qd_pack_check, QD, PACK_CHECK, GObject)

QdPackCheck *qd_pack_check_new(QdEditor *editor);
QdEditor *qd_pack_check_get_editor(QdPackCheck *self);

/* Between these two calls it keeps up with the pack, whatever is edited. */
void qd_pack_check_start(QdPackCheck *self);
void qd_pack_check_stop(QdPackCheck *self);

/* As qd_pack_check_start(), and also has each level studied. */
void qd_pack_check_start_rating(QdPackCheck *self);

/* How many levels have been checked, and studied far enough to be sorted. */
guint qd_pack_check_get_n_rated(QdPackCheck *self);

/* -1 if it is not known. */
int qd_pack_check_get_difficulty(QdPackCheck *self, guint position);

gboolean qd_pack_check_is_running(QdPackCheck *self);

/* The levels before this position have been checked. */
guint qd_pack_check_get_n_checked(QdPackCheck *self);

/* NULL if the level is not checked yet. */
const QdLevelReport *qd_pack_check_get_report(QdPackCheck *self, guint position);

/* The first level of which this one is a copy, perhaps mirrored or rotated; else -1. */
int qd_pack_check_get_original(QdPackCheck *self, guint position);

typedef struct {
  guint n_faulty; /* invalid, already won, or impossible within the limit */
  guint n_unproved;
  guint n_duplicates;
} QdPackSummary;

QdPackSummary qd_pack_check_get_summary(QdPackCheck *self);

/* Sorts each game's levels, easiest first, among the places that they hold. Levels of unknown
 * difficulty go last. One undo step. */
void qd_pack_check_sort(QdPackCheck *self);

/* Editing a pack: which level is open, every change with its undo, and the verdict on the draft.
 * Changes go straight into the pack. Par, proof and a limit that follows par are filled in as the
 * solver finds them; that is no undo step. If anyone else changes the pack, undo starts afresh.
 *
 * Signals:
 *   edited: a change was made, undone or redone, or another level was opened
 *   draft-changed: qd_editor_get_draft() is another level; follows “edited”, a preview or claims */
#pragma once

#include "model/editor/judge.h"
#include "model/library/pack.h"

#define QD_TYPE_EDITOR (qd_editor_get_type())
G_DECLARE_FINAL_TYPE(QdEditor, qd_editor, QD, EDITOR, GObject)

QdEditor *qd_editor_new(QdPack *pack, guint position);

QdPack *qd_editor_get_pack(QdEditor *self);
QdJudge *qd_editor_get_judge(QdEditor *self);

/* 0 in an empty pack. */
guint qd_editor_get_position(QdEditor *self);
void qd_editor_open(QdEditor *self, guint position);

/* The positions (guint, rising) of the levels that are duplicated, moved or removed together. The
 * open level is one of them, and after any other change the only one. */
const GArray *qd_editor_get_chosen(QdEditor *self);
gboolean qd_editor_is_chosen(QdEditor *self, guint position);
void qd_editor_choose(QdEditor *self, const guint *positions, guint n_positions);

/* The brush that fills what a move, a cut or a resize leaves; NULL for the game's blank cell. */
const QdBrush *qd_editor_get_background(QdEditor *self);
void qd_editor_set_background(QdEditor *self, const QdBrush *brush);

/* Whether the puzzle has changed since the open level's stars were set or confirmed. */
gboolean qd_editor_has_stale_stars(QdEditor *self);
void qd_editor_confirm_stars(QdEditor *self);

/* The open level as it is in the pack; NULL if the pack is empty. */
const QdLevel *qd_editor_get_level(QdEditor *self);

/* A copy of it to send out alone: it has the pack's author, unless it has its own. */
QdLevel *qd_editor_copy_signed(QdEditor *self);

/* What to show and to judge: the preview if there is one, else the level. */
const QdLevel *qd_editor_get_draft(QdEditor *self);

/* Shows a stroke that is still under way, or with NULL gives it up. The pack is not touched. */
void qd_editor_preview(QdEditor *self, const QdLevel *draft);

gboolean qd_editor_can_undo(QdEditor *self);
gboolean qd_editor_can_redo(QdEditor *self);
void qd_editor_undo(QdEditor *self);
void qd_editor_redo(QdEditor *self);

/* Each of the following is one undo step, unless it changes nothing. */

/* Replaces the open level with a copy of @draft, less its par and proof if the puzzle is another.
 * Changes in a row that name the same @topic (a static string, or NULL) make one step, as typing
 * should. */
void qd_editor_commit(QdEditor *self, const QdLevel *draft, const char *topic);

/* Within one run of resizing, cells that were cut off come back. */
void qd_editor_resize(QdEditor *self, int width, int height);

/* Puts generated @levels in the place of the open one, whose texts, palette and decoration go to
 * the first. FALSE, and no change, if the pack has no room for them. */
gboolean qd_editor_take_generated(QdEditor *self, const QdLevel *const *levels, guint n_levels);

/* Fixes the move limit. */
void qd_editor_set_limit(QdEditor *self, int limit);

/* Makes the repair that the judge offers, if any. */
void qd_editor_repair(QdEditor *self);

/* Opens the first of the new levels. FALSE, and no change, if the pack has no room for them. */
gboolean qd_editor_insert(QdEditor *self, guint position, const QdLevel *const *levels,
                          guint n_levels);

/* As qd_editor_insert(), after the open level. */
gboolean qd_editor_add(QdEditor *self, const QdLevel *const *levels, guint n_levels);

/* These act on the chosen levels. Duplicates follow them, under titles of their own; FALSE if the
 * pack has no room. @gap is the position before which they are gathered. */
gboolean qd_editor_duplicate(QdEditor *self);
void qd_editor_remove(QdEditor *self);
void qd_editor_gather(QdEditor *self, guint gap);

/* @order lists each present position once, in the order wanted. */
void qd_editor_reorder(QdEditor *self, const guint *order);

/* @property is "title", "author" or "description", as a static string. */
void qd_editor_set_detail(QdEditor *self, const char *property, const char *text);

/* These two add to what is known of a level, and are no undo step. */

/* @moves won a playtest of @played. TRUE if they became the open level's proof. */
gboolean qd_editor_offer_proof(QdEditor *self, const QdLevel *played, const GArray *moves);

/* @answer is for the level at @position. */
void qd_editor_settle(QdEditor *self, guint position, const QdAnswer *answer);

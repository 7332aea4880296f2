/* The one board widget, for play, editing, previews and replays. It holds no game state: it shows
 * the state or draft that it was last given, and reports what the user does. It fills its
 * allocation, and centres the board in it; a state's outer rows and columns of holes are left out.
 *
 * Properties: mode (play by default, view or edit), picture (GdkTexture), show-numbers (on a
 * picture), peeking (at the whole picture, until the next input or state) and show-grid. Actions:
 * board.zoom-in, board.zoom-out, board.zoom-fit (also Ctrl with +, - and 0), and board.read-row and
 * board.read-column, for screen readers.
 *
 * Signals:
 *   input (const QdInput *)           in QD_BOARD_PLAY
 *   hovered (const QdPoint *)         in QD_BOARD_PLAY; the pointer has come over another cell
 *   stroke-begin (const QdStroke *)   in QD_BOARD_EDIT; always on the board
 *   stroke-update (const QdStroke *)  another cell, not always a neighbour of the last one
 *   stroke-end (const QdStroke *)     each begin is followed by one end or one cancel
 *   stroke-cancel ()
 *   phase (const QdPhase *)           a phase starts to show; for sounds
 *   idle ()                           the last state given is at rest; emitted from the main loop,
 *                                     never from within a call, and even with animations off
 *
 * Keys: arrows, Home, End, Page Up and Page Down move the cursor, and Space or Enter picks its
 * cell. Where arrows are moves, Shift+arrows move the cursor; where moves are pairs, they swap.
 * When editing, Space is the primary button (hold it to drag), Backspace is the secondary one,
 * Shift+arrows drag until Shift is let go, and Escape cancels. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"
#include "ui/common/keys.h"

extern const QdKeyTable qd_board_play_keys;
extern const QdKeyTable qd_board_paint_keys;
extern const QdKeyTable qd_board_zoom_keys;
extern const QdKeyTable qd_board_speech_keys;

typedef enum {
  QD_BOARD_PLAY,
  QD_BOARD_VIEW, /* can be walked and zoomed, but emits no input */
  QD_BOARD_EDIT,
} QdBoardMode;

/* Later kinds are drawn over earlier ones. */
typedef enum {
  QD_MARK_PLAYED, /* cells that the player has pressed; a screen reader says so too */
  QD_MARK_HINT,   /* the next move; the first cell is the one to pick */
  QD_MARK_PRESS,  /* all the cells to press */
  QD_MARK_FAULT,  /* cells that show why a level is invalid or cannot be won */
  QD_MARK_LINK,   /* the first cell is a chosen one, the rest are its links */
} QdMarkKind;
#define QD_N_MARK_KINDS 5

typedef enum {
  QD_GUIDE_VERTICAL = 1 << 0,   /* a line down the middle */
  QD_GUIDE_HORIZONTAL = 1 << 1, /* a line across the middle */
  QD_GUIDE_CENTRE = 1 << 2,     /* a pivot, for rotational symmetry */
} QdGuides;

typedef struct {
  QdPoint at;      /* the cell nearest to the pointer */
  gboolean inside; /* FALSE if the pointer has left the board */
  guint button;    /* GDK_BUTTON_PRIMARY or GDK_BUTTON_SECONDARY */
  GdkModifierType modifiers;
} QdStroke;

#define QD_TYPE_BOARD_MODE (qd_board_mode_get_type())
GType qd_board_mode_get_type(void);

#define QD_TYPE_BOARD (qd_board_get_type())
G_DECLARE_FINAL_TYPE(QdBoard, qd_board, QD, BOARD, GtkWidget)

/* Shows @state (NULL: nothing), after finishing any animation. @phases, which may be NULL, are
 * those that lead to it from the state shown before. Without them a state of the same level still
 * gets a short transition, and one of another level appears at once. Marks stay. */
void qd_board_set_state(QdBoard *self, const QdState *state, GPtrArray *phases);

/* Shows a copy of @draft, which may be invalid, as its designer wrote it. */
void qd_board_set_draft(QdBoard *self, const QdLevel *draft);

/* Shows that @input was refused: a swap springs back, anything else gives a small shake. */
void qd_board_refuse(QdBoard *self, const QdInput *input);

/* For previews: the number of the button that goes with a click, and of the one that the player is
 * thinking of pressing. Each is 0 for none. */
void qd_board_set_buttons(QdBoard *self, int held, int pointed);

gboolean qd_board_is_animating(QdBoard *self);

/* Animations run @speed times as fast; for replays. */
void qd_board_set_speed(QdBoard *self, double speed);

/* Replaces the marks of one kind with a copy of @points (QdPoint); NULL removes them. */
void qd_board_set_marks(QdBoard *self, QdMarkKind kind, const GArray *points);
void qd_board_clear_marks(QdBoard *self);

/* Shades the cells by a copy of @shares (float, 0 to 1, one for each cell); NULL for none. */
void qd_board_set_heat(QdBoard *self, const GArray *shares);

/* In cells; NULL for none. */
void qd_board_set_selection(QdBoard *self, const GdkRectangle *selection);
void qd_board_set_guides(QdBoard *self, QdGuides guides);

/* For games with QD_RULES_PICTURE; NULL shows the level's own, if it has one. */
void qd_board_set_picture(QdBoard *self, GdkTexture *picture);

/* The cell of the keyboard cursor, which also follows clicks. */
void qd_board_set_cursor(QdBoard *self, QdPoint at);

/* The cell under the pointer, if that has moved since the cursor did; else the cursor's. */
QdPoint qd_board_get_focal_cell(QdBoard *self);

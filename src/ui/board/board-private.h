/* What the files that make up QdBoard share. */
#pragma once

#include "ui/board/board.h"
#include "ui/painters/level-picture.h"
#include "ui/painters/painter.h"

#define QD_NO_CELL ((QdPoint){ -1, -1 })

typedef enum {
  QD_BOARD_INPUT,
  QD_BOARD_STROKE_BEGIN,
  QD_BOARD_STROKE_UPDATE,
  QD_BOARD_STROKE_END,
  QD_BOARD_STROKE_CANCEL,
  QD_BOARD_PHASE,
  QD_BOARD_IDLE,
  QD_BOARD_HOVERED,
  QD_BOARD_N_SIGNALS,
} QdBoardSignal;

/* It starts on the first frame that shows it, so that a slow frame skips nothing. */
typedef struct {
  int duration; /* in milliseconds; 0 when it is not running */
  gint64 start; /* frame time; 0 before the first frame */
  float progress;
} QdTimer;

typedef enum {
  QD_DRAG_NONE, /* there is none, or it has done its work */
  QD_DRAG_PICK,
  QD_DRAG_PAN,
  QD_DRAG_STROKE,
} QdDragKind;

struct _QdBoard {
  GtkWidget parent_instance;

  QdBoardMode mode;
  QdLevel *level;      /* NULL when nothing is shown */
  QdState *state;      /* NULL for a draft */
  GdkTexture *picture; /* in the place of the level's own */
  QdLevelPicture *level_picture;
  gboolean show_numbers;
  gboolean peeking;
  QdLook look;

  /* board-snapshot.c */
  int held_button;
  int pointed_button;

  /* board-animation.c */
  QdState *previous; /* the state that the running change left */
  GPtrArray *phases; /* NULL if the change is a single step */
  guint phase;
  QdTimer change;
  QdTimer refusal;
  QdTimer hint_pulse;
  QdInput refused;
  double speed;
  guint tick_id;
  guint idle_id;

  /* board-view.c */
  GdkRectangle extent; /* the cells to fit: all of a draft; of a state, all but its outer holes */
  double zoom;
  graphene_point_t centre; /* the point in the middle of the widget, in cells */
  graphene_point_t origin; /* of cell 0,0 */
  float cell_size;
  float scale;

  /* board-marks.c */
  GArray *marks[QD_N_MARK_KINDS];
  GArray *heat;
  GdkRectangle selection;
  QdGuides guides;
  gboolean show_grid;

  /* board-speech.c */
  GtkWidget *cursor_widget;
  GtkWidget *last_cursor_widget;

  /* board-input.c */
  QdPoint cursor;
  QdPoint hovered_at_cursor; /* where the pointer was when the cursor last moved */
  gboolean keyboard_in_use;
  gboolean walking; /* the cursor has been moved by keys, though arrows are moves */
  QdPoint picked;   /* the first of a pair */
  QdPoint clicked;  /* shows no preview until it is left, so that the move can be seen */
  QdStroke stroke;  /* its button is 0 when there is none */

  /* board-keys.c */
  guint stroke_key; /* the key whose release ends the stroke; 0 if the pointer began it */

  /* board-pointer.c */
  QdDragKind drag;
  gboolean owns_drag; /* even once it has done its work */
  gboolean strayed;   /* from @drag_cell, so that letting go would pick nothing */
  QdPoint drag_cell;
  graphene_point_t drag_last;
  QdPoint pulled_to; /* the neighbour towards which @drag_cell is being dragged */
  float pull;
  gboolean pulled_far; /* so that letting go is no click */
  graphene_point_t pointer;
  QdPoint hovered;
  GtkGesture *pinch;
  double pinch_zoom;
  graphene_point_t pinch_last;
};

static inline gboolean
qd_board_has_flag(QdBoard *self, QdRulesFlags flag)
{
  return self->mode == QD_BOARD_PLAY && self->state && (self->level->rules->flags & flag);
}

static inline gboolean
qd_board_contains(QdBoard *self, QdPoint at)
{
  return self->level && qd_level_contains(self->level, at);
}

static inline const QdCell *
qd_board_get_cells(QdBoard *self)
{
  return self->state ? self->state->cells : self->level->cells;
}

void qd_board_emit(QdBoard *self, QdBoardSignal signal, gconstpointer argument);

/* Starts the change from @previous (taken; NULL for none) to the present state. */
void qd_board_animate(QdBoard *self, QdState *previous, GPtrArray *phases);
void qd_board_pulse_hint(QdBoard *self);
void qd_board_finish_animation(QdBoard *self);
void qd_board_stop_animations(QdBoard *self);

/* Works out the origin and the cell size, and places the cursor. */
void qd_board_lay_out(QdBoard *self);
/* Where a cell is, in the widget's coordinates. */
graphene_rect_t qd_board_get_cell_bounds(QdBoard *self, QdPoint at);
/* A @zoom of 1 fits the board. */
void qd_board_set_zoom(QdBoard *self, double zoom);
void qd_board_zoom_about(QdBoard *self, double zoom, graphene_point_t point);
void qd_board_pan(QdBoard *self, float dx, float dy);
void qd_board_reveal(QdBoard *self, QdPoint at);
/* May be off the board. */
QdPoint qd_board_cell_at(QdBoard *self, graphene_point_t point);
QdPoint qd_board_nearest_cell(QdBoard *self, QdPoint at);

void qd_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
void qd_board_paint_marks(QdBoard *self, const QdScene *scene, GtkSnapshot *snapshot);

void qd_board_init_cursor(QdBoard *self);
void qd_board_describe(QdBoard *self);
/* After the cursor has gone to another cell. */
void qd_board_describe_step(QdBoard *self);
void qd_board_announce_cursor(QdBoard *self);
/* @earlier is the cell that was picked before, if any. */
void qd_board_announce_pick(QdBoard *self, QdPoint earlier);
void qd_board_read_line(QdBoard *self, GtkOrientation orientation);

gboolean qd_board_shows_cursor(QdBoard *self);
void qd_board_send(QdBoard *self, QdInput input);
void qd_board_pick(QdBoard *self, QdPoint at);
void qd_board_begin_stroke(QdBoard *self, QdStroke stroke);
void qd_board_update_stroke(QdBoard *self, QdPoint at, GdkModifierType modifiers);
void qd_board_end_stroke(QdBoard *self);
/* Drops any drag, stroke or half-picked pair; returns whether there was a stroke or a pick. */
gboolean qd_board_cancel_input(QdBoard *self);

void qd_board_set_peeking(QdBoard *self, gboolean peeking);

/* Where tiles slide: the state that the running drag leads to, or NULL. */
QdState *qd_board_get_pulled_state(QdBoard *self);

void qd_board_init_keys(QdBoard *self);
void qd_board_init_pointer(QdBoard *self);

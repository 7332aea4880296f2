/* What a game tells the editor: its brushes, and how to keep a draft in shape. */
#pragma once

#include "core/rng.h"
#include "core/search.h"

#define QD_MAX_PIECE_COUNTS 8
#define QD_USUAL_GOAL (-1)

typedef enum {
  QD_BRUSH_AREA,  /* marks each cell once a stroke; works with fill, shapes and symmetry */
  QD_BRUSH_POINT, /* puts one marker where the pointer is */
  QD_BRUSH_PATH,  /* gets each cell on the way; @from is the one before, sharing an edge */
  QD_BRUSH_SWAP,  /* gets the cells where a drag began (@from) and ended */
  QD_BRUSH_LINK,  /* @from is a chosen cell; @at joins or leaves its links */
} QdBrushKind;

typedef struct {
  const char *id;
  const char *label;   /* marked with N_() */
  const char *tooltip; /* marked with N_(); may be NULL */
  QdBrushKind kind;
  const char *icon_name; /* if NULL, the button shows @cell as the game paints it */
  QdCell cell;
  int colour; /* the palette entry that it paints, from 1; else 0 */
} QdBrush;

/* How many pieces of one kind a draft holds. */
typedef struct {
  QdCell sample;
  const char *label; /* translated */
  int count;
} QdPieceCount;

/* A throw of the dice over part of a draft. Holes, obstacles and rules stay as they are. */
typedef struct {
  QdRng *rng;
  const guint8 *open; /* for each cell, whether it may change */
  double tangle;      /* 0 to 1: how far from solved a fresh board is; 1 is the usual */
  int n_colours;      /* 0: as the draft has them */
  gboolean puzzle;    /* nothing may be hidden from the player; for QD_RULES_HIDDEN_FUTURE */
} QdRoll;

typedef struct {
  const QdBrush *brushes;
  int n_brushes;
  QdCell blank; /* fills new and vacated cells, before tidy() */

  /* Whether a level may have a palette of its own. */
  gboolean has_palette;

  /* Resets the cells of a draft to those that a new level starts from. */
  void (*clear)(QdLevel *draft);

  /* Both points are on the board. @erase is the brush's secondary action. */
  void (*paint)(QdLevel *draft, const QdBrush *brush, QdPoint from, QdPoint at, gboolean erase);

  /* The index of the brush that paints what is at @at. */
  int (*pick)(const QdLevel *draft, QdPoint at);

  /* Optional: mends a draft after cells were resized, pasted or moved as a block. */
  void (*tidy)(QdLevel *draft);

  /* Optional: what a cell becomes when rows and columns change places. */
  QdCell (*transpose_cell)(QdCell cell);

  /* Optional: changes an invalid or unsolvable draft as little as it can so that it can be won.
   * Returns a translated label for that change, or NULL if it has none to offer. */
  const char *(*repair)(QdLevel *draft);

  /* Optional: paints from one 0xAARRGGBB pixel for each cell, in up to @picture_colours. */
  void (*from_picture)(QdLevel *draft, const guint32 *pixels);
  int picture_colours;

  /* Optional: in the place of tidy(), for a draft that holds the top left of @old. */
  void (*resize)(QdLevel *draft, const QdLevel *old);

  /* The options that are goals, a bit for each. A goal's amount is 0 while it is not set, and
   * negative while it cannot be; set_goal() also takes QD_USUAL_GOAL. */
  guint32 goal_options;
  gint64 (*get_goal)(const QdLevel *draft, int option);
  void (*set_goal)(QdLevel *draft, int option, gint64 amount);

  /* Optional: what a valid level starts with, where the numbers matter; returns how many kinds. */
  int (*count_pieces)(const QdLevel *level, QdPieceCount counts[QD_MAX_PIECE_COUNTS]);

  /* Optional: a simple likely cause, translated, for which a valid level has no win; or NULL. */
  char *(*explain)(const QdLevel *level);

  /* Optional: lets the ordinary model player play one game, and adds 1 to @counts for each cell
   * that still holds a goal at the end. FALSE if no cell of the level holds one. */
  gboolean (*add_leftovers)(const QdLevel *level, guint64 seed, const QdBudget *budget,
                            int *counts);

  /* Generating inside a layout: roll() deals the open cells afresh, and vary(), which is optional,
   * changes what it dealt a little. The outcome need be neither valid nor winnable. */
  void (*roll)(QdLevel *draft, const QdRoll *roll);
  void (*vary)(QdLevel *draft, const QdRoll *roll);

  /* Optional: sets the goal of a valid draft so that the ordinary player wins this share of
   * @n_games within the move limit. FALSE if it has no such goal. */
  gboolean (*aim)(QdLevel *draft, double win_rate, int n_games, const QdBudget *budget);
} QdDesign;

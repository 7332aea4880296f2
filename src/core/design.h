/* What a game tells the editor: its brushes, and how to keep a draft in shape. */
#pragma once

#include "core/level.h"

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

  /* Optional: paints from one 0xAARRGGBB pixel for each cell. */
  void (*from_picture)(QdLevel *draft, const guint32 *pixels);
} QdDesign;

/* The sprites of Match. Each function that takes a key is a QdSpriteFunc. */
#pragma once

#include "games/match/match.h"
#include "ui/painters/painter.h"

/* The darkest ink in the art. */
#define QD_MATCH_NIGHT 0x1d1830

/* The colour of a piece or an obstacle, for the effects that come from it. */
guint32 qd_match_colour(QdMatchKind kind);

/* The key is a qd_match_piece() that is not empty. */
void qd_match_draw_piece(cairo_t *cr, guint64 piece, const QdLook *look, int pixels);

/* Two of its pieces, about the origin. */
void qd_match_draw_acorn(cairo_t *cr, const QdLook *look);
void qd_match_draw_moss(cairo_t *cr, const QdLook *look);

/* Neither has a key. The exit is an arrow for the lower edge of a cell from which acorns leave. */
void qd_match_draw_chain(cairo_t *cr, guint64 key, const QdLook *look, int pixels);
void qd_match_draw_exit(cairo_t *cr, guint64 key, const QdLook *look, int pixels);

void qd_match_draw_jelly(cairo_t *cr, guint64 layers, const QdLook *look, int pixels);

/* The floor of a cell: a faint tile, or if the key is TRUE the mark of a draft's empty cell. */
void qd_match_draw_floor(cairo_t *cr, guint64 is_gap, const QdLook *look, int pixels);

/* The key of these two is a colour. */
void qd_match_draw_spark(cairo_t *cr, guint64 colour, const QdLook *look, int pixels);
void qd_match_draw_glow(cairo_t *cr, guint64 colour, const QdLook *look, int pixels);

static inline void
qd_match_append_piece(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell, float x, float y,
                      float zoom)
{
  if (qd_match_kind(cell) != QD_MATCH_EMPTY)
    qd_scene_append_sprite(scene, snapshot, qd_match_draw_piece, qd_match_piece(cell), x, y, zoom);
  if (qd_match_is_chained(cell))
    qd_scene_append_sprite(scene, snapshot, qd_match_draw_chain, 0, x, y, zoom);
}

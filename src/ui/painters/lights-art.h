/* The sprites of Lights. */
#pragma once

#include "ui/painters/painter.h"

#define QD_LAMP_STEPS 8 /* of a change, each with its own sprite */
#define QD_WIRE_COLOUR 0x5ff0c0
#define QD_WIRE_EDGE 0x141233
#define QD_SOCKET_RADIUS 0.15

/* Every lamp wears the badge of what pressing it reaches. */
typedef enum {
  QD_BADGE_CROSS,
  QD_BADGE_DIAGONAL,
  QD_BADGE_KNIGHT,
  QD_BADGE_SOCKET,      /* itself, and where its wires lead */
  QD_BADGE_OPEN_SOCKET, /* only where its wires lead */
} QdBadge;

/* A lamp that is @step of the way from one state to a higher one. */
typedef union {
  struct {
    guint8 low;
    guint8 high;
    guint8 step;
    guint8 badge;
    guint8 has_pips; /* which count its state, where there are three */
  };
  guint64 key;
} QdLamp;

/* The key of these is a QdLamp's. */
void qd_draw_lamp(cairo_t *cr, guint64 key, const QdLook *look, int pixels);
void qd_draw_lamp_glow(cairo_t *cr, guint64 key, const QdLook *look, int pixels);

/* The outline of a lamp that is about to change. The key is 3 × its state + its next one. */
void qd_draw_lamp_preview(cairo_t *cr, guint64 key, const QdLook *look, int pixels);

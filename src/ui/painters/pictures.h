/* The built-in pictures, for games with QD_RULES_PICTURE. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *id;
  const char *label; /* marked with N_() */
  void (*draw)(cairo_t *cr);
} QdDrawing;

/* Ends with a NULL id. */
const QdDrawing *qd_pictures_list(void);
const QdDrawing *qd_pictures_find(const char *id);

/* A new square texture with sides of @size pixels, or NULL if there is no such picture.
 * QD_PICTURE_SIZE suits a board. */
#define QD_PICTURE_SIZE 1200
GdkTexture *qd_picture_render(const char *id, int size);

/* A painter turns one game's cells into render nodes. It keeps no state: all that it needs is in
 * the scene. The board draws the tray beneath it, and marks, the cursor and guides above it.
 *
 * The look that all painters share: pieces lie on a quiet tray, a small gap apart, with corners
 * rounded by about a fifth of a cell. Colours are flat or have a faint top light, with a slightly
 * darker lip along the bottom edge; there are no black outlines, but in high contrast. Motion eases
 * out, and a plain move takes about 150 to 300 ms. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"

typedef struct {
  gboolean dark;
  gboolean high_contrast;
  gboolean symbols; /* the player wants symbols on colours */
} QdLook;

typedef struct {
  const QdLevel *level; /* may be an invalid draft, whose cells hold anything that parses */
  const QdState *state; /* the one that is or will be at rest; NULL for a draft */
  const QdCell *cells;  /* the board at rest, or at the end of the running change */

  /* While a change runs. */
  const QdCell *before;   /* the board at its start; NULL at rest */
  const QdPhase *phase;   /* NULL at rest, and for a painter without phase_duration() */
  const QdPhase *earlier; /* the phase before @phase, or NULL */
  int repeat;             /* how many phases of @phase's kind the move has had before it */
  float progress;         /* 0 to 1, linear in time */

  /* While a piece is dragged or springs back, @swap_from and @swap_to are this far (0 to 1) on
   * their way to each other's place. */
  float swap;
  QdPoint swap_from;
  QdPoint swap_to;

  const QdCell *preview;  /* what a click under the pointer would give, or NULL */
  GdkTexture *picture;    /* may be NULL */
  gboolean hides_numbers; /* on a picture */
  gboolean reveals;       /* the whole picture, if there is one, in the place of the board */

  /* Cell x,y covers the square of side @cell_size at x * cell_size, y * cell_size. Its edges lie on
   * device pixels, of which there are @scale to a unit. */
  float cell_size;
  float scale;
  GdkRectangle visible; /* cells outside it may be left out */
  QdLook look;
} QdScene;

typedef struct {
  /* Nothing is clipped: a painter whose pieces enter from outside clips them itself. */
  void (*paint)(const QdScene *scene, GtkSnapshot *snapshot);

  /* One piece on its own at cell 0,0, never a hole. Of the scene, only the level's palette, the
   * sizes and the look are meant. */
  void (*paint_swatch)(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell);

  /* Optional: how many milliseconds @phase takes. A painter that has it is given each phase in
   * turn, and a change without phases is cross-faded for it. */
  int (*phase_duration)(const QdLevel *level, const QdPhase *phase);

  /* Given with it: takes the game's counters from before @phase to after it. */
  void (*count_phase)(const QdLevel *level, const QdPhase *phase, QdCounter *counters,
                      int n_counters);

  /* Otherwise every change is one step of this many milliseconds from @before to @cells. */
  int change_duration;

  int max_cell; /* the side beyond which its pieces look overgrown; 0 for the usual */
  gboolean wants_preview;
  guint32 tray[2]; /* its colour in the light and the dark style; 0 for the usual one */
} QdPainter;

/* Never NULL: a game with no painter of its own is shown as its cells' text. */
const QdPainter *qd_painter_find(const QdRules *rules);

/* The tray, then the painter's work. The tray reaches up to QD_TRAY_MARGIN beyond the cells. */
#define QD_TRAY_MARGIN 12
void qd_scene_paint(const QdScene *scene, GtkSnapshot *snapshot);
void qd_scene_paint_tray(const QdScene *scene, GtkSnapshot *snapshot);

/* The smallest block of cells that leaves out only holes; the whole board if all are holes. */
GdkRectangle qd_find_extent(const QdLevel *level);

/* The tray's outer edge, as it would be without holes. */
GskRoundedRect qd_scene_get_tray_outline(const QdScene *scene);

/* Draws the picture for @key into the square 0,0 to 1,1, which is @pixels wide. It may depend on
 * its arguments alone. */
typedef void (*QdSpriteFunc)(cairo_t *cr, guint64 key, const QdLook *look, int pixels);

/* A sprite, drawn once and then cached, for showing at @size units. Use it at once, or ref it. */
GdkTexture *qd_scene_get_sprite(const QdScene *scene, QdSpriteFunc draw, guint64 key, float size);

/* Appends a cell-sized sprite at cell @x,@y (which need not be whole), scaled about its centre. */
void qd_scene_append_sprite(const QdScene *scene, GtkSnapshot *snapshot, QdSpriteFunc draw,
                            guint64 key, float x, float y, float zoom);

/* Appends bold text, @height cells high, centred on cell @x,@y. Layouts are cached. */
void qd_scene_append_text(const QdScene *scene, GtkSnapshot *snapshot, const char *text, float x,
                          float y, float height, const GdkRGBA *colour);

/* FALSE for a hole, and for any place beyond the edge. */
static inline gboolean
qd_is_on_board(const QdLevel *level, QdPoint at)
{
  return qd_level_contains(level, at) && level->cells[qd_level_index(level, at)] != QD_CELL_HOLE;
}

static inline gboolean
qd_has_point(const GArray *points, QdPoint at)
{
  for (guint i = 0; i < points->len; i++) {
    if (qd_point_equal(g_array_index(points, QdPoint, i), at))
      return TRUE;
  }
  return FALSE;
}

static inline graphene_rect_t
qd_scene_cell_rect(const QdScene *scene, float x, float y)
{
  float size = scene->cell_size;

  return (graphene_rect_t){ { x * size, y * size }, { size, size } };
}

static inline graphene_rect_t
qd_scene_block_rect(const QdScene *scene, GdkRectangle cells)
{
  graphene_rect_t rect = qd_scene_cell_rect(scene, (float)cells.x, (float)cells.y);

  rect.size.width *= (float)cells.width;
  rect.size.height *= (float)cells.height;
  return rect;
}

/* A cell's side in device pixels. */
static inline int
qd_scene_cell_pixels(const QdScene *scene)
{
  return (int)(scene->cell_size * scene->scale + 0.5F);
}

/* Colours are 0xRRGGBB. */
GdkRGBA qd_rgba(guint32 colour, float alpha);
guint32 qd_mix(guint32 from, guint32 to, float amount);

/* The same hue, lighter or (if @amount is negative) darker. Black to white is 1. */
guint32 qd_shade(guint32 colour, float amount);

/* Near black or white, whichever reads better on @colour. */
guint32 qd_ink_on(guint32 colour);

void qd_cairo_set_colour(cairo_t *cr, guint32 colour, double alpha);
void qd_cairo_rounded_rect(cairo_t *cr, double x, double y, double width, double height,
                           double radius);

/* Fills a rectangle with round corners. */
void qd_snapshot_append_rounded(GtkSnapshot *snapshot, const graphene_rect_t *rect, float radius,
                                const GdkRGBA *colour);

/* Draws a line of @width along the inside of one. */
void qd_snapshot_append_outline(GtkSnapshot *snapshot, const graphene_rect_t *rect, float radius,
                                float width, const GdkRGBA *colour);

/* A texture with the pixels of an ARGB32 image surface, which must not be drawn on again. */
GdkTexture *qd_texture_new_for_surface(cairo_surface_t *surface);

/* Both clamp @t to 0 to 1. */
float qd_ease_out(float t);
float qd_ease_in_out(float t);

/* The time at which qd_ease_out() has come this far. */
float qd_ease_out_inverse(float eased);

/* Match's art and animation, drawn into memory. */
#include "games/match/match.h"
#include "support.h"
#include "ui/painters/match-art.h"

#define SIDE 24
#define N_FRAMES 5

#define ANY "? ? ? ? ? ? ? ? ? /"

static cairo_surface_t *
draw_piece(QdCell piece)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create(surface);

  cairo_scale(cr, SIDE, SIDE);
  qd_match_draw_piece(cr, piece, &(QdLook){ 0 }, SIDE);
  cairo_destroy(cr);
  return surface;
}

/* How many pixels differ plainly in the channels of @mask. Frees both surfaces. */
static int
count_differences(cairo_surface_t *a, cairo_surface_t *b, guint32 mask)
{
  const guint32 *first = (gpointer)cairo_image_surface_get_data(a);
  const guint32 *second = (gpointer)cairo_image_surface_get_data(b);
  int n_pixels = cairo_image_surface_get_width(a) * cairo_image_surface_get_height(a);
  int count = 0;

  for (int i = 0; i < n_pixels; i++) {
    int most = 0;

    for (int shift = 0; shift < 32; shift += 8) {
      int gap =
          (int)((first[i] & mask) >> shift & 0xff) - (int)((second[i] & mask) >> shift & 0xff);

      most = MAX(most, ABS(gap));
    }
    count += most > 64;
  }
  cairo_surface_destroy(a);
  cairo_surface_destroy(b);
  return count;
}

static void
test_colour_is_not_the_only_cue(void)
{
  for (QdCell a = QD_MATCH_RED; a <= QD_MATCH_ORANGE; a++) {
    for (QdCell b = a + 1; b <= QD_MATCH_ORANGE; b++)
      g_assert_cmpint(count_differences(draw_piece(a), draw_piece(b), 0xff000000), >, 50);
    for (int i = QD_MATCH_PLAIN; i <= QD_MATCH_WRAPPED; i++) {
      for (int j = i + 1; j <= QD_MATCH_WRAPPED; j++) {
        g_assert_cmpint(count_differences(draw_piece(QD_MATCH_CELL(a, i, 0)),
                                          draw_piece(QD_MATCH_CELL(a, j, 0)), G_MAXUINT32),
                        >, 50);
      }
    }
  }
}

static cairo_surface_t *
draw_scene(QdScene scene)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 9 * SIDE, 9 * SIDE);
  cairo_t *cr = cairo_create(surface);
  GtkSnapshot *snapshot = gtk_snapshot_new();

  scene.cell_size = SIDE;
  scene.scale = 1;
  scene.visible = (GdkRectangle){ 0, 0, 9, 9 };
  qd_scene_paint(&scene, snapshot);

  GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);

  gsk_render_node_draw(node, cr);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  gsk_render_node_unref(node);
  cairo_destroy(cr);
  return surface;
}

/* Each phase starts from the board before it, shows something, and ends on the board after it. */
static void
check_phase(const QdState *state, const QdCell *before, const QdPhase *phase)
{
  QdScene first = { .level = state->level, .state = state, .cells = before };
  QdScene last = { .level = state->level, .state = state, .cells = phase->cells };
  QdScene moving = last;

  moving.before = before;
  moving.phase = phase;
  g_assert_cmpint(qd_painter_find(state->level->rules)->phase_duration(state->level, phase), <=,
                  1000);
  for (int frame = 0; frame < N_FRAMES - 1; frame++) {
    moving.progress = (float)frame / (N_FRAMES - 1);
    g_assert_cmpint(count_differences(draw_scene(moving), draw_scene(first), G_MAXUINT32) > 0, ==,
                    frame > 0);
  }
  /* The scores of a clear outlast it. */
  moving.progress = 1;
  g_assert_cmpint(count_differences(draw_scene(moving), draw_scene(last), G_MAXUINT32) > 0, ==,
                  phase->kind == QD_PHASE_CLEAR);
}

static void
test_phases_join_up(void)
{
  static const char *const rows[] = {
    "? ? r r- y r # ?+~ *", "? . ?~~ ? * * ? ? ?", "? ? ? ? * b| ? ? ?",  "? ? ? ? * g ? ? ?",
    "? ? ? ? r+ b| ? ? ?",  "? ? ? ? r+ b+ ? ? ?", "? ? ? ? r- b| ? ? ?", "% ? r& r y r ? ? ?",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *board = g_strconcat(ANY ANY ANY ANY ANY ANY ANY ANY, rows[i], NULL);
    g_autoptr(QdLevel) level = test_level("match", board);
    g_autoptr(QdState) state = qd_state_new(level);
    g_autoptr(GPtrArray) phases = qd_phases_new();
    g_autoptr(QdState) end =
        qd_state_apply(state, qd_match_move((QdPoint){ 5, 8 }, (QdPoint){ 4, 8 }), phases);
    const QdCell *before = state->cells;

    g_assert_cmpuint(phases->len, >=, 3);
    for (guint n = 0; n < MIN(phases->len, 4); n++) {
      check_phase(end, before, phases->pdata[n]);
      before = ((const QdPhase *)phases->pdata[n])->cells;
    }
  }
}

static void
test_call_out(void)
{
  g_autoptr(QdLevel) level =
      test_level("match", ANY ANY ANY ANY ANY ANY ANY ANY "? ? r r y r ? ? ?");
  g_autoptr(QdState) state = qd_state_new(level);
  g_autoptr(GPtrArray) phases = qd_phases_new();
  g_autoptr(QdState) end =
      qd_state_apply(state, qd_match_move((QdPoint){ 5, 8 }, (QdPoint){ 4, 8 }), phases);
  const QdPhase *swap = phases->pdata[0];
  const QdPhase *clear = phases->pdata[1];
  QdScene first = { level,           end, clear->cells, .before = swap->cells, .phase = clear,
                    .progress = 0.5F };

  for (QdScene later = first; later.repeat < 6; later.repeat++) {
    g_assert_cmpint(count_differences(draw_scene(first), draw_scene(later), G_MAXUINT32) > 200, ==,
                    later.repeat >= 3);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  /* It registers the render nodes even when it finds no display. */
  gtk_init_check();
  g_test_add_func("/match/painter/colour-is-not-the-only-cue", test_colour_is_not_the_only_cue);
  g_test_add_func("/match/painter/phases-join-up", test_phases_join_up);
  g_test_add_func("/match/painter/call-out", test_call_out);
  return g_test_run();
}

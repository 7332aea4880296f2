/* Tools, brushes, symmetry and selections. */
#include "core/rng.h"
#include "desk.h"
#include "model/editor/framing.h"

#define BLANK "1 1 1 1 / 1 1 1 1 / 1 1 1 1 / 1 1 1 1"

static Desk
open_flood(const char *rows)
{
  Desk desk = desk_open(test_level("flood", rows));

  desk_take_brush(&desk, "colour-2");
  return desk;
}

static void
test_walk_has_no_gaps(void)
{
  for (int i = 0; i < 21 * 21; i++) {
    g_autoptr(GArray) points = qd_points_new();
    QdPoint at = { 0, 0 };
    QdPoint to = { i % 21 - 10, i / 21 - 10 };

    qd_shape_walk(points, at, to);
    g_assert_cmpint(points->len, ==, ABS(to.x) + ABS(to.y));
    for (guint j = 0; j < points->len; j++) {
      QdPoint next = g_array_index(points, QdPoint, j);

      g_assert_cmpint(ABS(next.x - at.x) + ABS(next.y - at.y), ==, 1);
      /* The straight line passes through this cell. */
      g_assert_cmpint(2 * ABS(next.x * to.y - next.y * to.x), <=, ABS(to.x) + ABS(to.y));
      at = next;
    }
    g_assert_true(qd_point_equal(at, to));
  }
}

static void
test_tools(void)
{
  static const struct {
    QdTool tool;
    QdSymmetry symmetry;
    const char *stroke;
    const char *rows;
  } cases[] = {
    { QD_TOOL_PENCIL, 0, "1,1", "1 1 1 1 / 1 2 1 1 / 1 1 1 1 / 1 1 1 1" },
    { QD_TOOL_PENCIL, 0, "0,1 3,1 3,3", "1 1 1 1 / 2 2 2 2 / 1 1 1 2 / 1 1 1 2" },
    { QD_TOOL_ERASER, 0, "1,3 2,3", "1 1 1 1 / 1 1 1 1 / 1 1 1 1 / 1 . . 1" },
    { QD_TOOL_LINE, 0, "0,0 3,0 3,3", "2 1 1 1 / 1 2 1 1 / 1 1 2 1 / 1 1 1 2" },
    { QD_TOOL_RECTANGLE, 0, "3,3 0,0 1,1", "1 1 1 1 / 1 2 2 2 / 1 2 1 2 / 1 2 2 2" },
    { QD_TOOL_BLOCK, 0, "3,3 1,1", "1 1 1 1 / 1 2 2 2 / 1 2 2 2 / 1 2 2 2" },
    { 0, QD_SYMMETRY_LEFT_RIGHT, "0,1", "1 1 1 1 / 2 1 1 2 / 1 1 1 1 / 1 1 1 1" },
    { 0, QD_SYMMETRY_TOP_BOTTOM, "0,1", "1 1 1 1 / 2 1 1 1 / 2 1 1 1 / 1 1 1 1" },
    { 0, QD_SYMMETRY_BOTH, "0,1", "1 1 1 1 / 2 1 1 2 / 2 1 1 2 / 1 1 1 1" },
    { 0, QD_SYMMETRY_HALF_TURN, "0,1", "1 1 1 1 / 2 1 1 1 / 1 1 1 2 / 1 1 1 1" },
    { 0, QD_SYMMETRY_QUARTER_TURN, "0,1", "1 1 2 1 / 2 1 1 1 / 1 1 1 2 / 1 2 1 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Desk) desk = open_flood(BLANK);

    qd_canvas_set_tool(desk.canvas, cases[i].tool);
    qd_canvas_set_symmetry(desk.canvas, cases[i].symmetry);
    desk_stroke(&desk, cases[i].stroke);
    assert_board(desk_level(&desk), cases[i].rows);
    qd_editor_undo(desk.editor);
    assert_board(desk_level(&desk), BLANK);
    g_assert_false(qd_editor_can_undo(desk.editor));
  }
}

static void
test_quarter_turn_on_a_wide_board(void)
{
  g_auto(Desk) desk = open_flood("1 1 1 1 1 / 1 1 1 1 1 / 1 1 1 1 1");

  qd_canvas_set_symmetry(desk.canvas, QD_SYMMETRY_QUARTER_TURN);
  desk_stroke(&desk, "2,0");
  desk_stroke(&desk, "0,0");
  assert_board(desk_level(&desk), "2 1 2 1 1 / 1 1 1 1 1 / 1 1 2 1 2");
  g_assert_cmpint(qd_symmetry_on(desk_level(&desk), QD_SYMMETRY_QUARTER_TURN), ==,
                  QD_SYMMETRY_HALF_TURN);
}

static void
test_undo_during_a_stroke(void)
{
  g_auto(Desk) desk = open_flood("1 1 1");

  desk_stroke(&desk, "0,0");
  qd_canvas_press(desk.canvas, (QdPoint){ 2, 0 }, FALSE);
  qd_canvas_undo(desk.canvas);
  qd_canvas_release(desk.canvas);
  assert_board(desk_level(&desk), "2 1 1");
  qd_canvas_undo(desk.canvas);
  assert_board(desk_level(&desk), "1 1 1");
}

static void
test_background(void)
{
  g_auto(Desk) desk = open_flood("2 3");

  qd_editor_set_background(desk.editor, &desk_level(&desk)->rules->design->brushes[4]);
  qd_editor_resize(desk.editor, 4, 1);
  assert_board(desk_level(&desk), "2 3 5 5");
  qd_canvas_set_tool(desk.canvas, QD_TOOL_SELECT);
  desk_stroke(&desk, "0,0");
  desk_stroke(&desk, "0,0 3,0");
  assert_board(desk_level(&desk), "5 3 5 2");

  desk_append(&desk, test_level("lights", "1"));
  g_assert_null(qd_editor_get_background(desk.editor));
}

static void
test_symmetric_links(void)
{
  /* The middle cell is its own twin, and so is its link to the cell below. */
  static const char *const cases[][4] = {
    { "0,0", "1,1", "2,0", "0 1 1 / 0 1 1 / 0 0 0" },
    { "1,0", "1,2", "1,0", "1 1 1 / 0 1 0 / 0 1 0" },
    { "1,0", "0,2", "1,0", "1 1 1 / 0 1 0 / 1 0 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Desk) desk = desk_open(test_level("lights", "0 0 0 / 0 0 0 / 0 0 0"));

    qd_canvas_set_symmetry(desk.canvas, QD_SYMMETRY_LEFT_RIGHT);
    desk_take_brush(&desk, "link");
    desk_stroke(&desk, cases[i][0]);
    desk_stroke(&desk, cases[i][1]);
    qd_canvas_set_symmetry(desk.canvas, QD_SYMMETRY_NONE);
    desk_take_brush(&desk, "press");
    desk_stroke(&desk, cases[i][2]);
    assert_board(desk_level(&desk), cases[i][3]);
  }
}

static void
test_fill_and_pick(void)
{
  g_auto(Desk) desk = open_flood("1 3 1 / 1 3 1 / 3 1 1");

  qd_canvas_set_tool(desk.canvas, QD_TOOL_FILL);
  desk_stroke(&desk, "2,0");
  assert_board(desk_level(&desk), "1 3 2 / 1 3 2 / 3 2 2");

  qd_canvas_set_tool(desk.canvas, QD_TOOL_PICKER);
  desk_stroke(&desk, "1,0");
  g_assert_cmpint(qd_canvas_get_tool(desk.canvas), ==, QD_TOOL_FILL);
  desk_stroke(&desk, "0,0");
  assert_board(desk_level(&desk), "3 3 2 / 3 3 2 / 3 2 2");

  /* Each side fills its own region, and paints over nothing else. */
  desk_append(&desk, test_level("flood", "1 1 3 4 1"));
  qd_canvas_set_symmetry(desk.canvas, QD_SYMMETRY_LEFT_RIGHT);
  desk_stroke(&desk, "0,0");
  assert_board(desk_level(&desk), "3 3 3 4 3");
}

static void
test_leaving_the_board(void)
{
  g_auto(Desk) desk = open_flood(BLANK);

  /* Out by the right edge, down beside it, and in again. */
  qd_canvas_press(desk.canvas, (QdPoint){ 1, 0 }, FALSE);
  qd_canvas_drag(desk.canvas, (QdPoint){ 3, 0 }, FALSE);
  qd_canvas_drag(desk.canvas, (QdPoint){ 3, 3 }, FALSE);
  qd_canvas_drag(desk.canvas, (QdPoint){ 1, 3 }, TRUE);
  qd_canvas_drag(desk.canvas, (QdPoint){ 40, -7 }, FALSE);
  qd_canvas_release(desk.canvas);
  assert_board(desk_level(&desk), "1 2 2 2 / 1 1 1 1 / 1 1 1 1 / 1 2 2 2");
}

static void
test_cancelled_and_empty_strokes(void)
{
  g_auto(Desk) desk = open_flood(BLANK);

  qd_canvas_press(desk.canvas, (QdPoint){ 3, 3 }, TRUE);
  assert_board(qd_editor_get_draft(desk.editor), "1 1 1 1 / 1 1 1 1 / 1 1 1 1 / 1 1 1 .");
  assert_board(desk_level(&desk), BLANK);
  qd_canvas_cancel(desk.canvas);
  qd_canvas_release(desk.canvas);
  assert_board(qd_editor_get_draft(desk.editor), BLANK);

  desk_take_brush(&desk, "colour-1");
  desk_stroke(&desk, "0,0 3,3");
  g_assert_false(qd_editor_can_undo(desk.editor));
}

static void
test_toggling_brush_meets_a_cell_once(void)
{
  g_auto(Desk) desk = desk_open(test_level("lights", "0 0 0 / 0 0 0 / 0 0 0"));

  desk_take_brush(&desk, "press");
  qd_canvas_set_symmetry(desk.canvas, QD_SYMMETRY_BOTH);
  desk_stroke(&desk, "1,1 1,1");
  assert_board(desk_level(&desk), "0 1 0 / 1 1 1 / 0 1 0");
}

static void
test_links(void)
{
  g_auto(Desk) desk = desk_open(test_level("lights", "1 0 0 / 0 0 0"));

  desk_take_brush(&desk, "link");
  desk_stroke(&desk, "0,0");
  g_assert_false(qd_editor_can_undo(desk.editor));

  g_autoptr(GArray) before = qd_canvas_list_links(desk.canvas);

  g_assert_cmpuint(before->len, ==, 1 + 3);
  desk_stroke(&desk, "2,1");

  g_autoptr(GArray) after = qd_canvas_list_links(desk.canvas);

  g_assert_cmpuint(after->len, ==, 1 + 4);

  qd_canvas_turn(desk.canvas, QD_TURN_CLOCKWISE);

  g_autoptr(QdState) pressed = test_play(desk_level(&desk), "1,0");
  g_autofree char *rows = test_format_board(desk_level(&desk), pressed->cells);

  g_assert_cmpstr(rows, ==, "1 0 / 0 1 / 1 0");
}

static void
test_slide_brushes(void)
{
  g_auto(Desk) desk = desk_open(test_level("slide", "1 2 3 / 4 5 _"));

  desk_take_brush(&desk, "swap");
  desk_stroke(&desk, "0,0 1,0 2,0");
  assert_board(desk_level(&desk), "3 2 1 / 4 5 _");
  desk_stroke(&desk, "0,0");
  desk_stroke(&desk, "2,0");
  assert_board(desk_level(&desk), "1 2 3 / 4 5 _");

  desk_take_brush(&desk, "gap");
  desk_stroke(&desk, "2,1 0,1 0,0");
  assert_board(desk_level(&desk), "_ 2 3 / 1 4 5");

  qd_canvas_set_tool(desk.canvas, QD_TOOL_FILL);
  g_assert_cmpint(desk_level(&desk)->rules->design->brushes[qd_canvas_get_brush(desk.canvas)].kind,
                  ==, QD_BRUSH_AREA);
}

static QdPoint
get_start(const QdLevel *level)
{
  const QdRules *rules = level->rules;

  return qd_point_unpack(level->options[qd_option_find(rules->options, rules->n_options, "start")]);
}

static void
test_whole_board_transforms(void)
{
  g_auto(Desk) desk = open_flood("1 2 3 / 4 5 6");

  qd_canvas_turn(desk.canvas, QD_TURN_CLOCKWISE);
  assert_board(desk_level(&desk), "4 1 / 5 2 / 6 3");
  g_assert_true(qd_point_equal(get_start(desk_level(&desk)), (QdPoint){ 1, 0 }));
  qd_canvas_turn(desk.canvas, QD_TURN_FLIP_TOP_BOTTOM);
  qd_canvas_shift(desk.canvas, QD_DOWN);
  assert_board(desk_level(&desk), "4 1 / 6 3 / 5 2");
  g_assert_true(qd_point_equal(get_start(desk_level(&desk)), (QdPoint){ 1, 0 }));

  qd_editor_resize(desk.editor, 1, 1);
  g_assert_true(qd_point_equal(get_start(desk_level(&desk)), (QdPoint){ 0, 0 }));
  qd_editor_resize(desk.editor, 3, 3);
  assert_board(desk_level(&desk), "4 1 1 / 6 3 1 / 5 2 1");
  qd_canvas_clear(desk.canvas);
  assert_board(desk_level(&desk), "1 1 1 / 1 1 1 / 1 1 1");
}

static void
assert_token(const QdLevel *level, QdPoint at, const char *expected)
{
  char token[QD_TOKEN_SIZE];

  qd_rules_format_cell(level->rules, level->cells[qd_level_index(level, at)], token);
  g_assert_cmpstr(token, ==, expected);
}

static void
test_stripes_turn(void)
{
  g_auto(Desk) desk = desk_open(qd_draft_new(qd_games_find("match"), 9, 9));

  qd_canvas_set_symmetry(desk.canvas, QD_SYMMETRY_QUARTER_TURN);
  desk_take_brush(&desk, "red");
  desk_stroke(&desk, "1,0");
  desk_take_brush(&desk, "row");
  desk_stroke(&desk, "1,0");
  assert_token(desk_level(&desk), (QdPoint){ 1, 0 }, "r-");
  assert_token(desk_level(&desk), (QdPoint){ 8, 1 }, "r|");

  qd_canvas_turn(desk.canvas, QD_TURN_TRANSPOSE);
  assert_token(desk_level(&desk), (QdPoint){ 0, 1 }, "r|");
}

static void
test_selection_floats(void)
{
  g_auto(Desk) desk = open_flood("2 3 4 5 / 6 6 6 6");

  qd_canvas_set_tool(desk.canvas, QD_TOOL_SELECT);
  desk_stroke(&desk, "0,0 1,0");
  desk_stroke(&desk, "0,0 3,0");
  assert_board(desk_level(&desk), "1 1 4 2 / 6 6 6 6");
  g_assert_true(qd_point_equal(get_start(desk_level(&desk)), (QdPoint){ 3, 0 }));

  /* What hung over the edge comes back, and so does what was covered. */
  qd_canvas_shift(desk.canvas, QD_LEFT);
  qd_canvas_shift(desk.canvas, QD_DOWN);
  qd_canvas_turn(desk.canvas, QD_TURN_FLIP_LEFT_RIGHT);
  assert_board(desk_level(&desk), "1 1 4 5 / 6 6 3 2");

  qd_canvas_press(desk.canvas, (QdPoint){ 2, 1 }, FALSE);
  qd_canvas_drag(desk.canvas, (QdPoint){ 0, 0 }, TRUE);
  qd_canvas_cancel(desk.canvas);
  assert_board(qd_editor_get_draft(desk.editor), "1 1 4 5 / 6 6 3 2");
}

static void
test_copy_and_paste(void)
{
  g_auto(Desk) desk = open_flood("2 3 4 / 5 6 7");

  qd_canvas_set_tool(desk.canvas, QD_TOOL_SELECT);
  desk_stroke(&desk, "0,0 1,0");

  g_autoptr(QdLevel) clip = qd_canvas_copy(desk.canvas);

  qd_canvas_clear(desk.canvas);
  g_assert_true(qd_canvas_paste(desk.canvas, clip, (QdPoint){ 2, 1 }));
  assert_board(desk_level(&desk), "1 1 4 / 5 2 3");
  g_assert_true(qd_point_equal(get_start(desk_level(&desk)), (QdPoint){ 0, 0 }));

  desk_append(&desk, test_level("lights", "1 1"));
  g_assert_false(qd_canvas_paste(desk.canvas, clip, (QdPoint){ 0, 0 }));
}

static void
paint_picture(Desk *desk, const QdPixels *picture)
{
  QdFraming framing = qd_framing_suggest(desk_level(desk), picture->width, picture->height);
  g_autoptr(QdLevel) painted = qd_framing_paint(&framing, desk_level(desk), picture);

  qd_editor_commit(desk->editor, painted, NULL);
}

static void
test_pictures(void)
{
  g_auto(Desk) desk = desk_open(test_level("lights", "0 0 / 0 0"));
  g_autofree QdPixels *wide = qd_pixels_new(300, 100);
  g_autofree QdPixels *tiny = qd_pixels_new(3, 1);

  /* White in the top half, and see-through beside the middle square. */
  for (int i = 0; i < 300 * 100; i++)
    wide->argb[i] = i % 300 / 100 != 1 ? 0 : i / 300 < 52 ? 0xffffffff : 0xff000000;
  paint_picture(&desk, wide);
  assert_board(desk_level(&desk), "1 1 / 0 0");
  qd_editor_resize(desk.editor, 6, 2);
  paint_picture(&desk, wide);
  assert_board(desk_level(&desk), ". . 1 1 . . / . . 0 0 . .");

  memcpy(tiny->argb, (guint32[]){ 0xff000000, 0xffffffff, 0xff000000 }, 3 * sizeof(guint32));
  paint_picture(&desk, tiny);
  assert_board(desk_level(&desk), "0 1 0");
}

static void
test_framing(void)
{
  static const guint32 colours[] = { 0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff };
  g_auto(Desk) desk = desk_open(test_level("slide", "3 1 / 2 _"));
  g_autofree QdPixels *picture = qd_pixels_new(2, 2);
  QdFraming framing = qd_framing_suggest(desk_level(&desk), 300, 100);
  g_autoptr(QdLevel) held = qd_framing_hold(&framing, desk_level(&desk), "reef");
  QdRng rng = qd_rng_seeded(1);

  g_assert_true(framing.is_whole);
  qd_editor_commit(desk.editor, held, NULL);
  g_assert_cmpstr(desk_level(&desk)->picture, ==, "reef");
  memcpy(picture->argb, colours, sizeof colours);
  for (framing.n_colours = 2; framing.n_colours <= 4; framing.n_colours++) {
    g_autoptr(QdLevel) tinted = qd_framing_paint(&framing, held, picture);

    g_assert_cmpint(tinted->palette.n_colours, ==, framing.n_colours);
    g_assert_null(tinted->picture);
  }
  qd_editor_undo(desk.editor);
  g_assert_null(desk_level(&desk)->picture);

  framing.zoom = 2;
  framing.across = 1;

  QdExtent crop = qd_framing_get_crop(&framing);

  g_assert_cmpmem(&crop, sizeof crop, (&(QdExtent){ 250, 25, 50, 50 }), sizeof crop);
  for (int round = 0; round < 2000; round++) {
    framing = (QdFraming){ 1 + (int)qd_rng_below(&rng, 90),
                           1 + (int)qd_rng_below(&rng, 90),
                           1 + (int)qd_rng_below(&rng, 64),
                           1 + (int)qd_rng_below(&rng, 64),
                           .zoom = 1 + round % QD_MAX_FRAMING_ZOOM,
                           .across = round % 5 / 4.0,
                           .down = round % 7 / 6.0 };
    crop = qd_framing_get_crop(&framing);
    g_assert_true(crop.x >= 0 && crop.width > 0 && crop.x + crop.width <= framing.picture_width);
    g_assert_true(crop.y >= 0 && crop.height > 0 && crop.y + crop.height <= framing.picture_height);
  }
}

static QdPoint
random_point(QdRng *rng, const QdLevel *level)
{
  return qd_level_point(level, (int)qd_rng_below(rng, qd_level_n_cells(level)));
}

static void
act_at_random(Desk *desk, QdRng *rng)
{
  const QdLevel *level = desk_level(desk);
  const QdRules *rules = level->rules;
  QdPoint at = random_point(rng, level);
  g_autoptr(QdLevel) clip = NULL;

  switch (qd_rng_below(rng, 16)) {
  case 0:
    qd_canvas_set_tool(desk->canvas, qd_rng_below(rng, QD_TOOL_SELECT + 1));
    break;
  case 1:
    qd_canvas_set_brush(desk->canvas, (int)qd_rng_below(rng, rules->design->n_brushes));
    break;
  case 2:
    qd_canvas_set_symmetry(desk->canvas, qd_rng_below(rng, QD_SYMMETRY_QUARTER_TURN + 1));
    break;
  case 3:
    qd_canvas_turn(desk->canvas, qd_rng_below(rng, QD_N_TURNS));
    break;
  case 4:
    qd_canvas_shift(desk->canvas, qd_rng_below(rng, QD_N_DIRECTIONS));
    break;
  case 5:
    qd_editor_resize(desk->editor, rules->min_side + at.x % 4, rules->min_side + 1 + at.y % 3);
    break;
  case 6:
    clip = qd_canvas_copy(desk->canvas);
    qd_canvas_paste(desk->canvas, clip, at);
    break;
  case 7:
    (qd_rng_below(rng, 4) ? qd_canvas_cancel : qd_canvas_clear)(desk->canvas);
    break;
  case 8:
    (qd_rng_below(rng, 2) ? qd_editor_undo : qd_editor_redo)(desk->editor);
    break;
  case 9:
  case 10:
    qd_canvas_press(desk->canvas, at, qd_rng_below(rng, 5) == 0);
    break;
  case 11:
  case 12:
    qd_canvas_release(desk->canvas);
    break;
  default:
    qd_canvas_drag(desk->canvas, at, qd_rng_below(rng, 5) > 0);
  }
}

/* Whatever is done, in whatever order, no cell is left that a file could not hold, and undo leads
 * back to the start. */
static void
test_random_use(gconstpointer data)
{
  const QdRules *rules = data;
  QdRng rng = qd_rng_seeded(5);
  g_auto(Desk) desk = desk_open(qd_draft_new(rules, rules->min_side + 2, rules->min_side + 1));
  g_autofree char *first = qd_level_fingerprint(desk_level(&desk));

  for (int i = 0; i < 3000; i++) {
    act_at_random(&desk, &rng);

    const QdLevel *level = desk_level(&desk);
    QdCell cell = level->cells[qd_level_index(level, random_point(&rng, level))];
    QdCell read;
    char token[QD_TOKEN_SIZE];

    qd_rules_format_cell(rules, cell, token);
    g_assert_true(qd_rules_parse_cell(rules, token, &read));
    g_assert_cmphex(read, ==, cell);
  }
  g_assert_true(qd_editor_can_undo(desk.editor));
  while (qd_editor_can_undo(desk.editor))
    qd_editor_undo(desk.editor);

  g_autofree char *last = qd_level_fingerprint(desk_level(&desk));

  g_assert_cmpstr(last, ==, first);
}

/* A file may hold a draft of a size that its game refuses. It can be edited back into shape. */
static void
test_wrong_size(gconstpointer data)
{
  static const QdPoint sizes[] = { { 1, 1 }, { QD_MAX_SIDE, QD_MAX_SIDE } };
  const QdRules *rules = data;

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    QdLevel *draft = qd_draft_new(rules, sizes[i].x, sizes[i].y);
    g_auto(Desk) desk = desk_open(draft);
    g_autofree QdPixels *picture = qd_pixels_new(100, 100);

    for (int brush = 0; brush < rules->design->n_brushes; brush++) {
      qd_canvas_set_brush(desk.canvas, brush);
      desk_stroke(&desk, "0,0 63,63");
    }
    qd_canvas_turn(desk.canvas, QD_TURN_CLOCKWISE);
    qd_canvas_shift(desk.canvas, QD_UP);
    if (rules->design->from_picture)
      paint_picture(&desk, picture);

    g_autoptr(QdLevel) repaired = qd_level_copy(desk_level(&desk));

    if (rules->design->repair)
      rules->design->repair(repaired);
    qd_editor_resize(desk.editor, rules->default_side, rules->default_side);
    qd_canvas_clear(desk.canvas);
    g_assert_true(qd_level_validate(desk_level(&desk), NULL));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/painting/walk-has-no-gaps", test_walk_has_no_gaps);
  g_test_add_func("/painting/tools", test_tools);
  g_test_add_func("/painting/quarter-turn-on-a-wide-board", test_quarter_turn_on_a_wide_board);
  g_test_add_func("/painting/undo-during-a-stroke", test_undo_during_a_stroke);
  g_test_add_func("/painting/background", test_background);
  g_test_add_func("/painting/symmetric-links", test_symmetric_links);
  g_test_add_func("/painting/fill-and-pick", test_fill_and_pick);
  g_test_add_func("/painting/leaving-the-board", test_leaving_the_board);
  g_test_add_func("/painting/cancelled-and-empty-strokes", test_cancelled_and_empty_strokes);
  g_test_add_func("/painting/toggling-brush", test_toggling_brush_meets_a_cell_once);
  g_test_add_func("/painting/links", test_links);
  g_test_add_func("/painting/slide-brushes", test_slide_brushes);
  g_test_add_func("/painting/whole-board-transforms", test_whole_board_transforms);
  g_test_add_func("/painting/stripes-turn", test_stripes_turn);
  g_test_add_func("/painting/selection-floats", test_selection_floats);
  g_test_add_func("/painting/copy-and-paste", test_copy_and_paste);
  g_test_add_func("/painting/pictures", test_pictures);
  g_test_add_func("/painting/framing", test_framing);
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    g_autofree char *random_use = g_strconcat("/painting/random-use/", (*rules)->id, NULL);
    g_autofree char *wrong_size = g_strconcat("/painting/wrong-size/", (*rules)->id, NULL);

    g_test_add_data_func(random_use, *rules, test_random_use);
    g_test_add_data_func(wrong_size, *rules, test_wrong_size);
  }
  return g_test_run();
}

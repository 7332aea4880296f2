#include "desk.h"

Desk
desk_open(QdLevel *first)
{
  Desk desk = { qd_pack_new(NULL) };

  if (first) {
    qd_pack_insert(desk.pack, 0, first);
    qd_level_unref(first);
  }
  desk.editor = qd_editor_new(desk.pack, 0);
  desk.canvas = qd_canvas_new(desk.editor);
  desk.judge = qd_editor_get_judge(desk.editor);
  return desk;
}

void
desk_close(Desk *desk)
{
  g_assert_finalize_object(desk->canvas);
  g_assert_finalize_object(desk->editor);
  g_assert_finalize_object(desk->pack);
}

void
desk_append(Desk *desk, QdLevel *level)
{
  g_assert_true(qd_editor_insert(desk->editor, G_MAXUINT, &(const QdLevel *){ level }, 1));
  qd_level_unref(level);
}

const QdLevel *
desk_level(Desk *desk)
{
  return qd_editor_get_level(desk->editor);
}

void
desk_take_brush(Desk *desk, const char *id)
{
  const QdDesign *design = desk_level(desk)->rules->design;
  int index = 0;

  while (!g_str_equal(design->brushes[index].id, id))
    g_assert_cmpint(++index, <, design->n_brushes);
  qd_canvas_set_brush(desk->canvas, index);
}

void
desk_stroke(Desk *desk, const char *points)
{
  g_auto(GStrv) words = g_strsplit(points, " ", -1);

  for (int i = 0; words[i]; i++) {
    QdPoint at;

    g_assert_nonnull(qd_point_parse(words[i], &at));
    if (i == 0)
      qd_canvas_press(desk->canvas, at, FALSE);
    else
      qd_canvas_drag(desk->canvas, at, TRUE);
  }
  qd_canvas_release(desk->canvas);
}

void
desk_wait_for_verdict(Desk *desk)
{
  while (qd_judge_is_busy(desk->judge))
    g_main_context_iteration(NULL, TRUE);
}

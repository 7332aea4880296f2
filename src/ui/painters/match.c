/* Gems on dark velvet in either style, since yellow and the light of a blast need it; and how they
 * swap, fall and are shuffled. */
#include "ui/painters/match.h"

#include <math.h>

#include "ui/painters/match-clear.h"

#define PI ((float)G_PI)

/* In milliseconds. */
#define SWAP 150
#define CONVERSION 520
#define GROWTH 320
#define SHUFFLE 900
#define FALL_ONE_CELL 115 /* a fall takes this times the root of its height */
#define BOUNCE 170

#define BOUNCE_HEIGHT 0.09F
#define MAX_CELL 72

#define VELVET 0x352c52
#define VELVET_IN_THE_DARK 0x322a4b

static float
fall_time(const QdEvent *event)
{
  return FALL_ONE_CELL * sqrtf((float)(event->at.y - event->from.y));
}

static int
phase_duration(const QdLevel *level, const QdPhase *phase)
{
  float longest = 0;

  switch (phase->kind) {
  case QD_PHASE_MOVE:
    return SWAP;
  case QD_PHASE_CHANGE:
    return phase->events->len == 1 && g_array_index(phase->events, QdEvent, 0).cell == QD_MATCH_MOSS
               ? GROWTH
               : CONVERSION;
  case QD_PHASE_SHUFFLE:
    return SHUFFLE;
  case QD_PHASE_CLEAR:
    return qd_match_clear_duration(phase);
  default:
    for (guint i = 0; i < phase->events->len; i++)
      longest = MAX(longest, fall_time(&g_array_index(phase->events, QdEvent, i)));
    return (int)longest + BOUNCE;
  }
}

static void
append_floor(const QdScene *scene, GtkSnapshot *snapshot, gboolean with_jelly)
{
  for (int i = 0; i < qd_level_n_cells(scene->level); i++) {
    QdPoint at = qd_level_point(scene->level, i);
    QdCell cell = scene->cells[i];
    float x = (float)at.x;
    float y = (float)at.y;

    if (with_jelly && qd_match_jelly(cell) > 0)
      qd_scene_append_sprite(scene, snapshot, qd_match_draw_jelly, qd_match_jelly(cell), x, y, 1);
    else if (cell != QD_CELL_HOLE && (at.x + at.y) % 2 == 0)
      qd_scene_append_sprite(scene, snapshot, qd_match_draw_floor, FALSE, x, y, 1);
    if (!scene->state && qd_match_piece(cell) == QD_MATCH_EMPTY)
      qd_scene_append_sprite(scene, snapshot, qd_match_draw_floor, TRUE, x, y, 1);
  }
}

/* Shows where acorns leave, on a level that has any. */
static void
append_exits(const QdScene *scene, GtkSnapshot *snapshot)
{
  const QdLevel *level = scene->level;
  gboolean has_acorns = FALSE;

  for (int i = 0; i < qd_level_n_cells(level); i++)
    has_acorns |= qd_match_kind(level->cells[i]) == QD_MATCH_ACORN;
  for (int x = 0; has_acorns && x < level->width; x++) {
    int y = level->height - 1;

    while (y >= 0 && level->cells[y * level->width + x] == QD_CELL_HOLE)
      y--;
    if (y >= 0)
      qd_scene_append_sprite(scene, snapshot, qd_match_draw_exit, 0, (float)x, (float)y + 0.5F, 1);
  }
}

/* The pieces that are not where one of @events ends. */
static void
append_resting(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent *events, guint n_events)
{
  gboolean moving[QD_MAX_SIDE][QD_MAX_SIDE] = { 0 };

  for (guint i = 0; i < n_events; i++)
    moving[events[i].at.y][events[i].at.x] = TRUE;
  for (int i = 0; i < qd_level_n_cells(scene->level); i++) {
    QdPoint at = qd_level_point(scene->level, i);

    if (scene->cells[i] != QD_CELL_HOLE && !moving[at.y][at.x])
      qd_match_append_piece(scene, snapshot, scene->cells[i], (float)at.x, (float)at.y, 1);
  }
}

static void
append_on_the_way(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent *event, float share,
                  float zoom)
{
  qd_match_append_piece(scene, snapshot, event->cell,
                        (float)event->from.x + (float)(event->at.x - event->from.x) * share,
                        (float)event->from.y + (float)(event->at.y - event->from.y) * share, zoom);
}

/* The second piece is the one in the player's hand, and passes over the first. */
static void
append_swap(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent pair[2], float share)
{
  float lift = 0.16F * sinf(PI * share);

  append_on_the_way(scene, snapshot, &pair[0], share, 1 - lift);
  append_on_the_way(scene, snapshot, &pair[1], share, 1 + lift);
}

/* At rest, perhaps with a piece being pulled. Towards an obstacle or a gap it only gives a little.
 */
static void
paint_still(const QdScene *scene, GtkSnapshot *snapshot)
{
  if (scene->swap <= 0) {
    append_resting(scene, snapshot, NULL, 0);
    return;
  }

  QdCell held = scene->cells[qd_level_index(scene->level, scene->swap_from)];
  QdCell other = scene->cells[qd_level_index(scene->level, scene->swap_to)];
  const QdEvent pair[] = { { QD_EVENT_MOVED, scene->swap_from, scene->swap_to, other },
                           { QD_EVENT_MOVED, scene->swap_to, scene->swap_from, held } };

  append_resting(scene, snapshot, pair, qd_match_is_loose(held) ? 1 + qd_match_is_loose(other) : 0);
  if (qd_match_is_loose(held) && qd_match_is_loose(other))
    append_swap(scene, snapshot, pair, scene->swap);
  else if (qd_match_is_loose(held))
    append_on_the_way(scene, snapshot, &pair[1], 0.3F * scene->swap, 1);
}

static int
top_of_column(const QdLevel *level, int x)
{
  int y = 0;

  while (level->cells[y * level->width + x] == QD_CELL_HOLE)
    y++;
  return y;
}

static void
append_falling(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent *event, float now)
{
  float fallen = MIN(now / fall_time(event), 1);
  float landed = CLAMP((now - fall_time(event)) / BOUNCE, 0, 1);
  float y = (float)event->from.y + (float)(event->at.y - event->from.y) * fallen * fallen;
  float top = (float)top_of_column(scene->level, event->at.x);
  float squash = 0.12F * sinf(PI * MIN(landed / 0.35F, 1));
  float size = scene->cell_size;

  if (y <= top - 1)
    return;
  y -= BOUNCE_HEIGHT * sinf(PI * MAX(landed - 0.25F, 0) / 0.75F);

  graphene_rect_t rect = qd_scene_cell_rect(scene, (float)event->at.x, y + squash / 2);
  graphene_rect_t inside = qd_scene_cell_rect(scene, (float)event->at.x, top);
  gboolean is_entering = y < top && fallen < 1;

  graphene_rect_inset(&rect, -squash * size / 2, squash * size / 2);
  if (is_entering)
    gtk_snapshot_push_clip(snapshot, &inside);
  gtk_snapshot_append_texture(
      snapshot, qd_scene_get_sprite(scene, qd_match_draw_piece, event->cell, size), &rect);
  if (is_entering)
    gtk_snapshot_pop(snapshot);
}

/* A bomb's ray turns a piece into a special one. */
static void
append_converting(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent *event)
{
  float age = (scene->progress - 0.3F * (float)MIN(event->amount, 10) / 10) / 0.35F;
  float changed = CLAMP(age - 1, 0, 1);

  qd_match_append_ray(scene, snapshot, event->from, event->at, age, 1 - changed,
                      qd_match_colour(qd_match_kind(event->cell)));
  qd_match_append_piece(scene, snapshot, age < 1 ? qd_match_kind(event->cell) : event->cell,
                        (float)event->at.x, (float)event->at.y, 1 + 0.35F * sinf(PI * changed));
}

/* Moss creeps over from the cell beside, and the gem there shrinks away. */
static void
append_growing(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent *event)
{
  float share = qd_ease_in_out(scene->progress);

  qd_match_append_piece(scene, snapshot, scene->before[qd_level_index(scene->level, event->at)],
                        (float)event->at.x, (float)event->at.y, 1 - share);
  append_on_the_way(scene, snapshot, event, share, MIN(2 * share, 1));
}

/* The pieces swirl about the middle of the board on the way to their new places. */
static void
append_shuffled(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent *event)
{
  float share = qd_ease_in_out(scene->progress);
  GdkRectangle extent = qd_find_extent(scene->level);
  float middle_x = (float)extent.x + (float)(extent.width - 1) / 2;
  float middle_y = (float)extent.y + (float)(extent.height - 1) / 2;
  float x = (float)event->from.x + (float)(event->at.x - event->from.x) * share - middle_x;
  float y = (float)event->from.y + (float)(event->at.y - event->from.y) * share - middle_y;
  float swell = sinf(PI * share);
  float along = cosf(swell) * (1 - 0.3F * sqrtf(MAX(swell, 0)));
  float across = sinf(swell) * (1 - 0.3F * sqrtf(MAX(swell, 0)));
  QdCell old = scene->before[qd_level_index(scene->level, event->from)];

  qd_match_append_piece(scene, snapshot, share < 0.5F ? old : event->cell,
                        middle_x + x * along - y * across, middle_y + x * across + y * along,
                        1 - 0.3F * swell);
}

static void
paint_motion(const QdScene *scene, GtkSnapshot *snapshot)
{
  const QdPhase *phase = scene->phase;
  const QdEvent *events = (const QdEvent *)(gpointer)phase->events->data;
  float now = scene->progress * (float)phase_duration(scene->level, phase);

  /* Falling pieces pass behind obstacles; all others pass in front. */
  for (guint i = 0; phase->kind == QD_PHASE_FALL && i < phase->events->len; i++)
    append_falling(scene, snapshot, &events[i], now);
  append_resting(scene, snapshot, events, phase->events->len);
  if (phase->kind == QD_PHASE_MOVE)
    append_swap(scene, snapshot, events, qd_ease_in_out(scene->progress));
  for (guint i = 0; i < phase->events->len; i++) {
    if (events[i].cell == QD_MATCH_MOSS)
      append_growing(scene, snapshot, &events[i]);
    else if (phase->kind == QD_PHASE_CHANGE)
      append_converting(scene, snapshot, &events[i]);
    else if (phase->kind == QD_PHASE_SHUFFLE)
      append_shuffled(scene, snapshot, &events[i]);
  }
  if (scene->earlier && scene->earlier->kind == QD_PHASE_CLEAR)
    qd_match_paint_fading_scores(scene, snapshot, scene->earlier, scene->progress);
}

static void
paint(const QdScene *scene, GtkSnapshot *snapshot)
{
  gboolean is_clearing = scene->phase && scene->phase->kind == QD_PHASE_CLEAR;

  append_floor(scene, snapshot, !is_clearing);
  append_exits(scene, snapshot);
  if (is_clearing)
    qd_match_paint_clear(scene, snapshot);
  else if (scene->phase)
    paint_motion(scene, snapshot);
  else
    paint_still(scene, snapshot);
  if (scene->phase)
    qd_match_paint_call_out(scene, snapshot);
}

static void
paint_swatch(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell)
{
  graphene_rect_t rect = qd_scene_cell_rect(scene, 0, 0);
  GdkRGBA velvet = qd_rgba(VELVET, 1);

  qd_snapshot_append_rounded(snapshot, &rect, 0.22F * scene->cell_size, &velvet);
  if (qd_match_jelly(cell) > 0)
    qd_scene_append_sprite(scene, snapshot, qd_match_draw_jelly, qd_match_jelly(cell), 0, 0, 1);
  else if (cell == QD_MATCH_EMPTY)
    qd_scene_append_sprite(scene, snapshot, qd_match_draw_floor, TRUE, 0, 0, 1);
  qd_match_append_piece(scene, snapshot, cell, 0, 0, 0.92F);
}

static void
count_event(const QdEvent *event, QdCounter *counter)
{
  if (counter->sample == QD_CELL_HOLE) /* what is left to clear */
    counter->value += (event->kind == QD_EVENT_SPAWNED) - (event->kind == QD_EVENT_CLEARED);
  else if (event->kind == QD_EVENT_CLEARED && qd_match_kind(event->cell) == counter->sample)
    counter->value = MIN(counter->value + 1, counter->goal);
}

/* The score comes first; a goal's sample says what it counts. */
static void
count_phase(const QdLevel *level, const QdPhase *phase, QdCounter *counters, int n_counters)
{
  int jelly_left = 0;
  int moss_left = 0;

  for (guint i = 0; i < phase->events->len; i++) {
    const QdEvent *event = &g_array_index(phase->events, QdEvent, i);

    if (event->kind == QD_EVENT_CLEARED)
      counters[0].value += MIN(event->amount, G_MAXINT - counters[0].value);
    for (int goal = 1; goal < n_counters; goal++)
      count_event(event, &counters[goal]);
  }
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    jelly_left += qd_match_jelly(phase->cells[i]);
    moss_left += qd_match_kind(phase->cells[i]) == QD_MATCH_MOSS;
  }
  for (int goal = 1; goal < n_counters; goal++) {
    if (qd_match_jelly(counters[goal].sample) > 0)
      counters[goal].value = counters[goal].goal - jelly_left;
    else if (counters[goal].sample == QD_MATCH_MOSS)
      counters[goal].value = moss_left;
  }
}

const QdPainter qd_match_painter = {
  .paint = paint,
  .paint_swatch = paint_swatch,
  .phase_duration = phase_duration,
  .count_phase = count_phase,
  .max_cell = MAX_CELL,
  .tray = { VELVET, VELVET_IN_THE_DARK },
};

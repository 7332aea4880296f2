/* The rules clear everything in a round at once. To make that readable, each piece is given the
 * moment at which its blast reaches it, and a blast starts when its own piece is reached. */
#include "ui/painters/match-clear.h"

#include <math.h>

#include "model/play/narration.h"

#define MAX_CELLS (QD_MATCH_MAX_SIDE * QD_MATCH_MAX_SIDE)
#define WHITE 0xffffff
#define PI ((float)G_PI)

/* In milliseconds. */
#define BURST 250
#define FUSE 50
#define STAGGER 40 /* between blasts that would go off together */
#define PER_CELL 26
#define RAY 170
#define LONGEST_CHAIN 750 /* a longer one is sped up */

#define N_SPARKS 5
#define MAX_SPARKS 240
#define MAX_SCORES 16
#define SCORE_SPACING 2.1F /* in cells: closer scores are added up */

typedef struct {
  float reached[MAX_CELLS]; /* for each cell that is cleared; else below 0 */
  float fired[MAX_CELLS];   /* for each cell that has a blast */
  float end;
  float pace; /* how much faster than planned it is shown */
  int n_cleared;
} Timeline;

typedef struct {
  float x;
  float y;
  float shown;
  int amount;
  int n_pieces;
  QdMatchKind kind;
} Score;

static int
slot(QdPoint at)
{
  return at.y * QD_MATCH_MAX_SIDE + at.x;
}

static const QdEvent *
event_of(const QdPhase *phase, guint index)
{
  return &g_array_index(phase->events, QdEvent, index);
}

static float
distance(QdPoint a, QdPoint b)
{
  return hypotf((float)(a.x - b.x), (float)(a.y - b.y));
}

static float
blast_start(const Timeline *timeline, const QdEvent *blast)
{
  return timeline->fired[slot(blast->at)];
}

static void
plan(const QdPhase *phase, Timeline *timeline)
{
  const QdEvent *blast = NULL;
  float last = 0;

  *timeline = (Timeline){ 0 };
  for (int i = 0; i < MAX_CELLS; i++)
    timeline->reached[i] = -1;
  for (guint i = 0; i < phase->events->len; i++) {
    const QdEvent *event = event_of(phase, i);
    float moment = 0;

    if (event->kind == QD_EVENT_BLAST) {
      moment = blast ? blast_start(timeline, blast) + STAGGER : 0;
      timeline->fired[slot(event->at)] = MAX(moment, timeline->reached[slot(event->at)] + FUSE);
      blast = event;
      last = MAX(last, blast_start(timeline, blast) + 2 * PER_CELL);
    } else if (event->kind != QD_EVENT_SPAWNED) {
      if (blast) {
        moment = blast_start(timeline, blast) + PER_CELL * distance(blast->at, event->at) +
                 (blast->amount == QD_MATCH_BLAST_COLOUR ? RAY : 0);
      }
      timeline->reached[slot(event->at)] = moment;
      timeline->n_cleared++;
      last = MAX(last, moment);
    }
  }
  timeline->end = last + BURST;
  timeline->pace = timeline->end / (MIN(last, LONGEST_CHAIN) + BURST);
}

int
qd_match_clear_duration(const QdPhase *phase)
{
  Timeline timeline;

  plan(phase, &timeline);
  return (int)(timeline.end / timeline.pace);
}

/* Overshoots a little before it comes to 1. */
static float
ease_out_back(float t)
{
  float left = CLAMP(t, 0, 1) - 1;

  return 1 + left * left * (2.9F * left + 1.9F);
}

static void
append_glow(const QdScene *scene, GtkSnapshot *snapshot, guint32 colour, QdPoint at, float zoom,
            float alpha)
{
  gtk_snapshot_push_opacity(snapshot, CLAMP(alpha, 0, 1));
  qd_scene_append_sprite(scene, snapshot, qd_match_draw_glow, colour, (float)at.x, (float)at.y,
                         zoom);
  gtk_snapshot_pop(snapshot);
}

/* A bar of light with a white core, in cells. */
static void
append_beam(const QdScene *scene, GtkSnapshot *snapshot, float from, float to, float width,
            float strength, guint32 colour)
{
  float size = scene->cell_size;

  for (int layer = 0; layer < 3; layer++) {
    float half = width * size * (0.5F - 0.17F * (float)layer);
    GdkRGBA rgba = qd_rgba(layer == 2 ? WHITE : colour, strength * (layer == 0 ? 0.35F : 0.95F));

    qd_snapshot_append_rounded(
        snapshot, &GRAPHENE_RECT_INIT(from * size, -half, (to - from) * size, 2 * half), half,
        &rgba);
  }
}

/* Saves the snapshot, and moves its origin to the middle of @at. */
static void
enter_cell(const QdScene *scene, GtkSnapshot *snapshot, QdPoint at, float degrees)
{
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(((float)at.x + 0.5F) * scene->cell_size,
                                                        ((float)at.y + 0.5F) * scene->cell_size));
  gtk_snapshot_rotate(snapshot, degrees);
}

void
qd_match_append_ray(const QdScene *scene, GtkSnapshot *snapshot, QdPoint from, QdPoint to,
                    float reach, float strength, guint32 colour)
{
  if (reach <= 0 || strength <= 0 || qd_point_equal(from, to))
    return;
  enter_cell(scene, snapshot, from,
             atan2f((float)(to.y - from.y), (float)(to.x - from.x)) * 180 / PI);
  append_beam(scene, snapshot, 0, distance(from, to) * MIN(reach, 1), 0.17F, MIN(strength, 1),
              colour);
  gtk_snapshot_restore(snapshot);
}

/* Light that runs both ways along a row or a column, as far as there are cells. */
static void
append_sweep(const QdScene *scene, GtkSnapshot *snapshot, QdPoint at, gboolean is_row, float age,
             guint32 colour)
{
  const QdLevel *level = scene->level;
  float fade = qd_ease_in_out((age - 110) / 200);
  float reach = 0.5F + age / PER_CELL;
  float back = 0;
  float forth = 0;

  for (int i = 0; i < (is_row ? level->width : level->height); i++) {
    QdPoint cell = { is_row ? i : at.x, is_row ? at.y : i };
    float offset = (float)(i - (is_row ? at.x : at.y));

    if (qd_is_on_board(level, cell)) {
      back = MIN(back, offset - 0.5F);
      forth = MAX(forth, offset + 0.5F);
    }
  }
  if (fade >= 1 || back == forth)
    return;
  enter_cell(scene, snapshot, at, is_row ? 0 : 90);
  append_beam(scene, snapshot, MAX(back, -reach), MIN(forth, reach), 0.95F * (1 - 0.8F * fade),
              1 - fade * fade, colour);
  gtk_snapshot_restore(snapshot);
}

/* A shock wave that covers @cells cells on every side of @at, and stays on the board. */
static void
append_wave(const QdScene *scene, GtkSnapshot *snapshot, QdPoint at, float cells, float age,
            guint32 colour)
{
  float size = scene->cell_size;
  float life = age / (240 + PER_CELL * cells);
  float growth = (cells + 0.3F) * qd_ease_out(1.5F * life) - 0.3F;
  float strength = 1 - qd_ease_in_out(1.8F * life - 0.8F);
  graphene_rect_t board = GRAPHENE_RECT_INIT(0, 0, size * (float)scene->level->width,
                                             size * (float)scene->level->height);
  graphene_rect_t rect = qd_scene_cell_rect(scene, (float)at.x, (float)at.y);
  GdkRGBA fill = qd_rgba(qd_mix(colour, WHITE, 0.5F), 0.5F * strength * (1 - MIN(life, 1)));
  GdkRGBA rim = qd_rgba(colour, 0.9F * strength);
  GdkRGBA core = qd_rgba(WHITE, strength);
  float radius = size * (0.35F + 0.25F * MIN(growth, 1));

  if (life >= 1)
    return;
  graphene_rect_intersection(graphene_rect_inset(&rect, -growth * size, -growth * size), &board,
                             &rect);
  qd_snapshot_append_rounded(snapshot, &rect, radius, &fill);
  qd_snapshot_append_outline(snapshot, &rect, radius, 0.22F * size * strength, &rim);
  qd_snapshot_append_outline(snapshot, graphene_rect_inset(&rect, 0.06F * size, 0.06F * size),
                             radius - 0.06F * size, 0.08F * size * strength, &core);
}

/* The rays to each piece of the colour that the blast at @index clears. */
static void
append_rays(const QdScene *scene, GtkSnapshot *snapshot, guint index, float age, guint32 colour)
{
  const QdPhase *phase = scene->phase;
  QdPoint from = event_of(phase, index)->at;

  while (++index < phase->events->len && event_of(phase, index)->kind != QD_EVENT_BLAST) {
    const QdEvent *event = event_of(phase, index);
    float flight = RAY + PER_CELL * distance(from, event->at);

    if (event->kind != QD_EVENT_SPAWNED && qd_match_is_loose(event->cell)) {
      qd_match_append_ray(scene, snapshot, from, event->at, 1.3F * age / flight,
                          1 - (age - flight) / 120, colour);
    }
  }
}

static void
append_blast(const QdScene *scene, GtkSnapshot *snapshot, guint index, float age)
{
  const QdEvent *blast = event_of(scene->phase, index);
  guint32 colour = qd_match_colour(qd_match_kind(blast->cell));
  QdPoint at = blast->at;
  int spread = blast->amount == QD_MATCH_BLAST_WIDE_CROSS;

  if (blast->amount == QD_MATCH_BLAST_COLOUR) {
    append_rays(scene, snapshot, index, age, colour);
  } else if (blast->amount == QD_MATCH_BLAST_BOARD) {
    append_wave(scene, snapshot, at, QD_MATCH_MAX_SIDE, age * 0.8F, colour);
  } else if (blast->amount == QD_MATCH_BLAST_SQUARE ||
             blast->amount == QD_MATCH_BLAST_WIDE_SQUARE) {
    append_wave(scene, snapshot, at, blast->amount == QD_MATCH_BLAST_SQUARE ? 1 : 2, age, colour);
  } else {
    for (int i = -spread; i <= spread; i++) {
      if (blast->amount != QD_MATCH_BLAST_COLUMN)
        append_sweep(scene, snapshot, (QdPoint){ at.x, at.y + i }, TRUE, age, colour);
      if (blast->amount != QD_MATCH_BLAST_ROW)
        append_sweep(scene, snapshot, (QdPoint){ at.x + i, at.y }, FALSE, age, colour);
    }
  }
  if (age < BURST + RAY)
    append_glow(scene, snapshot, colour, at, 1.9F, 1.2F * (1 - age / (BURST + RAY)));
}

static void
append_sparks(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent *event, float life, int n)
{
  guint32 colour = qd_match_colour(qd_match_kind(event->cell));
  float flown = qd_ease_out(life);

  for (int i = 0; i < n; i++) {
    float angle = 2.4F * (float)slot(event->at) + 2 * PI * (float)i / (float)n;
    float radius = 0.15F + flown * (i % 2 ? 0.42F : 0.62F);

    qd_scene_append_sprite(scene, snapshot, qd_match_draw_spark, colour,
                           (float)event->at.x + radius * cosf(angle),
                           (float)event->at.y + radius * sinf(angle) + 0.2F * life * life,
                           (i % 2 ? 0.26F : 0.36F) * sinf(PI * life));
  }
}

/* @life runs from 0 to 1 once the piece is reached. */
static void
append_burst(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent *event, float life,
             int n_sparks)
{
  float x = (float)event->at.x;
  float y = (float)event->at.y;

  if (event->cell == QD_MATCH_ACORN) {
    gtk_snapshot_push_opacity(snapshot, 1 - life * life);
    qd_match_append_piece(scene, snapshot, event->cell, x, y + 0.55F * life * life,
                          1 - 0.3F * life);
    gtk_snapshot_pop(snapshot);
    append_sparks(scene, snapshot, event, life, n_sparks);
    return;
  }
  if (!qd_point_equal(event->at, event->from)) {
    float merged = qd_ease_in_out(life / 0.55F);

    if (merged < 1) {
      qd_match_append_piece(scene, snapshot, event->cell, x + ((float)event->from.x - x) * merged,
                            y + ((float)event->from.y - y) * merged, 1 - 0.3F * merged);
    }
    return;
  }

  float zoom =
      1 + 0.18F * qd_ease_out(life / 0.25F) - 1.18F * qd_ease_in_out((life - 0.25F) / 0.5F);

  qd_match_append_piece(scene, snapshot, event->cell, x, y, zoom > 0.02F ? zoom : 0);
  append_glow(scene, snapshot, qd_match_colour(qd_match_kind(event->cell)), event->at,
              0.7F + 0.5F * life, 0.8F * sinf(PI * life));
  if (life > 0.25F)
    append_sparks(scene, snapshot, event, (life - 0.25F) / 0.75F, n_sparks);
}

static void
append_unchaining(const QdScene *scene, GtkSnapshot *snapshot, const QdEvent *event, float life)
{
  float x = (float)event->at.x;
  float y = (float)event->at.y;

  qd_match_append_piece(scene, snapshot, event->cell, x, y, 1 + 0.15F * sinf(PI * life));
  if (life < 1) {
    gtk_snapshot_push_opacity(snapshot, 1 - life);
    qd_scene_append_sprite(scene, snapshot, qd_match_draw_chain, 0, x, y,
                           1 + 0.5F * qd_ease_out(life));
    gtk_snapshot_pop(snapshot);
  }
}

static int
add_score(Score *scores, int n_scores, const QdEvent *source, int amount, float shown)
{
  /* The score of a match that leaves a piece goes above that piece. */
  float x = (float)source->from.x;
  float y = (float)source->from.y - (qd_point_equal(source->at, source->from) ? 0 : 0.9F);
  float nearest = n_scores == MAX_SCORES ? G_MAXFLOAT : SCORE_SPACING;
  Score *score = &scores[n_scores];

  for (int i = 0; i < n_scores; i++) {
    float gap = hypotf(scores[i].x - x, scores[i].y - y);

    if (gap < nearest) {
      nearest = gap;
      score = &scores[i];
    }
  }
  if (score == &scores[n_scores])
    scores[n_scores++] = (Score){ x, y, shown, 0, 0, qd_match_kind(source->cell) };
  score->amount += amount;
  if (source->kind == QD_EVENT_CLEARED) {
    score->n_pieces++;
    score->x += (x - score->x) / (float)score->n_pieces;
    score->y += (y - score->y) / (float)score->n_pieces;
  }
  return n_scores;
}

static void
append_score(const QdScene *scene, GtkSnapshot *snapshot, const Score *score, float zoom,
             float rise)
{
  char text[16];
  float height = score->amount >= 1000 ? 0.5F : score->amount >= 300 ? 0.42F : 0.35F;
  float length = (float)g_snprintf(text, sizeof text, "+%d", score->amount);
  float half = height * (0.36F * length + 0.4F);
  float x = CLAMP(score->x + 0.5F, half, (float)scene->level->width - half);
  float y = MAX(score->y, 0.6F) + 0.4F - rise;
  float size = scene->cell_size;
  graphene_rect_t pill = GRAPHENE_RECT_INIT(-half * size, -0.72F * height * size, 2 * half * size,
                                            1.44F * height * size);
  GdkRGBA fill = qd_rgba(WHITE, 0.96F);
  GdkRGBA rim = qd_rgba(qd_match_colour(score->kind), 1);
  GdkRGBA ink = qd_rgba(qd_ink_on(WHITE), 1);

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(x * size, y * size));
  gtk_snapshot_scale(snapshot, zoom, zoom);
  qd_snapshot_append_rounded(snapshot, &pill, size, &fill);
  qd_snapshot_append_outline(snapshot, &pill, size, MAX(1, 0.05F * size), &rim);
  qd_scene_append_text(scene, snapshot, text, -0.5F, -0.5F, height, &ink);
  gtk_snapshot_restore(snapshot);
}

/* @fade runs from 0 to 1 after the phase. */
static void
append_scores(const QdScene *scene, GtkSnapshot *snapshot, const QdPhase *phase,
              const Timeline *timeline, float now, float fade)
{
  const QdEvent *blast = NULL;
  Score scores[MAX_SCORES + 1];
  int n_scores = 0;

  for (guint i = 0; i < phase->events->len; i++) {
    const QdEvent *event = event_of(phase, i);

    if (event->kind == QD_EVENT_BLAST) {
      blast = event;
    } else if (event->kind == QD_EVENT_CLEARED && event->amount > 0) {
      n_scores = add_score(scores, n_scores, blast ? blast : event, event->amount,
                           timeline->reached[slot(event->at)] + 0.45F * BURST);
    }
  }
  for (int i = 0; i < n_scores; i++) {
    float age = (now - scores[i].shown) / (0.55F * BURST);

    if (age > 0.02F) {
      gtk_snapshot_push_opacity(snapshot, 1 - qd_ease_in_out((fade - 0.6F) / 0.4F));
      append_score(scene, snapshot, &scores[i], ease_out_back(age), 0.6F * fade);
      gtk_snapshot_pop(snapshot);
    }
  }
}

void
qd_match_paint_fading_scores(const QdScene *scene, GtkSnapshot *snapshot, const QdPhase *phase,
                             float progress)
{
  Timeline timeline;

  plan(phase, &timeline);
  append_scores(scene, snapshot, phase, &timeline, timeline.end, progress);
}

void
qd_match_paint_call_out(const QdScene *scene, GtkSnapshot *snapshot)
{
  gboolean is_clearing = scene->phase->kind == QD_PHASE_CLEAR;
  int n_rounds = scene->repeat + 1;
  g_autofree char *text = qd_narrate_cascade(n_rounds);

  if (!text || (!is_clearing && scene->phase->kind != QD_PHASE_FALL))
    return;

  GdkRectangle extent = qd_find_extent(scene->level);
  float length = 0.3F * (float)g_utf8_strlen(text, -1) + 0.7F; /* of one half, in heights */
  float height =
      MIN(0.46F + 0.03F * (float)MIN(n_rounds, 10), 0.45F * (float)extent.width / length);
  float size = scene->cell_size;
  float zoom = is_clearing ? ease_out_back(scene->progress / 0.4F) : 1;
  graphene_rect_t pill = GRAPHENE_RECT_INIT(-length * height * size, -0.85F * height * size,
                                            2 * length * height * size, 1.7F * height * size);
  GdkRGBA fill = qd_rgba(QD_MATCH_NIGHT, 0.92F);
  GdkRGBA rim = qd_rgba(qd_match_colour(QD_MATCH_RED + n_rounds % QD_MATCH_N_COLOURS), 1);
  GdkRGBA ink = qd_rgba(WHITE, 1);

  if (zoom < 0.05F)
    return;
  gtk_snapshot_push_opacity(snapshot,
                            is_clearing ? 1 : 1 - qd_ease_in_out((scene->progress - 0.7F) / 0.3F));
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot,
                         &GRAPHENE_POINT_INIT(((float)extent.x + (float)extent.width / 2) * size,
                                              ((float)extent.y + 0.75F) * size));
  gtk_snapshot_scale(snapshot, zoom, zoom);
  qd_snapshot_append_rounded(snapshot, &pill, size, &fill);
  qd_snapshot_append_outline(snapshot, &pill, size, MAX(1, 0.06F * size), &rim);
  qd_scene_append_text(scene, snapshot, text, -0.5F, -0.5F, height, &ink);
  gtk_snapshot_restore(snapshot);
  gtk_snapshot_pop(snapshot);
}

/* The jelly, and the pieces that nothing has reached yet. */
static void
append_standing(const QdScene *scene, GtkSnapshot *snapshot, const Timeline *timeline, float now)
{
  for (int i = 0; i < qd_level_n_cells(scene->level); i++) {
    QdPoint at = qd_level_point(scene->level, i);
    float reached = timeline->reached[slot(at)];
    int layers = qd_match_jelly(scene->before[i]);
    int left = qd_match_jelly(scene->cells[i]);
    float melted = left < layers ? qd_ease_in_out((now - reached) / BURST) : 1;
    float x = (float)at.x;
    float y = (float)at.y;

    if (left > 0)
      qd_scene_append_sprite(scene, snapshot, qd_match_draw_jelly, left, x, y, 1);
    if (melted < 1)
      qd_scene_append_sprite(scene, snapshot, qd_match_draw_jelly, layers, x, y, 1 - melted);
    if (scene->before[i] != QD_CELL_HOLE && (reached < 0 || now <= reached))
      qd_match_append_piece(scene, snapshot, scene->before[i], x, y, 1);
  }
}

void
qd_match_paint_clear(const QdScene *scene, GtkSnapshot *snapshot)
{
  const QdPhase *phase = scene->phase;
  Timeline timeline;

  plan(phase, &timeline);

  float now = scene->progress * timeline.end;
  int n_sparks = CLAMP(MAX_SPARKS / MAX(timeline.n_cleared, 1), 2, N_SPARKS);

  append_standing(scene, snapshot, &timeline, now);
  for (guint i = 0; i < phase->events->len; i++) {
    const QdEvent *event = event_of(phase, i);
    float life = (now - timeline.reached[slot(event->at)]) / BURST;

    if (event->kind == QD_EVENT_CLEARED && life > 0 && life < 1) {
      append_burst(scene, snapshot, event, life, n_sparks);
    } else if (event->kind == QD_EVENT_RECOLOURED && life > 0) {
      append_unchaining(scene, snapshot, event, MIN(life, 1));
    } else if (event->kind == QD_EVENT_BLAST && now > blast_start(&timeline, event)) {
      append_blast(scene, snapshot, i, now - blast_start(&timeline, event));
    } else if (event->kind == QD_EVENT_SPAWNED && life > 0.4F) {
      float grown = MIN((life - 0.4F) / 0.6F, 1);

      append_glow(scene, snapshot, qd_match_colour(qd_match_kind(event->cell)), event->at, 1.8F,
                  sinf(PI * grown));
      qd_match_append_piece(scene, snapshot, event->cell, (float)event->at.x, (float)event->at.y,
                            0.5F + 0.5F * grown + 0.45F * sinf(PI * grown));
    }
  }
  append_scores(scene, snapshot, phase, &timeline, now, 0);
}

#include "model/editor/transform.h"

#include "core/rules.h"

#define NO_POINT (-1)

/* Where each point of one board goes on another: it is turned, then moved, then wrapped. */
typedef struct {
  QdTurn turn;
  QdPoint offset;
  gboolean wrap;
  gboolean keep_loose_links; /* those that end beside the board */
} Mapping;

static QdPoint
map_point(const Mapping *mapping, const QdLevel *target, QdPoint at)
{
  if (mapping->turn & QD_TURN_TRANSPOSE)
    at = (QdPoint){ at.y, at.x };
  if (mapping->turn & QD_TURN_FLIP_LEFT_RIGHT)
    at.x = target->width - 1 - at.x;
  if (mapping->turn & QD_TURN_FLIP_TOP_BOTTOM)
    at.y = target->height - 1 - at.y;
  at = (QdPoint){ at.x + mapping->offset.x, at.y + mapping->offset.y };
  if (mapping->wrap)
    at = (QdPoint){ (at.x + target->width) % target->width,
                    (at.y + target->height) % target->height };
  return at;
}

static GArray *
map_links(const Mapping *mapping, const QdLevel *target, const GArray *links)
{
  GArray *mapped = links ? qd_points_new() : NULL;

  for (guint i = 0; links && i < links->len; i++) {
    QdPoint at = map_point(mapping, target, g_array_index(links, QdPoint, i));

    if (mapping->keep_loose_links || qd_level_contains(target, at))
      g_array_append_val(mapped, at);
  }
  return mapped;
}

static void
carry_cells(const Mapping *mapping, const QdLevel *source, QdLevel *target)
{
  const QdDesign *design = source->rules->design;
  gboolean turns_pieces = mapping->turn & QD_TURN_TRANSPOSE && design->transpose_cell;

  for (int i = 0; i < qd_level_n_cells(source); i++) {
    QdPoint from = qd_level_point(source, i);
    QdPoint at = map_point(mapping, target, from);
    QdCell cell = source->cells[i];

    if (!qd_level_contains(target, at))
      continue;

    g_autoptr(GArray) links = map_links(mapping, target, qd_level_get_links(source, from));

    target->cells[qd_level_index(target, at)] =
        turns_pieces && cell != QD_CELL_HOLE ? design->transpose_cell(cell) : cell;
    qd_level_set_links(target, at, links);
  }
}

static gboolean
is_point(const QdLevel *level, int option)
{
  return level->rules->options[option].type == QD_OPTION_POINT;
}

/* A point that falls beside the board goes to the nearest cell. */
static void
carry(const Mapping *mapping, const QdLevel *source, QdLevel *target)
{
  carry_cells(mapping, source, target);
  for (int i = 0; i < source->rules->n_options; i++) {
    if (is_point(source, i) && source->options[i] != NO_POINT) {
      QdPoint at = map_point(mapping, target, qd_point_unpack(source->options[i]));

      target->options[i] = qd_point_pack(
          (QdPoint){ CLAMP(at.x, 0, target->width - 1), CLAMP(at.y, 0, target->height - 1) });
    }
  }
}

static QdLevel *
copy_with_new_board(const QdLevel *level, int width, int height)
{
  QdLevel *copy = qd_level_copy(level);

  qd_level_reset_board(copy, width, height);
  return copy;
}

QdLevel *
qd_draft_new(const QdRules *rules, int width, int height)
{
  QdLevel *draft = qd_level_new(rules, width, height);

  rules->design->clear(draft);
  return draft;
}

QdLevel *
qd_draft_new_like(const QdLevel *level)
{
  QdLevel *draft = qd_level_new(level->rules, level->width, level->height);

  for (int i = 0; i < level->rules->n_options; i++) {
    const QdOption *option = &level->rules->options[i];

    draft->options[i] =
        level->options[i] + (option->type == QD_OPTION_SEED && level->options[i] < option->max);
  }
  draft->palette = level->palette;
  draft->spare_moves = level->spare_moves;
  draft->move_limit = level->spare_moves == QD_FIXED_LIMIT ? level->move_limit : 0;
  level->rules->design->clear(draft);
  return draft;
}

void
qd_draft_tidy(QdLevel *draft)
{
  if (draft->rules->design->tidy)
    draft->rules->design->tidy(draft);
}

void
qd_draft_vacate(QdLevel *draft, QdExtent area, const QdBrush *background)
{
  const QdDesign *design = draft->rules->design;

  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    QdPoint at = qd_level_point(draft, i);

    if (!qd_extent_contains(area, at))
      continue;
    draft->cells[i] = design->blank;
    qd_level_set_links(draft, at, NULL);
    if (background)
      design->paint(draft, background, at, at, FALSE);
  }
}

void
qd_draft_copy_decoration(QdLevel *draft, const QdLevel *from)
{
  QdCell decoration = draft->rules->decoration_bits;

  for (int i = 0; decoration && i < qd_level_n_cells(draft); i++) {
    for (int j = 0; j < qd_level_n_cells(from); j++) {
      if (((draft->cells[i] ^ from->cells[j]) & ~decoration) == 0)
        draft->cells[i] = from->cells[j];
    }
  }
}

void
qd_draft_dress(QdLevel *draft, const QdLevel *like)
{
  draft->palette = like->palette;
  qd_level_set_picture(draft, like->picture);
  if (like->width == draft->width && like->height == draft->height)
    qd_draft_copy_decoration(draft, like);
}

QdLevel *
qd_clip_cut(const QdLevel *level, QdExtent area, gboolean with_points)
{
  QdLevel *clip = copy_with_new_board(level, area.width, area.height);

  carry(&(Mapping){ .offset = { -area.x, -area.y }, .keep_loose_links = TRUE }, level, clip);
  for (int i = 0; i < level->rules->n_options; i++) {
    if (is_point(level, i) &&
        !(with_points && qd_extent_contains(area, qd_point_unpack(level->options[i]))))
      clip->options[i] = NO_POINT;
  }
  return clip;
}

void
qd_clip_stamp(const QdLevel *clip, QdLevel *draft, QdPoint at)
{
  carry(&(Mapping){ .offset = at }, clip, draft);
}

QdLevel *
qd_transform_turn(const QdLevel *level, QdTurn turn)
{
  gboolean transposes = (turn & QD_TURN_TRANSPOSE) != 0;
  QdLevel *turned = copy_with_new_board(level, transposes ? level->height : level->width,
                                        transposes ? level->width : level->height);

  carry(&(Mapping){ .turn = turn, .keep_loose_links = TRUE }, level, turned);
  return turned;
}

QdLevel *
qd_transform_shift(const QdLevel *level, QdDirection direction)
{
  QdLevel *shifted = copy_with_new_board(level, level->width, level->height);

  carry(&(Mapping){ .offset = qd_point_step((QdPoint){ 0 }, direction), .wrap = TRUE }, level,
        shifted);
  qd_draft_tidy(shifted);
  return shifted;
}

QdLevel *
qd_transform_resize(const QdLevel *level, int width, int height, const QdBrush *background)
{
  QdLevel *resized = copy_with_new_board(level, width, height);

  qd_draft_vacate(resized, (QdExtent){ 0, 0, width, height }, background);
  qd_clip_stamp(level, resized, (QdPoint){ 0 });
  if (level->rules->design->resize)
    level->rules->design->resize(resized, level);
  else
    qd_draft_tidy(resized);
  return resized;
}

QdLevel *
qd_transform_clear(const QdLevel *level)
{
  QdLevel *cleared = copy_with_new_board(level, level->width, level->height);

  level->rules->design->clear(cleared);
  return cleared;
}

char *
qd_transform_canonical_key(const QdLevel *level)
{
  char *least = NULL;

  for (QdTurn turn = 0; turn < QD_N_TURNS; turn++) {
    g_autoptr(QdLevel) turned = qd_transform_turn(level, turn);

    turned->move_limit = 0;
    qd_draft_tidy(turned);

    g_autofree char *key = qd_level_fingerprint(turned);

    if (!least || strcmp(key, least) < 0) {
      g_free(least);
      least = g_steal_pointer(&key);
    }
  }
  return least;
}

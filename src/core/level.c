#include "core/level.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/rules.h"

G_DEFINE_BOXED_TYPE(QdLevel, qd_level, qd_level_ref, qd_level_unref)

/* A level keeps one for each cell that has a list, in the order of the cells. */
typedef struct {
  int cell;
  GArray *points;
} Link;

static void
clear_link(gpointer link)
{
  g_array_unref(((Link *)link)->points);
}

static guint
count_links(const QdLevel *level)
{
  return level->links ? level->links->len : 0;
}

static const Link *
nth_link(const QdLevel *level, guint index)
{
  return &g_array_index(level->links, Link, index);
}

/* Whether @cell has a link. *@index is set to its place, or to the place that it would take. */
static gboolean
find_link(const QdLevel *level, int cell, guint *index)
{
  guint end = count_links(level);

  for (*index = 0; *index < end;) {
    guint middle = (*index + end) / 2;

    if (nth_link(level, middle)->cell < cell)
      *index = middle + 1;
    else
      end = middle;
  }
  return *index < count_links(level) && nth_link(level, *index)->cell == cell;
}

static void
clear_board(QdLevel *level)
{
  g_clear_pointer(&level->links, g_array_unref);
  g_clear_pointer(&level->cells, g_free);
}

static void
clear_level(gpointer data)
{
  QdLevel *level = data;

  clear_board(level);
  g_free(level->id);
  g_free(level->title);
  g_free(level->author);
  g_free(level->note);
  g_clear_pointer(&level->picture, g_ref_string_release);
  g_free(level->unknown_keys);
  g_clear_pointer(&level->proof, g_array_unref);
}

QdLevel *
qd_level_new(const QdRules *rules, int width, int height)
{
  QdLevel *level = g_atomic_rc_box_new0(QdLevel);

  level->rules = rules;
  level->move_limit = rules->default_move_limit;
  level->spare_moves = QD_FIXED_LIMIT;
  level->par = QD_NO_PAR;
  for (int i = 0; i < rules->n_options; i++)
    level->options[i] = rules->options[i].fallback;
  qd_level_reset_board(level, width, height);
  return level;
}

QdLevel *
qd_level_copy(const QdLevel *level)
{
  QdLevel *copy = g_atomic_rc_box_dup(sizeof *level, (QdLevel *)level);
  int n_cells = qd_level_n_cells(level);

  copy->cells = g_memdup2(level->cells, n_cells * sizeof(QdCell));
  copy->links = NULL;
  for (guint i = 0; i < count_links(level); i++) {
    const Link *link = nth_link(level, i);

    qd_level_set_links(copy, qd_level_point(level, link->cell), link->points);
  }
  copy->id = g_strdup(level->id);
  copy->title = g_strdup(level->title);
  copy->author = g_strdup(level->author);
  copy->note = g_strdup(level->note);
  copy->picture = level->picture ? g_ref_string_acquire(level->picture) : NULL;
  copy->unknown_keys = g_strdup(level->unknown_keys);
  copy->proof = level->proof ? g_array_copy(level->proof) : NULL;
  return copy;
}

QdLevel *
qd_level_ref(const QdLevel *level)
{
  return g_atomic_rc_box_acquire((QdLevel *)level);
}

void
qd_level_unref(QdLevel *level)
{
  g_atomic_rc_box_release_full(level, clear_level);
}

void
qd_level_reset_board(QdLevel *level, int width, int height)
{
  g_assert(width >= 1 && width <= QD_MAX_SIDE && height >= 1 && height <= QD_MAX_SIDE);

  clear_board(level);
  level->width = width;
  level->height = height;
  level->cells = g_new0(QdCell, qd_level_n_cells(level));
}

/* An array takes ten times the bytes that a list of one point does in a file, so all levels share
 * the lists of one point or none. */
static GArray *
keep_points(const GArray *points)
{
  static GArray *shared[QD_MAX_SIDE * QD_MAX_SIDE + 1];
  QdPoint at = points->len > 0 ? g_array_index(points, QdPoint, 0) : (QdPoint){ 0, 0 };

  if (points->len > 1 || MIN(at.x, at.y) < 0 || MAX(at.x, at.y) >= QD_MAX_SIDE)
    return g_array_append_vals(qd_points_new(), points->data, points->len);

  GArray **list = &shared[at.y * QD_MAX_SIDE + at.x + (int)points->len];

  if (g_once_init_enter(list))
    g_once_init_leave(list, g_array_append_vals(qd_points_new(), points->data, points->len));
  return g_array_ref(*list);
}

void
qd_level_set_links(QdLevel *level, QdPoint at, const GArray *points)
{
  g_return_if_fail(qd_level_contains(level, at));

  Link link = { qd_level_index(level, at), points ? keep_points(points) : NULL };
  guint index;

  if (!level->links) {
    level->links = g_array_new(FALSE, FALSE, sizeof(Link));
    g_array_set_clear_func(level->links, clear_link);
  }
  if (find_link(level, link.cell, &index))
    g_array_remove_index(level->links, index);
  if (points)
    g_array_insert_val(level->links, index, link);
  if (level->links->len == 0)
    g_clear_pointer(&level->links, g_array_unref);
}

const GArray *
qd_level_get_links(const QdLevel *level, QdPoint at)
{
  guint index;

  return find_link(level, qd_level_index(level, at), &index) ? nth_link(level, index)->points
                                                             : NULL;
}

void
qd_level_set_picture(QdLevel *level, const char *picture)
{
  GRefString *copy = picture && *picture ? g_ref_string_new(picture) : NULL;

  g_clear_pointer(&level->picture, g_ref_string_release);
  level->picture = copy;
}

void
qd_level_drop_claims(QdLevel *level)
{
  level->par = QD_NO_PAR;
  level->par_is_optimal = FALSE;
  level->has_stars = FALSE;
  g_clear_pointer(&level->proof, g_array_unref);
}

static gboolean
validate_options(const QdLevel *level, GError **error)
{
  for (int i = 0; i < level->rules->n_options; i++) {
    const QdOption *option = &level->rules->options[i];

    if (option->type != QD_OPTION_POINT) {
      if (!qd_option_check(option, level->options[i], error))
        return FALSE;
    } else if (!qd_level_contains(level, qd_point_unpack(level->options[i]))) {
      /* Translators: %s is a key in a file, such as “start”. */
      g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, _("“%s” is outside the board"),
                  option->key);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
validate_links(const QdLevel *level, GError **error)
{
  for (guint i = 0; i < count_links(level); i++) {
    const Link *link = nth_link(level, i);

    for (guint j = 0; j < link->points->len; j++) {
      QdPoint from = qd_level_point(level, link->cell);
      QdPoint to = g_array_index(link->points, QdPoint, j);

      if (!qd_level_contains(level, to)) {
        g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL,
                    _("Cell %d,%d refers to %d,%d, which is outside the board"), from.x, from.y,
                    to.x, to.y);
        return FALSE;
      }
    }
  }
  return TRUE;
}

gboolean
qd_level_validate(const QdLevel *level, GError **error)
{
  if (level->move_limit < 0 || level->move_limit > QD_MAX_MOVE_LIMIT) {
    g_set_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL, _("The move limit must be from 1 to %d"),
                QD_MAX_MOVE_LIMIT);
    return FALSE;
  }
  return qd_rules_check_size(level->rules, level->width, level->height, error) &&
         validate_options(level, error) && validate_links(level, error) &&
         level->rules->validate(level, error);
}

static int
compare_points(gconstpointer a, gconstpointer b)
{
  return (int)qd_point_pack(*(const QdPoint *)a) - (int)qd_point_pack(*(const QdPoint *)b);
}

static void
append_links(GString *text, const QdLevel *level)
{
  for (guint i = 0; i < count_links(level); i++) {
    g_autoptr(GArray) sorted = g_array_copy(nth_link(level, i)->points);

    g_array_sort(sorted, compare_points);
    g_string_append_printf(text, " @%d", nth_link(level, i)->cell);
    for (guint j = 0; j < sorted->len; j++)
      g_string_append_printf(text, ",%d", qd_level_index(level, g_array_index(sorted, QdPoint, j)));
  }
}

char *
qd_level_fingerprint(const QdLevel *level)
{
  const QdRules *rules = level->rules;
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "%s %dx%d %d", rules->id, level->width, level->height, level->move_limit);
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdCell cell = level->cells[i];
    char token[QD_TOKEN_SIZE];

    qd_rules_format_cell(rules, cell == QD_CELL_HOLE ? cell : cell & ~rules->decoration_bits,
                         token);
    g_string_append(g_string_append_c(text, ' '), token);
  }
  for (int i = 0; i < rules->n_options; i++) {
    if (level->options[i] != rules->options[i].fallback)
      g_string_append_printf(text, " %s=%" G_GINT64_FORMAT, rules->options[i].key,
                             level->options[i]);
  }
  append_links(text, level);

  char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);

  digest[24] = '\0';
  return digest;
}

int
qd_level_get_version(const QdLevel *level)
{
  const QdRules *rules = level->rules;
  int version = rules->board_version ? rules->board_version(level) : 1;

  for (int i = 0; i < rules->n_options; i++) {
    if (level->options[i] != rules->options[i].fallback)
      version = MAX(version, rules->options[i].since);
  }
  return version;
}

const QdRanking *
qd_level_get_ranking(const QdLevel *level)
{
  return level->rules->choose_ranking ? level->rules->choose_ranking(level) : level->rules->ranking;
}

gboolean
qd_level_get_stars(const QdLevel *level, int stars[QD_N_STARS])
{
  /* Moves are no measure for a level that has lost its goals, and is now played for points. */
  if (!level->has_stars || (level->stars_are_moves && qd_level_get_ranking(level)->direction > 0))
    return level->rules->default_stars && level->rules->default_stars(level, stars);
  memcpy(stars, level->stars, sizeof level->stars);
  return TRUE;
}

int
qd_level_rate(const QdLevel *level, int n_moves, int score)
{
  const QdRanking *ranking = qd_level_get_ranking(level);
  int figure = ranking->measure((QdOutcome){ n_moves, score });
  int stars[QD_N_STARS];

  if (!qd_level_get_stars(level, stars))
    return 1;
  for (int earned = QD_N_STARS; earned > 1; earned--) {
    if (qd_ranking_reaches(ranking, figure, stars[earned - 1]))
      return earned;
  }
  return 1;
}

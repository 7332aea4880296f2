/* Lights Out JSON: {"Levels": […]}, or one level alone. A player's file adds progress. */
#include <glib/gi18n.h>

#include "formats/foreign.h"
#include "games/lights/lights.h"

#define NOT_PLAYED 9000

/* What the solver may spend on a whole file, and on each level however many there are. */
#define NODES_PER_FILE 1000000
#define MIN_NODES_PER_LEVEL 500

/* Setting a search up costs about the square of the number of cells, whatever its budget. This much
 * covers a full pack of 12×12 boards, or 200 of the largest. */
#define SETUP_PER_FILE 210000000

enum {
  LEVEL,
  SIZE,
  MIN_MOVES,
  BOARD,
  NAME,
  BEST_SCORE,
  N_KEYS
};

static const char *const keys[N_KEYS] = {
  "Level", "Size", "MinMoves", "Board", "Name", "BestScore",
};

/* Something that is so of some levels, told once with the first of them as the example. */
typedef struct {
  guint count;
  guint number;
  int claimed;
  int actual;
} Finding;

typedef struct {
  QdImporter *importer;
  QdBudget budget;
  gint64 setup_spent;
  QdImportedProgress progress;
  guint max_index; /* in the file, where unreadable levels count too */
  guint selected_index;
  Finding wrong_par;
  Finding unsolvable;
  Finding impossible_score;
  Finding unchecked;
} Reading;

gboolean
qd_lights_out_recognise(const QdJson *root)
{
  const QdJson *list = qd_json_get(root, "Levels");
  QdJsonIter first = qd_json_iter(list);
  const QdJson *level = qd_json_next(&first) ? first.value : root;

  if (qd_json_get(level, keys[SIZE]) && !qd_json_get(level, "game"))
    return TRUE;

  /* Our own packs and levels, with a key left out, should get an error about that. */
  return (list || qd_json_get(root, keys[BOARD])) && !qd_json_get(root, "version") &&
         !qd_json_get(level, "game");
}

/* @list is flat, or has a list for each row. */
static gboolean
read_lights(const QdJson *list, gboolean is_row, QdLevel *level, int *n_read, GError **error)
{
  for (QdJsonIter it = qd_json_iter(list);
       *n_read <= qd_level_n_cells(level) && qd_json_next(&it);) {
    int start = *n_read;
    int light = -1;

    if (!is_row && qd_json_type(it.value) == QD_JSON_ARRAY) {
      if (!read_lights(it.value, TRUE, level, n_read, error))
        return FALSE;
      if (*n_read != start + level->width)
        return qd_syntax_error(error, _("A row of “Board” is not as long as “Size”"));
    } else if (!qd_json_to_int(it.value, keys[BOARD], 0, 1, &light, NULL) || light < 0) {
      return qd_syntax_error(error, _("Entry %d of “Board” is neither 0 nor 1"), start + 1);
    } else if ((*n_read)++ < qd_level_n_cells(level)) {
      level->cells[start] = light ? QD_LIGHT_ON : QD_LIGHT_OFF;
    }
  }
  return TRUE;
}

static QdLevel *
read_level(const QdJson *object, int *best_score, GError **error)
{
  const QdJson *values[N_KEYS];
  int size = 0;
  int number = -1;
  int n_read = 0;

  if (!qd_json_check_type(object, keys[LEVEL], QD_JSON_OBJECT, error) ||
      !qd_json_pick(object, keys, N_KEYS, values, NULL, error) ||
      !qd_json_require(values[SIZE], keys[SIZE], error) ||
      !qd_json_to_int(values[SIZE], keys[SIZE], 1, QD_LIGHTS_MAX_SIDE, &size, error) ||
      !qd_json_require(values[BOARD], keys[BOARD], error) ||
      !qd_json_check_type(values[BOARD], keys[BOARD], QD_JSON_ARRAY, error))
    return NULL;

  g_autoptr(QdLevel) level = qd_level_new(&qd_lights_rules, size, size);

  if (!read_lights(values[BOARD], FALSE, level, &n_read, error) ||
      !qd_json_to_int(values[LEVEL], keys[LEVEL], 0, G_MAXINT, &number, error) ||
      !qd_json_to_int(values[MIN_MOVES], keys[MIN_MOVES], 0, QD_MAX_MOVE_LIMIT, &level->par,
                      error) ||
      !qd_json_to_int(values[BEST_SCORE], keys[BEST_SCORE], 0, G_MAXINT, best_score, error) ||
      !qd_json_to_string(values[NAME], keys[NAME], &level->title, error))
    return NULL;
  if (n_read != size * size) {
    qd_syntax_error(error,
                    ngettext("“Size” is %d, so “Board” must have %d entry",
                             "“Size” is %d, so “Board” must have %d entries", size * size),
                    size, size * size);
    return NULL;
  }
  if (!level->title && number >= 0)
    level->title = g_strdup_printf(_("Level %d"), number);
  return g_steal_pointer(&level);
}

static QdAnswer *
solve(const QdLevel *level, const QdBudget *budget)
{
  g_autoptr(QdState) start = qd_state_new(level);

  return qd_solve(start, budget, level->proof, NULL, NULL);
}

static QdBudget
share_budget(guint n_levels)
{
  return (QdBudget){ .nodes = MAX(NODES_PER_FILE / MAX(n_levels, 1), MIN_NODES_PER_LEVEL) };
}

static void
note(Finding *finding, const Reading *reading, int claimed, int actual)
{
  if (finding->count++ == 0)
    *finding = (Finding){ 1, reading->importer->levels.n_levels + 1, claimed, actual };
}

/* A claim that the solver can neither beat nor refute stands. Returns a lower bound on the moves.
 */
static int
check_par(Reading *reading, QdLevel *level)
{
  reading->setup_spent += qd_level_n_cells(level) * qd_level_n_cells(level);
  if (reading->setup_spent > SETUP_PER_FILE) {
    note(&reading->unchecked, reading, level->par, 0);
    return 0;
  }

  g_autoptr(QdAnswer) answer = solve(level, &reading->budget);
  guint index = reading->importer->import->pack->levels->len;
  int claimed = level->par;
  int length = (int)answer->moves->len;

  if (answer->verdict == QD_VERDICT_UNSOLVABLE) {
    note(&reading->unsolvable, reading, claimed, 0);
    level->par = QD_NO_PAR;
    return G_MAXINT;
  }
  if (qd_answer_wins(answer) && (answer->verdict == QD_VERDICT_OPTIMAL || length <= claimed ||
                                 claimed < answer->lower_bound)) {
    qd_level_take_answer(level, answer);
    if (claimed != QD_NO_PAR && claimed != length) {
      QdCorrection correction = { index, claimed };

      g_array_append_val(reading->importer->import->corrections, correction);
      note(&reading->wrong_par, reading, claimed, length);
    }
  }
  return answer->lower_bound;
}

static void
add_best_score(Reading *reading, int best_score, int least)
{
  QdImportedWin win = { reading->importer->import->pack->levels->len, best_score };

  if (best_score == NOT_PLAYED || best_score == 0)
    return;
  if (best_score < least)
    note(&reading->impossible_score, reading, best_score, least);
  else
    g_array_append_val(reading->progress.wins, win);
}

static gboolean
add_level(Reading *reading, QdJsonDoc *doc, const QdJson *object, GError **error)
{
  QdPackBuilder *levels = &reading->importer->levels;
  GError *cause = NULL;
  int best_score = NOT_PLAYED;
  QdLevel *level = read_level(object, &best_score, &cause);

  if (level) {
    add_best_score(reading, best_score, check_par(reading, level));
    if (levels->n_levels <= reading->max_index)
      reading->progress.n_unlocked = levels->pack->levels->len + 1;
    if (levels->n_levels <= reading->selected_index)
      reading->progress.selected = levels->pack->levels->len;
  }
  return qd_pack_builder_add(levels, qd_json_line(doc, object), level, cause, error);
}

static void
report_findings(const Reading *reading)
{
  const Finding *found = &reading->wrong_par;

  if (found->count > 0)
    qd_importer_notify(
        reading->importer,
        ngettext("Corrected “MinMoves” in %u level: level %u said %d, and needs %d.",
                 "Corrected “MinMoves” in %u levels: level %u, for one, said %d, and needs %d.",
                 found->count),
        found->count, found->number, found->claimed, found->actual);
  found = &reading->unsolvable;
  if (found->count > 0)
    qd_importer_notify(reading->importer,
                       ngettext("%u level cannot be solved: level %u.",
                                "%u levels cannot be solved; the first is level %u.", found->count),
                       found->count, found->number);
  found = &reading->impossible_score;
  if (found->count > 0)
    qd_importer_notify(reading->importer,
                       ngettext("Left out %u impossible best score, on level %u.",
                                "Left out %u impossible best scores; the first is on level %u.",
                                found->count),
                       found->count, found->number);
  if (reading->unchecked.count > 0)
    qd_importer_notify(reading->importer,
                       _("The file is very large, so “MinMoves” was not checked from level %u on."),
                       reading->unchecked.number);
}

static gboolean
read_levels(Reading *reading, QdJsonDoc *doc, const QdJson *list, GError **error)
{
  guint n_levels = qd_json_length(list);

  reading->budget = share_budget(n_levels);
  if (!list)
    return add_level(reading, doc, qd_json_root(doc), error);
  if (!qd_json_check_type(list, "Levels", QD_JSON_ARRAY, error) ||
      !qd_check_level_count(n_levels, error))
    return FALSE;
  for (QdJsonIter it = qd_json_iter(list); qd_json_next(&it);) {
    if (!add_level(reading, doc, it.value, error))
      return FALSE;
  }
  return TRUE;
}

/* “CurrentLevel” is the program's copy of the level at “SelectedIndex”, and adds nothing. */
gboolean
qd_lights_out_read(QdImporter *importer, QdJsonDoc *doc, GError **error)
{
  enum {
    LEVELS,
    SELECTED,
    UNLOCKED
  };
  static const char *const root_keys[] = { "Levels", "SelectedIndex", "MaxIndex" };
  const QdJson *values[G_N_ELEMENTS(root_keys)];
  g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(QdImportedWin));
  int selected = 0;
  int unlocked = 0;

  if (!qd_json_pick(qd_json_root(doc), root_keys, G_N_ELEMENTS(root_keys), values, NULL, error) ||
      !qd_json_to_int(values[SELECTED], root_keys[SELECTED], 0, G_MAXINT, &selected, error) ||
      !qd_json_to_int(values[UNLOCKED], root_keys[UNLOCKED], 0, G_MAXINT, &unlocked, error))
    return FALSE;

  Reading reading = {
    importer,
    .progress = { wins },
    .max_index = unlocked,
    .selected_index = selected,
  };

  if (!read_levels(&reading, doc, values[LEVELS], error))
    return FALSE;
  report_findings(&reading);
  if (wins->len > 0 || values[SELECTED] || values[UNLOCKED]) {
    importer->import->progress = g_memdup2(&reading.progress, sizeof reading.progress);
    g_array_ref(wins);
  }
  return TRUE;
}

static void
write_level(QdJsonWriter *writer, const QdLevel *level, guint number, int min_moves)
{
  g_autofree char *name = g_strdup_printf(_("Level %d"), (int)number);

  qd_json_begin_object(writer, NULL, QD_JSON_BLOCK);
  qd_json_write_int(writer, keys[LEVEL], number);
  qd_json_write_int(writer, keys[SIZE], level->width);
  qd_json_write_int(writer, keys[MIN_MOVES], min_moves);
  qd_json_write_int(writer, keys[BEST_SCORE], NOT_PLAYED);
  qd_json_write_int(writer, "Stars", 0);
  qd_json_begin_array(writer, keys[BOARD], QD_JSON_INLINE);
  for (int i = 0; i < qd_level_n_cells(level); i++)
    qd_json_write_int(writer, NULL, level->cells[i] == QD_LIGHT_ON);
  qd_json_end(writer);
  qd_json_write_string(writer, keys[NAME], level->title ? level->title : name);
  qd_json_write_string(writer, "StarText", "☆☆☆");
  qd_json_end(writer);
}

char *
qd_lights_out_write(const QdPackData *pack, const QdSave *save, GError **error)
{
  QdJsonWriter *writer = qd_json_writer_new();
  QdBudget budget = share_budget(pack->levels->len);

  qd_json_begin_object(writer, NULL, QD_JSON_BLOCK);
  qd_json_begin_array(writer, "Levels", QD_JSON_BLOCK);
  for (guint i = 0; i < pack->levels->len; i++) {
    const QdLevel *level = g_ptr_array_index(pack->levels, i);
    g_autofree char *obstacle = qd_find_obstacle(level, &qd_lights_rules, QD_ALLOW_NOTHING);
    g_autoptr(QdAnswer) answer = obstacle ? NULL : solve(level, &budget);

    if (!answer || !qd_answer_wins(answer)) {
      g_free(qd_json_writer_finish(writer));
      return qd_refuse_export(
          error, i, obstacle ? obstacle : _("The format needs a level that can be solved"));
    }
    write_level(writer, level, i + 1, (int)answer->moves->len);
  }
  return qd_json_writer_finish(writer);
}

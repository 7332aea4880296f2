/* The editor's brushes. Stripes, wrapping, chains and jelly change the cell that is there, so that
 * a short list paints every piece. */
#include <glib/gi18n.h>

#include "core/palette.h"
#include "games/match/board.h"
#include "games/match/parts.h"

#define REPAIR_NODES 100000
#define MAX_EXTRA_MOVES 64

#define PIECE(id, label, tooltip, cell) \
  { \
    id, label, tooltip, QD_BRUSH_AREA, NULL, cell \
  }
#define SPECIAL(special) QD_MATCH_CELL(QD_MATCH_RANDOM, special, 0)
#define CHAINED (QD_MATCH_RANDOM | QD_MATCH_CHAIN)
#define JELLY(layers) QD_MATCH_CELL(QD_MATCH_EMPTY, QD_MATCH_PLAIN, layers)

static const QdBrush brushes[] = {
  PIECE("red", N_("Red"), NULL, QD_MATCH_RED),
  PIECE("yellow", N_("Yellow"), NULL, QD_MATCH_YELLOW),
  PIECE("green", N_("Green"), NULL, QD_MATCH_GREEN),
  PIECE("blue", N_("Blue"), NULL, QD_MATCH_BLUE),
  PIECE("orange", N_("Orange"), NULL, QD_MATCH_ORANGE),
  PIECE("random", N_("Random"), N_("A piece whose colour comes from the seed"), QD_MATCH_RANDOM),
  PIECE("row", N_("Row Stripes"), N_("Makes a piece clear its row"), SPECIAL(QD_MATCH_STRIPED_ROW)),
  PIECE("column", N_("Column Stripes"), N_("Makes a piece clear its column"),
        SPECIAL(QD_MATCH_STRIPED_COLUMN)),
  PIECE("wrapped", N_("Wrapped"), N_("Makes a piece clear the cells around it"),
        SPECIAL(QD_MATCH_WRAPPED)),
  PIECE("bomb", N_("Colour Bomb"), N_("Clears every piece of one colour"), QD_MATCH_BOMB),
  PIECE("jelly", N_("Jelly"), N_("Goes when a piece is cleared on it"), JELLY(1)),
  PIECE("double-jelly", N_("Double Jelly"), N_("Takes two clears"), JELLY(2)),
  PIECE("crate", N_("Crate"), N_("Blocks a cell until a match or a blast beside it"),
        QD_MATCH_CRATE),
  PIECE("acorn", N_("Acorn"), N_("Must be brought down to the bottom"), QD_MATCH_ACORN),
  PIECE("chain", N_("Chain"), N_("Holds a gem in place until it is matched"), CHAINED),
  PIECE("moss", N_("Moss"), N_("Spreads after each move that clears none"), QD_MATCH_MOSS),
  PIECE("empty", N_("Empty"), N_("The pieces above fall into it"), QD_MATCH_EMPTY),
  PIECE("hole", N_("Hole"), N_("Not part of the board"), QD_CELL_HOLE),
  { "unplay", N_("Swap Backwards"),
    N_("Drag between neighbours to add gems that this swap clears. Random pieces are removed."),
    QD_BRUSH_SWAP, "media-seek-backward-symbolic" },
};

static void
clear(QdLevel *draft)
{
  for (int i = 0; i < qd_level_n_cells(draft); i++)
    draft->cells[i] = QD_MATCH_RANDOM;
}

/* What @old, which is no hole, becomes under the brush for @cell. */
static QdCell
paint_over(QdCell old, QdCell cell, gboolean erase)
{
  QdCell jelly = JELLY(qd_match_jelly(old));
  QdCell gem = qd_match_is_gem(old) || erase ? old : QD_MATCH_RANDOM | jelly;

  if (qd_match_jelly(cell) > 0)
    return (old ^ jelly) | (erase ? 0 : cell);
  if (cell == CHAINED)
    return erase ? gem & ~QD_MATCH_CHAIN : gem | QD_MATCH_CHAIN;
  if (qd_match_special(cell) != QD_MATCH_PLAIN) {
    return (gem & ~QD_MATCH_CELL(0, QD_MATCH_WRAPPED, 0)) |
           QD_MATCH_CELL(0, erase ? QD_MATCH_PLAIN : qd_match_special(cell), 0);
  }
  if (erase)
    return QD_MATCH_RANDOM | jelly;
  return cell | jelly | (qd_match_is_colour(cell) ? old & QD_MATCH_CHAIN : 0);
}

static void
paint(QdLevel *draft, const QdBrush *brush, QdPoint from, QdPoint at, gboolean erase)
{
  QdCell *cell = &draft->cells[qd_level_index(draft, at)];
  QdCell old = *cell == QD_CELL_HOLE ? QD_MATCH_RANDOM : *cell;
  gboolean modifies = brush->cell != qd_match_kind(brush->cell);

  if (brush->kind == QD_BRUSH_SWAP) {
    if (!erase)
      qd_match_unplay(draft, from, at);
  } else if (brush->cell == QD_CELL_HOLE) {
    *cell = erase ? old : QD_CELL_HOLE;
  } else if (!(erase && modifies && *cell == QD_CELL_HOLE)) {
    *cell = paint_over(old, brush->cell, erase);
  }
}

static int
pick(const QdLevel *draft, QdPoint at)
{
  QdCell cell = draft->cells[qd_level_index(draft, at)];
  QdMatchKind kind = qd_match_kind(cell);
  int index = 0;

  if (cell != QD_CELL_HOLE) {
    if (qd_match_is_chained(cell))
      cell = CHAINED;
    else if (qd_match_special(cell) != QD_MATCH_PLAIN)
      cell = SPECIAL(qd_match_special(cell));
    else if (qd_match_jelly(cell) > 0 && (kind == QD_MATCH_RANDOM || kind == QD_MATCH_EMPTY))
      cell = JELLY(qd_match_jelly(cell));
    else
      cell = kind;
  }
  while (index + 1 < (int)G_N_ELEMENTS(brushes) && brushes[index].cell != cell)
    index++;
  return index;
}

static QdCell
transpose_cell(QdCell cell)
{
  QdMatchSpecial special = qd_match_special(cell);

  if (cell == QD_CELL_HOLE || special == QD_MATCH_PLAIN || special == QD_MATCH_WRAPPED)
    return cell;
  return cell ^ QD_MATCH_CELL(0, QD_MATCH_STRIPED_ROW ^ QD_MATCH_STRIPED_COLUMN, 0);
}

/* The cell whose piece comes to rest at @at. */
static QdCell *
source_of(QdLevel *draft, const QdMatchBoard *board, QdPoint at)
{
  int n_below = __builtin_popcount(qd_match_open_rows(board, at.x) >> at.y >> 1);

  if (qd_match_set_has(board->now.chains, at))
    return &draft->cells[qd_level_index(draft, at)];
  for (at.y = draft->height - 1;; at.y--) {
    QdCell *cell = &draft->cells[qd_level_index(draft, at)];

    if (qd_match_is_loose(*cell) && n_below-- == 0)
      return cell;
  }
}

/* Makes the third piece of each line random, until no line is left. */
static gboolean
break_matches(QdLevel *draft, gboolean settled)
{
  gboolean changed = FALSE;
  QdMatchBoard board;

  qd_match_lay_out(&board, draft, settled);
  for (QdPoint at = { 0, 0 }; at.y < draft->height; at.y++) {
    for (at.x = 0; at.x < draft->width; at.x++) {
      QdMatchKind kind = qd_match_kind(board.now.pieces[at.x][at.y]);
      const guint16 *set = qd_match_cells_of(&board, kind) + at.x;
      guint thirds = (set[-1] & set[-2]) | (set[0] << 1 & set[0] << 2);

      if (qd_match_is_colour(kind) && thirds >> at.y & 1) {
        QdCell *cell =
            settled ? source_of(draft, &board, at) : &draft->cells[qd_level_index(draft, at)];

        *cell = qd_match_recolour(*cell, QD_MATCH_RANDOM);
        qd_match_take(&board, at.x, at.y);
        changed = TRUE;
      }
    }
  }
  return changed;
}

static gboolean
remove_landed_acorns(QdLevel *draft)
{
  gboolean changed = FALSE;
  QdMatchBoard board;
  QdPoint at;

  qd_match_lay_out(&board, draft, TRUE);
  for (; qd_match_find_landed_acorn(&board, &at); changed = TRUE) {
    QdCell *cell = source_of(draft, &board, at);

    *cell = qd_match_recolour(*cell, QD_MATCH_RANDOM);
    qd_match_take(&board, at.x, at.y);
  }
  return changed;
}

static QdAnswer *
solve_briefly(const QdLevel *draft)
{
  g_autoptr(QdLevel) level = qd_level_copy(draft);
  g_autoptr(QdState) start = qd_state_new(level);
  QdBudget budget = { .nodes = REPAIR_NODES, .fast = TRUE, .ranking = &qd_highest_score };

  return qd_solve(start, &budget, NULL, NULL, NULL);
}

static gboolean
raise_limit(QdLevel *draft)
{
  int limit = draft->move_limit;

  for (int extra = 1; limit > 0 && extra <= MAX_EXTRA_MOVES; extra *= 2) {
    draft->move_limit = MIN(limit + extra, QD_MAX_MOVE_LIMIT);

    g_autoptr(QdAnswer) answer = solve_briefly(draft);

    if (qd_answer_wins(answer))
      return TRUE;
  }
  draft->move_limit = limit;
  return FALSE;
}

static const char *
repair_goals(QdLevel *draft)
{
  g_autoptr(QdAnswer) answer = solve_briefly(draft);
  QdMatchBoard board;

  qd_match_lay_out(&board, draft, FALSE);
  if (qd_answer_wins(answer))
    return NULL;
  if (!board.has_goals && answer->score > 0) {
    draft->options[QD_MATCH_OPTION_TARGET] = answer->score;
    return _("Lower the Target");
  }
  if (answer->witness->len > 0) {
    for (guint i = 0; i < answer->witness->len; i++) {
      QdCell *cell =
          &draft->cells[qd_level_index(draft, g_array_index(answer->witness, QdPoint, i))];

      *cell ^= JELLY(qd_match_jelly(*cell));
    }
    return _("Remove the Jelly That Is Out of Reach");
  }
  return raise_limit(draft) ? _("Allow More Moves") : NULL;
}

static const char *
repair(QdLevel *draft)
{
  gint64 *options = draft->options;

  if (!qd_rules_check_size(draft->rules, draft->width, draft->height, NULL))
    return NULL;

  gboolean broke_matches = break_matches(draft, FALSE);

  if (break_matches(draft, TRUE) || broke_matches)
    return _("Break Up the Matches");
  if (remove_landed_acorns(draft))
    return _("Remove the Acorns at the Bottom");
  if (options[QD_MATCH_OPTION_CLEAR_BOARD] && options[QD_MATCH_OPTION_REFILL]) {
    options[QD_MATCH_OPTION_REFILL] = FALSE;
    return _("Turn Off Refills");
  }
  if (qd_level_validate(draft, NULL))
    return repair_goals(draft);
  for (int colour = QD_MATCH_N_COLOURS; colour > options[QD_MATCH_OPTION_COLOURS]; colour--) {
    if (options[QD_MATCH_OPTION_COLLECT + colour - 1] > 0) {
      options[QD_MATCH_OPTION_COLOURS] = colour;
      return _("Deal More Colours");
    }
  }
  return NULL;
}

/* What is transparent is a hole, and the rarer of the picture's two main colours is jelly. */
static void
from_picture(QdLevel *draft, const guint32 *pixels)
{
  g_autofree int *entries = g_new(int, qd_level_n_cells(draft));
  QdPalette palette = qd_palette_quantise(pixels, qd_level_n_cells(draft), 2, entries);

  for (int i = 0; i < qd_level_n_cells(draft); i++)
    draft->cells[i] = entries[i] < 0 ? QD_CELL_HOLE : QD_MATCH_RANDOM | JELLY(entries[i]);
  qd_match_set_goal(draft, QD_MATCH_OPTION_CLEAR_JELLY, palette.n_colours > 1);
}

const QdDesign qd_match_design = {
  .brushes = brushes,
  .n_brushes = G_N_ELEMENTS(brushes),
  .blank = QD_MATCH_RANDOM,
  .clear = clear,
  .paint = paint,
  .pick = pick,
  .transpose_cell = transpose_cell,
  .repair = repair,
  .from_picture = from_picture,
  .goal_options =
      ((1U << QD_MATCH_N_OPTIONS) - 1) &
      ~(1U << QD_MATCH_OPTION_COLOURS | 1U << QD_MATCH_OPTION_SEED | 1U << QD_MATCH_OPTION_REFILL),
  .get_goal = qd_match_get_goal,
  .set_goal = qd_match_set_goal,
  .count_pieces = qd_match_count_pieces,
  .explain = qd_match_explain,
  .add_leftovers = qd_match_add_leftovers,
  .roll = qd_match_roll,
  .vary = qd_match_vary,
  .aim = qd_match_aim,
};

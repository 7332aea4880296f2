/* A level's goals as the editor sees them: their amounts, and what stands in their way. */
#include <glib/gi18n.h>
#include <math.h>

#include "core/analysis.h"
#include "core/deadline.h"
#include "games/match/parts.h"
#include "games/match/player.h"

#define USUAL_COLLECTION 20

static gboolean
is_collection(int option)
{
  return option >= QD_MATCH_OPTION_COLLECT && option < QD_MATCH_OPTION_BRING_DOWN;
}

static int
count_kind(const QdLevel *draft, QdMatchKind kind)
{
  int count = 0;

  for (int i = 0; i < qd_level_n_cells(draft); i++)
    count += qd_match_kind(draft->cells[i]) == kind;
  return count;
}

static int
count_jelly(const QdLevel *draft)
{
  int count = 0;

  for (int i = 0; i < qd_level_n_cells(draft); i++)
    count += qd_match_jelly(draft->cells[i]);
  return count;
}

/* The amount of a goal that is to be rid of all @count things. */
static int
all_of(int count, gint64 wanted)
{
  return count == 0 ? -1 : wanted ? count : 0;
}

gboolean
qd_match_has_side_goals(const QdLevel *draft)
{
  for (int option = QD_MATCH_OPTION_CLEAR_JELLY; option < QD_MATCH_N_OPTIONS; option++) {
    if (option != QD_MATCH_OPTION_CLEAR_BOARD && qd_match_get_goal(draft, option) > 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_goals(const QdLevel *draft)
{
  return draft->options[QD_MATCH_OPTION_CLEAR_BOARD] || qd_match_has_side_goals(draft);
}

gint64
qd_match_get_goal(const QdLevel *draft, int option)
{
  gint64 value = draft->options[option];

  switch (option) {
  case QD_MATCH_OPTION_TARGET:
    return value >= 0 ? value : has_goals(draft) ? 0 : QD_MATCH_CLASSIC_TARGET;
  case QD_MATCH_OPTION_CLEAR_JELLY:
    return all_of(count_jelly(draft), value);
  case QD_MATCH_OPTION_BRING_DOWN:
    return all_of(count_kind(draft, QD_MATCH_ACORN), value);
  case QD_MATCH_OPTION_CLEAR_MOSS:
    return all_of(count_kind(draft, QD_MATCH_MOSS), value);
  default:
    return value;
  }
}

void
qd_match_set_goal(QdLevel *draft, int option, gint64 amount)
{
  gint64 *options = draft->options;

  if (option == QD_MATCH_OPTION_TARGET) {
    options[option] = amount == QD_USUAL_GOAL           ? QD_MATCH_CLASSIC_TARGET
                      : amount == 0 && has_goals(draft) ? -1
                                                        : MIN(amount, QD_MATCH_MAX_TARGET);
  } else if (is_collection(option)) {
    int colour = option - QD_MATCH_OPTION_COLLECT;
    int fixed = count_kind(draft, QD_MATCH_RED + colour);
    int usual = options[QD_MATCH_OPTION_REFILL] || fixed == 0 ? USUAL_COLLECTION : fixed;

    options[option] = amount == QD_USUAL_GOAL ? usual : MIN(amount, QD_MATCH_MAX_COLLECT);
    if (options[option] > fixed)
      options[QD_MATCH_OPTION_COLOURS] = MAX(options[QD_MATCH_OPTION_COLOURS], colour + 1);
  } else {
    options[option] = amount != 0;
    if (option == QD_MATCH_OPTION_CLEAR_BOARD && amount != 0)
      options[QD_MATCH_OPTION_REFILL] = FALSE;
  }
}

int
qd_match_count_pieces(const QdLevel *level, QdPieceCount counts[QD_MAX_PIECE_COUNTS])
{
  QdMatchBoard board;
  int n = 0;

  if (level->options[QD_MATCH_OPTION_REFILL])
    return 0;
  qd_match_start(&board, level);
  for (int kind = QD_MATCH_RED; kind <= QD_MATCH_ORANGE; kind++) {
    int count = qd_match_set_count(qd_match_cells_of(&board, kind));

    if (count > 0 || board.now.wanted[kind - QD_MATCH_RED] > 0)
      counts[n++] = (QdPieceCount){ kind, qd_match_name_colour(kind), count };
  }
  return n;
}

char *
qd_match_explain(const QdLevel *level)
{
  QdPieceCount counts[QD_MAX_PIECE_COUNTS];
  int n_colours = qd_match_count_pieces(level, counts);

  for (int i = 0; i < n_colours; i++) {
    int wanted = (int)level->options[QD_MATCH_OPTION_COLLECT + counts[i].sample - QD_MATCH_RED];
    int n = counts[i].count;

    if (wanted > n) {
      /* Translators: %s is a colour: “Green”. */
      return g_strdup_printf(ngettext("%s: the board has %d piece, and the goal is %d",
                                      "%s: the board has %d pieces, and the goal is %d", n),
                             counts[i].label, n, wanted);
    }
    if (n < 3 && (wanted > 0 || level->options[QD_MATCH_OPTION_CLEAR_BOARD])) {
      /* Translators: %s is a colour: “Green”. */
      return g_strdup_printf(ngettext("%s: there is only %d piece, and a match takes three",
                                      "%s: there are only %d pieces, and a match takes three", n),
                             counts[i].label, n);
    }
  }
  return NULL;
}

static guint
find_unfinished_rows(const QdMatchBoard *board, int x)
{
  return (board->clear_jelly ? board->now.jelly[0][x] : 0) |
         (board->bring_down ? qd_match_cells_of(board, QD_MATCH_ACORN)[x] : 0) |
         (board->clear_moss ? board->now.moss[x] : 0) |
         (board->clear_board ? board->filled[x] | board->now.crates[x] : 0);
}

gboolean
qd_match_add_leftovers(const QdLevel *level, guint64 seed, const QdBudget *budget, int *counts)
{
  QdMatchBoard board;

  qd_match_start(&board, level);
  if (!board.clear_jelly && !board.bring_down && !board.clear_moss && !board.clear_board)
    return FALSE;
  qd_match_play_out(&board, QD_SKILL_ORDINARY, seed, level->move_limit, budget);
  for (int x = 0; x < board.width; x++) {
    for (guint rows = find_unfinished_rows(&board, x); rows;)
      counts[qd_match_pop_row(&rows) * board.width + x]++;
  }
  return TRUE;
}

static int
compare_falling(const void *a, const void *b)
{
  return *(const int *)b - *(const int *)a;
}

/* The score that @share of the games reach, in tens. @scores fall. */
static int
reached_by(const int *scores, int n_games, double share)
{
  int score = scores[CLAMP((int)lround(share * n_games) - 1, 0, n_games - 1)];

  return CLAMP(score, 10, QD_MATCH_MAX_TARGET);
}

gboolean
qd_match_aim(QdLevel *draft, double win_rate, int n_games, const QdBudget *budget)
{
  if (has_goals(draft) || draft->move_limit == 0 || n_games < 1)
    return FALSE;

  QdDeadline deadline = qd_deadline_start(budget);
  g_autofree int *scores = g_new(int, n_games);
  QdMatchBoard start;

  qd_match_start(&start, draft);
  start.target = G_MAXINT;
  for (int game = 0; game < n_games; game++) {
    QdBudget share = qd_deadline_budget(&deadline, budget->nodes);
    QdMatchBoard board = start;

    qd_match_play_out(&board, QD_SKILL_ORDINARY, game, draft->move_limit, &share);
    scores[game] = board.score;
  }
  qsort(scores, n_games, sizeof *scores, compare_falling);
  draft->options[QD_MATCH_OPTION_TARGET] = reached_by(scores, n_games, win_rate);

  /* A player in sight of the target spends its special pieces, and so wins a little more often. */
  QdBudget rest = qd_deadline_budget(&deadline, budget->nodes);
  QdWinRate won = qd_estimate_win_rate(draft, QD_SKILL_ORDINARY, n_games, &rest);

  if (won.n_games == n_games)
    draft->options[QD_MATCH_OPTION_TARGET] = reached_by(scores, n_games, 2 * win_rate - won.rate);
  return TRUE;
}

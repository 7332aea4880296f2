#include "model/editor/claims.h"

#include "core/rules.h"

#define GLANCE_NODES 2000

QdFinding
qd_finding_from_answer(const QdLevel *level, const QdAnswer *answer)
{
  gboolean limited = level->move_limit > 0 && level->spare_moves == QD_FIXED_LIMIT;

  if (!answer)
    return QD_FINDING_UNKNOWN;
  if (answer->verdict == QD_VERDICT_UNSOLVABLE)
    return QD_FINDING_IMPOSSIBLE;
  if (limited && answer->lower_bound > level->move_limit)
    return QD_FINDING_LIMIT_TOO_LOW;
  if (!qd_answer_wins(answer))
    return QD_FINDING_UNKNOWN;
  if (answer->moves->len == 0)
    return QD_FINDING_ALREADY_WON;
  if (limited && (int)answer->moves->len > level->move_limit)
    return QD_FINDING_OVER_LIMIT;
  return answer->verdict == QD_VERDICT_OPTIMAL && qd_level_get_ranking(level)->has_par
             ? QD_FINDING_OPTIMAL
             : QD_FINDING_WINNABLE;
}

QdFinding
qd_finding_at_a_glance(const QdLevel *level, GCancellable *cancellable)
{
  g_autoptr(QdState) start = qd_state_new(level);
  QdBudget budget = { .nodes = GLANCE_NODES, .threads = 1, .cancellable = cancellable };
  g_autoptr(QdAnswer) answer = qd_solve(start, &budget, level->proof, NULL, NULL);

  return qd_finding_from_answer(level, answer);
}

gboolean
qd_finding_is_fault(QdFinding finding)
{
  return finding >= QD_FINDING_INVALID && finding <= QD_FINDING_LIMIT_TOO_LOW;
}

gboolean
qd_finding_is_proved(QdFinding finding)
{
  return finding >= QD_FINDING_WINNABLE;
}

char *
qd_claims_puzzle_key(const QdLevel *level)
{
  QdLevel unlimited = *level;

  if (!qd_level_get_ranking(level)->spends_moves)
    unlimited.move_limit = 0;
  return qd_level_fingerprint(&unlimited);
}

gboolean
qd_claims_same_puzzle(const QdLevel *a, const QdLevel *b)
{
  g_autofree char *key_a = qd_claims_puzzle_key(a);
  g_autofree char *key_b = qd_claims_puzzle_key(b);

  return g_str_equal(key_a, key_b);
}

void
qd_claims_forget_wins(QdLevel *draft)
{
  gboolean has_stars = draft->has_stars;

  qd_level_drop_claims(draft);
  draft->has_stars = has_stars;
}

void
qd_claims_follow_par(QdLevel *draft)
{
  if (draft->spare_moves != QD_FIXED_LIMIT && qd_level_get_ranking(draft)->has_par)
    draft->move_limit =
        draft->par > 0 ? MIN(draft->par + draft->spare_moves, QD_MAX_MOVE_LIMIT) : 0;
}

void
qd_claims_tie_limit(QdLevel *draft)
{
  int spare = draft->move_limit - draft->par;

  if (draft->par > 0 && spare >= 0 && spare <= QD_MAX_SPARE_MOVES)
    draft->spare_moves = spare;
}

void
qd_claims_set_star(QdLevel *draft, int index, int threshold)
{
  int stars[QD_N_STARS];
  gboolean known = qd_level_get_stars(draft, stars);

  for (int i = 0; i < QD_N_STARS; i++) {
    gboolean lies_above = (i - index) * qd_level_get_ranking(draft)->direction > 0;

    if (i == index || !known)
      draft->stars[i] = threshold;
    else
      draft->stars[i] = lies_above ? MAX(stars[i], threshold) : MIN(stars[i], threshold);
  }
  draft->stars_are_moves = qd_level_get_ranking(draft) == &qd_quickest_win;
  draft->has_stars = TRUE;
}

gboolean
qd_claims_same_line(const GArray *a, const GArray *b)
{
  if (!a || !b)
    return a == b;
  return a->len == b->len &&
         (a->len == 0 || memcmp(a->data, b->data, a->len * sizeof(QdMove)) == 0);
}

static void
take_win(QdLevel *draft, const QdAnswer *answer)
{
  int par = draft->par;
  gboolean par_is_optimal = draft->par_is_optimal;

  qd_level_take_answer(draft, answer);
  /* A par that can be neither beaten nor refuted stands. */
  if (par > 0 && par <= draft->par && par >= answer->lower_bound && !draft->par_is_optimal) {
    draft->par = par;
    draft->par_is_optimal = par_is_optimal;
  }
}

QdLevel *
qd_claims_settle(const QdLevel *level, const QdAnswer *answer)
{
  g_autoptr(QdLevel) settled = qd_level_copy(level);

  if (qd_answer_wins(answer) && answer->moves->len > 0)
    take_win(settled, answer);
  else if (answer->verdict != QD_VERDICT_UNKNOWN && (level->proof || level->par != QD_NO_PAR))
    qd_claims_forget_wins(settled);
  qd_claims_follow_par(settled);

  if (settled->par == level->par && settled->par_is_optimal == level->par_is_optimal &&
      settled->move_limit == level->move_limit && qd_claims_same_line(settled->proof, level->proof))
    return NULL;
  return g_steal_pointer(&settled);
}

/* Where @moves end if they win, else NULL. */
static QdState *
play_to_win(const QdLevel *level, const GArray *moves)
{
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdState) end =
      moves ? qd_state_replay(start, (const QdMove *)moves->data, moves->len) : NULL;

  return end && level->rules->status(end) == QD_STATUS_WON ? g_steal_pointer(&end) : NULL;
}

QdLevel *
qd_claims_offer_proof(const QdLevel *level, const GArray *moves)
{
  if (!qd_level_validate(level, NULL))
    return NULL;

  g_autoptr(QdState) offered = play_to_win(level, moves);
  g_autoptr(QdState) held = play_to_win(level, level->proof);

  if (!offered || (held && qd_level_get_ranking(level)->compare(
                               (QdOutcome){ offered->n_moves, offered->score },
                               (QdOutcome){ held->n_moves, held->score }) <= 0))
    return NULL;

  QdLevel *proved = qd_level_copy(level);

  take_win(proved, &(QdAnswer){ .verdict = QD_VERDICT_SOLVED, .moves = (GArray *)moves });
  qd_claims_follow_par(proved);
  return proved;
}

int
qd_claims_count_needed_moves(const QdLevel *level, const GArray *moves)
{
  int too_few = 0, enough = (int)moves->len;

  while (qd_level_get_ranking(level)->spends_moves && enough - too_few > 1) {
    g_autoptr(QdLevel) cut = qd_level_copy(level);
    g_autoptr(GArray) line = g_array_copy((GArray *)moves);

    cut->move_limit = (too_few + enough) / 2;

    g_autoptr(QdState) end = play_to_win(cut, g_array_set_size(line, cut->move_limit));

    *(end ? &enough : &too_few) = cut->move_limit;
  }
  return enough;
}

char *
qd_claims_explain(const QdLevel *level, const QdAnswer *answer)
{
  const QdDesign *design = level->rules->design;
  char *simple = design->explain && !qd_answer_wins(answer) ? design->explain(level) : NULL;

  return simple ? simple : g_strdup(answer->reason);
}

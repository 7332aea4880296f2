#include "games/lights/chase.h"

#include "games/lights/solver/lightest.h"

#define N_EXCHANGES 100

static gboolean
is_below(const QdLevel *level, int cell, int light)
{
  return cell / level->width > light / level->width;
}

QdChase *
qd_chase_new(const QdLevel *level)
{
  QdChase *chase = g_new0(QdChase, 1);
  int n_cells = qd_level_n_cells(level);

  chase->level = level;
  chase->system = qd_lights_system_new(level);
  chase->chasers = g_new(int, n_cells);
  for (int light = 0; light < n_cells; light++)
    chase->chasers[light] = QD_NO_CHASER;

  for (int cell = 0; cell < n_cells; cell++) {
    int light = qd_bits_next(&chase->system->toggles[cell].ones, 0);

    if (light < 0)
      continue;

    int *chaser = &chase->chasers[light];

    qd_bits_flip(&chase->top, cell);
    if (*chaser == QD_NO_CHASER ||
        (is_below(level, cell, light) && !is_below(level, *chaser, light)))
      *chaser = cell;
  }
  for (int light = 0; light < n_cells; light++) {
    if (chase->chasers[light] != QD_NO_CHASER) {
      qd_bits_flip(&chase->chased, light);
      qd_bits_flip(&chase->top, chase->chasers[light]);
    }
  }
  return chase;
}

void
qd_chase_free(QdChase *chase)
{
  qd_lights_system_free(chase->system);
  g_free(chase->chasers);
  g_free(chase);
}

gboolean
qd_hand_has_won(const QdHand *hand)
{
  QdBits lit = qd_vector_support(&hand->need);

  return qd_bits_next(&lit, 0) < 0;
}

gboolean
qd_hand_is_settled(const QdHand *hand)
{
  QdBits lit = qd_vector_support(&hand->need);

  return !qd_bits_meet(&lit, &hand->chase->chased);
}

void
qd_hand_press(QdHand *hand, int cell, int times)
{
  const QdLightsSystem *system = hand->chase->system;

  for (; times > 0 && !qd_hand_has_won(hand); times--) {
    QdMove move = qd_point_pack(qd_level_point(hand->chase->level, cell));

    qd_vector_add(&hand->need, &system->toggles[cell], -1, system->states);
    hand->n_moves++;
    if (hand->moves)
      g_array_append_val(hand->moves, move);
  }
}

void
qd_hand_press_all(QdHand *hand, const QdVector *presses)
{
  QdBits cells = qd_vector_support(presses);

  QD_BITS_FOREACH (cell, &cells)
    qd_hand_press(hand, cell, qd_vector_get(presses, cell));
}

void
qd_hand_chase(QdHand *hand)
{
  QD_BITS_FOREACH (light, &hand->chase->chased)
    qd_hand_press(hand, hand->chase->chasers[light], qd_vector_get(&hand->need, light));
}

/* The top row of a solution, or of presses that change nothing, decides all the rest of it. */
static void
keep_top(const QdChase *chase, QdVector *presses)
{
  for (int i = 0; i < QD_BITS_WORDS; i++) {
    presses->ones.words[i] &= chase->top.words[i];
    presses->twos.words[i] &= chase->top.words[i];
  }
}

/* The fewest presses in the top row after which a chase wins, as a player's table gives them. FALSE
 * if the board has no solution. */
static gboolean
find_fix(const QdHand *hand, QdVector *fix)
{
  const QdLightsSystem *system = hand->chase->system;
  QdVector rest = qd_lights_system_reduce(system, &hand->need, fix);

  if (qd_vector_count(&rest) > 0)
    return FALSE;

  g_autofree QdVector *basis = g_memdup2(system->quiet, system->nullity * sizeof *basis);
  QdLightest task = {
    .states = system->states, .basis = basis, .n_basis = system->nullity, .n_exchanges = N_EXCHANGES
  };

  keep_top(hand->chase, fix);
  for (int i = 0; i < system->nullity; i++)
    keep_top(hand->chase, &basis[i]);
  qd_lightest_find(&task, fix);
  return TRUE;
}

void
qd_hand_follow_method(QdHand *hand)
{
  QdVector fix;

  qd_hand_chase(hand);
  if (!qd_hand_has_won(hand) && find_fix(hand, &fix)) {
    qd_hand_press_all(hand, &fix);
    qd_hand_chase(hand);
  }
}

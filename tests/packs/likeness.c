#include "likeness.h"

#include "games/flood/flood.h"
#include "games/slide/slide.h"
#include "model/editor/transform.h"

static void
reset_option(QdLevel *level, const char *key)
{
  const QdRules *rules = level->rules;
  int index = qd_option_find(rules->options, rules->n_options, key);

  if (index >= 0)
    level->options[index] = rules->options[index].fallback;
}

static void
name_colours_in_order(QdLevel *level)
{
  const QdRules *rules = level->rules;
  int anywhere = qd_option_find(rules->options, rules->n_options, "anywhere");
  QdCell names[QD_FLOOD_MAX_COLOURS + 1] = { 0 };
  QdCell n_names = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    int colour = qd_flood_colour(level->cells[i]);

    if (colour > 0 && names[colour] == 0)
      names[colour] = ++n_names;
    if (colour > 0)
      level->cells[i] = names[colour];
  }
  if (anywhere >= 0 && level->options[anywhere])
    reset_option(level, "start");
}

/* Each tile of @turned is named after its place in the goal, once that is turned too. */
static void
name_tiles_by_home(QdLevel *turned, const QdLevel *level, QdTurn turn)
{
  g_autoptr(QdLevel) goal = qd_level_copy(level);
  QdCell names[QD_SLIDE_MAX_CELLS] = { 0 };

  for (int i = 0; i < qd_level_n_cells(level); i++)
    goal->cells[i] = qd_slide_cell(qd_slide_goal(level, i), 0);

  g_autoptr(QdLevel) turned_goal = qd_transform_turn(goal, turn);

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (!qd_slide_is_gap(turned_goal->cells[i]))
      names[qd_slide_number(turned_goal->cells[i])] = qd_slide_cell(i + 1, 0);
  }
  for (int i = 0; i < qd_level_n_cells(level); i++)
    turned->cells[i] = names[qd_slide_number(turned->cells[i])];
  reset_option(turned, "gap_first");
}

char *
likeness_key(const QdLevel *level)
{
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdLevel) dealt = qd_level_copy(level);
  char *least = NULL;

  memcpy(dealt->cells, start->cells, qd_level_n_cells(level) * sizeof(QdCell));
  dealt->move_limit = 0;
  reset_option(dealt, "seed");
  for (QdTurn turn = 0; turn < QD_N_TURNS; turn++) {
    g_autoptr(QdLevel) turned = qd_transform_turn(dealt, turn);

    if (level->rules == &qd_flood_rules)
      name_colours_in_order(turned);
    if (level->rules == &qd_slide_rules)
      name_tiles_by_home(turned, dealt, turn);

    g_autofree char *key = qd_level_fingerprint(turned);

    if (!least || strcmp(key, least) < 0) {
      g_free(least);
      least = g_steal_pointer(&key);
    }
  }
  return least;
}

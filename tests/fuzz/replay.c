/* The rules. The input paints a level with the editor's brushes, then plays legal and illegal moves
 * on it with undo and redo; at the end the game must come back from its save. */
#include "fuzz.h"
#include "games/flood/flood.h"
#include "games/registry.h"

#define MAX_EXTRA_SIDE 8
#define MAX_ACTIONS 48

typedef struct {
  const uint8_t *data;
  size_t size;
} Input;

static int
take(Input *input, int bound)
{
  if (input->size == 0)
    return 0;
  input->size--;
  return *input->data++ % bound;
}

static QdPoint
take_point(Input *input, const QdLevel *level)
{
  int x = take(input, level->width);

  return (QdPoint){ x, take(input, level->height) };
}

static void
paint(Input *input, QdLevel *draft)
{
  const QdDesign *design = draft->rules->design;
  const QdBrush *brush = &design->brushes[take(input, design->n_brushes)];
  QdPoint from = take_point(input, draft);
  QdPoint at = brush->kind == QD_BRUSH_PATH ? qd_point_step(from, take(input, QD_N_DIRECTIONS))
                                            : take_point(input, draft);

  if (qd_level_contains(draft, at))
    design->paint(draft, brush, from, at, take(input, 8) == 7);
}

static QdLevel *
take_level(Input *input)
{
  int n_games = 0;

  while (qd_games_list()[n_games])
    n_games++;

  int game = take(input, n_games + 1);
  const QdRules *rules = game < n_games ? qd_games_list()[game] : &qd_flood_rules;
  int width = rules->min_side + take(input, MAX_EXTRA_SIDE);
  QdLevel *draft = qd_level_new(rules, width, rules->min_side + take(input, MAX_EXTRA_SIDE));

  rules->design->clear(draft);
  draft->move_limit = take(input, MAX_ACTIONS);
  for (int n_changes = take(input, 4); n_changes > 0 && rules->n_options > 0; n_changes--) {
    int option = take(input, rules->n_options);

    draft->options[option] = take(input, 256);
  }
  for (int n_strokes = take(input, 64); n_strokes > 0; n_strokes--)
    paint(input, draft);
  if (game == n_games)
    draft->rules = &qd_duel_rules;
  return draft;
}

static void
play_listed_move(Input *input, QdHistory *history)
{
  const QdState *state = qd_history_get_state(history);
  const QdRules *rules = state->level->rules;
  g_autoptr(GArray) moves = qd_state_list_moves(state);
  g_autoptr(GPtrArray) phases = qd_phases_new();

  if (moves->len == 0)
    return;

  QdMove move = g_array_index(moves, QdMove, take(input, (int)moves->len));
  g_autoptr(QdState) unwatched = qd_state_apply(state, move, NULL);
  char text[QD_TOKEN_SIZE];
  QdMove parsed = 0;

  rules->format_move(move, text);
  g_assert_true(rules->parse_move(text, &parsed) && parsed == move);
  g_assert_true(qd_history_push(history, move, take(input, 2), phases));
  g_assert_true(qd_state_equal(unwatched, qd_history_get_state(history)));
}

static void
play_typed_move(Input *input, QdHistory *history)
{
  static const char characters[] = "0123456789,-UDLRu";
  char text[QD_TOKEN_SIZE] = "";
  QdMove move;

  for (int i = 0, length = take(input, 12); i < length; i++)
    text[i] = characters[take(input, sizeof characters - 1)];
  if (qd_history_get_level(history)->rules->parse_move(text, &move))
    qd_history_push(history, move, FALSE, NULL);
}

static void
play_any_number(Input *input, QdHistory *history)
{
  QdMove move = 0;

  for (int i = 0; i < 4; i++)
    move |= (QdMove)take(input, 256) << (8 * i);
  qd_history_push(history, move, FALSE, NULL);
}

static void
seek(Input *input, QdHistory *history)
{
  qd_history_seek(history, take(input, 2) ? qd_history_undo_position(history)
                                          : qd_history_redo_position(history));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  static void (*const actions[])(Input *, QdHistory *) = {
    play_listed_move, play_listed_move, play_typed_move, play_any_number, seek,
  };
  Input input = { data, size };
  g_autoptr(QdLevel) level = take_level(&input);

  if (!qd_level_validate(level, NULL))
    return 0;

  g_autoptr(QdSave) save = qd_save_new(qd_history_new(level));

  for (int i = 0; i < MAX_ACTIONS && input.size > 0; i++)
    actions[take(&input, G_N_ELEMENTS(actions))](&input, save->history);
  fuzz_check_save(save);
  return 0;
}

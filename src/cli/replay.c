#include <glib/gi18n.h>

#include "cli/cli.h"

/* The work that may go into a par for the stars, where the level has none. */
#define PAR_NODES 500000

static const struct {
  const char *key;
  const char *label;
} statuses[] = {
  [QD_STATUS_PLAYING] = { "playing", NC_("game", "Playing") },
  [QD_STATUS_WON] = { "won", NC_("game", "Won") },
  [QD_STATUS_LOST] = { "lost", NC_("game", "Lost") },
  [QD_STATUS_DRAWN] = { "drawn", NC_("game", "Drawn") },
};

/* As in the window, a level that states neither stars nor par is solved for one. */
static int
count_stars(const QdState *end, int n_moves, const QdSave *resumed)
{
  g_autoptr(QdLevel) level = qd_level_copy(end->level);
  int thresholds[QD_N_STARS];

  if (!qd_level_get_stars(level, thresholds) && qd_level_get_ranking(level)->has_par &&
      level->rules->solve && n_moves == end->n_moves) {
    g_autoptr(QdState) start = qd_state_new(end->level);
    g_autoptr(QdAnswer) answer =
        qd_solve(start, &(QdBudget){ .nodes = PAR_NODES }, level->proof, NULL, NULL);

    if (qd_answer_wins(answer))
      qd_level_take_answer(level, answer);
  }
  return qd_help_cap(resumed ? qd_save_get_help(resumed) : QD_HELP_NONE,
                     qd_level_rate(level, n_moves, end->score));
}

static void
print_json(const QdState *state, int n_moves, const QdSave *resumed)
{
  g_autoptr(JsonObject) object = json_object_new();
  JsonArray *rows = json_array_new();

  for (int y = 0; y < state->level->height; y++) {
    g_autofree char *row = qd_format_row(state->level, state->cells, y);

    json_array_add_string_element(rows, row);
  }
  json_object_set_string_member(object, "status", statuses[qd_state_status(state)].key);
  json_object_set_int_member(object, "moves", n_moves);
  json_object_set_int_member(object, "score", state->score);
  json_object_set_array_member(object, "board", rows);
  if (qd_state_status(state) == QD_STATUS_WON)
    json_object_set_int_member(
        object, "stars",
        state->level->rules->players->count == 1 ? count_stars(state, n_moves, resumed) : 0);
  qd_cli_print_json(object);
}

static void
print_board(const QdState *state)
{
  const QdLevel *level = state->level;
  char token[QD_TOKEN_SIZE];
  int width = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    qd_rules_format_cell(level->rules, state->cells[i], token);
    width = MAX(width, (int)strlen(token));
  }
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    qd_rules_format_cell(level->rules, state->cells[i], token);
    g_print("%*s%c", width, token, (i + 1) % level->width ? ' ' : '\n');
  }
}

static void
print_outcome(const QdState *state, int n_moves)
{
  print_board(state);
  g_print(_("Status: %s\n"), g_dpgettext2(NULL, "game", statuses[qd_state_status(state)].label));
  g_print(_("Moves: %d\n"), n_moves);
  if (qd_level_get_ranking(state->level)->keeps_score)
    g_print(_("Score: %d\n"), state->score);
}

/* Steps @state in place. Returns why it had to stop, or NULL. @typed names the moves. */
static char *
play(QdState *state, const GArray *moves, const GArray *typed)
{
  for (guint i = 0; i < moves->len; i++) {
    char word[QD_TOKEN_SIZE];

    state->level->rules->format_move(g_array_index(typed, QdMove, i), word);
    if (qd_state_status(state) != QD_STATUS_PLAYING)
      return g_strdup_printf(_("Move %u, “%s”, is illegal: the game is over"), i + 1, word);
    if (!qd_state_step(state, g_array_index(moves, QdMove, i), NULL))
      return g_strdup_printf(_("Move %u, “%s”, is illegal in that position"), i + 1, word);
  }
  return NULL;
}

/* Whether @moves win from @start or, if the user's own reading was illegal, at least are legal. */
static gboolean
works_better(const QdState *start, const GArray *moves, gboolean own_is_legal)
{
  g_autoptr(QdState) state = qd_state_copy(start);
  g_autofree char *fault = play(state, moves, moves);

  return !fault && (!own_is_legal || qd_state_status(state) == QD_STATUS_WON);
}

/* The position after the moves in @words, or NULL. */
static QdState *
follow(const char *input, const QdState *start, char **words, gboolean gap_moves)
{
  const QdRules *rules = start->level->rules;
  g_autofree char *text = g_strjoinv(" ", words);
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) typed = qd_plain_read_moves(rules, text, &error);

  if (!typed) {
    qd_cli_tell(input, error->message);
    return NULL;
  }

  g_autoptr(GArray) mirrored = qd_plain_has_gap_moves(rules) ? qd_plain_mirror_moves(typed) : NULL;
  g_autoptr(QdState) state = qd_state_copy(start);
  g_autofree char *fault = play(state, mirrored && gap_moves ? mirrored : typed, typed);

  if (fault)
    qd_cli_tell(input, fault);
  if (mirrored && (fault || qd_state_status(state) != QD_STATUS_WON) &&
      works_better(start, gap_moves ? typed : mirrored, !fault))
    qd_cli_tell(
        input,
        gap_moves ? _("The line works if each letter is where the tile goes: leave out --gap-moves")
                  : _("The line works if each letter is where the gap goes: use --gap-moves"));
  return fault ? NULL : g_steal_pointer(&state);
}

static QdExit
run(const QdCommand *command, char **argv)
{
  gboolean json = FALSE;
  gboolean resume = FALSE;
  gboolean gap_moves = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the outcome as a JSON object") },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &resume, N_("Start from where a saved game stands") },
    { "gap-moves", 0, 0, G_OPTION_ARG_NONE, &gap_moves,
      N_("In Slide, name where the gap goes, not the tile") },
    { NULL },
  };
  g_auto(GStrv) operands = qd_cli_parse(command, entries, argv);
  g_autoptr(QdImport) import = operands ? qd_cli_import(operands[0], QD_READ_STRICT) : NULL;

  if (!import)
    return QD_EXIT_TROUBLE;
  if (import->pack->levels->len == 0) {
    qd_cli_tell(operands[0], _("The file holds no levels"));
    return QD_EXIT_TROUBLE;
  }

  g_autoptr(QdState) start = qd_cli_get_position(import, 0, resume);
  g_autoptr(QdState) state = follow(operands[0], start, operands + 1, gap_moves);
  const QdSave *resumed = resume ? import->save : NULL;

  if (!json && operands[1] && qd_plain_has_gap_moves(start->level->rules))
    qd_cli_tell(operands[0], qd_cli_explain_letters(gap_moves));
  if (!state)
    return QD_EXIT_FAULT;

  int n_moves = state->n_moves + (resumed ? resumed->moves_before : 0);

  if (json)
    print_json(state, n_moves, resumed);
  else
    print_outcome(state, n_moves);
  return QD_EXIT_DONE;
}

const QdCommand qd_replay_command = {
  "replay",
  N_("INPUT MOVE…"),
  N_("Play moves on the first level, and print the outcome"),
  1,
  G_MAXINT,
  run,
  .reads_levels = TRUE,
};

#include <glib/gi18n.h>

#include "cli/cli.h"

static const struct {
  const char *key;
  const char *label;
} statuses[] = {
  [QD_STATUS_PLAYING] = { "playing", NC_("game", "Playing") },
  [QD_STATUS_WON] = { "won", NC_("game", "Won") },
  [QD_STATUS_LOST] = { "lost", NC_("game", "Lost") },
  [QD_STATUS_DRAWN] = { "drawn", NC_("game", "Drawn") },
};

static void
print_json(const QdState *state, int n_moves)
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

/* Steps @state in place. Returns why it had to stop, or NULL. */
static char *
play(QdState *state, char **words)
{
  g_autofree char *text = g_strjoinv(" ", words);
  char *rest = text;
  guint number = 1;

  for (const char *word; (word = qd_cut_word(&rest)); number++) {
    const QdRules *rules = state->level->rules;
    QdMove move;

    if (!rules->parse_move(word, &move))
      return g_strdup_printf(_("Move %u is “%s”, which is not a move in %s"), number,
                             qd_excerpt(word).text, _(rules->name));
    if (qd_state_status(state) != QD_STATUS_PLAYING)
      return g_strdup_printf(_("Move %u, “%s”, is illegal: the game is over"), number,
                             qd_excerpt(word).text);
    if (!qd_state_step(state, move, NULL))
      return g_strdup_printf(_("Move %u, “%s”, is illegal in that position"), number,
                             qd_excerpt(word).text);
  }
  return NULL;
}

static QdExit
run(const QdCommand *command, char **argv)
{
  gboolean json = FALSE;
  gboolean resume = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the outcome as a JSON object") },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &resume, N_("Start from where a saved game stands") },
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
  g_autoptr(QdState) state = qd_state_copy(start);
  g_autofree char *fault = play(state, operands + 1);
  int n_moves = state->n_moves + (resume && import->save ? import->save->moves_before : 0);

  if (fault) {
    qd_cli_tell(operands[0], fault);
    return QD_EXIT_FAULT;
  }
  (json ? print_json : print_outcome)(state, n_moves);
  return QD_EXIT_DONE;
}

const QdCommand qd_replay_command = {
  "replay", N_("INPUT MOVE…"), N_("Play moves on the first level, and print the outcome"),
  1,        G_MAXINT,          run,
};

#include "model/play/narration.h"

#include <glib/gi18n.h>

#include "core/extent.h"

#define LONG_CASCADE 4 /* rounds of clearing */

static const QdPlayers *
get_players(QdGame *game)
{
  return qd_game_get_level(game)->rules->players;
}

static const QdRanking *
get_ranking(QdGame *game)
{
  return qd_level_get_ranking(qd_game_get_level(game));
}

/* Only the clock ends such a game: its level's move limit is nominal. */
static gboolean
is_against_time(QdGame *game)
{
  return qd_game_is_race(game) && get_ranking(game)->keeps_score;
}

QdCounter
qd_count_moves(QdGame *game)
{
  const QdState *state = qd_game_get_state(game);
  int limit = state->level->move_limit;
  int n_moves = qd_game_get_n_moves(game);

  if (limit > 0 && get_ranking(game)->spends_moves)
    return (QdCounter){ _("Moves Left"), limit - state->n_moves };
  return (QdCounter){ _("Moves"), n_moves, limit > 0 ? limit + n_moves - state->n_moves : 0 };
}

int
qd_list_counters(QdGame *game, QdCounter counters[QD_MAX_COUNTERS])
{
  const QdState *state = qd_game_get_state(game);
  const QdRules *rules = state->level->rules;
  int n = rules->get_counters ? rules->get_counters(state, counters) : 0;

  if (n >= 2 && qd_game_get_opponent(game) > 0) {
    counters[0].label = C_("player", "You");
    counters[1].label = C_("player", "Computer");
  }
  return n;
}

char *
qd_narrate_counter(const QdCounter *counter)
{
  if (counter->goal > 0)
    /* Translators: a counter with its goal, as in “Flooded: 12 of 196”. */
    return g_strdup_printf(_("%s: %'d of %'d"), counter->label, counter->value, counter->goal);
  /* Translators: a counter, as in “Moves: 12”. */
  return g_strdup_printf(_("%s: %'d"), counter->label, counter->value);
}

char *
qd_narrate_par(QdGame *game)
{
  return g_strdup_printf(qd_game_get_par_optimal(game) ? _("Par %'d, proved optimal")
                                                       : _("Par %'d, best known"),
                         qd_game_get_par(game));
}

static char *
narrate_step(QdGame *game, const QdState *before)
{
  const QdHistory *history = qd_game_get_history(game);
  int position = (int)qd_history_get_position(history);
  int distance = position - before->n_moves;

  if (distance < 0)
    /* Translators: read out after an undo. */
    return g_strdup_printf(ngettext("%d move back", "%d moves back", -distance), -distance);
  if (distance != 1)
    return g_strdup_printf(ngettext("%d move played", "%d moves played", distance), distance);
  return before->level->rules->describe_move(
      before, g_array_index(qd_history_get_moves(history), QdMove, position - 1));
}

char *
qd_narrate_standing(QdGame *game)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  QdCounter counters[QD_MAX_COUNTERS];
  int n_counters = qd_list_counters(game, counters);
  QdCounter moves = qd_count_moves(game);

  for (int i = 0; i < n_counters; i++)
    g_ptr_array_add(lines, qd_narrate_counter(&counters[i]));
  if (get_players(game)->counts_moves && !is_against_time(game))
    g_ptr_array_add(lines, qd_narrate_counter(&moves));
  for (int i = 0; i < n_counters; i++) {
    if (counters[i].active)
      /* Translators: %s is “You”, “Computer”, “Player 1” or “Player 2”. */
      g_ptr_array_add(lines, g_strdup_printf(_("To move: %s"), counters[i].label));
  }
  return g_strjoinv("\n", (GStrv)lines->pdata);
}

char *
qd_narrate_opening(QdGame *game)
{
  const QdLevel *level = qd_game_get_level(game);
  QdExtent extent = qd_level_find_extent(level);
  /* Translators: read out when a level opens: the game, its columns and its rows. */
  g_autofree char *board = g_strdup_printf(_("%s, %d wide, %d high"), _(level->rules->name),
                                           extent.width, extent.height);
  g_autofree char *standing = qd_narrate_standing(game);

  return g_strjoin("\n", board, _(level->rules->tagline), standing, NULL);
}

char *
qd_narrate_move(QdGame *game, const QdState *before)
{
  g_autofree char *step = narrate_step(game, before);
  g_autofree char *standing = qd_narrate_standing(game);

  return g_strjoin("\n", step, standing, NULL);
}

char *
qd_narrate_cascade(int n_rounds)
{
  /* Translators: shown and read out when one move clears gems for the fourth time in a row, or
   * more. */
  return n_rounds < LONG_CASCADE ? NULL : g_strdup_printf(_("Cascade ×%d"), n_rounds);
}

static const char *
name_duel_outcome(QdGame *game)
{
  gboolean first_wins = qd_game_get_status(game) == QD_STATUS_WON;

  if (qd_game_get_status(game) == QD_STATUS_DRAWN)
    return _("A Draw");
  if (qd_game_get_opponent(game) > 0)
    return first_wins ? _("You Win!") : _("The Computer Wins");
  return first_wins ? _("Player 1 Wins!") : _("Player 2 Wins!");
}

char *
qd_narrate_hint(QdGame *game, const QdHint *hint)
{
  const QdState *state = qd_game_get_state(game);

  if (hint->kind == QD_HINT_MOVE) {
    g_autofree char *move = state->level->rules->describe_move(state, hint->move);

    /* Translators: %s is a move, such as “Green” or “Tile 4 up”. */
    return g_strdup_printf(_("Hint: %s"), move);
  }
  if (hint->kind == QD_HINT_GO_BACK)
    return g_strdup(hint->proved ? _("This position can no longer be won")
                                 : _("No win was found from this position"));
  if (hint->answer)
    return g_strdup(hint->answer->reason ? hint->answer->reason : _("This level cannot be won"));
  return g_strdup(hint->proved ? _("This level cannot be won within its move limit")
                               : _("No way to win this level was found"));
}

char *
qd_narrate_outcome(QdGame *game)
{
  const QdState *state = qd_game_get_state(game);

  if (get_players(game)->count > 1)
    return g_strdup(name_duel_outcome(game));
  if (qd_game_get_status(game) != QD_STATUS_WON)
    return g_strdup(state->n_moves == state->level->move_limit ? _("Out of Moves")
                                                               : _("No Move Is Possible"));
  if (!get_ranking(game)->has_par)
    return g_strdup(_("Level Complete!"));
  if (qd_game_get_assisted(game) || state->n_moves == 0)
    return g_strdup(_("Solved"));
  if (qd_game_get_par(game) > state->n_moves)
    return g_strdup(_("Under Par!"));
  return g_strdup(qd_game_get_par(game) == state->n_moves ? _("Right on Par!") : _("Solved!"));
}

/* What the next star would have taken, or NULL. */
static char *
narrate_next_star(QdGame *game)
{
  int thresholds[QD_N_STARS];
  int stars = qd_game_get_stars(game);

  if (stars == qd_help_cap(qd_game_get_help(game), QD_N_STARS) ||
      !qd_level_get_stars(qd_game_get_checked_level(game), thresholds))
    return NULL;
  return get_ranking(game)->describe_next_star(thresholds[stars]);
}

static char *
narrate_help(QdHelp help)
{
  if (help == QD_HELP_NONE)
    return NULL;
  return g_strdup(help == QD_HELP_HINT ? _("Hinted, so two stars at most")
                                       : _("Assisted, so no stars"));
}

/* NULL unless the moves left over are what the game is played for. */
static char *
narrate_spare_moves(const QdState *state)
{
  int spare = state->level->move_limit - state->n_moves;

  if (spare <= 0 || qd_level_get_ranking(state->level) != &qd_quickest_win)
    return NULL;
  /* Translators: what a win has left of the move limit. */
  return g_strdup_printf(ngettext("%'d move to spare", "%'d moves to spare", spare), spare);
}

static void
add_part(GPtrArray *parts, char *part)
{
  if (part)
    g_ptr_array_add(parts, part);
}

char *
qd_narrate_outcome_detail(QdGame *game)
{
  g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  QdOutcome outcome = { qd_game_get_n_moves(game), qd_game_get_state(game)->score };
  gboolean has_rival = get_players(game)->count > 1;

  if (has_rival || qd_game_get_status(game) != QD_STATUS_WON) {
    QdCounter counters[QD_MAX_COUNTERS];
    int n_counters = qd_list_counters(game, counters);

    for (int i = 0; i < n_counters; i++) {
      if (has_rival)
        counters[i].goal = 0;
      if (counters[i].goal == 0 || counters[i].value < counters[i].goal)
        g_ptr_array_add(parts, qd_narrate_counter(&counters[i]));
    }
  } else {
    g_ptr_array_add(parts, get_ranking(game)->describe(QD_PHRASE_FIGURE, outcome));
    add_part(parts, narrate_spare_moves(qd_game_get_state(game)));
    add_part(parts, narrate_help(qd_game_get_help(game)));
    add_part(parts, narrate_next_star(game));
  }
  return g_strjoinv(" · ", (GStrv)parts->pdata);
}

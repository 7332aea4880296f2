/* How hard a level is, and what earns its stars: both come from how far the model players end above
 * par. All of it is in whole numbers, so that every machine agrees. */
#include "core/analysis.h"
#include "core/deadline.h"
#include "games/flood/parts.h"

#define N_GAMES 8

/* A level's load is in hundredths of a move. That of a default board gives a difficulty of 50. */
#define DEFAULT_LOAD 950
#define LOAD_PER_MOVE 15
#define LOAD_OF_LOSING 150
static const int load_per_wasted_move[QD_N_SKILLS] = { 25, 50, 100 };

/* With a free choice of region, games are shorter and each move takes more thought. */
#define ANYWHERE_PERCENT 250

int
qd_flood_difficulty(const QdLevel *level, const QdAnalysis *analysis, const QdBudget *budget)
{
  QdDeadline deadline = qd_deadline_start(budget);
  int par = (int)analysis->shortest->moves->len;
  gint64 load = 0;

  if (!qd_answer_wins(analysis->shortest))
    return -1;
  if (level->move_limit > 0 && level->move_limit < par)
    return 100;
  for (QdSkill skill = 0; skill < QD_N_SKILLS; skill++) {
    for (int game = 0; game < N_GAMES; game++) {
      int length = qd_flood_method.trial(level, skill, game, G_MAXINT, budget);

      if (qd_deadline_passed(&deadline))
        return -1;
      load +=
          LOAD_PER_MOVE * par / QD_N_SKILLS + load_per_wasted_move[skill] * MAX(length - par, 0);
      if (level->move_limit > 0 && length > level->move_limit)
        load += LOAD_OF_LOSING;
    }
  }
  load = load * (qd_flood_is_anywhere(level) ? ANYWHERE_PERCENT : 100) / 100 / N_GAMES;

  /* Near a straight line up to the default, and then ever flatter towards 100. */
  gint64 weight = load * (load + DEFAULT_LOAD);

  return (int)(100 * weight / (weight + 2 * DEFAULT_LOAD * DEFAULT_LOAD));
}

/* The players' excess over par grows in step with par: three stars allow the strong player's, and
 * two the ordinary player's. */
gboolean
qd_flood_default_stars(const QdLevel *level, int stars[QD_N_STARS])
{
  int par = level->par;

  stars[2] = par + par / 10;
  stars[1] = par + MAX(par * 2 / 5, 3);
  stars[0] = par + MAX(par * 4 / 5, 6);
  for (int i = 0; level->move_limit > 0 && i < QD_N_STARS; i++)
    stars[i] = MIN(stars[i], level->move_limit);
  return par != QD_NO_PAR;
}

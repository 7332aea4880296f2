/* What an attempt has earned, and can still earn. */
#include "model/play/game.h"

gboolean
qd_game_has_human_winner(QdGame *self)
{
  gboolean two_people =
      qd_game_get_level(self)->rules->players->count > 1 && qd_game_get_opponent(self) == 0;
  QdStatus status = qd_game_get_status(self);

  return status == QD_STATUS_WON || (two_people && status == QD_STATUS_LOST);
}

static gboolean
is_rated(QdGame *self)
{
  return qd_game_get_level(self)->rules->players->count == 1 && !qd_game_is_race(self);
}

int
qd_game_get_stars(QdGame *self)
{
  if (qd_game_get_status(self) != QD_STATUS_WON || !is_rated(self))
    return 0;
  return qd_help_cap(qd_game_get_help(self),
                     qd_level_rate(qd_game_get_checked_level(self), qd_game_get_n_moves(self),
                                   qd_game_get_state(self)->score));
}

int
qd_game_get_star_in_sight(QdGame *self, int *threshold)
{
  const QdRanking *ranking = qd_level_get_ranking(qd_game_get_checked_level(self));
  int most = qd_help_cap(qd_game_get_help(self), QD_N_STARS);
  /* Any win is at least a move away. */
  int figure = ranking->measure(
      (QdOutcome){ qd_game_get_n_moves(self) + 1, qd_game_get_state(self)->score });
  int thresholds[QD_N_STARS];
  int stars = 0;

  if (!is_rated(self) || !qd_level_get_stars(qd_game_get_checked_level(self), thresholds))
    return 0;
  for (int n = 2; n <= most; n++) {
    gboolean reached = qd_ranking_reaches(ranking, figure, thresholds[n - 1]);

    /* A score climbs towards its next star, and moves wear away the best one left. */
    if (ranking->direction > 0 ? !reached && stars == 0 : reached)
      stars = n;
  }
  if (stars > 0)
    *threshold = thresholds[stars - 1];
  return stars;
}

gboolean
qd_game_is_at_par(QdGame *self)
{
  return qd_game_get_status(self) == QD_STATUS_WON && !qd_game_get_assisted(self) &&
         qd_game_get_par_optimal(self) && qd_game_get_n_moves(self) == qd_game_get_par(self);
}

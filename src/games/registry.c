#include "games/registry.h"

#include "games/flood/flood.h"

#include "games/lights/lights.h"

#include "games/slide/slide.h"

#include "games/match/match.h"

static const QdRules *const games[] = {
  &qd_flood_rules,

  &qd_lights_rules,

  &qd_slide_rules,

  &qd_match_rules,

  NULL,
};

static const QdRules *const variants[] = {
  &qd_duel_rules,
  NULL,
};

static const QdRules *
find_in(const QdRules *const *list, const char *id)
{
  while (*list && g_strcmp0((*list)->id, id) != 0)
    list++;
  return *list;
}

const QdRules *const *
qd_games_list(void)
{
  return games;
}

const QdRules *
qd_games_find(const char *id)
{
  const QdRules *rules = find_in(games, id);

  return rules ? rules : find_in(variants, id);
}

#include "games/registry.h"

#include "games/flood/flood.h"
#include "games/lights/lights.h"
#include "games/match/match.h"
#include "games/slide/slide.h"

static const QdRules *const games[] = {
  &qd_flood_rules, &qd_lights_rules, &qd_slide_rules, &qd_match_rules, NULL,
};

const QdRules *const *
qd_games_list(void)
{
  return games;
}

const QdRules *
qd_games_find(const char *id)
{
  for (const QdRules *const *game = games; *game; game++) {
    const QdRules *variant = (*game)->two_player_variant;

    if (g_strcmp0((*game)->id, id) == 0)
      return *game;
    if (variant && g_strcmp0(variant->id, id) == 0)
      return variant;
  }
  return NULL;
}

#include "server/almanac.h"

#include <glib/gi18n.h>

#include "games/daily.h"
#include "server/refusal.h"

#define MAX_REMEMBERED 64
#define HOUR 3600
#define FIRST_ZONE (14 * HOUR)
#define LAST_ZONE (-12 * HOUR)
#define JULIAN_DAY_OF_1970 719163

struct QdAlmanac {
  GHashTable *levels;
};

QdAlmanac *
qd_almanac_new(void)
{
  QdAlmanac *almanac = g_new0(QdAlmanac, 1);

  almanac->levels =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)qd_level_unref);
  return almanac;
}

void
qd_almanac_free(QdAlmanac *almanac)
{
  g_hash_table_unref(almanac->levels);
  g_free(almanac);
}

const QdLevel *
qd_almanac_get(QdAlmanac *almanac, const QdRules *rules, const GDate *day, GError **error)
{
  g_autofree char *key = g_strdup_printf("%s %u", rules->id, g_date_get_julian(day));
  QdLevel *level = g_hash_table_lookup(almanac->levels, key);

  if (level)
    return level;
  if (g_hash_table_size(almanac->levels) == MAX_REMEMBERED)
    g_hash_table_remove_all(almanac->levels);
  level = qd_daily_make(rules, day, &(QdBudget){ 0 }, error);
  if (level)
    g_hash_table_insert(almanac->levels, g_steal_pointer(&key), level);
  else
    qd_refuse_input(error, QD_BROKEN);
  return level;
}

static guint32
day_at(gint64 time)
{
  return JULIAN_DAY_OF_1970 + time / (24 * HOUR);
}

static gboolean
refuse_to_show(GError **error)
{
  return qd_refuse(error, QD_FORBIDDEN,
                   _("A daily puzzle’s games can be watched once its day has ended everywhere"));
}

gboolean
qd_almanac_check_may_show(QdAlmanac *almanac, const QdLevel *played, const char *date, gint64 now,
                          GError **error)
{
  g_autofree char *fingerprint = qd_level_fingerprint(played);
  GDate day;

  /* A claim can only hide the claimant's own game, and covers a clock that runs days ahead. */
  if (qd_daily_parse_date(date, &day) && g_date_get_julian(&day) >= day_at(now + LAST_ZONE))
    return refuse_to_show(error);
  for (guint32 open = day_at(now + LAST_ZONE); open <= day_at(now + FIRST_ZONE); open++) {
    g_date_set_julian(&day, open);

    const QdLevel *daily = qd_almanac_get(almanac, played->rules, &day, error);
    g_autofree char *its = daily ? qd_level_fingerprint(daily) : NULL;

    if (!daily)
      return FALSE;
    if (g_str_equal(fingerprint, its))
      return refuse_to_show(error);
  }
  return TRUE;
}

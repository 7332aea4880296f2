#include "model/library/first-release.h"

#include "packs-resource.h"

#define TABLE "/quadrille/first-release.txt"

/* The columns of its lines, which are in the order of play. */
enum {
  PACK_ID,
  LEVEL_ID,
  FINGERPRINT,
  THRESHOLDS,
  N_COLUMNS = THRESHOLDS + QD_N_STARS
};

static gboolean
is_scored(const QdRules *rules)
{
  return g_str_equal(rules->id, "match");
}

static int
rate(const QdRules *rules, const int thresholds[QD_N_STARS], const QdResult *result)
{
  if (result->n_moves < 0)
    return 0;
  for (int stars = QD_N_STARS; stars > 0; stars--) {
    if (is_scored(rules) ? result->score >= thresholds[stars - 1]
                         : result->n_moves <= thresholds[stars - 1])
      return stars;
  }
  return 0;
}

int
qd_first_release_rate(const QdLevel *level, const QdResult *result)
{
  int par = level->par;

  if (level->has_stars)
    return rate(level->rules, level->stars, result);
  /* It could not show a result on a Match level that had no thresholds. */
  if (is_scored(level->rules) || par == QD_NO_PAR)
    return 0;
  if (g_str_equal(level->rules->id, "slide"))
    return rate(level->rules, (int[]){ par * 3, par * 3 / 2, par }, result);
  return rate(level->rules, (int[]){ par + 6, par + 3, par }, result);
}

static gboolean
is_unrated_win(gpointer fingerprint, gpointer value, gpointer data)
{
  const QdResult *result = value;

  return result->won && result->stars == QD_UNRATED;
}

gboolean
qd_first_release_filed(const QdPackProgress *progress)
{
  return progress && g_hash_table_find(progress->results, is_unrated_win, NULL);
}

/* The board itself has it wherever it now is, and so has the level that took over its id. */
static void
hand_on(QdPackProgress *gains, QdPack *pack, char **row, const QdResult *gain)
{
  int heir = qd_pack_find_id(pack, row[LEVEL_ID]);

  qd_pack_progress_add(gains, row[FINGERPRINT], gain, NULL);
  if (heir >= 0)
    qd_pack_progress_add(gains, qd_level_item_get_fingerprint(qd_pack_get_item(pack, heir)), gain,
                         NULL);
}

static int
rate_row(QdPack *pack, char **row, const QdResult *result)
{
  int thresholds[QD_N_STARS];

  for (int i = 0; i < QD_N_STARS; i++)
    thresholds[i] = (int)g_ascii_strtoll(row[THRESHOLDS + i], NULL, 10);
  /* Any win without help now earns one. */
  return MAX(rate(qd_pack_get_rules(pack), thresholds, result), result->n_moves >= 0);
}

QdPackProgress *
qd_first_release_carry_over(const QdPackProgress *progress, QdPack *pack)
{
  g_autoptr(GBytes) table = g_resource_lookup_data(qd_packs_get_resource(), TABLE, 0, NULL);
  g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(table, NULL), "\n", -1);
  g_autofree char *prefix = g_strconcat(qd_pack_get_id(pack), " ", NULL);
  QdPackProgress *gains = qd_pack_progress_new(qd_pack_get_id(pack));
  gboolean was_open = TRUE;

  for (int i = 0; lines[i]; i++) {
    if (!g_str_has_prefix(lines[i], prefix))
      continue;

    g_auto(GStrv) row = g_strsplit(lines[i], " ", N_COLUMNS);
    QdResult *result = progress ? g_hash_table_lookup(progress->results, row[FINGERPRINT]) : NULL;
    gboolean was_won = result && is_unrated_win(NULL, result, NULL);

    if (was_won)
      hand_on(gains, pack, row,
              &(QdResult){ .won = TRUE, .n_moves = -1, .stars = rate_row(pack, row, result) });
    else if (was_open && qd_pack_find_id(pack, row[LEVEL_ID]) != 0)
      hand_on(gains, pack, row, &(QdResult){ .open = TRUE, .n_moves = -1, .stars = QD_UNRATED });
    was_open = was_won;
  }
  return gains;
}

#include "server/page.h"

#include <glib/gi18n.h>

#include "games/daily.h"
#include "games/registry.h"
#include "server/tables.h"

#define N_ROWS 10
#define N_RECENT 12

static const char style[] =
    ":root{color-scheme:light dark;font-family:system-ui,sans-serif}"
    "body{margin:0 auto;padding:1rem 1rem 3rem;max-width:76rem}"
    "h1{margin-bottom:0}h2{margin-top:2rem}p,small{opacity:.7}"
    "div{display:grid;gap:1rem;align-items:start;"
    "grid-template-columns:repeat(auto-fill,minmax(min(17rem,100%),1fr))}"
    "section{padding:1rem;border-radius:12px;background:#8881;overflow:hidden;"
    "border-top:6px solid var(--game,gray)}"
    ".flood{--game:#3584e4}.lights{--game:#e66100}.slide{--game:#26a269}.match{--game:#9141ac}"
    "h3{margin:0;overflow-wrap:anywhere}table{width:100%;margin-top:.5rem;border-collapse:collapse}"
    "th,td{padding:.25rem;font-variant-numeric:tabular-nums;white-space:nowrap}"
    "th{width:100%;text-align:start;font-weight:500;max-width:0;overflow:hidden;text-overflow:ellipsis}"
    "td{text-align:end}"
    "b{display:block;min-width:1.6em;line-height:1.6;border-radius:1em;text-align:center}"
    "td:first-child{padding-inline-start:0}.first b{color:#000;background:#f5c211}";

typedef struct {
  QdDatabase *database;
  QdAlmanac *almanac;
  GString *html;
  GHashTable *shown; /* tables */
} Page;

/* Whatever fills a placeholder of @format is escaped. */
G_GNUC_PRINTF(2, 3)
static void
add(Page *page, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *html = g_markup_vprintf_escaped(format, arguments);

  va_end(arguments);
  g_string_append(page->html, html);
}

static void
add_table(Page *page, const QdRules *game, const char *title, const QdStandings *standings,
          const QdRanking *ranking)
{
  int total = standings->total;
  g_autofree char *count = g_strdup_printf(ngettext("%'d player", "%'d players", total), total);

  add(page, "<section class=%s><h3><bdi>%s</bdi></h3><small>%s</small><table>", game->id, title,
      total > 0 ? count : _("No one has won it yet"));
  for (guint i = 0; i < standings->entries->len; i++) {
    const QdTableEntry *entry = g_ptr_array_index(standings->entries, i);
    g_autofree char *result = qd_table_entry_describe(entry, ranking);

    add(page,
        "<tr%s><td><b>%d</b></td><th scope=row title=\"%s\"><bdi>%s</bdi></th><td>%s</td></tr>",
        entry->rank == 1 ? " class=first" : "", entry->rank, entry->name, entry->name, result);
  }
  add(page, "</table></section>\n");
}

static QdStandings *
read_top(Page *page, const char *table, GError **error)
{
  g_hash_table_add(page->shown, g_strdup(table));
  return qd_tables_read(page->database, table, 0, N_ROWS, 0, error);
}

static gboolean
add_dailies(Page *page, const GDate *day, GError **error)
{
  add(page, "<h2>%s</h2><div>", _("Today’s Puzzles"));
  for (const QdRules *const *game = qd_games_list(); *game; game++) {
    const QdLevel *level = qd_almanac_get(page->almanac, *game, day, error);
    g_autofree char *table = level ? qd_level_fingerprint(level) : NULL;
    g_autoptr(QdStandings) standings = level ? read_top(page, table, error) : NULL;

    if (!standings)
      return FALSE;
    add_table(page, *game, _((*game)->name), standings, qd_level_get_ranking(level));
  }
  add(page, "</div>");
  return TRUE;
}

static gboolean
add_runs(Page *page, GError **error)
{
  add(page, "<h2>%s</h2><div>", _("Endless"));
  for (const QdRules *const *game = qd_games_list(); *game; game++) {
    if (!(*game)->endless_round)
      continue;

    g_autofree char *table = qd_endless_table(*game);
    g_autoptr(QdStandings) standings = read_top(page, table, error);

    if (!standings)
      return FALSE;
    add_table(page, *game, _((*game)->name), standings, NULL);
  }
  add(page, "</div>");
  return TRUE;
}

/* A level is known by its leader's game. A table that has just been emptied is left out. */
static void
add_level(Page *page, const char *table)
{
  g_autoptr(QdStandings) standings = read_top(page, table, NULL);
  const QdTableEntry *leader =
      standings && standings->entries->len > 0 ? g_ptr_array_index(standings->entries, 0) : NULL;
  g_autoptr(QdStoredGame) game =
      leader ? qd_tables_load_game(page->database, table, leader->id, NULL) : NULL;

  if (!game)
    return;

  const QdLevel *level = game->level;
  g_autofree char *title = g_strdup_printf("%s · %s", _(level->rules->name),
                                           level->title ? level->title : _("Untitled Level"));

  add_table(page, level->rules, title, standings, qd_level_get_ranking(level));
}

static gboolean
add_recent(Page *page, gint64 since, GError **error)
{
  g_auto(GStrv) tables = qd_tables_list_recent(page->database, since, N_RECENT, error);
  gboolean has_heading = FALSE;

  for (int i = 0; tables && tables[i]; i++) {
    if (g_hash_table_contains(page->shown, tables[i]))
      continue;
    if (!has_heading)
      add(page, "<h2>%s</h2><div>", _("Also Played Today"));
    has_heading = TRUE;
    add_level(page, tables[i]);
  }
  if (has_heading)
    add(page, "</div>");
  return tables != NULL;
}

char *
qd_page_write(QdDatabase *database, QdAlmanac *almanac, gint64 now, GError **error)
{
  g_autoptr(GHashTable) shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(now);
  g_autoptr(GDateTime) midnight =
      g_date_time_new_local(g_date_time_get_year(time), g_date_time_get_month(time),
                            g_date_time_get_day_of_month(time), 0, 0, 0);
  Page page = { database, almanac, g_string_new(NULL), shown };
  GDate day;

  g_date_clear(&day, 1);
  g_date_set_time_t(&day, now);

  g_autofree char *date = qd_daily_format_date(&day);

  add(&page,
      "<!DOCTYPE html>\n<html lang=\"%s\" dir=auto><meta charset=utf-8>"
      "<meta name=viewport content=\"width=device-width\"><title>%s</title>"
      "<style>%s</style><h1>%s</h1><p>%s</p>\n",
      /* Translators: the code of your language, such as “de”. */
      C_("language code", "en"), _("Quadrille Scores"), style, _("Quadrille Scores"), date);

  gboolean whole = add_dailies(&page, &day, error) && add_runs(&page, error) &&
                   add_recent(&page, g_date_time_to_unix(midnight), error);

  return g_string_free(page.html, !whole);
}

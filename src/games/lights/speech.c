/* What a screen reader says of a cell: its state, and what its badge, wires or arrows show. */
#include <glib/gi18n.h>

#include "core/extent.h"
#include "games/lights/parts.h"

#define MAX_SPOKEN_WIRES 12

static const char *
name_state(QdCell cell)
{
  if (cell == QD_LIGHT_BRIGHT) {
    /* Translators: a light's third state, after “off” and “on”. */
    return C_("light", "bright");
  }
  return cell == QD_LIGHT_ON ? C_("light", "on") : C_("light", "off");
}

static char *
describe_wires(const QdLevel *level, QdPoint at)
{
  g_autoptr(GArray) points = qd_points_new();

  qd_lights_list_toggles(level, at, points);
  if (points->len == 0)
    return g_strdup(_("wired to nothing"));
  if (points->len > MAX_SPOKEN_WIRES) {
    return g_strdup_printf(ngettext("wired to %u light", "wired to %u lights", points->len),
                           points->len);
  }

  g_auto(GStrv) names = g_new0(char *, points->len + 1);

  for (guint i = 0; i < points->len; i++) {
    QdPoint to = g_array_index(points, QdPoint, i);
    QdPoint seen = qd_level_count_to(level, to);

    names[i] = qd_point_equal(to, at)
                   /* Translators: items of the list in “wired to %s”. */
                   ? g_strdup(C_("wired to", "itself"))
                   : g_strdup_printf(C_("wired to", "row %d, column %d"), seen.y, seen.x);
  }

  g_autofree char *list = g_strjoinv("; ", names);

  /* Translators: read out for a light; %s lists those that pressing it toggles. */
  return g_strdup_printf(_("wired to %s"), list);
}

/* Takes @text. */
static char *
add_remark(char *text, const char *remark)
{
  g_autofree char *before = text;

  /* Translators: joins two things that are read out for a light, as in “on, at a joined edge”. */
  return g_strdup_printf(C_("light", "%s, %s"), before, remark);
}

static gboolean
is_at_edge(const QdLevel *level, QdPoint at)
{
  return at.x == 0 || at.y == 0 || at.x == level->width - 1 || at.y == level->height - 1;
}

char *
qd_lights_describe_cell(const QdLevel *level, const QdCell *cells, QdPoint at)
{
  QdCell cell = cells[qd_level_index(level, at)];

  if (cell == QD_CELL_HOLE)
    return g_strdup(_("hole"));

  char *text = g_strdup(name_state(cell));

  if (qd_level_get_links(level, at)) {
    g_autofree char *wires = describe_wires(level, at);

    return add_remark(text, wires);
  }
  if (level->options[QD_LIGHTS_NEIGHBOURHOOD] == QD_LIGHTS_DIAGONAL)
    text = add_remark(text, _("reaches diagonally"));
  if (level->options[QD_LIGHTS_NEIGHBOURHOOD] == QD_LIGHTS_KNIGHT)
    text = add_remark(text, _("reaches like a knight"));
  if (level->options[QD_LIGHTS_WRAP] && is_at_edge(level, at))
    text = add_remark(text, _("at a joined edge"));
  return text;
}

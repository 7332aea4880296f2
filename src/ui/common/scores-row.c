#include "ui/common/scores-row.h"

#include <adwaita.h>

static GtkWidget *
icon_new(const char *name)
{
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
qd_scores_row_new(const char *title, const char *game, const char *date)
{
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                   "action-target", g_variant_new("(ss)", game, date ? date : ""),
                                   "action-name", "win.game-scores", NULL);

  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
  adw_action_row_add_prefix(row, icon_new("qd-podium-symbolic"));
  adw_action_row_add_suffix(row, icon_new("go-next-symbolic"));
  return GTK_WIDGET(row);
}

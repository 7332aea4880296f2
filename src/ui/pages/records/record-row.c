#include "ui/pages/records/record-row.h"

#include <glib/gi18n.h>

#include "model/modes/mode.h"
#include "model/play/stopwatch.h"
#include "ui/common/requests.h"
#include "ui/common/settings.h"

char *
qd_record_describe_size(const QdRecord *record)
{
  /* Translators: a board's width and height. */
  return g_strdup_printf(_("%d × %d"), record->width, record->height);
}

char *
qd_record_describe_game(const QdRecord *record)
{
  g_autofree char *mode = qd_modes_describe_record(record);
  g_autofree char *size = qd_record_describe_size(record);

  return g_strjoin(" · ", mode, size, NULL);
}

char *
qd_record_describe_result(const QdRecord *record)
{
  QdOutcome outcome = qd_record_get_outcome(record);

  if (qd_record_is(record, QD_RECORD_SPEED)) {
    g_autofree char *time = qd_format_race_time(record->milliseconds, 2);
    g_autofree char *tempo = qd_describe_tempo(record->n_moves, record->milliseconds);

    return g_strjoin(" · ", time, tempo, NULL);
  }
  if (record->status != QD_STATUS_WON)
    outcome.par = QD_NO_PAR;
  return record->rules->ranking->describe(QD_PHRASE_RECORD, outcome);
}

/* What the result alone does not say; NULL if nothing. */
static const char *
describe_outcome(const QdRecord *record)
{
  gboolean is_duel = record->rules->players->count > 1;
  gboolean won = record->status == QD_STATUS_WON;

  if (qd_record_is_race(record))
    return NULL;
  if (record->status == QD_STATUS_DRAWN)
    return C_("game", "Drawn");
  if (qd_record_is(record, QD_RECORD_DUEL) && record->occasion.opponent == 0)
    return won ? _("Player 1 won") : _("Player 2 won");
  if (!won)
    return C_("game", "Lost");
  if (record->hinted)
    return C_("game", "Won with hints");
  if (record->assisted)
    return C_("game", "Won with help");
  if (record->rules->flags & QD_RULES_HIDDEN_FUTURE && !record->used_undo)
    return _("Without undo");
  return is_duel ? C_("game", "Won") : NULL;
}

static char *
describe_details(const QdRecord *record)
{
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(record->time / G_USEC_PER_SEC);
  /* Translators: a date, as for strftime(): “5 Mar 2026”. */
  g_autofree char *date = g_date_time_format(time, _("%-d %b %Y"));
  g_autofree char *result = qd_record_describe_result(record);
  g_autofree char *duration = qd_format_duration(record->milliseconds);
  gboolean timed = record->milliseconds > 0 && !qd_record_is_race(record) &&
                   g_settings_get_boolean(qd_settings(), "show-clock");
  const char *parts[] = { timed ? duration : NULL, describe_outcome(record), date };
  GString *text = g_string_new(result);

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    if (parts[i])
      g_string_append_printf(text, " · %s", parts[i]);
  }
  return g_string_free(text, FALSE);
}

static void
watch(AdwActionRow *row, const QdRecord *record)
{
  qd_request(GTK_WIDGET(row), "win.watch", "(sss)", record->id,
             adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)),
             adw_action_row_get_subtitle(row));
}

static GtkWidget *
decoration_new(const char *icon_name)
{
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
qd_record_row_new(const QdRecord *record, const char *title)
{
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                "title-lines", 2, NULL);
  GtkWidget *stars = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  g_autofree char *details = describe_details(record);

  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(row), details);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details,
                                 -1);
  gtk_widget_set_tooltip_text(row, _("Watch This Game"));
  gtk_widget_add_css_class(stars, "record-stars");
  for (int i = 0; i < record->stars; i++)
    gtk_box_append(GTK_BOX(stars), decoration_new("qd-star-symbolic"));
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), stars);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), decoration_new("media-playback-start-symbolic"));
  g_signal_connect(row, "activated", G_CALLBACK(watch), (gpointer)record);
  return row;
}

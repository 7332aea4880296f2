#include "ui/records/record-row.h"

#include <glib/gi18n.h>

#include "model/store.h"
#include "ui/play/replay-page.h"
#include "ui/window.h"

char *
qd_record_describe_size(const QdRecord *record)
{
  /* Translators: a board's width and height. */
  return g_strdup_printf(_("%d × %d"), record->width, record->height);
}

static char *
describe_mode(const QdRecord *record)
{
  switch (record->occasion.mode) {
  case QD_RECORD_PACK:
    return g_strdup(record->title ? record->title : _("Level"));
  case QD_RECORD_ENDLESS:
    return g_strdup_printf(_("Endless Round %d"), record->occasion.round);
  case QD_RECORD_DUEL:
    return g_strdup(_(record->rules->name));
  case QD_RECORD_DAILY:
    return g_strdup(_("Daily Puzzle"));
  case QD_RECORD_FREE:
  default:
    return g_strdup(_("Free Play"));
  }
}

char *
qd_record_describe_game(const QdRecord *record)
{
  g_autofree char *mode = describe_mode(record);
  g_autofree char *size = qd_record_describe_size(record);

  return g_strjoin(" · ", mode, size, NULL);
}

char *
qd_record_describe_result(const QdRecord *record)
{
  QdOutcome outcome = qd_record_get_outcome(record);

  if (record->status != QD_STATUS_WON)
    outcome.par = QD_NO_PAR;
  return record->rules->ranking->describe(QD_PHRASE_RECORD, outcome);
}

/* What the result alone does not say; NULL if nothing. */
static const char *
describe_outcome(const QdRecord *record)
{
  gboolean is_duel = record->occasion.mode == QD_RECORD_DUEL;
  gboolean won = record->status == QD_STATUS_WON;

  if (record->status == QD_STATUS_DRAWN)
    return C_("game", "Drawn");
  if (is_duel && record->occasion.opponent == 0)
    return won ? _("Player 1 won") : _("Player 2 won");
  if (!won)
    return C_("game", "Lost");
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
  const char *outcome = describe_outcome(record);

  return outcome ? g_strjoin(" · ", result, outcome, date, NULL)
                 : g_strjoin(" · ", result, date, NULL);
}

static void
on_loaded(GObject *records, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) row = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(QdSave) save = qd_records_load_finish(QD_RECORDS(records), result, &error);

  /* The page was left meanwhile. */
  if (!gtk_widget_get_mapped(row))
    return;
  if (!save) {
    qd_alert(row, _("Cannot Show This Game"), error->message);
    return;
  }

  QdPage *page = QD_PAGE(qd_replay_page_new(save->history));

  qd_page_set_title(page, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)));
  qd_page_set_subtitle(page, adw_action_row_get_subtitle(ADW_ACTION_ROW(row)));
  qd_push_page(row, page);
}

static void
watch(GtkWidget *row, const QdRecord *record)
{
  qd_records_load_async(qd_store_get_records(qd_store_get_default()), record, NULL, on_loaded,
                        g_object_ref(row));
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

#include "model/play/pace.h"

#define PACE_KEY "pace"
/* Ten times the length of a 10×10 solve. The rest of a longer game would only slow each move. */
#define MAX_TIMED_MOVES 20000

void
qd_pace_note(QdSave *save, gint64 time)
{
  const char *earlier = g_hash_table_lookup(save->context, PACE_KEY);

  if (qd_history_get_position(save->history) <= MAX_TIMED_MOVES)
    g_hash_table_insert(
        save->context, g_strdup(PACE_KEY),
        g_strdup_printf("%s%s%" G_GINT64_FORMAT, earlier ? earlier : "", earlier ? " " : "", time));
}

GArray *
qd_pace_read(const QdSave *save)
{
  const char *text = g_hash_table_lookup(save->context, PACE_KEY);
  g_auto(GStrv) words = g_strsplit(text ? text : "", " ", MAX_TIMED_MOVES);
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(gint64));
  gint64 time = 0;

  for (int i = 0; words[i]; i++) {
    if (!g_ascii_string_to_signed(words[i], 10, time, G_MAXINT32, &time, NULL))
      return NULL;
    g_array_append_val(times, time);
  }
  return text && times->len == qd_history_get_position(save->history) ? g_steal_pointer(&times)
                                                                      : NULL;
}

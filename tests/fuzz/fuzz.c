#include "fuzz.h"

#include "core/error.h"
#include "formats/export.h"

/* Larger packs and boards only make each run slower. */
#define MAX_LEVELS_TO_EXPORT 4
#define MAX_CELLS_TO_EXPORT 100

__attribute__((constructor)) static void
make_warnings_fatal(void)
{
  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
}

static void
check_message(const char *message)
{
  g_assert_true(*message && g_utf8_validate(message, -1, NULL));
}

void
fuzz_check_save(const QdSave *save)
{
  g_autofree char *text = qd_save_write(save);
  g_autoptr(GError) error = NULL;
  g_autoptr(QdSave) again = qd_save_read(text, strlen(text), &error);

  g_assert_no_error(error);
  g_assert_true(
      qd_state_equal(qd_history_get_state(save->history), qd_history_get_state(again->history)));

  g_autofree char *text_again = qd_save_write(again);

  g_assert_cmpstr(text, ==, text_again);
}

/* Drafts, unreadable levels and unknown keys included. */
static void
check_pack_survives(const QdPackData *pack)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = qd_export(qd_exporters_find("pack"), pack, NULL, &error);

  if (g_error_matches(error, QD_ERROR, QD_ERROR_INEXPRESSIBLE))
    return;
  g_assert_no_error(error);

  g_autoptr(QdPackData) again = qd_pack_data_read(text, strlen(text), QD_READ_LENIENT, &error);

  g_assert_no_error(error);
  g_assert_cmpuint(again->levels->len, ==, pack->levels->len);

  g_autofree char *text_again = qd_pack_data_write(again, NULL);

  g_assert_cmpstr(text, ==, text_again);
}

static void
check_export(const QdExporter *exporter, const QdPackData *pack)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = qd_export(exporter, pack, NULL, &error);

  if (!text) {
    g_assert_error(error, QD_ERROR, QD_ERROR_INEXPRESSIBLE);
    return;
  }

  g_autoptr(QdImport) again = qd_import(text, strlen(text), QD_READ_STRICT, &error);

  g_assert_no_error(error);
  g_assert_cmpuint(again->pack->levels->len, ==, pack->levels->len);
  for (guint i = 0; i < pack->levels->len; i++) {
    const QdLevel *before = g_ptr_array_index(pack->levels, i);
    const QdLevel *after = g_ptr_array_index(again->pack->levels, i);

    g_assert_true(before->rules == after->rules && before->width == after->width &&
                  before->height == after->height);
    for (int j = 0; j < qd_level_n_cells(before); j++)
      g_assert_cmpuint((before->cells[j] ^ after->cells[j]) & ~before->rules->decoration_bits, ==,
                       0);
  }
}

static gboolean
is_small(const QdPackData *pack)
{
  for (guint i = 0; i < pack->levels->len; i++) {
    if (qd_level_n_cells(g_ptr_array_index(pack->levels, i)) > MAX_CELLS_TO_EXPORT)
      return FALSE;
  }
  return pack->levels->len <= MAX_LEVELS_TO_EXPORT;
}

void
fuzz_import(const char *data, gsize size)
{
  fuzz_import_as(data, size, &(QdPlainChoices){ NULL });
}

void
fuzz_import_as(const char *data, gsize size, const QdPlainChoices *choices)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(QdImport) import = qd_import_as(data, size, QD_READ_LENIENT, choices, &error);

  g_assert_true(!import != !error);
  if (!import) {
    check_message(error->message);
    return;
  }

  const QdPackData *pack = import->pack;
  g_autoptr(QdImport) strict = qd_import_as(data, size, QD_READ_STRICT, choices, NULL);

  g_assert_true(!strict == (pack->problems->len > 0));
  for (guint i = 0; i < pack->problems->len; i++)
    check_message(g_array_index(pack->problems, QdProblem, i).message);
  for (guint i = 0; i < import->notices->len; i++)
    check_message(g_ptr_array_index(import->notices, i));
  if (import->reading)
    check_message(import->reading->summary);
  if (import->save)
    fuzz_check_save(import->save);
  check_pack_survives(pack);
  if (!strict || !is_small(pack))
    return;
  for (const QdExporter *exporter = qd_exporters_list() + 1; exporter->id; exporter++)
    check_export(exporter, pack);
}

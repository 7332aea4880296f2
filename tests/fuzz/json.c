/* The JSON reader, packs, saves, Lights Out files, progress and records. */
#include "fuzz.h"
#include "model/storage/progress-file.h"
#include "model/storage/records-file.h"

/* Every accessor must take every value. */
static void
visit(const QdJson *value)
{
  g_autofree char *text = NULL;
  gint64 number = 0;
  gboolean flag = FALSE;

  qd_json_to_int64(value, "value", G_MININT64, G_MAXINT64, &number, NULL);
  qd_json_to_bool(value, "value", &flag, NULL);
  if (qd_json_to_string(value, "value", &text, NULL) && text)
    g_assert_true(g_utf8_validate(text, -1, NULL));
  for (QdJsonIter it = qd_json_iter(value); qd_json_next(&it);) {
    visit(it.key);
    visit(it.value);
  }
}

static void
read_stored(const QdFileKind *kind, const uint8_t *data, size_t size)
{
  g_autoptr(GError) error = NULL;
  gpointer content = kind->read((const char *)data, size, &error);

  g_assert_true((content == NULL) == (error != NULL));
  if (content)
    kind->free_content(content);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(QdJsonDoc) doc = qd_json_parse((const char *)data, size, NULL);

  if (doc) {
    visit(qd_json_root(doc));
    fuzz_import((const char *)data, size);
    read_stored(&qd_progress_file_kind, data, size);
    read_stored(&qd_records_file_kind, data, size);
  }
  return 0;
}

#include "formats/json-writer.h"

#include "formats/json-syntax.h"

#define INDENT 2
#define MAX_INT_LENGTH 20

struct QdJsonWriter {
  GString *text;
  GString *closers;   /* the bracket that ends each open container */
  gsize inline_depth; /* containers from this depth on are on one line; 0 if none is */
  gboolean compact;
  gboolean empty; /* nothing is in the innermost container yet */
};

QdJsonWriter *
qd_json_writer_new(void)
{
  QdJsonWriter *writer = g_new0(QdJsonWriter, 1);

  writer->text = g_string_new(NULL);
  writer->closers = g_string_new(NULL);
  return writer;
}

QdJsonWriter *
qd_json_writer_new_compact(void)
{
  QdJsonWriter *writer = qd_json_writer_new();

  writer->compact = TRUE;
  return writer;
}

QdJsonWriter *
qd_json_writer_new_document(const char *format, int version)
{
  QdJsonWriter *writer = qd_json_writer_new();

  qd_json_begin_object(writer, NULL, QD_JSON_BLOCK);
  qd_json_write_string(writer, "format", format);
  qd_json_write_int(writer, "version", version);
  return writer;
}

char *
qd_json_writer_finish(QdJsonWriter *writer)
{
  while (writer->closers->len > 0)
    qd_json_end(writer);

  char *text = g_string_free(g_string_append_c(writer->text, '\n'), FALSE);

  g_string_free(writer->closers, TRUE);
  g_free(writer);
  return text;
}

static void
append_quoted(GString *text, const char *string)
{
  g_autofree char *mended =
      g_utf8_validate(string, -1, NULL) ? NULL : g_utf8_make_valid(string, -1);

  g_string_append_c(text, '"');
  for (const char *c = mended ? mended : string; *c; c++) {
    if (*c == '"' || *c == '\\')
      g_string_append_c(g_string_append_c(text, '\\'), *c);
    else if (*c == '\n')
      g_string_append(text, "\\n");
    else if (*c == '\t')
      g_string_append(text, "\\t");
    else if ((guchar)*c < ' ')
      g_string_append_printf(text, "\\u%04x", (guint)*c);
    else
      g_string_append_c(text, *c);
  }
  g_string_append_c(text, '"');
}

static void
break_line(QdJsonWriter *writer)
{
  g_string_append_c(writer->text, '\n');
  for (gsize i = 0; i < INDENT * writer->closers->len; i++)
    g_string_append_c(writer->text, ' ');
}

static void
begin_value(QdJsonWriter *writer, const char *key)
{
  if (writer->closers->len > 0) {
    if (!writer->empty)
      g_string_append(writer->text, writer->inline_depth && !writer->compact ? ", " : ",");
    if (!writer->inline_depth)
      break_line(writer);
  }
  writer->empty = FALSE;
  if (key) {
    append_quoted(writer->text, key);
    g_string_append(writer->text, writer->compact ? ":" : ": ");
  }
}

static void
begin_container(QdJsonWriter *writer, const char *key, const char brackets[2], QdJsonLayout layout)
{
  begin_value(writer, key);
  g_string_append_c(writer->text, brackets[0]);
  g_string_append_c(writer->closers, brackets[1]);
  if ((layout == QD_JSON_INLINE || writer->compact) && !writer->inline_depth)
    writer->inline_depth = writer->closers->len;
  writer->empty = TRUE;
}

void
qd_json_begin_object(QdJsonWriter *writer, const char *key, QdJsonLayout layout)
{
  begin_container(writer, key, "{}", layout);
}

void
qd_json_begin_array(QdJsonWriter *writer, const char *key, QdJsonLayout layout)
{
  begin_container(writer, key, "[]", layout);
}

void
qd_json_end(QdJsonWriter *writer)
{
  gsize depth = writer->closers->len;

  g_return_if_fail(depth > 0);

  char closer = writer->closers->str[depth - 1];

  g_string_truncate(writer->closers, depth - 1);
  if (!writer->inline_depth && !writer->empty)
    break_line(writer);
  g_string_append_c(writer->text, closer);
  if (writer->inline_depth == depth)
    writer->inline_depth = 0;
  writer->empty = FALSE;
}

void
qd_json_write_string(QdJsonWriter *writer, const char *key, const char *value)
{
  if (!value)
    return;
  begin_value(writer, key);
  append_quoted(writer->text, value);
}

/* With printf, this is a quarter of the instructions of a read from the score server. */
void
qd_json_write_int(QdJsonWriter *writer, const char *key, gint64 value)
{
  char text[MAX_INT_LENGTH + 1] = "";
  char *start = text + MAX_INT_LENGTH;
  guint64 rest = value < 0 ? -(guint64)value : (guint64)value;

  do
    *--start = (char)('0' + rest % 10);
  while ((rest /= 10) > 0);
  if (value < 0)
    *--start = '-';
  qd_json_write_source(writer, key, start);
}

void
qd_json_write_bool(QdJsonWriter *writer, const char *key, gboolean value)
{
  qd_json_write_source(writer, key, value ? "true" : "false");
}

void
qd_json_write_source(QdJsonWriter *writer, const char *key, const char *source)
{
  begin_value(writer, key);
  g_string_append(writer->text, source);
}

void
qd_json_write_members(QdJsonWriter *writer, const char *object)
{
  if (!object)
    return;
  g_return_if_fail(qd_json_check_syntax(object, 0, NULL));

  for (QdJsonCut cut = { qd_json_span(object).start }; qd_json_cut_next(&cut) && cut.key.start;) {
    begin_value(writer, NULL);
    g_string_append_len(writer->text, cut.key.start, cut.key.end - cut.key.start);
    g_string_append(writer->text, ": ");
    g_string_append_len(writer->text, cut.value.start, cut.value.end - cut.value.start);
  }
}

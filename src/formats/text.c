#include "formats/text.h"

#include <glib/gi18n.h>

#include "core/error.h"

#define READ_CHUNK 65536
#define EXCERPT_CHARS 40
#define DOS_END_OF_FILE '\x1a'

gboolean
qd_check_file_size(guint64 size, GError **error)
{
  if (size <= QD_MAX_FILE_SIZE)
    return TRUE;
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("The file is larger than the limit of %d MiB"),
              (int)(QD_MAX_FILE_SIZE >> 20));
  return FALSE;
}

GBytes *
qd_read_stream(GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  gssize n_read;

  do {
    guint size = bytes->len;

    g_byte_array_set_size(bytes, size + READ_CHUNK);
    n_read = g_input_stream_read(stream, bytes->data + size, READ_CHUNK, cancellable, error);
    if (n_read < 0 || !qd_check_file_size(size + n_read, error))
      return NULL;
    g_byte_array_set_size(bytes, size + n_read);
  } while (n_read > 0);
  return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *
qd_read_file(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);

  return stream ? qd_read_stream(G_INPUT_STREAM(stream), cancellable, error) : NULL;
}

/* With no byte order mark, the zero bytes of the first character, which is ASCII in all our
 * formats, give the encoding away. */
static const char *
find_wide_encoding(const guchar *b, gsize size)
{
  if (size < 2)
    return NULL;

  gboolean little = (b[0] == 0xff && b[1] == 0xfe) || (b[0] && !b[1]);

  if (size >= 4 && little && !b[2] && !b[3])
    return "UTF-32LE";
  if (size >= 4 && !b[0] && !b[1] && b[3])
    return "UTF-32BE";
  if (little)
    return "UTF-16LE";
  return (b[0] == 0xfe && b[1] == 0xff) || (!b[0] && b[1]) ? "UTF-16BE" : NULL;
}

static gboolean
has_utf8_sequence(const char *data, gsize size)
{
  for (gsize i = 0; i < size; i++) {
    if ((guchar)data[i] >= 0xc2 &&
        g_unichar_validate(g_utf8_get_char_validated(data + i, (gssize)(size - i))))
      return TRUE;
  }
  return FALSE;
}

static char *
refuse_binary(GError **error)
{
  qd_syntax_error(error, _("The file is not text, or is damaged"));
  return NULL;
}

static char *
convert_to_utf8(const char *data, gsize size, GError **error)
{
  const char *encoding = find_wide_encoding((const guchar *)data, size);
  const char *bad;

  if (!encoding && g_utf8_validate_len(data, size, &bad))
    return g_strndup(size ? data : "", size);
  if (!encoding && memchr(data, '\0', size))
    return refuse_binary(error);
  if (!encoding && has_utf8_sequence(data, size)) {
    guint line = 1;

    for (const char *c = data; c < bad; c++)
      line += *c == '\n';
    qd_syntax_error(error, _("The text mixes UTF-8 with another encoding"));
    qd_error_at_line(error, line);
    return NULL;
  }

  gsize length = 0;
  g_autofree char *text =
      g_convert(data, (gssize)size, "UTF-8", encoding ? encoding : "CP1252", NULL, &length, NULL);

  return text && g_utf8_validate_len(text, length, NULL) ? g_steal_pointer(&text)
                                                         : refuse_binary(error);
}

/* FALSE if there is a control character that no editor would leave. */
static gboolean
tidy_in_place(char *text)
{
  char *out = text;

  for (const char *c = text + (strncmp(text, "\uFEFF", 3) == 0 ? 3 : 0); *c; c++) {
    if ((guchar)*c >= ' ' || *c == '\n' || *c == '\t')
      *out++ = *c;
    else if ((*c == '\r' && c[1] != '\n') || *c == '\f')
      *out++ = '\n';
    else if (*c != '\r' && !(*c == DOS_END_OF_FILE && !c[1]))
      return FALSE;
  }
  *out = '\0';
  return TRUE;
}

char *
qd_text_decode_part(const char *data, gsize size, GError **error)
{
  if (!qd_check_file_size(size, error))
    return NULL;

  g_autofree char *text = convert_to_utf8(data, size, error);

  if (!text)
    return NULL;
  if (!tidy_in_place(text))
    return refuse_binary(error);
  return g_steal_pointer(&text);
}

char *
qd_text_decode(const char *data, gsize size, GError **error)
{
  g_autofree char *text = qd_text_decode_part(data, size, error);

  if (text && !*qd_skip_space(text)) {
    qd_syntax_error(error, _("The file is empty"));
    return NULL;
  }
  return g_steal_pointer(&text);
}

static inline gboolean
is_space(const char *text)
{
  if ((guchar)*text < 0xc2)
    return g_ascii_isspace(*text);

  gunichar c = g_utf8_get_char_validated(text, -1);

  return g_unichar_validate(c) && (g_unichar_isspace(c) || g_unichar_type(c) == G_UNICODE_FORMAT);
}

const char *
qd_skip_space(const char *text)
{
  while (is_space(text))
    text = g_utf8_next_char(text);
  return text;
}

char *
qd_cut_word(char **rest)
{
  char *word = (char *)qd_skip_space(*rest);
  char *end = word;

  while (*end && !is_space(end))
    end++;
  *rest = *end ? (char *)g_utf8_next_char(end) : end;
  *end = '\0';
  return *word ? word : NULL;
}

char *
qd_cut_line(char **rest, guint *number)
{
  while (**rest) {
    char *start = *rest;
    char *end = start + strcspn(start, "\n");

    *rest = end + (*end != '\0');
    *end = '\0';
    ++*number;
    start = (char *)qd_skip_space(start);
    for (char *last; (last = g_utf8_find_prev_char(start, end)) && is_space(last);)
      *(end = last) = '\0';
    if (*start)
      return start;
  }
  return NULL;
}

gboolean
qd_parse_number(const char *text, int max, int *number)
{
  gint64 value = 0;

  do {
    if (!g_ascii_isdigit(*text) || (value = value * 10 + (*text - '0')) > max)
      return FALSE;
  } while (*++text);
  *number = (int)value;
  return TRUE;
}

QdExcerpt
qd_excerpt(const char *text)
{
  QdExcerpt excerpt = { "" };
  char *out = excerpt.text;

  for (int i = 0; *text && i < EXCERPT_CHARS; i++) {
    gunichar c = g_utf8_get_char_validated(text, -1);
    gboolean valid = g_unichar_validate(c);

    out += g_unichar_to_utf8(!valid ? 0xfffd : g_unichar_iscntrl(c) ? ' ' : c, out);
    text = valid ? g_utf8_next_char(text) : text + 1;
  }
  if (*text)
    g_unichar_to_utf8(0x2026, out);
  return excerpt;
}

gboolean
qd_syntax_error(GError **error, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  if (error)
    g_propagate_error(error, g_error_new_valist(QD_ERROR, QD_ERROR_SYNTAX, format, args));
  va_end(args);
  return FALSE;
}

gboolean
qd_error_at_line(GError **error, guint line)
{
  /* Translators: an error message follows. */
  g_prefix_error(error, _("Line %u: "), line);
  return FALSE;
}

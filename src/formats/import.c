#include "formats/import.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/foreign.h"
#include "formats/spelling.h"

/* How much of a text decides its format. */
#define HEAD_LINES 8
#define HEAD_BYTES 65536

#define FENCE "```"

void
qd_import_free(QdImport *import)
{
  g_clear_pointer(&import->pack, qd_pack_data_free);
  g_clear_pointer(&import->save, qd_save_free);
  if (import->progress)
    g_array_unref(import->progress->wins);
  g_free(import->progress);
  g_clear_pointer(&import->reading, qd_plain_reading_free);
  g_ptr_array_unref(import->notices);
  g_array_unref(import->corrections);
  g_free(import);
}

void
qd_importer_notify(QdImporter *importer, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_ptr_array_add(importer->import->notices, g_strdup_vprintf(format, args));
  va_end(args);
}

gboolean
qd_importer_resume(QdImporter *importer, guint line, QdLevel *level, GError **error)
{
  if (!qd_pack_builder_add(&importer->levels, line, level, NULL, error))
    return FALSE;
  if (importer->import->pack->problems->len == 0)
    importer->import->save = qd_save_new(qd_history_new(level));
  return TRUE;
}

static gboolean
read_save(QdImport *import, const QdJson *root, GError **error)
{
  import->format = QD_FORMAT_SAVE;
  import->save = qd_save_from_json(root, error);
  if (import->save)
    g_ptr_array_add(import->pack->levels,
                    qd_level_ref(qd_history_get_level(import->save->history)));
  return import->save != NULL;
}

static gboolean
read_pack(QdImporter *importer, QdJsonDoc *doc, GError **error)
{
  QdImport *import = importer->import;

  qd_pack_data_free(import->pack);
  import->format = QD_FORMAT_PACK;
  import->pack = qd_pack_data_from_json(doc, importer->levels.mode, error);
  if (import->pack)
    qd_find_misspelt_keys(import->pack, import->notices);
  return import->pack != NULL;
}

/* Takes @text. */
static gboolean
read_json(QdImporter *importer, char *text, GError **error)
{
  g_autoptr(QdJsonDoc) doc = qd_json_parse_text(text, error);
  g_autofree char *format = NULL;

  if (!doc || !qd_json_get_string(qd_json_root(doc), "format", &format, error))
    return FALSE;

  const QdJson *root = qd_json_root(doc);

  if (qd_json_type(root) != QD_JSON_OBJECT)
    return qd_syntax_error(error,
                           _("The JSON is a list, but a pack is an object in curly brackets"));

  gboolean is_save = format && g_ascii_strcasecmp(g_strstrip(format), QD_SAVE_FORMAT) == 0;
  gboolean is_ours = format != NULL;

  /* It may be as long as the file, and is about to be read again. */
  g_clear_pointer(&format, g_free);
  if (is_save)
    return read_save(importer->import, root, error);
  if (is_ours || !qd_lights_out_recognise(root))
    return read_pack(importer, doc, error);
  importer->import->format = QD_FORMAT_LIGHTS_OUT;
  return qd_lights_out_read(importer, doc, error);
}

/* What the start of a text suggests. */
typedef struct {
  QdFormat format;
  gboolean may_be_plain; /* though it looks like @format */
  gboolean is_framed;    /* its second line is a size, as in a MessyGrid save or contest input */
} Look;

static Look
recognise_lines(const char *text)
{
  g_autofree char *head = g_strndup(qd_skip_space(text), HEAD_BYTES);
  char *lines[HEAD_LINES];
  char *rest = head;
  guint n_lines = 0;
  guint number = 0;
  gboolean has_id = FALSE;
  int size;

  while (n_lines < HEAD_LINES && (lines[n_lines] = qd_cut_line(&rest, &number)))
    n_lines++;
  for (guint i = 0; i < n_lines; i++) {
    if (qd_tatham_is_surely_id(lines[i]))
      return (Look){ QD_FORMAT_TATHAM };
    has_id |= qd_tatham_is_id(lines[i]);
  }
  if (has_id)
    return (Look){ QD_FORMAT_TATHAM, TRUE };
  if (n_lines == 0 || lines[0][strspn(lines[0], "0123456789")])
    return (Look){ QD_FORMAT_PLAIN };
  return (
      Look){ qd_messygrid_recognise(lines, n_lines) ? QD_FORMAT_MESSYGRID : QD_FORMAT_CONTEST, TRUE,
             n_lines > 1 && strlen(lines[1]) <= 2 && qd_parse_number(lines[1], G_MAXINT, &size) };
}

/* Blanks the ``` lines of a code block that was copied from a chat or a web page. */
static void
remove_fences(char *text)
{
  char *first = (char *)qd_skip_space(text);
  char *last = first;

  if (strncmp(first, FENCE, strlen(FENCE)) != 0)
    return;
  for (char *c = first; *c == '`' || g_ascii_islower(*c); c++)
    *c = ' ';
  last += strlen(g_strchomp(first));
  while (last > first && last[-1] == '`')
    *--last = '\0';
}

/* A leading comment counts, so that the JSON reader can say what is wrong with it. Lists of cells,
 * in brackets of any kind, hold no object. */
static gboolean
looks_like_json(const char *start)
{
  const char *brace = strchr(start, '{');
  const char *inside = brace ? qd_skip_space(brace + 1) : "";

  if (!brace || *inside == '{' || g_ascii_isdigit(*inside))
    return FALSE;
  return brace == start || *start == '[' || g_str_has_prefix(start, "//") ||
         g_str_has_prefix(start, "/*");
}

/* JSON of any kind is called a pack here. */
static Look
recognise(char *text)
{
  /* A chat log may start with a square bracket too. */
  if (*qd_skip_space(text) != '{' && qd_share_codes_occur(text))
    return (Look){ QD_FORMAT_CODE };
  remove_fences(text);

  const char *start = qd_skip_space(text);

  if (looks_like_json(start))
    return (Look){ QD_FORMAT_PACK };
  if (g_ascii_strncasecmp(start, "SAVEFILE", strlen("SAVEFILE")) == 0)
    return (Look){ QD_FORMAT_TATHAM_SAVE };

  Look look = recognise_lines(text);

  /* Of JSON after other words, the plain reader would take the rows and miss the rules. */
  return look.format == QD_FORMAT_PLAIN && strcasestr(start, "\"board\"") && strchr(start, '{')
             ? (Look){ QD_FORMAT_PACK }
             : look;
}

/* Takes @taken. */
static QdImport *
read_as(QdFormat format, char *taken, QdReadMode mode, const QdPlainChoices *choices,
        GError **error)
{
  static gboolean (*const readers[])(QdImporter *, char *, GError **) = {
    [QD_FORMAT_CODE] = qd_share_codes_read,        [QD_FORMAT_TATHAM] = qd_tatham_ids_read,
    [QD_FORMAT_TATHAM_SAVE] = qd_tatham_save_read, [QD_FORMAT_MESSYGRID] = qd_messygrid_read,
    [QD_FORMAT_CONTEST] = qd_contest_read,         [QD_FORMAT_PLAIN] = qd_plain_read,
  };
  g_autoptr(QdImport) import = g_new0(QdImport, 1);
  g_autofree char *text = taken;

  import->format = format;
  import->pack = qd_pack_data_new();
  import->corrections = g_array_new(FALSE, FALSE, sizeof(QdCorrection));
  import->notices = g_ptr_array_new_with_free_func(g_free);

  QdImporter importer = { import, { import->pack, mode }, choices };

  if (format == QD_FORMAT_PACK ? !read_json(&importer, g_steal_pointer(&text), error)
                               : !readers[format](&importer, text, error))
    return NULL;
  if (import->format == QD_FORMAT_PACK || import->pack->levels->len > 0)
    return g_steal_pointer(&import);

  const GArray *problems = import->pack->problems;

  qd_syntax_error(error, "%s",
                  problems->len > 0 ? g_array_index(problems, QdProblem, 0).message
                                    : _("The file holds no levels"));
  return NULL;
}

/* Whether a text that @look's format could not read whole is better read as plain text. Whatever
 * opens in part stays as it is, unless all that hindered it was a closing line or a board's number.
 */
static gboolean
is_better_plain(Look look, const char *text, const QdPlainChoices *choices, guint n_opened,
                const GError *fault)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(QdImport) plain =
      read_as(QD_FORMAT_PLAIN, g_strdup(text), QD_READ_LENIENT, choices, &error);

  if (n_opened > 0)
    return plain && plain->pack->problems->len == 0 &&
           (look.format == QD_FORMAT_TATHAM ? plain->pack->levels->len >= n_opened
                                            : plain->pack->levels->len == n_opened);
  if (plain)
    return TRUE;
  /* Neither can read it: which has the truer thing to say? */
  if (look.format == QD_FORMAT_TATHAM)
    return error->domain == QD_PLAIN_ERROR;
  return !look.is_framed ||
         (look.format == QD_FORMAT_CONTEST && !g_error_matches(fault, QD_ERROR, QD_ERROR_LIMIT));
}

QdImport *
qd_import_as(const char *data, gsize size, QdReadMode mode, const QdPlainChoices *choices,
             GError **error)
{
  g_autofree char *text = qd_text_decode(data, size, error);

  if (!text)
    return NULL;

  Look look = recognise(text);

  /* Contest input is plain text too, and so can be given a start. */
  if (look.format == QD_FORMAT_CONTEST && qd_plain_has_choices(choices)) {
    look.format = QD_FORMAT_PLAIN;
  } else if (look.may_be_plain) {
    g_autoptr(GError) fault = NULL;
    g_autoptr(QdImport) import =
        read_as(look.format, g_strdup(text), QD_READ_LENIENT, choices, &fault);
    guint n_opened = import ? import->pack->levels->len : 0;

    if (import && import->pack->problems->len == 0)
      return g_steal_pointer(&import);
    g_clear_pointer(&import, qd_import_free);
    if (is_better_plain(look, text, choices, n_opened, fault))
      look.format = QD_FORMAT_PLAIN;
  }
  return read_as(look.format, g_steal_pointer(&text), mode, choices, error);
}

QdImport *
qd_import(const char *data, gsize size, QdReadMode mode, GError **error)
{
  return qd_import_as(data, size, mode, &(QdPlainChoices){ NULL }, error);
}

gboolean
qd_import_is_inline(const char *argument)
{
  return qd_share_codes_occur(argument) || qd_tatham_is_id(qd_skip_space(argument)) ||
         qd_plain_is_inline(argument);
}

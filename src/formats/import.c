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

static gboolean
recognise_lines(const char *text, QdFormat *format, GError **error)
{
  g_autofree char *head = g_strndup(qd_skip_space(text), HEAD_BYTES);
  char *lines[HEAD_LINES];
  char *rest = head;
  guint n_lines = 0;
  guint number = 0;

  while (n_lines < HEAD_LINES && (lines[n_lines] = qd_cut_line(&rest, &number)))
    n_lines++;

  *format = QD_FORMAT_TATHAM;
  for (guint i = 0; i < n_lines; i++) {
    if (qd_tatham_is_id(lines[i]))
      return TRUE;
  }
  if (n_lines > 0 && !lines[0][strspn(lines[0], "0123456789")]) {
    *format = qd_messygrid_recognise(lines, n_lines) ? QD_FORMAT_MESSYGRID : QD_FORMAT_CONTEST;
    return TRUE;
  }
  return qd_syntax_error(error,
                         _("This is not a pack, a saved game, a share code, a game ID or another "
                           "format that Quadrille knows: it starts with “%s”"),
                         qd_excerpt(head).text);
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

/* A leading comment counts, so that the JSON reader can say what is wrong with it. */
static gboolean
looks_like_json(const char *start)
{
  return *start == '{' || *start == '[' || (*start == '/' && (start[1] == '/' || start[1] == '*'));
}

static gboolean
read_text(QdImporter *importer, const char *data, gsize size, GError **error)
{
  static gboolean (*const readers[])(QdImporter *, char *, GError **) = {
    [QD_FORMAT_TATHAM] = qd_tatham_ids_read,
    [QD_FORMAT_TATHAM_SAVE] = qd_tatham_save_read,
    [QD_FORMAT_MESSYGRID] = qd_messygrid_read,
    [QD_FORMAT_CONTEST] = qd_contest_read,
  };
  g_autofree char *text = qd_text_decode(data, size, error);
  QdFormat *format = &importer->import->format;

  if (!text)
    return FALSE;

  /* A chat log may start with a square bracket too. */
  if (*qd_skip_space(text) != '{' && qd_share_codes_occur(text)) {
    *format = QD_FORMAT_CODE;
    return qd_share_codes_read(importer, text, error);
  }
  remove_fences(text);

  const char *start = qd_skip_space(text);

  if (looks_like_json(start))
    return read_json(importer, g_steal_pointer(&text), error);
  if (g_ascii_strncasecmp(start, "SAVEFILE", strlen("SAVEFILE")) == 0)
    *format = QD_FORMAT_TATHAM_SAVE;
  else if (!recognise_lines(text, format, error))
    return FALSE;
  return readers[*format](importer, text, error);
}

QdImport *
qd_import(const char *data, gsize size, QdReadMode mode, GError **error)
{
  g_autoptr(QdImport) import = g_new0(QdImport, 1);

  import->pack = qd_pack_data_new();
  import->corrections = g_array_new(FALSE, FALSE, sizeof(QdCorrection));
  import->notices = g_ptr_array_new_with_free_func(g_free);

  QdImporter importer = { import, { import->pack, mode } };

  if (!read_text(&importer, data, size, error))
    return NULL;
  if (import->format == QD_FORMAT_PACK || import->pack->levels->len > 0)
    return g_steal_pointer(&import);

  const GArray *problems = import->pack->problems;

  qd_syntax_error(error, "%s",
                  problems->len > 0 ? g_array_index(problems, QdProblem, 0).message
                                    : _("The file holds no levels"));
  return NULL;
}

QdImport *
qd_import_file(GFile *file, QdReadMode mode, GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) bytes = qd_read_file(file, cancellable, error);

  return bytes ? qd_import(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), mode, error)
               : NULL;
}

gboolean
qd_import_is_inline(const char *argument)
{
  return qd_share_codes_occur(argument) || qd_tatham_is_id(qd_skip_space(argument));
}

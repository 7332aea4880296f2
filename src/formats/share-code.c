/* A code is “QDRL”, the format version, “-” and then, in Crockford's base 32: the payload's length
 * in three bytes, the payload (the level's JSON, deflated), and the first four bytes of the
 * payload's SHA-256.
 *
 * Only letters and digits carry meaning, in either case, so whatever a chat program inserts is
 * skipped, and nothing in a code looks like its markup. The length says where the code ends among
 * other words. The alphabet has no L, so the prefix never occurs inside a code. */
#include "formats/share-code.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/picture.h"
#include "formats/foreign.h"

#define PREFIX "QDRL"
#define LENGTH_BYTES 3
#define CHECKSUM_BYTES 4
#define CHUNK 4096

/* As text. It makes a code of about 4,000 characters, which still fits in a message. */
#define MAX_PICTURE_LENGTH 3000

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct {
  const char *at;
  guint32 bits;
  int n_bits;
} Reader;

/* Appends to @out until it has more than @limit bytes. FALSE if the input is not a whole stream. */
static gboolean
convert(GConverter *converter, const guint8 *in, gsize size, gsize limit, GByteArray *out)
{
  GConverterResult result = G_CONVERTER_CONVERTED;

  while (result == G_CONVERTER_CONVERTED && out->len <= limit) {
    guint8 chunk[CHUNK];
    gsize n_read = 0;
    gsize n_written = 0;

    result = g_converter_convert(converter, in, size, chunk, sizeof chunk, G_CONVERTER_INPUT_AT_END,
                                 &n_read, &n_written, NULL);
    g_byte_array_append(out, chunk, n_written);
    in += n_read;
    size -= n_read;
  }
  return result == G_CONVERTER_FINISHED;
}

static void
compute_checksum(const guint8 *payload, gsize size, guint8 sum[CHECKSUM_BYTES])
{
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;

  g_checksum_update(checksum, payload, (gssize)size);
  g_checksum_get_digest(checksum, digest, &length);
  memcpy(sum, digest, CHECKSUM_BYTES);
}

gboolean
qd_share_code_holds_picture(const QdLevel *level)
{
  return !qd_picture_is_held(level->picture) || strlen(level->picture) <= MAX_PICTURE_LENGTH;
}

static char *
write_json(const QdLevel *level)
{
  g_autoptr(QdLevel) shared = qd_level_copy(level);
  QdJsonWriter *writer = qd_json_writer_new_compact();

  g_clear_pointer(&shared->id, g_free);
  g_clear_pointer(&shared->unknown_keys, g_free);
  if (!qd_share_code_holds_picture(level))
    qd_level_set_picture(shared, NULL);
  qd_level_to_json(shared, writer, NULL);
  return g_strchomp(qd_json_writer_finish(writer));
}

char *
qd_share_code_encode(const QdLevel *level)
{
  g_autofree char *json = write_json(level);
  g_autoptr(GZlibCompressor) deflater = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW, 9);
  g_autoptr(GByteArray) bytes = g_byte_array_set_size(g_byte_array_new(), LENGTH_BYTES);
  GString *code = g_string_new(NULL);
  guint8 sum[CHECKSUM_BYTES];

  convert(G_CONVERTER(deflater), (const guint8 *)json, strlen(json), G_MAXSIZE, bytes);

  guint size = bytes->len - LENGTH_BYTES;

  for (int i = 0; i < LENGTH_BYTES; i++)
    bytes->data[i] = size >> (8 * i);
  compute_checksum(bytes->data + LENGTH_BYTES, size, sum);
  g_byte_array_append(bytes, sum, sizeof sum);

  g_string_printf(code, "%s%d-", PREFIX, qd_level_get_version(level));
  for (guint bit = 0; bit < bytes->len * 8; bit += 5) {
    guint i = bit / 8;
    guint pair = bytes->data[i] << 8 | (i + 1 < bytes->len ? bytes->data[i + 1] : 0);

    g_string_append_c(code, alphabet[pair >> (11 - bit % 8) & 31]);
  }
  return g_string_free(code, FALSE);
}

/* The next letter, in capitals, or digit; 0 at the end. */
static char
next_symbol(const char **text)
{
  while (**text && !g_ascii_isalnum(**text))
    ++*text;
  return **text ? g_ascii_toupper(*(*text)++) : '\0';
}

/* Where the next code starts, or NULL. *@body is set to the place after its version. */
static const char *
find_code(const char *text, const char **body, char *version)
{
  for (; (text = strpbrk(text, "Qq")); text++) {
    const char *expected = PREFIX;

    *body = text;
    while (*expected && next_symbol(body) == *expected)
      expected++;
    if (!*expected && g_ascii_isdigit(*version = next_symbol(body)))
      return text;
  }
  return NULL;
}

static gboolean
refuse_damaged(GError **error)
{
  return qd_syntax_error(error, _("The share code is damaged: a character is wrong or missing"));
}

static gboolean
read_bytes(Reader *reader, guint n_bytes, GByteArray *bytes, GError **error)
{
  while (n_bytes > 0) {
    char symbol = next_symbol(&reader->at);
    const char *found = strchr(alphabet, symbol);

    if (!symbol)
      return qd_syntax_error(error, _("The share code is cut short: copy all of it"));
    if (!found)
      return refuse_damaged(error);
    reader->bits = reader->bits << 5 | (guint32)(found - alphabet);
    reader->n_bits += 5;
    if (reader->n_bits >= 8) {
      guint8 byte = reader->bits >> (reader->n_bits -= 8);

      g_byte_array_append(bytes, &byte, 1);
      reader->bits &= (1U << reader->n_bits) - 1;
      n_bytes--;
    }
  }
  return TRUE;
}

static gboolean
read_payload(const char *body, GByteArray *payload, GError **error)
{
  Reader reader = { body };
  guint8 sum[CHECKSUM_BYTES];
  guint size = 0;

  if (!read_bytes(&reader, LENGTH_BYTES, payload, error))
    return FALSE;
  for (int i = 0; i < LENGTH_BYTES; i++)
    size |= (guint)payload->data[i] << (8 * i);
  if (!read_bytes(&reader, size + CHECKSUM_BYTES, g_byte_array_set_size(payload, 0), error))
    return FALSE;
  compute_checksum(payload->data, size, sum);
  if (reader.bits != 0 || memcmp(sum, payload->data + size, sizeof sum) != 0)
    return refuse_damaged(error);
  g_byte_array_set_size(payload, size);
  return TRUE;
}

/* *@room is how much more JSON the input may expand to; it becomes negative once that is passed. */
static QdLevel *
decode(const char *body, char version, gssize *room, GError **error)
{
  g_autoptr(GByteArray) payload = g_byte_array_new();
  g_autoptr(GByteArray) json = g_byte_array_new();

  if (g_ascii_digit_value(version) > QD_FORMAT_VERSION) {
    g_set_error_literal(error, QD_ERROR, QD_ERROR_NEWER_VERSION,
                        _("The share code is from a newer version of Quadrille"));
    return NULL;
  }
  if (!(version != '0' ? read_payload(body, payload, error) : refuse_damaged(error)))
    return NULL;

  g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW);
  gboolean whole = convert(G_CONVERTER(inflater), payload->data, payload->len, *room, json);

  *room -= json->len;
  if (*room < 0) {
    g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                _("The levels unpack to more than the limit of %d MiB"),
                (int)(QD_MAX_FILE_SIZE >> 20));
    return NULL;
  }
  if (!whole) {
    refuse_damaged(error);
    return NULL;
  }

  g_autoptr(QdJsonDoc) doc = qd_json_parse((const char *)json->data, json->len, error);

  return doc ? qd_level_from_json(qd_json_root(doc), QD_LEVEL_ALLOW_DRAFT, error) : NULL;
}

gboolean
qd_share_codes_occur(const char *text)
{
  const char *body;
  char version;

  return find_code(text, &body, &version) != NULL;
}

gboolean
qd_share_codes_read(QdImporter *importer, char *text, GError **error)
{
  gssize room = QD_MAX_FILE_SIZE;
  const char *counted = text;
  const char *body = text;
  guint line = 1;
  char version;

  for (const char *start; (start = find_code(body, &body, &version));) {
    GError *cause = NULL;
    QdLevel *level = decode(body, version, &room, &cause);

    if (room < 0) {
      g_propagate_error(error, cause);
      return FALSE;
    }
    for (; counted < start; counted++)
      line += *counted == '\n';
    if (!qd_pack_builder_add(&importer->levels, line, level, cause, error))
      return FALSE;
  }
  return TRUE;
}

char *
qd_share_codes_write(const QdPackData *pack, const QdSave *save, GError **error)
{
  for (guint i = 0; i < pack->levels->len; i++) {
    if (!qd_share_code_holds_picture(g_ptr_array_index(pack->levels, i)))
      return qd_refuse_export(error, i,
                              _("Its picture is too large for a share code, but fits in a pack"));
  }

  GString *text = g_string_new(NULL);

  for (guint i = 0; i < pack->levels->len; i++) {
    g_autofree char *code = qd_share_code_encode(g_ptr_array_index(pack->levels, i));

    g_string_append_c(g_string_append(text, code), '\n');
  }
  return g_string_free(text, FALSE);
}

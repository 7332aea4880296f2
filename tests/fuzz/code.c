/* Share codes. No mutation of a code gets past its checksum, so the input is also sealed into one
 * as the payload, by a second implementation of the documented frame. */
#include "fuzz.h"

#define MAX_STORED_BLOCK 0xffff

static char *
seal(const GByteArray *payload)
{
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  GString *code = g_string_new("QDRL1-");
  guint32 length = GUINT32_TO_LE(payload->len);
  guint8 digest[32];
  gsize digest_size = sizeof digest;

  g_checksum_update(checksum, payload->data, payload->len);
  g_checksum_get_digest(checksum, digest, &digest_size);
  g_byte_array_append(bytes, (const guint8 *)&length, 3);
  g_byte_array_append(bytes, payload->data, payload->len);
  g_byte_array_append(bytes, digest, 4);
  for (guint start = 0; start < bytes->len * 8; start += 5) {
    int symbol = 0;

    for (guint bit = start; bit < start + 5; bit++)
      symbol = symbol << 1 | (bit / 8 < bytes->len && (bytes->data[bit / 8] << bit % 8 & 0x80));
    g_string_append_c(code, "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[symbol]);
  }
  return g_string_free(code, FALSE);
}

static void
try_text(const char *text)
{
  if (qd_import_is_inline(text))
    fuzz_import(text, strlen(text));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(GByteArray) payload = g_byte_array_new();

  if (size == 0 || size > MAX_STORED_BLOCK)
    return 0;
  try_text(text);

  /* JSON goes in a deflate block that is stored; anything else stands for the deflated bytes. */
  const guint8 stored[] = { 1, size & 0xff, size >> 8, ~size & 0xff, ~size >> 8 & 0xff };

  g_byte_array_append(payload, stored, data[0] == '{' ? sizeof stored : 0);
  g_byte_array_append(payload, data, size);

  g_autofree char *code = seal(payload);

  try_text(code);
  return 0;
}

#include "model/library/digest.h"

#define DIGEST_LENGTH 24

/* What we do not understand is written as it was typed. */
static void
remove_spacing(char *json)
{
  char *out = json;
  gboolean in_string = FALSE;

  for (const char *c = json; *c; c++) {
    if (in_string && *c == '\\')
      *out++ = *c++;
    else if (*c == '"')
      in_string = !in_string;
    if (in_string || !g_ascii_isspace(*c))
      *out++ = *c;
  }
  *out = '\0';
}

char *
qd_digest_take(char *json)
{
  remove_spacing(json);

  g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, json, -1);

  g_free(json);
  return g_strndup(checksum, DIGEST_LENGTH);
}

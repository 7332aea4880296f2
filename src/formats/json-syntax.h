/* The guard in front of the JSON reader, which relies on all that it checks. */
#pragma once

#include <glib.h>

/* Whether @text, which is UTF-8, is one value in the grammar of RFC 8259, within the depth limit
 * when it stands inside @depth containers. The one liberty is that a string may hold a typed tab.
 */
gboolean qd_json_check_syntax(const char *text, int depth, GError **error);

static inline const char *
qd_json_skip_space(const char *text)
{
  while (*text == ' ' || *text == '\n' || *text == '\t')
    text++;
  return text;
}

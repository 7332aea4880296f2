/* The guard in front of json-glib, which is lenient and has no limits, and the cutting of checked
 * text into the pieces that json-glib is given. */
#pragma once

#include <glib.h>

/* Whether @text, which is UTF-8, is one value in the grammar of RFC 8259, within the depth limit
 * when it stands inside @depth containers. The one liberty is that a string may hold a typed tab.
 */
gboolean qd_json_check_syntax(const char *text, int depth, GError **error);

/* A stretch of text that has passed the check. */
typedef struct {
  const char *start;
  const char *end;
} QdJsonSpan;

/* The value at @text, or after the white space there. */
QdJsonSpan qd_json_span(const char *text);

/* for (QdJsonCut cut = { start_of_a_value }; qd_json_cut_next(&cut);) use(cut.value);
 * Only an array or an object has parts. */
typedef struct {
  const char *rest; /* a bracket or a comma */
  QdJsonSpan key;   /* with its quotes; NULL in an array */
  QdJsonSpan value;
  guint count; /* of the parts so far */
} QdJsonCut;

gboolean qd_json_cut_next(QdJsonCut *cut);

/* The bytes that the character or escape at @c takes. 0 for an escape that is no character, which
 * json-glib would misread: \u0000, or half a surrogate pair. */
gsize qd_json_character_size(const char *c);

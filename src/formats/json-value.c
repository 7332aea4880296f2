/* json-glib parses the values. Its trees take up to 40 times the room of their text, and know
 * neither lines nor spelling, so a QdJson is a place in the checked text, with a node that is made
 * when it is first needed. A value as short as a level is parsed whole, and its parts share that
 * tree. A longer one is never parsed: each of its parts is, in turn. */
#include "formats/json-value.h"

#include <glib/gi18n.h>

#include "formats/json-syntax.h"

#define MAX_PIECE_SIZE (32 << 10)

struct QdJson {
  QdJsonSpan span;
  QdJson *parent; /* whose tree may have our node; NULL for the root and for a key */
  guint index;    /* among the parts of the parent */
  gboolean parsed;
  JsonNode *node;
  GPtrArray *part_nodes; /* in the order of the text; NULL if each part must be parsed alone */
  GSList *members;       /* QdJson, found by key */
  GSList *visited;       /* QdJson, where iterators stand */
};

struct QdJsonDoc {
  char *text;
  QdJson *root;
  const char *counted_to; /* where qd_json_line() stopped */
  guint line;
};

static QdJson *
value_new(QdJsonSpan span, QdJson *parent, guint index)
{
  QdJson *value = g_new(QdJson, 1);

  *value = (QdJson){ span, parent, index };
  return value;
}

static void
value_free(gpointer data)
{
  QdJson *value = data;

  g_slist_free_full(value->members, value_free);
  g_slist_free_full(value->visited, value_free);
  g_clear_pointer(&value->part_nodes, g_ptr_array_unref);
  g_clear_pointer(&value->node, json_node_unref);
  g_free(value);
}

QdJsonDoc *
qd_json_parse_text(char *text, GError **error)
{
  if (!qd_json_check_syntax(text, 0, error)) {
    g_free(text);
    return NULL;
  }

  QdJsonDoc *doc = g_new(QdJsonDoc, 1);

  *doc = (QdJsonDoc){ text, value_new(qd_json_span(text), NULL, 0), text, 1 };
  return doc;
}

QdJsonDoc *
qd_json_parse(const char *data, gsize size, GError **error)
{
  char *text = qd_text_decode(data, size, error);

  return text ? qd_json_parse_text(text, error) : NULL;
}

void
qd_json_doc_free(QdJsonDoc *doc)
{
  value_free(doc->root);
  g_free(doc->text);
  g_free(doc);
}

const QdJson *
qd_json_root(const QdJsonDoc *doc)
{
  return doc->root;
}

guint
qd_json_line(QdJsonDoc *doc, const QdJson *value)
{
  const char *target = value ? value->span.start : doc->text;

  if (target < doc->counted_to)
    *doc = (QdJsonDoc){ doc->text, doc->root, doc->text, 1 };
  for (const char *c = doc->counted_to; (c = memchr(c, '\n', target - c)); c++)
    doc->line++;
  doc->counted_to = target;
  return doc->line;
}

QdJsonType
qd_json_type(const QdJson *value)
{
  switch (value ? *value->span.start : 'n') {
  case 'n':
    return QD_JSON_NULL;
  case 't':
  case 'f':
    return QD_JSON_BOOL;
  case '"':
    return QD_JSON_STRING;
  case '[':
    return QD_JSON_ARRAY;
  case '{':
    return QD_JSON_OBJECT;
  default:
    return QD_JSON_NUMBER;
  }
}

char *
qd_json_source(const QdJson *value)
{
  return value ? g_strndup(value->span.start, value->span.end - value->span.start)
               : g_strdup("null");
}

static QdJsonCut
cut_up(const QdJson *container)
{
  return (QdJsonCut){ container ? container->span.start : "null" };
}

guint
qd_json_length(const QdJson *container)
{
  QdJsonCut cut = cut_up(container);

  while (qd_json_cut_next(&cut))
    continue;
  return cut.count;
}

static JsonNode *
parse(const char *text, gsize size)
{
  g_autoptr(JsonParser) parser = json_parser_new();

  return json_parser_load_from_data(parser, text, (gssize)size, NULL)
             ? json_parser_steal_root(parser)
             : NULL;
}

static JsonNode *
parse_whole(QdJsonSpan span)
{
  if (span.end - span.start > MAX_PIECE_SIZE)
    return NULL;
  for (const char *c = span.start; (c = memchr(c, '\\', span.end - c));) {
    gsize size = qd_json_character_size(c);

    if (size == 0)
      return NULL;
    c += size;
  }
  return parse(span.start, span.end - span.start);
}

/* NULL if json-glib has merged the members of a repeated key. */
static GPtrArray *
list_part_nodes(const QdJson *container)
{
  JsonNode *node = container->node;
  g_autoptr(GPtrArray) nodes = g_ptr_array_new();
  g_autoptr(GList) list = JSON_NODE_HOLDS_ARRAY(node)
                              ? json_array_get_elements(json_node_get_array(node))
                              : json_object_get_values(json_node_get_object(node));

  for (GList *item = list; item; item = item->next)
    g_ptr_array_add(nodes, item->data);
  return nodes->len == qd_json_length(container) ? g_steal_pointer(&nodes) : NULL;
}

JsonNode *
qd_json_node(const QdJson *value)
{
  QdJson *self = (QdJson *)value;

  if (self->parsed)
    return self->node;
  self->parsed = TRUE;
  if (self->parent && qd_json_node(self->parent) && self->parent->part_nodes)
    self->node = json_node_ref(self->parent->part_nodes->pdata[self->index]);
  else
    self->node = parse_whole(self->span);
  if (self->node && (JSON_NODE_HOLDS_ARRAY(self->node) || JSON_NODE_HOLDS_OBJECT(self->node)))
    self->part_nodes = list_part_nodes(self);
  return self->node;
}

/* For a string that is long, or has a typed tab, which not every json-glib takes. */
static char *
parse_string_in_pieces(QdJsonSpan span)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) piece = g_string_new(NULL);

  for (const char *c = span.start + 1; *c != '"';) {
    g_string_assign(piece, "\"");
    for (gsize size; *c != '"' && piece->len < MAX_PIECE_SIZE; c += size) {
      if (!(size = qd_json_character_size(c)))
        return NULL;
      if ((guchar)*c < ' ')
        g_string_append_printf(piece, "\\u%04x", (guint)*c);
      else
        g_string_append_len(piece, c, (gssize)size);
    }
    g_string_append_c(piece, '"');

    g_autoptr(JsonNode) node = parse(piece->str, piece->len);

    g_return_val_if_fail(node, NULL);
    g_string_append(text, json_node_get_string(node));
  }
  return g_string_free(g_steal_pointer(&text), FALSE);
}

char *
qd_json_dup_string(const QdJson *string)
{
  JsonNode *node = qd_json_node(string);

  return node ? json_node_dup_string(node) : parse_string_in_pieces(string->span);
}

QdJsonIter
qd_json_iter(const QdJson *container)
{
  return (QdJsonIter){ .container = (QdJson *)container, .cut = cut_up(container) };
}

/* The container owns what an iterator stands on, so that a loop may be left at any point. */
static void
move_to(QdJson *container, const QdJson **place, QdJson *next)
{
  if (*place) {
    container->visited = g_slist_remove(container->visited, *place);
    value_free((QdJson *)*place);
  }
  if (next)
    container->visited = g_slist_prepend(container->visited, next);
  *place = next;
}

gboolean
qd_json_next(QdJsonIter *iter)
{
  const QdJsonCut *cut = &iter->cut;
  gboolean more = qd_json_cut_next(&iter->cut);

  move_to(iter->container, &iter->key,
          more && cut->key.start ? value_new(cut->key, NULL, 0) : NULL);
  move_to(iter->container, &iter->value,
          more ? value_new(cut->value, iter->container, cut->count - 1) : NULL);
  return more;
}

/* An object may have millions of keys, so one is only parsed if all but its escapes fit @name. */
static gboolean
key_is(QdJsonSpan key, const char *name)
{
  const char *c = key.start + 1;
  const char *letter = name;

  for (; *c != '"' && *letter; letter++) {
    if (c[0] == '\\' && c[1] == 'u')
      c += strlen("\\u0000");
    else if (g_ascii_tolower(*c++) != g_ascii_tolower(*letter))
      return FALSE;
  }
  if (*c != '"' || *letter)
    return FALSE;
  if (c - (key.start + 1) == letter - name)
    return TRUE;

  g_autoptr(JsonNode) node = parse_whole(key);

  return node && g_ascii_strcasecmp(json_node_get_string(node), name) == 0;
}

static const QdJson *
keep_member(const QdJson *object, const QdJsonCut *cut)
{
  QdJson *self = (QdJson *)object;

  for (GSList *item = self->members; item; item = item->next) {
    if (((QdJson *)item->data)->index == cut->count - 1)
      return item->data;
  }
  self->members = g_slist_prepend(self->members, value_new(cut->value, self, cut->count - 1));
  return self->members->data;
}

const QdJson *
qd_json_get(const QdJson *object, const char *key)
{
  for (QdJsonCut cut = cut_up(object); qd_json_cut_next(&cut) && cut.key.start;) {
    if (key_is(cut.key, key))
      return keep_member(object, &cut);
  }
  return NULL;
}

gboolean
qd_json_pick(const QdJson *object, const char *const *keys, int n_keys, const QdJson **values,
             char **others, GError **error)
{
  g_autoptr(GString) rest = NULL;

  for (int i = 0; i < n_keys; i++)
    values[i] = NULL;
  for (QdJsonCut cut = cut_up(object); qd_json_cut_next(&cut) && cut.key.start;) {
    int i = 0;

    while (i < n_keys && !(keys[i] && key_is(cut.key, keys[i])))
      i++;
    if (i < n_keys && values[i]) {
      /* Translators: %s is a key in a file, such as “board”. */
      return qd_syntax_error(error, _("“%s” is given twice"), keys[i]);
    }
    if (i < n_keys) {
      values[i] = keep_member(object, &cut);
    } else if (others) {
      rest = rest ? g_string_append_c(rest, ',') : g_string_new("{");
      g_string_append_len(rest, cut.key.start, cut.value.end - cut.key.start);
    }
  }
  if (others)
    *others = rest ? g_string_free(g_string_append_c(g_steal_pointer(&rest), '}'), FALSE) : NULL;
  return TRUE;
}

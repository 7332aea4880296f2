/* A line is a rule of a box, a list in brackets, rows between slashes, or one row. Any of them may
 * have a label before it, and options after it. */
#include "formats/plain/parts.h"

#define DIGITS "0123456789"
#define OPENERS "[({"
#define CLOSERS "])}"
#define BETWEEN_LISTS " \t\n,;"
#define MAX_LIST_DEPTH 4
#define MAX_ROWS (QD_MAX_LEVELS * (QD_MAX_SIDE + 4))
#define MAX_ROW_BYTES 65536 /* far more than the largest board takes */
#define FULLWIDTH_OFFSET 0xfee0
#define EMOJI_SELECTOR 0xfe0f

typedef struct {
  GArray *rows;
  GArray *words;
  QdRow next; /* what is known of the next row */
  guint n_groups;
  gboolean dashes_are_cells;
} Cutter;

/* The ASCII for a space, a piece of a box or a sign, and 0 for what cannot be seen. */
static gunichar
simplify(gunichar c)
{
  GUnicodeType type = g_unichar_type(c);

  if (c == EMOJI_SELECTOR || type == G_UNICODE_FORMAT)
    return 0;
  if (type == G_UNICODE_SPACE_SEPARATOR)
    return ' ';
  if (c >= 0x2500 && c <= 0x257f)
    return g_utf8_strchr("│┃║┆┇┊┋╎╏", -1, c) ? '|' : '+';
  if (c == 0x201c || c == 0x201d)
    return '"';
  if (c >= FULLWIDTH_OFFSET + '!' && c <= FULLWIDTH_OFFSET + '~')
    return c - FULLWIDTH_OFFSET;
  return c == 0xd7 ? 'x' : c;
}

static void
simplify_in_place(char *text)
{
  char *out = text;

  for (const char *c = text; *c;) {
    if ((guchar)*c < 0x80) {
      *out++ = *c++;
      continue;
    }

    gunichar simple = simplify(g_utf8_get_char(c));

    c = g_utf8_next_char(c);
    if (simple)
      out += g_unichar_to_utf8(simple, out);
  }
  *out = '\0';
}

/* Whether some line is dashes and one other mark, as in “-X--X”. Then “-----” is no rule. */
static gboolean
has_dash_cells(const char *text)
{
  for (const char *line = text; *line; line += *line == '\n') {
    const char *end = line + strcspn(line, "\n");
    gunichar other = 0;
    gboolean fits = memchr(line, '-', end - line) != NULL;

    for (; fits && line < end; line = g_utf8_next_char(line)) {
      if (qd_is_among(*line, "- \t,;|/"))
        continue;
      fits = !qd_is_among(*line, "+=:" DIGITS) && (!other || other == g_utf8_get_char(line));
      other = g_utf8_get_char(line);
    }
    if (fits && other)
      return TRUE;
    line = end;
  }
  return FALSE;
}

static gboolean
is_rule(const Cutter *cutter, const char *line)
{
  if (line[strspn(line, "+-=|: \t")])
    return FALSE;
  return strpbrk(line, "+=") || (strstr(line, "--") && !cutter->dashes_are_cells);
}

static QdRowShape
classify(Cutter *cutter, const char *text)
{
  qd_words_split(text, cutter->words);
  return qd_words_classify(cutter->words);
}

static void
add_row(Cutter *cutter, const char *text, guint group)
{
  QdRow row = cutter->next;

  row.text = text;
  row.group = group;
  row.shape = classify(cutter, text);
  if (row.shape.size == 0 || cutter->rows->len > MAX_ROWS)
    return;
  g_array_append_val(cutter->rows, row);
  cutter->next = (QdRow){ .line = row.line };
}

/* The character that parts several rows in @text, or 0. */
static char
find_row_separator(Cutter *cutter, char *text)
{
  char separator = strchr(text, '/') ? '/' : ';';
  gboolean has_digits = strpbrk(text, DIGITS) != NULL;
  int n_parts = 0;
  int n_rows = 0;

  for (char *part = text, *end; n_parts < QD_MAX_SIDE && (end = strchr(part, separator));
       part = end + 1) {
    *end = '\0';

    QdRowShape shape = classify(cutter, part);

    /* As in “n/a” or “#DIV/0!” among numbers. */
    if (has_digits && shape.kind == QD_ROW_MARKS && g_ascii_isalpha(end[-1]))
      shape.kind = QD_ROW_PROSE;
    *end = separator;
    n_parts++;
    n_rows += shape.kind != QD_ROW_PROSE && (separator == '/' || !shape.packed);
  }
  /* A semicolon that merely ends the line parts nothing. */
  if (separator == ';' && n_parts == 1 && classify(cutter, strchr(text, ';')).size == 0)
    return 0;
  return n_rows > 0 && 2 * n_rows >= n_parts ? separator : 0;
}

/* “123 405 678”: words of one length, and too long for tiles, are packed rows. */
static gboolean
add_packed_rows(Cutter *cutter, char *text)
{
  QdRowShape shape = classify(cutter, text);
  int length =
      shape.size >= 3 && !shape.packed ? g_array_index(cutter->words, QdWord, 0).length : 0;
  char *starts[QD_MAX_SIDE];

  if (shape.size > QD_MAX_SIDE || length < (shape.size == 3 ? 3 : 4) ||
      (shape.kind != QD_ROW_NUMBERS && shape.size != length))
    return FALSE;
  for (int i = 0; i < shape.size; i++) {
    QdWord word = g_array_index(cutter->words, QdWord, i);

    if (word.length != length ||
        (shape.kind == QD_ROW_NUMBERS && memchr(word.text, '.', word.length)))
      return FALSE;
    starts[i] = (char *)word.text;
  }
  cutter->n_groups++;
  for (int i = 0; i < shape.size; i++) {
    starts[i][length] = '\0';
    add_row(cutter, starts[i], cutter->n_groups);
  }
  return TRUE;
}

static void
add_rows(Cutter *cutter, char *text)
{
  char separator[] = { find_row_separator(cutter, text), '\0' };

  if (!*separator) {
    if (!add_packed_rows(cutter, text))
      add_row(cutter, text, 0);
    return;
  }
  cutter->n_groups++;
  while (text && cutter->rows->len <= MAX_ROWS)
    add_row(cutter, strsep(&text, separator), cutter->n_groups);
}

/* Whether a list starts at @c that is balanced, and has cells only in its innermost lists. */
static gboolean
is_list(const char *c)
{
  gboolean innermost = FALSE;
  gboolean filled = FALSE;
  int depth = 0;

  if (!qd_is_among(*c, OPENERS))
    return FALSE;
  for (; *c; c++) {
    if (qd_is_among(*c, OPENERS)) {
      if (filled || ++depth > MAX_LIST_DEPTH)
        return FALSE;
      innermost = TRUE;
    } else if (qd_is_among(*c, CLOSERS)) {
      if (--depth == 0)
        return TRUE;
      innermost = filled = FALSE;
    } else if (!qd_is_among(*c, BETWEEN_LISTS)) {
      if (!innermost)
        return FALSE;
      filled = TRUE;
    }
  }
  return FALSE;
}

/* Returns what follows the list. */
static char *
add_list(Cutter *cutter, char *c)
{
  char *start = NULL;
  guint group = 0;

  for (int depth = 0;; c++) {
    if (*c == '\n') {
      *c = ' ';
      cutter->next.line++;
    } else if (qd_is_among(*c, OPENERS)) {
      start = c + 1;
      depth++;
    } else if (qd_is_among(*c, CLOSERS)) {
      *c = '\0';
      if (!start)
        group = 0;
      else if (depth == 1)
        add_rows(cutter, start);
      else
        add_row(cutter, start, group ? group : (group = ++cutter->n_groups));
      start = NULL;
      if (--depth == 0)
        return c + 1 + strspn(c + 1, " \t,;");
    }
  }
}

/* Past “12.”, “12)”, “12:” or “#12”, if a space or the end follows; else NULL. */
static char *
skip_ordinal(char *line)
{
  char *digits = line + (*line == '#');
  char *end = digits + strspn(digits, DIGITS);

  if (end == digits || (*line != '#' && !qd_is_among(*end, ".):")))
    return NULL;
  end += qd_is_among(*end, ".):");
  /* In “1. 0. 1.” the points belong to the numbers. */
  if (end[-1] == '.' && strchr(end, '.') && *end != '.' && g_ascii_isdigit(strchr(end, '.')[-1]))
    return NULL;
  return !*end || qd_is_among(*end, " \t") ? end : NULL;
}

/* Where the cells start on a line such as “start = 1 2 3 4 5 6 7 0 8”, or NULL. */
static char *
skip_label(Cutter *cutter, char *line)
{
  char *rest = skip_ordinal(line);

  if (rest)
    return rest;
  rest = strpbrk(line, ":=");
  /* A number and a colon with no space after it are a game ID, or a tinted tile. */
  if (!rest || rest == line || (g_ascii_isdigit(*line) && !qd_is_among(rest[1], " \t")))
    return NULL;
  if (find_row_separator(cutter, rest + 1))
    return rest + 1;

  QdRowShape shape = classify(cutter, rest + 1);

  return shape.kind != QD_ROW_PROSE && shape.size >= (shape.packed ? QD_MIN_LINE_CELLS : 3)
             ? rest + 1
             : NULL;
}

/* Where a list may start on @line: at its start, after a label, or with two brackets. */
static char *
find_list(char *line)
{
  char *bracket = strpbrk(line, OPENERS);
  const char *before = bracket;

  while (bracket && before > line && qd_is_among(before[-1], " \t"))
    before--;
  return bracket && (before == line || qd_is_among(before[-1], ":=.") ||
                     qd_is_among(bracket[1], OPENERS))
             ? bracket
             : NULL;
}

static void
take_label(Cutter *cutter, char *label, char *rest)
{
  if (rest <= label + 1)
    return;
  rest[-1] = '\0';
  cutter->next.label = label;
}

static void
add_space(Cutter *cutter)
{
  cutter->next.space += cutter->next.space < G_MAXUINT8;
}

/* Within a box a rule parts rows, and only a second one parts boards. */
static void
add_rule(Cutter *cutter, gboolean after_rule)
{
  const GArray *rows = cutter->rows;

  if (after_rule || rows->len == 0 || !strchr(g_array_index(rows, QdRow, rows->len - 1).text, '|'))
    add_space(cutter);
}

static void
add_line(Cutter *cutter, char *line)
{
  char *options = qd_options_find(line);
  char *start = line + strspn(line, " \t");

  if (options) {
    cutter->next.options = options + 1;
    *options = '\0';
    if (!line[strspn(line, " \t#")]) {
      add_space(cutter);
      return;
    }
  }

  char *cells = skip_label(cutter, start);

  if (cells) {
    take_label(cutter, start, cells);
    line = cells;
  }
  if (classify(cutter, line).size == 0)
    add_space(cutter);
  else
    add_rows(cutter, line);
}

static GArray *
refuse_long_line(guint line, GError **error)
{
  qd_grid_refuse_size(error);
  qd_error_at_line(error, line);
  return NULL;
}

GArray *
qd_rows_cut(char *text, const QdPlainChoices *choices, GError **error)
{
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(QdRow));
  g_autoptr(GArray) words = qd_words_new();
  Cutter cutter = { rows, words, { .line = 1 } };
  gboolean after_rule = FALSE;
  gboolean after_list = FALSE; /* on the same line */

  simplify_in_place(text);
  cutter.dashes_are_cells = choices->on == '-' || has_dash_cells(text);
  for (char *line = text; *line && rows->len <= MAX_ROWS;) {
    char *end = line + strcspn(line, "\n");
    char ending = *end;

    *end = '\0';

    char *list = after_list ? NULL : find_list(line);

    *end = ending;
    if (is_list(list ? list : "")) {
      take_label(&cutter, line + strspn(line, " \t"), list);
      do
        list = add_list(&cutter, list);
      while (is_list(list));
      after_list = *list != '\n';
      line = list + (*list == '\n');
      cutter.next.line += *list == '\n';
      continue;
    }
    *end = '\0';
    if (end - line > MAX_ROW_BYTES)
      return refuse_long_line(cutter.next.line, error);

    gboolean rule = is_rule(&cutter, line);

    if (rule)
      add_rule(&cutter, after_rule);
    else
      add_line(&cutter, line);
    after_rule = rule;
    after_list = FALSE;
    cutter.next.line++;
    line = end + (ending != '\0');
  }
  if (rows->len > MAX_ROWS && !qd_check_level_count(rows->len, error))
    return NULL;
  return g_steal_pointer(&rows);
}

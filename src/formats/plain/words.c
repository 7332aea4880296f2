#include "formats/plain/parts.h"
#include "games/match/match.h"

#define PADDING " \"'"
#define DELIMITERS ",;|\t"
#define GAP_MARKS "_xX.*-#bB"
#define PACKED_GAP_MARKS "_xX.*"
#define MAX_GAP_LENGTH 3
#define MAX_NUMBER 99999999
#define MAX_WORDS (2 * QD_MAX_SIDE * QD_MAX_SIDE + 2)

GArray *
qd_words_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(QdWord));
}

static void
add_word(GArray *words, const char *text, int length, int column)
{
  QdWord word = { text, length, column };

  g_array_append_val(words, word);
}

/* Tabs part cells only if one stands between two words. Else they merely indent. */
static gboolean
has_inner_tab(const char *text)
{
  const char *tab = strchr(text + strspn(text, " \t"), '\t');

  return tab && tab[strspn(tab, " \t")];
}

/* In Match, “r|” is a striped piece, in a row that has spaces and no frame. */
static const char *
find_word_end(const char *word, gboolean may_stripe)
{
  const char *end = word + strcspn(word, PADDING DELIMITERS);

  if (may_stripe && *end == '|' && qd_is_among(end[-1], "rygbo?") &&
      (!end[1] || qd_is_among(end[1], " ~")))
    return end + 1 + strspn(end + 1, "~");
  return end;
}

void
qd_words_split(const char *text, GArray *words)
{
  gboolean tabs_part = has_inner_tab(text);
  gboolean may_stripe = strchr(text, ' ') && text[strspn(text, " \t")] != '|';
  gboolean filled = FALSE; /* a word has come since the last delimiter */
  char delimiter = 0;
  int column = 0;

  g_array_set_size(words, 0);
  for (const char *c = text; *c && words->len < MAX_WORDS; column++) {
    if (qd_is_among(*c, PADDING) || (*c == '\t' && !tabs_part)) {
      c++;
    } else if (qd_is_among(*c, DELIMITERS)) {
      /* A bar at either end is a frame, but a comma there has an empty cell beyond it. */
      if (!filled && (delimiter || *c != '|'))
        add_word(words, c, 0, column);
      delimiter = *c++;
      filled = FALSE;
    } else {
      const char *start = c;

      c = find_word_end(start, may_stripe);
      add_word(words, start, (int)(c - start), column);
      column += (int)g_utf8_strlen(start, c - start) - 1;
      filled = TRUE;
    }
  }
  if (!filled && delimiter && delimiter != '|')
    add_word(words, "", 0, column);
}

void
qd_words_unpack(GArray *words)
{
  guint n_packed = words->len;

  for (guint i = 0; i < n_packed; i++) {
    QdWord word = g_array_index(words, QdWord, i);
    const char *end = word.text + word.length;

    if (word.length == 0)
      g_array_append_val(words, word);
    for (const char *c = word.text; c < end && words->len - n_packed < MAX_WORDS;
         c = g_utf8_next_char(c))
      add_word(words, c, (int)(g_utf8_next_char(c) - c), word.column++);
  }
  g_array_remove_range(words, 0, n_packed);
}

int
qd_words_count(const GArray *words)
{
  int count = 0;

  for (guint i = 0; i < words->len; i++)
    count += g_array_index(words, QdWord, i).length > 0;
  return count;
}

/* Some programs write every number as “5.” or “5.0”. */
int
qd_word_get_number(QdWord word)
{
  int number = 0;
  int i = 0;

  for (; i < word.length && g_ascii_isdigit(word.text[i]); i++)
    number = MIN(number * 10 + (word.text[i] - '0'), MAX_NUMBER);
  if (i == 0)
    return -1;
  if (i < word.length && word.text[i] == '.') {
    do
      i++;
    while (i < word.length && word.text[i] == '0');
  }
  return i == word.length ? number : -1;
}

gunichar
qd_word_get_mark(QdWord word)
{
  return word.length > 0 && g_utf8_next_char(word.text) == word.text + word.length
             ? g_utf8_get_char(word.text)
             : 0;
}

gboolean
qd_word_is_gap(QdWord word)
{
  if (word.length == 2 && strncmp(word.text, "-1", 2) == 0)
    return TRUE;
  for (int i = 0; i < word.length; i++) {
    if (i == MAX_GAP_LENGTH || word.text[i] != word.text[0] ||
        !qd_is_among(word.text[i], GAP_MARKS))
      return FALSE;
  }
  return TRUE;
}

gboolean
qd_word_parse_cell(QdWord word, const QdRules *rules, QdCell *cell)
{
  char token[QD_TOKEN_SIZE] = "";

  if (word.length >= QD_TOKEN_SIZE)
    return FALSE;
  return qd_rules_parse_cell(rules, memcpy(token, word.text, word.length), cell);
}

QdExcerpt
qd_word_quote(QdWord word)
{
  g_autofree char *text = g_strndup(word.text, MIN((gsize)word.length, sizeof(QdExcerpt)));

  return qd_excerpt(text);
}

static QdRowShape
classify_packed(QdWord word)
{
  QdRowShape shape = { QD_ROW_NUMBERS, (int)g_utf8_strlen(word.text, word.length), TRUE };
  int n_digits = 0;
  int n_gaps = 0;

  for (int i = 0; i < word.length; i++) {
    n_digits += g_ascii_isdigit(word.text[i]) != 0;
    n_gaps += qd_is_among(word.text[i], PACKED_GAP_MARKS);
  }
  if (n_digits == 0)
    shape.kind = QD_ROW_MARKS;
  else if (n_digits + n_gaps < word.length)
    shape.kind = QD_ROW_PROSE;
  return shape;
}

QdRowShape
qd_words_classify(const GArray *words)
{
  int size = qd_words_count(words);
  int n_numbers = 0;
  int n_gaps = 0;
  int n_marks = 0;

  for (guint i = 0; i < words->len; i++) {
    QdWord word = g_array_index(words, QdWord, i);
    QdCell cell;

    if (word.length == 0)
      continue;
    if (size == 1)
      return classify_packed(word);
    if (qd_word_get_number(word) >= 0) {
      n_numbers++;
    } else {
      n_gaps += qd_word_is_gap(word);
      n_marks += qd_word_get_mark(word) || qd_word_parse_cell(word, &qd_match_rules, &cell);
    }
  }
  if (n_numbers > 0 && n_numbers + n_gaps == size)
    return (QdRowShape){ QD_ROW_NUMBERS, size };
  return (QdRowShape){ size > 0 && n_marks == size ? QD_ROW_MARKS : QD_ROW_PROSE, size };
}

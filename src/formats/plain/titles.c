/* A line that is not all cells is a title, unless it is so like the row beside it that it must be a
 * row with a slip in it. To drop that one would give another board, so it stays, and is refused. */
#include "formats/plain/parts.h"

#define MATCH_MARKS "rygbo?*#_."
#define WORD_LETTERS 3       /* so many in a run are a word */
#define TWO_MARKS_SHARE 0.85 /* of the cells, above which a text is written in two marks */

typedef struct {
  GArray *rows;
  GArray *words;
  gboolean any_marks; /* the user has named the game, so cells need not look like its own */
  gboolean numeric;   /* most of the text's cells are numbers */
  char pair[2];       /* the text's two marks, if it has little else; or 0 */
} Sorter;

static QdRow *
row_at(const Sorter *sorter, gint64 index)
{
  return index >= 0 && index < sorter->rows->len ? &g_array_index(sorter->rows, QdRow, index)
                                                 : NULL;
}

static const GArray *
get_cells(const Sorter *sorter, const QdRow *row)
{
  qd_words_split(row->text, sorter->words);
  if (row->shape.packed)
    qd_words_unpack(sorter->words);
  return sorter->words;
}

static gboolean
has_only(const QdCensus *census, const char *characters)
{
  for (int i = 0; i < census->n_marks; i++) {
    if (census->marks[i] >= 0x80 || !strchr(characters, g_ascii_tolower((char)census->marks[i])))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_word(const char *text)
{
  text += strspn(text, " \t\"'");
  return (g_ascii_isupper(text[0]) && g_ascii_islower(text[1]) && g_ascii_islower(text[2]) &&
          text[1] != g_ascii_tolower(text[0])) ||
         (g_ascii_strncasecmp(text, "end", 3) == 0 && !g_ascii_isalpha(text[3]));
}

static gboolean
looks_like_cells(const Sorter *sorter, const QdRow *row)
{
  if (row->shape.kind != QD_ROW_MARKS)
    return row->shape.kind == QD_ROW_NUMBERS;
  if (row->shape.packed && is_word(row->text))
    return FALSE;

  QdCensus census = qd_census_take(get_cells(sorter, row));

  return !row->shape.packed || sorter->any_marks || census.n_marks - (census.n_dots > 0) <= 2 ||
         has_only(&census, QD_COLOUR_LETTERS ".") || has_only(&census, MATCH_MARKS);
}

static void
survey(Sorter *sorter)
{
  gint64 counts[256] = { 0 };
  gint64 n_numbers = 0;
  gint64 n_marks = 0;
  gint64 in_pair = 0;

  for (QdRow *row = row_at(sorter, 0); row; row = row_at(sorter, row - row_at(sorter, 0) + 1)) {
    row->is_title = !looks_like_cells(sorter, row);
    if (row->is_title)
      continue;
    *(row->shape.kind == QD_ROW_NUMBERS ? &n_numbers : &n_marks) += row->shape.size;
    for (const char *c = row->text; row->shape.kind == QD_ROW_MARKS && *c; c++)
      counts[(guchar)*c] += !strchr(" \t,;|\"'", *c);
  }
  sorter->numeric = n_numbers >= n_marks;
  for (int i = 0; i < 2; i++) {
    int best = 0;

    for (int c = 1; c < 0x80; c++)
      best = counts[c] > counts[best] ? c : best;
    sorter->pair[i] = (char)best;
    in_pair += counts[best];
    counts[best] = 0;
  }
  if ((double)in_pair < TWO_MARKS_SHARE * (double)n_marks)
    sorter->pair[0] = '\0';
}

/* Whether the row at @index is one of cells, about as long as @row. */
static gboolean
is_peer(const Sorter *sorter, const QdRow *row, gint64 index, int slack)
{
  const QdRow *other = row_at(sorter, index);

  return other && !other->is_title && other->shape.packed == row->shape.packed &&
         other->shape.size > 1 && ABS(other->shape.size - row->shape.size) <= slack;
}

/* A spreadsheet's “A B C” above numbers, or the name “ab” above rows of # and O. */
static gboolean
is_stray(const Sorter *sorter, const QdRow *row, gint64 index)
{
  const char pair[] = { sorter->pair[0], sorter->pair[1], '\0' };
  gboolean has_peer = FALSE;

  if (row->is_title || row->shape.kind != QD_ROW_MARKS || row->group || row->options)
    return FALSE;
  for (gint64 i = index - 1; i <= index + 1; i += 2)
    has_peer |= is_peer(sorter, row, i, 0) && row_at(sorter, i)->shape.kind == QD_ROW_MARKS;
  if (has_peer)
    return FALSE;
  if (!sorter->numeric)
    return *pair && !strpbrk(row->text, pair);

  /* Holes alone can be a row among numbers. */
  return qd_census_take(get_cells(sorter, row)).n_gaps < row->shape.size / 2 + 1 &&
         (row->shape.size < QD_MIN_LINE_CELLS || !qd_square_side(row->shape.size) ||
          is_peer(sorter, row, index + 1, 0));
}

/* Whether at least half of @row's characters are of the kind that @peer has. */
static gboolean
resembles(const QdRow *row, const QdRow *peer)
{
  gboolean numeric = peer->shape.kind == QD_ROW_NUMBERS;
  gboolean in_peer[256] = { FALSE };
  int balance = 0;
  int run = 0;

  for (const char *c = peer->text; *c; c++)
    in_peer[(guchar)*c] = TRUE;
  for (const char *c = row->text; *c; c++) {
    gboolean alike = numeric ? g_ascii_isdigit(*c) : in_peer[(guchar)*c];

    run = g_ascii_isalpha(*c) && !alike ? run + 1 : 0;
    if (run == WORD_LETTERS)
      return FALSE;
    if (!strchr(" \t,;|\"'[](){}", *c))
      balance += alike ? 1 : -1;
  }
  return balance >= 0;
}

/* Whether @row is mostly cells, as in “NaN,0,1”, or has all that @peer has and some words besides.
 */
static gboolean
holds_row(const Sorter *sorter, const QdRow *row, const QdRow *peer)
{
  int n_numbers = 0;

  qd_words_split(row->text, sorter->words);
  for (guint i = 0; i < sorter->words->len; i++) {
    QdWord word = g_array_index(sorter->words, QdWord, i);

    if (!peer->shape.packed) {
      n_numbers += peer->shape.kind == QD_ROW_NUMBERS ? qd_word_get_number(word) >= 0
                                                      : qd_word_get_mark(word) != 0;
    } else if (word.length == peer->shape.size && i == 0) {
      g_autofree char *first = g_strndup(word.text, word.length);

      return resembles(&(QdRow){ first }, peer);
    }
  }
  if (row->shape.size == peer->shape.size)
    return 2 * n_numbers > peer->shape.size;
  return n_numbers >= MAX(peer->shape.size, 3);
}

static gboolean
is_faulty_row(const Sorter *sorter, const QdRow *row, gint64 index)
{
  for (gint64 i = index - 1; i <= index + 1; i += 2) {
    const QdRow *peer = row_at(sorter, i);

    if (!peer || peer->is_title || peer->shape.size < 2)
      continue;
    if (row->group || peer->group) {
      if (row->group == peer->group)
        return TRUE;
    } else if ((is_peer(sorter, row, i, 1) && resembles(row, peer)) ||
               holds_row(sorter, row, peer)) {
      return TRUE;
    }
  }
  return FALSE;
}

void
qd_rows_find_titles(GArray *rows, const QdPlainChoices *choices)
{
  g_autoptr(GArray) words = qd_words_new();
  Sorter sorter = { rows, words, choices->rules != NULL };

  survey(&sorter);
  for (gint64 i = 0; i < rows->len; i++)
    row_at(&sorter, i)->is_title |= is_stray(&sorter, row_at(&sorter, i), i);
  /* Down and then up, since a faulty row may have only faulty ones on one side. */
  for (gint64 step = 0; step < 2 * (gint64)rows->len; step++) {
    gint64 i = step < rows->len ? step : 2 * (gint64)rows->len - 1 - step;
    QdRow *row = row_at(&sorter, i);

    if (row->is_title && is_faulty_row(&sorter, row, i))
      row->is_title = FALSE;
  }
}

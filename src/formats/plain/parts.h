/* The stages of the plain reader: text → lines → rows → spans → a grid each → a level each. */
#pragma once

#include "formats/foreign.h"

/* Fewer cells than this on a line are seldom a whole board. */
#define QD_MIN_LINE_CELLS 9

static inline gboolean
qd_is_among(char c, const char *characters)
{
  return c && strchr(characters, c);
}

/* words.c: the cells of one line. */

typedef struct {
  const char *text;
  int length; /* in bytes; 0 for an empty cell */
  int column; /* in characters */
} QdWord;

typedef enum {
  QD_ROW_PROSE,
  QD_ROW_NUMBERS, /* digits, perhaps with a gap or holes among them */
  QD_ROW_MARKS,
} QdRowKind;

typedef struct {
  QdRowKind kind;
  int size;        /* its cells, the empty ones aside */
  gboolean packed; /* it is one word, with a cell to a character */
} QdRowShape;

GArray *qd_words_new(void);

/* Each replaces the contents of @words. Both stop a little past the size of the largest board. */
void qd_words_split(const char *text, GArray *words);
void qd_words_unpack(GArray *words);

int qd_words_count(const GArray *words); /* the empty ones aside */
QdRowShape qd_words_classify(const GArray *words);

int qd_word_get_number(QdWord word);    /* -1 if it is none */
gunichar qd_word_get_mark(QdWord word); /* 0 unless it is one character */
gboolean qd_word_is_gap(QdWord word);   /* by its look alone: not 0, nor the highest number */
gboolean qd_word_parse_cell(QdWord word, const QdRules *rules, QdCell *cell);
QdExcerpt qd_word_quote(QdWord word);

/* The colours whose initials are read, in the order of the default palette; and other letters. */
#define QD_COLOUR_INITIALS "rygbopmc"
#define QD_COLOUR_LETTERS QD_COLOUR_INITIALS "vwktladefhij"

/* lines.c: cutting the text into rows. */

typedef struct {
  const char *text;
  const char *label;   /* what stood before the cells on their line, or NULL */
  const char *options; /* such as “--game flood”, for the board that starts here; or NULL */
  QdRowShape shape;
  guint line;
  guint group;     /* not 0 for rows that slashes or brackets bind into one board */
  guint8 space;    /* the blank lines and rules above it */
  guint8 is_title; /* set by qd_rows_find_titles() */
} QdRow;

/* The rows (QdRow) point into @text, which is cut up. */
GArray *qd_rows_cut(char *text, const QdPlainChoices *choices, GError **error);

/* titles.c: telling rows of cells from the words around them. */
void qd_rows_find_titles(GArray *rows, const QdPlainChoices *choices);

/* layout.c: which rows make a board. */

typedef struct {
  const QdRow *rows;
  int n_rows;
  gboolean is_line;     /* its one row holds a square board */
  gboolean is_numbered; /* and starts with a number that is no cell */
  const QdRow *title;   /* or NULL */
} QdSpan;

/* The spans (QdSpan) point into @rows. There may be none. */
GArray *qd_spans_find(const GArray *rows, const QdPlainChoices *choices, GError **error);

/* grid.c: the cells of one board. */

typedef struct {
  int width;
  int height;
  GArray *cells; /* QdWord */
  int bad_row;   /* after an error: the row that it is about, from 0 */
} QdGrid;

void qd_grid_clear(QdGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdGrid, qd_grid_clear)

gboolean qd_grid_fill(QdGrid *grid, const QdSpan *span, GError **error);

/* Sets the QD_ERROR_LIMIT of a board that no game takes, and returns FALSE. */
gboolean qd_grid_refuse_size(GError **error);

/* The side of a square of @n_cells, or 0. */
int qd_square_side(int n_cells);

/* guess.c: which game a grid is. */

#define QD_MAX_MARKS 16

typedef struct {
  int n_cells;
  int n_numbers;
  int n_distinct; /* numbers */
  int n_zeros;
  int n_ones;
  int highest;
  int n_gaps; /* as qd_word_is_gap(), so holes too */
  int n_dots;
  int n_marks;                  /* different cells of one character, up to QD_MAX_MARKS */
  gunichar marks[QD_MAX_MARKS]; /* the commonest first */
} QdCensus;

QdCensus qd_census_take(const GArray *cells);

/* Whether the cells are a Slide board's, each once. */
gboolean qd_census_is_tiles(const QdCensus *census);

typedef struct {
  const QdRules *rules; /* the likeliest */
  const QdRules *rival; /* another that is plausible, or NULL */
  gboolean is_sure;     /* whatever the other boards in the text are */
} QdGuess;

QdGuess qd_guess_game(const QdGrid *grid, const QdCensus *census);

/* cells.c: a grid as a level of a given game. */

/* What all the boards of a text have in common, though one of them may not show it. */
typedef struct {
  gboolean from_zero; /* Flood's colours */
  gunichar lights[2]; /* the two marks of Lights, or 0 */
} QdHabits;

void qd_habits_learn(QdHabits *habits, const QdRules *rules, const QdCensus *census);

typedef struct {
  QdGrid *grid;
  const QdCensus *census;
  const QdHabits *habits;
  const QdPlainChoices *choices;
  GString *how; /* receives translated phrases, each after a comma */
} QdCasting;

/* The level is valid. */
QdLevel *qd_cast_level(QdCasting *casting, const QdRules *rules, GError **error);

/* choices.c */

/* Where options such as “--game flood” start in @line, or NULL. */
char *qd_options_find(char *line);

/* Fills what is unset in @choices from those options. */
gboolean qd_options_apply(const char *options, QdPlainChoices *choices, GError **error);

/* Sets a QD_PLAIN_ERROR, and returns FALSE. */
gboolean qd_plain_refuse(GError **error, QdPlainError code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Rows as a rectangle of cells. The only cell that may be left blank is Slide's gap, and only where
 * the delimiters or the alignment show its place. */
#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/plain/parts.h"

#define MAX_COLUMNS (2 * QD_MAX_SIDE + 2)

static const QdWord blank = { "" };

void
qd_grid_clear(QdGrid *grid)
{
  g_clear_pointer(&grid->cells, g_array_unref);
}

int
qd_square_side(int n_cells)
{
  int side = 1;

  while (side < QD_MAX_SIDE && side * side < n_cells)
    side++;
  return side * side == n_cells ? side : 0;
}

gboolean
qd_grid_refuse_size(GError **error)
{
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("The board is larger than the limit of %d×%d"),
              QD_MAX_SIDE, QD_MAX_SIDE);
  return FALSE;
}

static QdWord *
word_at(const GArray *words, int index)
{
  return &g_array_index(words, QdWord, index);
}

/* Whether @cells are one blank and, but for a slip, the tiles to go with it. */
static gboolean
has_blank_gap(const GArray *cells)
{
  QdCensus census = qd_census_take(cells);

  return census.n_numbers == census.n_cells - 1 && census.n_zeros == 0 &&
         census.highest < census.n_cells && census.n_distinct >= MAX(census.n_numbers - 1, 3);
}

/* “1234 5678” has its gap between its two words, and “1 2 3 4   5 6 7 8” at its one wide space. */
static int
find_wide_space(const GArray *cells)
{
  int place = -1;
  int usual = G_MAXINT;

  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 1; i < cells->len; i++) {
      int space =
          word_at(cells, i)->column - word_at(cells, i - 1)->column - word_at(cells, i - 1)->length;

      usual = MIN(usual, space);
      if (pass == 1 && space > 2 * usual) {
        if (place >= 0)
          return -1;
        place = (int)i;
      }
    }
  }
  return place;
}

static gboolean
fill_line(QdGrid *grid, const QdSpan *span, GError **error)
{
  GArray *cells = grid->cells;

  qd_words_split(span->rows->text, cells);
  if (span->is_numbered)
    g_array_remove_index(cells, 0);
  if (qd_words_count(cells) == 1 || (cells->len == 2 && span->rows->shape.kind == QD_ROW_NUMBERS &&
                                     word_at(cells, 0)->length + word_at(cells, 1)->length == 8))
    qd_words_unpack(cells);

  int n_filled = qd_words_count(cells);
  int place = (int)cells->len == n_filled ? find_wide_space(cells) : -1;

  if (n_filled > QD_MAX_SIDE * QD_MAX_SIDE)
    return qd_grid_refuse_size(error);
  if (place >= 0 && qd_square_side(n_filled + 1))
    g_array_insert_val(cells, place, blank);
  if (!qd_square_side((int)cells->len) || !has_blank_gap(cells)) {
    while (cells->len > 0 && word_at(cells, (int)cells->len - 1)->length == 0)
      g_array_set_size(cells, cells->len - 1);

    guint margin = 0;

    while (margin < cells->len && word_at(cells, (int)margin)->length == 0)
      margin++;
    g_array_remove_range(cells, 0, margin);
  }
  grid->width = grid->height = qd_square_side((int)cells->len);

  QdCensus census = qd_census_take(cells);

  if (grid->width > 0 && ((int)cells->len == n_filled || has_blank_gap(cells)) &&
      (n_filled >= QD_MIN_LINE_CELLS - 1 || qd_census_is_tiles(&census)))
    return TRUE;
  return qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                         ngettext("A line of %d cell is not a square board. Put “/” between rows.",
                                  "A line of %d cells is not a square board. Put “/” between rows.",
                                  n_filled),
                         n_filled);
}

/* Where a comma ends every row, but perhaps the last, it stands for no cell. */
static void
drop_closing_delimiters(GPtrArray *rows)
{
  gboolean closed[QD_MAX_SIDE];

  for (guint y = 0; y < rows->len; y++) {
    const GArray *row = rows->pdata[y];

    closed[y] = word_at(row, (int)row->len - 1)->length == 0;
    if (!closed[y] && (y + 1 < rows->len || y < 2))
      return;
  }
  for (guint y = 0; y < rows->len; y++)
    g_array_set_size(rows->pdata[y], ((GArray *)rows->pdata[y])->len - closed[y]);
}

/* Margins make columns with nothing in them. */
static void
drop_blank_columns(GPtrArray *rows)
{
  for (int x = MAX_COLUMNS - 1; x >= 0; x--) {
    gboolean used = FALSE;

    for (guint y = 0; y < rows->len && !used; y++) {
      const GArray *row = rows->pdata[y];

      used = x < (int)row->len && word_at(row, x)->length > 0;
    }
    for (guint y = 0; y < rows->len && !used; y++) {
      if (x < (int)((GArray *)rows->pdata[y])->len)
        g_array_remove_index(rows->pdata[y], x);
    }
  }
}

/* The commonest number of cells, and of two the greater. */
static int
find_width(const GPtrArray *rows)
{
  int counts[MAX_COLUMNS + 1] = { 0 };
  int width = 0;

  for (guint y = 0; y < rows->len; y++)
    counts[qd_words_count(rows->pdata[y])]++;
  for (int size = 1; size <= MAX_COLUMNS; size++)
    width = counts[size] >= counts[width] && counts[size] > 0 ? size : width;
  return width;
}

/* The column that a row of one cell too few leaves blank, if the others line up; else -1. */
static int
find_blank_column(const GPtrArray *rows, const QdRow *source, const GArray *row, int width)
{
  int starts[MAX_COLUMNS] = { 0 };
  int ends[MAX_COLUMNS] = { 0 };
  gboolean padded = FALSE;
  int place = width - 1;

  if (source->group || strpbrk(source->text, ",;|\t"))
    return -1;
  for (int x = 0; x < width; x++) {
    starts[x] = G_MAXINT;
    for (guint y = 0; y < rows->len; y++) {
      const GArray *full = rows->pdata[y];

      if ((int)full->len != width)
        continue;
      starts[x] = MIN(starts[x], word_at(full, x)->column);
      ends[x] = MAX(ends[x], word_at(full, x)->column + word_at(full, x)->length);
      padded |=
          x > 0 && strncmp(word_at(full, x - 1)->text + word_at(full, x - 1)->length, "  ", 2) == 0;
    }
    if (ends[x] == 0 || (x > 0 && starts[x] < ends[x - 1]))
      return -1;
  }
  for (int i = 0, x = 0; i < (int)row->len; i++, x++) {
    const QdWord *word = word_at(row, i);

    if (x == i && word->column >= ends[x])
      place = x++;
    if (word->column != starts[x] && word->column + word->length != ends[x])
      return -1;
  }
  /* “4 5” may be “4   5” after a web page has closed it up. */
  return place < width - 1 || padded || (int)strlen(source->text) >= ends[place] ? place : -1;
}

static gboolean
refuse_row(QdGrid *grid, int y, int size, GError **error)
{
  grid->bad_row = y;
  return qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                         ngettext("Row %d has %d cell, but the others have %d",
                                  "Row %d has %d cells, but the others have %d", size),
                         y + 1, size, grid->width);
}

static gboolean
split_rows(const QdSpan *span, GPtrArray *rows, GError **error)
{
  int n_packed = 0;
  int longest = 0;

  if (span->n_rows > QD_MAX_SIDE)
    return qd_grid_refuse_size(error);
  for (int y = 0; y < span->n_rows; y++) {
    n_packed += span->rows[y].shape.packed;
    longest = MAX(longest, span->rows[y].shape.size);
  }
  for (int y = 0; y < span->n_rows; y++) {
    GArray *row = qd_words_new();

    g_ptr_array_add(rows, row);
    qd_words_split(span->rows[y].text, row);
    /* Among two columns, a lone “10” is a tile beside the gap. */
    if (2 * n_packed > span->n_rows || (span->rows[y].shape.packed && longest > 2))
      qd_words_unpack(row);
    while (row->len > MAX_COLUMNS && word_at(row, (int)row->len - 1)->length == 0)
      g_array_set_size(row, row->len - 1);
    if (row->len > MAX_COLUMNS)
      return qd_grid_refuse_size(error);
  }
  return TRUE;
}

static gboolean
fill_rows(QdGrid *grid, const QdSpan *span, GError **error)
{
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  int short_row = -1;

  if (!split_rows(span, rows, error))
    return FALSE;
  drop_closing_delimiters(rows);
  drop_blank_columns(rows);
  grid->width = find_width(rows);
  grid->height = span->n_rows;
  if (grid->width > QD_MAX_SIDE)
    return qd_grid_refuse_size(error);
  for (int y = 0; y < grid->height; y++) {
    GArray *row = rows->pdata[y];
    int size = qd_words_count(row);

    while ((int)row->len > grid->width && word_at(row, (int)row->len - 1)->length == 0)
      g_array_set_size(row, row->len - 1);
    if (size == grid->width - 1 && short_row < 0) {
      int place =
          (int)row->len == size ? find_blank_column(rows, &span->rows[y], row, grid->width) : -1;

      short_row = y;
      if (place >= 0)
        g_array_insert_val(row, place, blank);
    } else if (size != grid->width) {
      return refuse_row(grid, y, size, error);
    }
    if ((int)row->len != grid->width && size == grid->width) {
      grid->bad_row = y;
      return qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT, _("Row %d has an empty cell"), y + 1);
    }
    if ((int)row->len != grid->width)
      return refuse_row(grid, y, size, error);
    g_array_append_vals(grid->cells, row->data, row->len);
  }
  return short_row < 0 || has_blank_gap(grid->cells) ||
         refuse_row(grid, short_row, grid->width - 1, error);
}

gboolean
qd_grid_fill(QdGrid *grid, const QdSpan *span, GError **error)
{
  *grid = (QdGrid){ .cells = qd_words_new() };
  return (span->is_line ? fill_line : fill_rows)(grid, span, error);
}

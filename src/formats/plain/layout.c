/* Rows fall into blocks, which blank lines, titles and headers part. A header is a count of boards,
 * a size or a board's number, and is believed only if the rows bear it out. A block is one board,
 * several of one size, or a board to each line. */
#include <glib/gi18n.h>

#include "formats/plain/parts.h"

#define MAX_HEADER_DIGITS 5
#define MIN_LONG_LINE 25 /* from here up, a few lines are boards sooner than a very flat board */

typedef struct {
  guint line; /* 0 if there is no header */
  int first;
  int second; /* 0 for a lone number */
} Header;

typedef struct {
  const QdRow *rows;
  int n_rows;
  const QdRow *title;
  Header header;
} Block;

typedef struct {
  const QdRow *rows;
  int n_rows;
  QdPlainLines lines;
  GArray *words;
  GArray *blocks;
  GArray *spans;
  Header count;
} Layout;

static const QdRow *
find_cells(const Layout *layout, int index, int step)
{
  for (index += step; index >= 0 && index < layout->n_rows; index += step) {
    if (!layout->rows[index].is_title)
      return &layout->rows[index];
  }
  return NULL;
}

/* “5”, “5 4”, “5,4” or “5x4”. */
static Header
parse_header(const QdRow *row)
{
  const char *c = row->text + strspn(row->text, " \t,;\"");
  int numbers[2] = { 0, 0 };

  if (row->shape.kind != QD_ROW_NUMBERS || row->group || row->label)
    return (Header){ 0 };
  for (int i = 0; i < 2 && *c; i++) {
    gsize length = strspn(c, "0123456789");

    if (length == 0 || length > MAX_HEADER_DIGITS || (length > 1 && *c == '0'))
      return (Header){ 0 };
    numbers[i] = (int)g_ascii_strtoll(c, NULL, 10);
    if (i == 1 && (numbers[0] < 2 || numbers[1] < 2) && numbers[0] + numbers[1] > 0)
      return (Header){ 0 };
    c += length + strspn(c + length, " \t,;\"");
    if (i == 0 && g_ascii_tolower(*c) == 'x' && c[1])
      c += 1 + strspn(c + 1, " ");
  }
  return *c ? (Header){ 0 } : (Header){ row->line, numbers[0], numbers[1] };
}

static gboolean
is_like(const QdRow *row, const QdRow *other)
{
  return other && other->shape.packed == row->shape.packed && other->shape.size == row->shape.size;
}

/* Only then is a later line of two numbers a header, and not a short row. */
static gboolean
began_with_size(const Layout *layout)
{
  return layout->blocks->len > 0 && g_array_index(layout->blocks, Block, 0).header.second;
}

static gboolean
is_size_header(const Layout *layout, Header header, const QdRow *row, const QdRow *next)
{
  if (!next || (layout->blocks->len > 0 && !began_with_size(layout)))
    return FALSE;
  /* “2x3” can be a row of tiles, but “3x3” cannot. */
  if (is_like(row, next) && (header.first != header.second || row->shape.size == 2))
    return FALSE;
  return header.first == next->shape.size || header.second == next->shape.size ||
         (gint64)header.first * header.second == next->shape.size;
}

/* A number of several digits could be a packed row, or one that is a cell short. */
static gboolean
is_header(const Layout *layout, int index, Header header)
{
  const QdRow *row = &layout->rows[index];
  const QdRow *before = find_cells(layout, index, -1);
  const QdRow *next = find_cells(layout, index, 1);

  if (!header.line)
    return FALSE;
  if (header.first == 0 && !row->shape.packed)
    return !next && began_with_size(layout) && before && before->shape.size > 2;
  if (header.second)
    return is_size_header(layout, header, row, next);
  if (row->shape.size == 1)
    return TRUE;
  if (!next || is_like(row, next) || (is_like(row, before) && !row->space))
    return FALSE;
  if (next->shape.size > 1 && is_like(row, find_cells(layout, (int)(next - layout->rows), 1)))
    return FALSE;
  return !next->shape.packed || next->group || next->shape.kind != QD_ROW_NUMBERS ||
         next->shape.size >= row->shape.size + 2 || (!before && next->shape.size <= 2);
}

static gboolean
is_lone_digit(const QdRow *row)
{
  return row->shape.size == 1 && parse_header(row).line;
}

/* Text is often copied with a blank line after every row, and then only more of them part it. */
static int
find_spacing(const Layout *layout)
{
  int spacing = G_MAXUINT8;

  for (int i = 1; i < layout->n_rows; i++) {
    const QdRow *row = &layout->rows[i];

    if (!row->is_title && !row[-1].is_title && !is_lone_digit(row) && !is_lone_digit(row - 1))
      spacing = MIN(spacing, row->space);
  }
  return spacing;
}

static gboolean
refuse_header(Header header, GError **error)
{
  qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                  _("This is neither a row, nor the number of boards, nor the size of the next"));
  return qd_error_at_line(error, header.line);
}

static gboolean
find_blocks(Layout *layout, GError **error)
{
  int spacing = find_spacing(layout);
  GArray *blocks = layout->blocks;
  Block next = { NULL };
  gboolean open = FALSE;

  for (int i = 0; i < layout->n_rows; i++) {
    const QdRow *row = &layout->rows[i];
    Header header = parse_header(row);

    if (row->is_title) {
      next.title = row;
      open = FALSE;
    } else if (is_header(layout, i, header)) {
      if (next.header.line && (blocks->len > 0 || layout->count.line || next.header.second))
        return refuse_header(next.header, error);
      if (next.header.line)
        layout->count = next.header;
      next.header = header;
      open = FALSE;
    } else if (open && row->group == row[-1].group && row->space <= spacing && !row->options &&
               (!row->label || row[-1].label)) {
      g_array_index(blocks, Block, blocks->len - 1).n_rows++;
    } else {
      next.rows = row;
      next.n_rows = 1;
      g_array_append_val(blocks, next);
      next = (Block){ NULL };
      open = TRUE;
      if (!qd_check_level_count(blocks->len, error))
        return FALSE;
    }
  }
  /* A last 0 closes the list. */
  return next.header.first == 0 || blocks->len == 0 || refuse_header(next.header, error);
}

/* Blocks of unequal height that together make a square are one board with a stray blank line. */
static void
join_torn_board(Layout *layout)
{
  Block *blocks = (Block *)layout->blocks->data;
  gboolean even = TRUE;
  int height = blocks[0].n_rows;

  for (guint i = 1; i < layout->blocks->len; i++) {
    if (blocks[i].rows != blocks[0].rows + height || blocks[i].rows->group ||
        blocks[i].rows->label || blocks[i].rows->options ||
        !is_like(blocks[i].rows, blocks[0].rows))
      return;
    even &= blocks[i].n_rows == blocks[0].n_rows;
    height += blocks[i].n_rows;
  }
  if (!even && height == blocks[0].rows->shape.size) {
    blocks[0].n_rows = height;
    g_array_set_size(layout->blocks, 1);
  }
}

static gboolean
holds_tiles(const QdSpan *span)
{
  g_auto(QdGrid) grid = { 0 };

  if (!qd_grid_fill(&grid, span, NULL))
    return FALSE;

  QdCensus census = qd_census_take(grid.cells);

  return qd_census_is_tiles(&census);
}

/* The number that starts @row if a square board follows it; else -1. */
static int
get_ordinal(const Layout *layout, const QdRow *row)
{
  qd_words_split(row->text, layout->words);
  if (row->shape.size < 2 || row->shape.packed || row->label)
    return -1;

  const QdWord *words = (QdWord *)layout->words->data;
  int n_cells = row->shape.size == 2 ? words[1].length : row->shape.size - 1;

  return n_cells >= QD_MIN_LINE_CELLS && qd_square_side(n_cells) ? qd_word_get_number(words[0])
                                                                 : -1;
}

static gboolean
is_numbered(const Layout *layout, const Block *block)
{
  int first = get_ordinal(layout, block->rows);
  int n_sure = 0;

  for (int i = 0; i < block->n_rows; i++) {
    const QdRow *row = &block->rows[i];
    int ordinal = get_ordinal(layout, row);

    /* A column of a wide board could count up by chance, but not for long. */
    n_sure += ordinal >= 0 &&
              (row->shape.size == 2 || row->shape.size > QD_MAX_SIDE ||
               (ordinal == first + i && (first == 0 || first == 1) && i > 0 && block->n_rows > 2) ||
               holds_tiles(&(QdSpan){ row, 1, TRUE, TRUE }));
  }
  return 2 * n_sure > block->n_rows;
}

/* The commonest length of a row, if more than half have it. */
static int
get_width(const Block *block)
{
  int width = 0;
  int lead = 0;

  for (int i = 0; i < block->n_rows; i++) {
    int size = block->rows[i].shape.size;

    if (lead == 0 && (i % 2 == 0 || size > width))
      width = size;
    lead += size == width ? 1 : -1;
    lead = MAX(lead, 0);
  }
  return width;
}

static QdPlainLines
get_chosen_lines(const Layout *layout, const Block *block)
{
  QdPlainChoices choices = { .lines = layout->lines };

  /* A fault in the options is reported with their board. */
  qd_options_apply(block->rows->options, &choices, NULL);
  return choices.lines;
}

/* Unset if it could be either. */
static QdPlainLines
judge_lines(const Layout *layout, const Block *block, int n_announced)
{
  int width = get_width(block);
  int height = block->n_rows;
  int n_square = 0;
  int n_tiles = 0;
  QdPlainLines chosen = get_chosen_lines(layout, block);

  if (height == 1 && !block->rows->group && chosen != QD_PLAIN_LINES_ARE_ROWS)
    return QD_PLAIN_LINES_ARE_BOARDS;
  if (chosen)
    return chosen;
  for (int i = 0; i < height; i++) {
    const QdRow *row = &block->rows[i];

    n_square += row->shape.size >= QD_MIN_LINE_CELLS && qd_square_side(row->shape.size);
    n_tiles += row->shape.size >= QD_MIN_LINE_CELLS - 1 && holds_tiles(&(QdSpan){ row, 1, TRUE });
  }
  if (2 * n_tiles >= height)
    return QD_PLAIN_LINES_ARE_BOARDS;
  if (2 * n_square <= height || (block->rows->group && width <= QD_MAX_SIDE))
    return QD_PLAIN_LINES_ARE_ROWS;
  if (width > QD_MAX_SIDE)
    return QD_PLAIN_LINES_ARE_BOARDS;
  if (height == width || n_announced == 1 || n_announced == width ||
      (n_announced > 1 && n_announced < height && height % n_announced == 0))
    return QD_PLAIN_LINES_ARE_ROWS;
  if (height > QD_MAX_SIDE || n_announced == height || (gint64)n_announced * n_announced == width)
    return QD_PLAIN_LINES_ARE_BOARDS;
  if (width >= MIN_LONG_LINE)
    return 2 * height < width ? QD_PLAIN_LINES_ARE_BOARDS : QD_PLAIN_LINES_UNSET;
  return 2 * height > width && height <= 2 * width ? QD_PLAIN_LINES_ARE_ROWS : QD_PLAIN_LINES_UNSET;
}

static gboolean
add_spans(Layout *layout, const Block *block, QdSpan span, GError **error)
{
  g_assert(span.n_rows > 0);
  if (!qd_check_level_count(layout->spans->len + block->n_rows / span.n_rows, error))
    return FALSE;
  for (int i = 0; i < block->n_rows; i += span.n_rows) {
    span.rows = block->rows + i;
    span.title = span.n_rows == block->n_rows ? block->title : NULL;
    g_array_append_val(layout->spans, span);
  }
  return TRUE;
}

/* The height that a size in @header gives the boards of @block, or 0 if it does not fit. */
static int
get_stated_height(const Block *block, Header header)
{
  int width = get_width(block);
  int other = header.second ? header.second : header.first;
  int height = header.first == width ? other : other == width ? header.first : 0;

  if (!header.second && header.first == block->n_rows && header.first > 1)
    return header.first;
  return height > 0 && block->n_rows % height == 0 ? height : 0;
}

/* Slide boards show where they end even with nothing between them. */
static int
find_height(const Block *block, int n_announced)
{
  int width = get_width(block);
  int height = block->n_rows;

  if (n_announced > 0 && height % n_announced == 0 && height / n_announced > 1)
    return height / n_announced;
  if (width > 2 && height > width && height % width == 0 &&
      holds_tiles(&(QdSpan){ block->rows, width }) &&
      holds_tiles(&(QdSpan){ block->rows + width, width }))
    return width;
  return height;
}

static gboolean
add_block(Layout *layout, const Block *block, Header size, int n_announced, GError **error)
{
  int height = size.line ? get_stated_height(block, size) : 0;
  gboolean numbered = !height && get_chosen_lines(layout, block) != QD_PLAIN_LINES_ARE_ROWS &&
                      !block->rows->group && is_numbered(layout, block);
  QdPlainLines lines = numbered
                           ? QD_PLAIN_LINES_ARE_BOARDS
                           : judge_lines(layout, block, n_announced ? n_announced : size.first);

  if (lines == QD_PLAIN_LINES_ARE_BOARDS)
    return add_spans(layout, block, (QdSpan){ NULL, 1, TRUE, numbered }, error);
  if (!lines && !height) {
    qd_plain_refuse(error, QD_PLAIN_ERROR_LINES,
                    _("Each line could be a square board, or a row of one %d×%d board"),
                    get_width(block), block->n_rows);
    return qd_error_at_line(error, block->rows->line);
  }
  return add_spans(layout, block,
                   (QdSpan){ .n_rows = height ? height : find_height(block, n_announced) }, error);
}

static gboolean
has_size(const QdSpan *span, Header header)
{
  gint64 n_cells = (gint64)header.first * (header.second ? header.second : header.first);

  if (!span->is_line)
    return get_stated_height(&(Block){ span->rows, span->n_rows }, header) == span->n_rows;
  /* The gap may be a blank. A lone number may also count the cells. */
  return span->rows->shape.size == n_cells || span->rows->shape.size == n_cells - 1 ||
         (!header.second && span->rows->shape.size == header.first);
}

static gboolean
have_size(const Layout *layout, guint first, Header header)
{
  for (guint i = first; i < layout->spans->len; i++) {
    if (!has_size(&g_array_index(layout->spans, QdSpan, i), header))
      return FALSE;
  }
  return TRUE;
}

static gboolean
refuse_size(const Block *block, Header header, GError **error)
{
  qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                  ngettext("This is not the size or the number of the boards: %d row of %d follows",
                           "This is not the size or the number of the boards: %d rows of %d follow",
                           block->n_rows),
                  block->n_rows, get_width(block));
  return qd_error_at_line(error, header.line);
}

/* The text's only header is a lone number: the count of its boards, or else their size. */
static gboolean
add_announced(Layout *layout, Header header, GError **error)
{
  const Block *blocks = (Block *)layout->blocks->data;
  gboolean alone = layout->blocks->len == 1;
  int width = get_width(blocks);
  /* Either way the boards are square. */
  gboolean squares = header.first == width && blocks->n_rows == (gint64)width * width;
  gboolean is_size = width > 0 && header.first == width && blocks->n_rows % width == 0 && !squares;

  if (alone && is_size && blocks->n_rows > width &&
      !holds_tiles(&(QdSpan){ blocks->rows, width })) {
    if (holds_tiles(&(QdSpan){ blocks->rows, blocks->n_rows / width })) {
      is_size = FALSE;
    } else if (!layout->lines && width < QD_MIN_LINE_CELLS) {
      qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                      _("This could be the size of the boards or their number. Put a blank line "
                        "between them."));
      return qd_error_at_line(error, header.line);
    }
  }
  for (guint i = 0; i < layout->blocks->len; i++) {
    if (!add_block(layout, &blocks[i], alone && is_size ? header : (Header){ 0 },
                   alone ? header.first : 0, error))
      return FALSE;
  }
  if ((int)layout->spans->len == header.first || have_size(layout, 0, header))
    return TRUE;
  return refuse_size(blocks, header, error);
}

static gboolean
add_blocks(Layout *layout, GError **error)
{
  const Block *blocks = (Block *)layout->blocks->data;
  guint n_blocks = layout->blocks->len;
  guint n_headers = 0;
  guint n_ordinals = 0;

  for (guint i = 0; i < n_blocks; i++) {
    Header header = blocks[i].header;

    n_headers += header.line != 0;
    n_ordinals += header.line && !header.second && header.first == blocks->header.first + (gint64)i;
  }
  if (n_headers == 1 && blocks->header.line && !blocks->header.second && !layout->count.line)
    return add_announced(layout, blocks->header, error);

  gboolean are_ordinals = n_blocks > 1 && n_ordinals == n_blocks && blocks->header.first <= 1;

  for (guint i = 0; i < n_blocks; i++) {
    Header size = are_ordinals ? (Header){ 0 } : blocks[i].header;
    guint first = layout->spans->len;

    if (!add_block(layout, &blocks[i], size, 0, error))
      return FALSE;
    if (size.line && !have_size(layout, first, size))
      return refuse_size(&blocks[i], size, error);
  }
  if (!layout->count.line || (int)layout->spans->len == layout->count.first)
    return TRUE;
  qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                  ngettext("%d board is announced, but the text has %u",
                           "%d boards are announced, but the text has %u", layout->count.first),
                  layout->count.first, layout->spans->len);
  return qd_error_at_line(error, layout->count.line);
}

GArray *
qd_spans_find(const GArray *rows, const QdPlainChoices *choices, GError **error)
{
  g_autoptr(GArray) words = qd_words_new();
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(Block));
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(QdSpan));
  Layout layout = { (QdRow *)rows->data, (int)rows->len, choices->lines, words, blocks, spans };

  if (!find_blocks(&layout, error))
    return NULL;
  if (blocks->len == 0)
    return g_steal_pointer(&spans);
  join_torn_board(&layout);
  return add_blocks(&layout, error) ? g_steal_pointer(&spans) : NULL;
}

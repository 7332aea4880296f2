/* Each tile once is Slide, two marks are Lights, and a few colours are Flood. What is one slip away
 * from Slide or Lights is also a legal Flood board, and so has a rival. */
#include "formats/plain/parts.h"
#include "games/flood/flood.h"
#include "games/lights/lights.h"
#include "games/match/match.h"
#include "games/slide/slide.h"

#define MIN_TELLING_CELLS 9 /* fewer can look like another game by chance */
#define MIN_MATCH_LOOK_SIDE 7

static void
count_mark(QdCensus *census, int counts[QD_MAX_MARKS], gunichar mark)
{
  int i = 0;

  while (i < census->n_marks && census->marks[i] != mark)
    i++;
  if (i == QD_MAX_MARKS)
    return;
  census->n_marks = MAX(census->n_marks, i + 1);

  int count = counts[i] + 1;

  for (; i > 0 && counts[i - 1] < count; i--) {
    counts[i] = counts[i - 1];
    census->marks[i] = census->marks[i - 1];
  }
  counts[i] = count;
  census->marks[i] = mark;
}

QdCensus
qd_census_take(const GArray *cells)
{
  QdCensus census = { (int)cells->len };
  guint8 seen[QD_SLIDE_MAX_CELLS + 2] = { FALSE };
  int counts[QD_MAX_MARKS] = { 0 };

  for (guint i = 0; i < cells->len; i++) {
    QdWord word = g_array_index(cells, QdWord, i);
    int number = qd_word_get_number(word);
    gunichar mark = number == 0 || number == 1 ? (gunichar)'0' + number : qd_word_get_mark(word);

    if (mark)
      count_mark(&census, counts, mark);
    if (number < 0) {
      census.n_gaps += qd_word_is_gap(word);
      census.n_dots += mark == '.';
      continue;
    }
    census.n_numbers++;
    census.n_zeros += number == 0;
    census.n_ones += number == 1;
    census.highest = MAX(census.highest, number);
    number = MIN(number, QD_SLIDE_MAX_CELLS + 1);
    census.n_distinct += !seen[number];
    seen[number] = TRUE;
  }
  return census;
}

gboolean
qd_census_is_tiles(const QdCensus *census)
{
  int n_cells = census->n_cells;
  int n_gaps = census->n_gaps + census->n_zeros;

  return n_cells >= 4 && census->n_distinct + census->n_gaps == n_cells && n_gaps <= 1 &&
         census->highest == n_cells - n_gaps;
}

static QdGuess
guess_numbers(const QdGrid *grid, const QdCensus *census)
{
  int n_cells = census->n_cells;
  int n_different = census->n_distinct + (census->n_gaps > 0);
  gboolean telling = n_cells >= MIN_TELLING_CELLS;
  gboolean may_slide = MIN(grid->width, grid->height) >= qd_slide_rules.min_side;

  if (may_slide && qd_census_is_tiles(census))
    return (QdGuess){ &qd_slide_rules, NULL, telling };
  if (census->highest > QD_FLOOD_MAX_COLOURS && 2 * n_different > n_cells)
    return (QdGuess){ &qd_slide_rules, NULL, TRUE };
  if (census->highest <= 1)
    return (QdGuess){ &qd_lights_rules, NULL, telling };
  if (may_slide && n_different >= n_cells - (n_cells >= 8 ? 2 : 1))
    return (QdGuess){ &qd_slide_rules, &qd_flood_rules };
  if (census->n_zeros > 0 &&
      (census->highest == 2 ||
       (telling && census->n_zeros + census->n_ones == census->n_numbers - 1)))
    return (QdGuess){ &qd_lights_rules, &qd_flood_rules };
  return (QdGuess){ &qd_flood_rules, NULL, TRUE };
}

/* A Match board starts with no three in a line, which a large Flood board hardly ever does. */
static QdGuess
guess_pieces(const QdGrid *grid)
{
  g_autofree QdCell *cells = g_new(QdCell, grid->cells->len);
  gboolean special = FALSE;
  gboolean lined_up = FALSE;
  gboolean dealt = FALSE;
  int width = grid->width;

  for (int i = 0; i < (int)grid->cells->len; i++) {
    if (!qd_word_parse_cell(g_array_index(grid->cells, QdWord, i), &qd_match_rules, &cells[i]))
      return (QdGuess){ NULL };
    if (cells[i] == QD_CELL_HOLE)
      continue;
    special |= !qd_match_is_colour(qd_match_kind(cells[i])) || cells[i] != qd_match_kind(cells[i]);
    dealt |= qd_match_kind(cells[i]) == QD_MATCH_RANDOM;
    lined_up |=
        (i % width >= 2 && cells[i] == cells[i - 1] && cells[i] == cells[i - 2]) ||
        (i >= 2 * width && cells[i] == cells[i - width] && cells[i] == cells[i - 2 * width]);
  }
  if (special)
    return (QdGuess){ &qd_match_rules, NULL, dealt };
  if (!lined_up && MIN(width, grid->height) >= MIN_MATCH_LOOK_SIDE)
    return (QdGuess){ &qd_flood_rules, &qd_match_rules };
  return (QdGuess){ NULL };
}

QdGuess
qd_guess_game(const QdGrid *grid, const QdCensus *census)
{
  int n_letters = 0;

  if (2 * census->n_numbers > census->n_cells - census->n_dots)
    return guess_numbers(grid, census);
  for (int i = 0; i < census->n_marks; i++)
    n_letters += g_unichar_isalpha(census->marks[i]);

  QdGuess pieces = guess_pieces(grid);
  int n_marks = census->n_marks - (census->n_dots > 0);

  if (pieces.rules && (pieces.is_sure || n_letters >= 3))
    return pieces;
  /* Beside “#” or “.”, a few other marks are slips. */
  if (n_marks <= 2 || (n_marks <= 4 && (census->marks[0] == '#' || census->marks[1] == '#')))
    return (QdGuess){ &qd_lights_rules, NULL, n_letters < n_marks || n_letters == 0 };
  return (QdGuess){ &qd_flood_rules, NULL, TRUE };
}

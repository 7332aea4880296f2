#include <glib/gi18n.h>

#include "formats/plain/parts.h"
#include "games/flood/flood.h"
#include "games/lights/lights.h"
#include "games/slide/slide.h"

#define OFF_MARKS "0.-_·"

typedef struct {
  char text[8];
} Mark;

static Mark
spell(gunichar character)
{
  Mark mark = { "" };

  g_unichar_to_utf8(character, mark.text);
  return mark;
}

G_GNUC_PRINTF(2, 3)
static void
tell(QdCasting *casting, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  /* Translators: parts the phrases in “Read as Slide, 4×4, with the gap last in the goal”. */
  g_string_append_vprintf(g_string_append(casting->how, C_("reading", ", ")), format, args);
  va_end(args);
}

static QdWord
cell_at(const QdCasting *casting, int index)
{
  return g_array_index(casting->grid->cells, QdWord, index);
}

static int
blame(QdCasting *casting, int index)
{
  casting->grid->bad_row = index / casting->grid->width;
  return casting->grid->bad_row + 1;
}

static gboolean
refuse_cell(QdCasting *casting, const QdLevel *level, int index, GError **error)
{
  QdWord word = cell_at(casting, index);

  if (word.length == 0)
    return qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT, _("Row %d has an empty cell"),
                           blame(casting, index));
  return qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                         _("Row %d has “%s”, which is not a cell in %s"), blame(casting, index),
                         qd_word_quote(word).text, _(level->rules->name));
}

static gboolean
has_mark(const QdCensus *census, gunichar mark)
{
  for (int i = 0; i < census->n_marks; i++) {
    if (census->marks[i] == mark)
      return TRUE;
  }
  return FALSE;
}

void
qd_habits_learn(QdHabits *habits, const QdRules *rules, const QdCensus *census)
{
  habits->from_zero |= rules == &qd_flood_rules && census->n_zeros > 0;
  if (rules == &qd_lights_rules && census->n_marks == 2 && !habits->lights[0])
    memcpy(habits->lights, census->marks, sizeof habits->lights);
}

static gboolean
cast_slide(QdCasting *casting, QdLevel *level, GError **error)
{
  const QdCensus *census = casting->census;
  int n_cells = qd_level_n_cells(level);
  gboolean highest_is_gap = census->n_zeros + census->n_gaps == 0;
  gboolean seen[QD_SLIDE_MAX_CELLS] = { FALSE };

  for (int i = 0; i < n_cells; i++) {
    QdWord word = cell_at(casting, i);
    int number = qd_word_is_gap(word) ? QD_SLIDE_GAP : qd_word_get_number(word);

    if (highest_is_gap && number == n_cells)
      number = QD_SLIDE_GAP;
    if (number < 0)
      return refuse_cell(casting, level, i, error);
    if (number >= n_cells)
      return qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                             _("Row %d has tile %s, but a %d×%d board’s tiles go from 1 to %d"),
                             blame(casting, i), qd_word_quote(word).text, level->width,
                             level->height, n_cells - 1);
    if (seen[number] && number == QD_SLIDE_GAP)
      return qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT, _("Row %d has a second gap"),
                             blame(casting, i));
    if (seen[number])
      return qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                             _("Tile %d appears twice, the second time in row %d"), number,
                             blame(casting, i));
    seen[number] = TRUE;
    level->cells[i] = qd_slide_cell(number, 0);
  }
  level->options[QD_SLIDE_GAP_FIRST] = casting->choices->goal == QD_PLAIN_GAP_FIRST;
  if (highest_is_gap)
    tell(casting, _("%d as the gap"), n_cells);
  tell(casting, "%s",
       qd_slide_gap_is_first(level) ? _("with the gap first in the goal")
                                    : _("with the gap last in the goal"));
  return TRUE;
}

/* Which of two marks is lit by custom, or 0. */
static gunichar
find_customary_on(gunichar a, gunichar b)
{
  gboolean a_is_off = g_utf8_strchr(OFF_MARKS, -1, a) != NULL;
  gboolean b_is_off = g_utf8_strchr(OFF_MARKS, -1, b) != NULL;

  if (a_is_off != b_is_off)
    return a_is_off ? b : a;
  if (a == '#' || b == '#')
    return g_unichar_tolower(a + b - '#') == 'o' ? a + b - '#' : 0;
  return 0;
}

/* The two marks of the board, though it may show only one; beside them a dot is a hole. */
static void
find_pair(const QdCasting *casting, gunichar pair[2])
{
  const QdCensus *census = casting->census;
  const gunichar *habit = casting->habits->lights;
  gunichar on = casting->choices->on;
  gboolean digits =
      census->n_zeros + census->n_ones > 0 &&
      (census->n_dots == 0 || census->n_marks > 2 || (casting->choices->rules && !on));
  int n_found = 0;

  pair[0] =
      digits && census->highest <= 2 && census->n_numbers * 2 > census->n_cells - census->n_dots
          ? '0'
          : 0;
  pair[1] = pair[0] ? '1' : 0;
  for (int i = 0; !pair[1] && i < census->n_marks; i++) {
    if (census->marks[i] != '.' || census->n_marks <= 2 ||
        (i < 2 && has_mark(census, '#') && !has_mark(census, 'O')))
      pair[n_found++] = census->marks[i];
  }
  if (!pair[1] && (pair[0] == habit[0] || pair[0] == habit[1]))
    memcpy(pair, habit, 2 * sizeof *pair);
  else if (!pair[1] && on != pair[0])
    pair[1] = on;
}

/* The mark of a lit cell; 0 with an error. */
static gunichar
choose_on(gunichar chosen, const gunichar pair[2], GError **error)
{
  if (chosen && (chosen == pair[0] || chosen == pair[1]))
    return chosen;
  if (chosen)
    return qd_plain_refuse(error, QD_PLAIN_ERROR_ON, _("The cells are “%s” and “%s”, not “%s”"),
                           spell(pair[0]).text, spell(pair[1]).text, spell(chosen).text);
  if (!pair[1])
    return qd_plain_refuse(error, QD_PLAIN_ERROR_ON, _("In Lights, “%s” could be on or off"),
                           spell(pair[0]).text);

  gunichar on = find_customary_on(pair[0], pair[1]);

  /* A dot beside a digit could as well be a hole. */
  if (on && !(g_unichar_isdigit(on) && (pair[0] == '.' || pair[1] == '.')))
    return on;
  return qd_plain_refuse(error, QD_PLAIN_ERROR_ON,
                         _("In Lights, either “%s” or “%s” could be the lights that are on"),
                         spell(pair[0]).text, spell(pair[1]).text);
}

static gboolean
cast_lights(QdCasting *casting, QdLevel *level, GError **error)
{
  const QdCensus *census = casting->census;
  gunichar pair[2] = { '0', '1' };

  if (census->highest <= 2)
    find_pair(casting, pair);
  if (!pair[0])
    return refuse_cell(casting, level, 0, error);

  gunichar on = choose_on(casting->choices->on, pair, error);

  if (!on)
    return FALSE;

  gunichar off = pair[0] + pair[1] - on;
  gboolean three_states = census->highest == 2 && on == '1' && off == '0';

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    int number = qd_word_get_number(cell_at(casting, i));
    gunichar mark =
        number >= 0 && number <= 9 ? (gunichar)'0' + number : qd_word_get_mark(cell_at(casting, i));

    if (mark && (mark == on || mark == off))
      level->cells[i] = mark == off ? QD_LIGHT_OFF : QD_LIGHT_ON;
    else if (mark == '2' && three_states)
      level->cells[i] = QD_LIGHT_BRIGHT;
    else if (mark == '.')
      level->cells[i] = QD_CELL_HOLE;
    else
      return refuse_cell(casting, level, i, error);
  }
  if (three_states) {
    level->options[QD_LIGHTS_STATES] = 3;
    tell(casting, "%s", _("with three states"));
  } else {
    tell(casting, _("with “%s” for a light that is on"), spell(on).text);
  }
  if (census->n_dots > 0 && on != '.' && off != '.')
    tell(casting, "%s", _("“.” as a hole"));
  return TRUE;
}

static gboolean
is_letter_among(gunichar mark, const char *letters)
{
  return mark && mark < 0x80 && strchr(letters, g_ascii_tolower((char)mark));
}

/* Letters from A are colours from 1, and initials are their own colours. Any other marks take the
 * colours that are left. @key gets the mark of each colour, from 1. */
static void
assign_colours(const QdCensus *census, gunichar key[QD_FLOOD_MAX_COLOURS + 1])
{
  gboolean alphabet = TRUE;
  gboolean initials = TRUE;
  gunichar left[QD_MAX_MARKS];
  int n_left = 0;

  for (int i = 0; i < census->n_marks; i++) {
    alphabet &= is_letter_among(census->marks[i], "abcdefghij.");
    initials &= is_letter_among(census->marks[i], QD_COLOUR_INITIALS ".");
  }

  const char *order = alphabet && !initials ? "abcdefghij" : QD_COLOUR_INITIALS;

  for (int i = 0; i < census->n_marks; i++) {
    gunichar mark = census->marks[i];
    int colour = is_letter_among(mark, order)
                     ? (int)(strchr(order, g_ascii_tolower((char)mark)) - order) + 1
                     : 0;
    int place = n_left;

    if (colour && !key[colour]) {
      key[colour] = mark;
    } else if (mark != '.') {
      for (n_left++; place > 0 && left[place - 1] > mark; place--)
        left[place] = left[place - 1];
      left[place] = mark;
    }
  }
  for (int colour = 1, i = 0; colour <= QD_FLOOD_MAX_COLOURS && i < n_left; colour++) {
    if (!key[colour])
      key[colour] = left[i++];
  }
}

static gboolean
cast_colour_marks(QdCasting *casting, QdLevel *level, GError **error)
{
  gunichar key[QD_FLOOD_MAX_COLOURS + 1] = { 0 };
  g_autoptr(GString) legend = g_string_new(NULL);

  assign_colours(casting->census, key);
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    gunichar mark = qd_word_get_mark(cell_at(casting, i));
    int colour = QD_FLOOD_MAX_COLOURS;

    while (colour > 0 && key[colour] != mark)
      colour--;
    level->cells[i] = mark == '.' ? QD_CELL_HOLE : (QdCell)colour;
    if (mark == '.')
      continue;
    if (!mark || !colour || (!casting->choices->rules && !is_letter_among(mark, QD_COLOUR_LETTERS)))
      return refuse_cell(casting, level, i, error);
  }
  for (int colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
    if (key[colour])
      g_string_append_printf(legend, " %s=%d", spell(key[colour]).text, colour);
  }
  /* Translators: %s is a list such as “R=1 G=3 B=4”. */
  tell(casting, _("with the colours %s"), legend->str + (legend->len > 0));
  return TRUE;
}

static gboolean
cast_colour_numbers(QdCasting *casting, QdLevel *level, GError **error)
{
  gboolean from_zero = casting->habits->from_zero;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    int number = qd_word_get_number(cell_at(casting, i));

    if (qd_word_get_mark(cell_at(casting, i)) == '.')
      level->cells[i] = QD_CELL_HOLE;
    else if (number >= 0 && number + from_zero >= 1 && number + from_zero <= QD_FLOOD_MAX_COLOURS)
      level->cells[i] = number + from_zero;
    else
      return refuse_cell(casting, level, i, error);
  }
  if (from_zero)
    tell(casting, "%s", _("with 0 as colour 1 and so on"));
  return TRUE;
}

static gboolean
cast_flood(QdCasting *casting, QdLevel *level, GError **error)
{
  const QdCensus *census = casting->census;
  const QdPlainChoices *choices = casting->choices;
  gboolean numeric = 2 * census->n_numbers > census->n_cells - census->n_dots;
  QdPoint start = choices->start == QD_PLAIN_START_CELL ? choices->start_cell : (QdPoint){ 0, 0 };

  if (!(numeric ? cast_colour_numbers : cast_colour_marks)(casting, level, error))
    return FALSE;
  if (choices->start == QD_PLAIN_START_CENTRE)
    start = (QdPoint){ level->width / 2, level->height / 2 };
  if (!qd_level_contains(level, start))
    return qd_plain_refuse(error, QD_PLAIN_ERROR_FAULT,
                           _("The start, at %d,%d, is outside the %d×%d board"), start.x, start.y,
                           level->width, level->height);
  level->options[QD_FLOOD_OPTION_START] = qd_point_pack(start);
  if (census->n_dots > 0)
    tell(casting, "%s", _("“.” as a hole"));
  if (choices->start == QD_PLAIN_START_CENTRE)
    tell(casting, _("starting in the centre (%d,%d)"), start.x, start.y);
  else if (start.x + start.y > 0)
    tell(casting, _("starting at %d,%d"), start.x, start.y);
  else
    tell(casting, "%s", _("starting at the top left"));
  return TRUE;
}

/* Any other game's cells are as in a pack. */
static gboolean
cast_tokens(QdCasting *casting, QdLevel *level, GError **error)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (!qd_word_parse_cell(cell_at(casting, i), level->rules, &level->cells[i]))
      return refuse_cell(casting, level, i, error);
  }
  tell(casting, "%s", _("with the usual goal and move limit"));
  return TRUE;
}

QdLevel *
qd_cast_level(QdCasting *casting, const QdRules *rules, GError **error)
{
  const QdGrid *grid = casting->grid;

  if (!qd_rules_check_size(rules, grid->width, grid->height, error))
    return NULL;

  g_autoptr(QdLevel) level = qd_level_new(rules, grid->width, grid->height);
  gboolean cast = rules == &qd_slide_rules    ? cast_slide(casting, level, error)
                  : rules == &qd_lights_rules ? cast_lights(casting, level, error)
                  : rules == &qd_flood_rules  ? cast_flood(casting, level, error)
                                              : cast_tokens(casting, level, error);

  return cast && qd_level_validate(level, error) ? g_steal_pointer(&level) : NULL;
}

/* Reads each board of a text twice: first to learn what they have in common, and then as a level.
 */
#include <glib/gi18n.h>

#include "formats/plain/parts.h"
#include "games/flood/flood.h"
#include "games/lights/lights.h"
#include "games/slide/slide.h"

#define MAX_KINDS_TOLD 4
#define MIN_NEAR_LINE 8 /* a lone line of fewer cells was hardly meant as a board */
#define MIN_INLINE_LENGTH 7

/* Boards that were read alike. */
typedef struct {
  char *text;
  guint count;
} Kind;

typedef struct {
  QdImporter *importer;
  const GArray *spans;
  const QdRules *usual; /* the game of all the boards that leave no doubt, if they agree */
  QdHabits habits;
  GArray *kinds;
  guint n_untold;
  guint n_doubted; /* Slide boards that only the other goal makes solvable */
  guint first_doubted;
  QdPlainReading *reading;
} Reader;

void
qd_plain_reading_free(QdPlainReading *reading)
{
  g_free(reading->summary);
  g_free(reading->goal_doubt);
  g_free(reading);
}

static void
clear_kind(gpointer kind)
{
  g_free(((Kind *)kind)->text);
}

static gboolean
get_choices(const Reader *reader, const QdSpan *span, QdPlainChoices *choices, GError **error)
{
  *choices = *reader->importer->choices;
  return qd_options_apply(span->rows->options, choices, error) &&
         qd_options_apply(span->title ? span->title->options : NULL, choices, error);
}

/* What was said of the text, or else its other boards, may settle a board that leaves doubt. */
static QdGuess
decide(const Reader *reader, const QdGrid *grid, const QdCensus *census,
       const QdPlainChoices *choices)
{
  if (choices->rules)
    return (QdGuess){ choices->rules, NULL, TRUE };

  QdGuess guess = qd_guess_game(grid, census);
  const QdRules *implied = choices->on && census->n_marks <= 3 ? &qd_lights_rules
                           : reader->usual                     ? reader->usual
                           : choices->start                    ? &qd_flood_rules
                           : choices->goal                     ? &qd_slide_rules
                                                               : NULL;
  /* Any small board of digits, and any of two letters, is a Flood board too. */
  gboolean fits = implied == guess.rules || implied == guess.rival || implied == &qd_flood_rules;

  /* Among Lights boards, a 2 is a slip sooner than a third state. */
  if (!implied || guess.is_sure || !fits || (implied == &qd_lights_rules && census->highest == 2))
    return guess;
  return (QdGuess){ implied };
}

static void
survey(Reader *reader)
{
  const QdRules *usual = NULL;
  gboolean mixed = FALSE;

  /* The habits depend on the games, which depend on the usual one. */
  for (int pass = reader->spans->len == 1; pass < 2; pass++) {
    for (guint i = 0; i < reader->spans->len; i++) {
      const QdSpan *span = &g_array_index(reader->spans, QdSpan, i);
      g_auto(QdGrid) grid = { 0 };
      QdPlainChoices choices;

      if (!get_choices(reader, span, &choices, NULL) || !qd_grid_fill(&grid, span, NULL))
        continue;

      QdCensus census = qd_census_take(grid.cells);
      QdGuess guess = decide(reader, &grid, &census, &choices);

      if (pass == 1) {
        qd_habits_learn(&reader->habits, guess.rules, &census);
      } else if (guess.is_sure) {
        mixed |= usual && usual != guess.rules;
        usual = guess.rules;
      }
    }
    reader->usual = mixed ? NULL : usual;
  }
}

static void
note_kind(Reader *reader, const QdLevel *level, const char *how)
{
  /* Translators: a game, a size, and phrases that each start with a comma. */
  g_autofree char *text = g_strdup_printf(C_("reading", "%s, %d×%d%s"), _(level->rules->name),
                                          level->width, level->height, how);

  for (guint i = 0; i < reader->kinds->len; i++) {
    Kind *kind = &g_array_index(reader->kinds, Kind, i);

    if (g_str_equal(kind->text, text)) {
      kind->count++;
      return;
    }
  }
  if (reader->kinds->len == MAX_KINDS_TOLD)
    reader->n_untold++;
  else
    g_array_append_vals(reader->kinds, &(Kind){ g_steal_pointer(&text), 1 }, 1);
}

static void
note_goal(Reader *reader, const QdLevel *level)
{
  if (level->rules != &qd_slide_rules || qd_slide_is_solvable(level, level->cells))
    return;

  g_autoptr(QdLevel) other = qd_level_copy(level);

  other->options[QD_SLIDE_GAP_FIRST] = !qd_slide_gap_is_first(level);
  if (!qd_slide_is_solvable(other, other->cells) || reader->n_doubted++ > 0)
    return;
  reader->first_doubted = reader->importer->levels.n_levels + 1;
  reader->reading->other_goal =
      qd_slide_gap_is_first(other) ? QD_PLAIN_GAP_FIRST : QD_PLAIN_GAP_LAST;
}

static char *
make_title(const QdSpan *span)
{
  gboolean is_own = span->rows->label && (span->n_rows == 1 || !span->rows[1].label);
  const char *text = is_own ? span->rows->label : span->title ? span->title->text : "";
  g_autofree char *title = g_strdup(qd_excerpt(text + strspn(text, " \t#=-*\"")).text);
  gsize length = strlen(title);

  while (length > 0 && strchr(" :=,;-*\"", title[length - 1]))
    title[--length] = '\0';
  return title[strspn(title, "0123456789")] ? g_steal_pointer(&title) : NULL;
}

static void
ask_game(QdGuess guess, const QdLevel *level, GError **error)
{
  g_autoptr(GError) fault = level ? NULL : g_steal_pointer(error);

  if (fault)
    /* Translators: a game, what is wrong with the board in it, and another game. */
    qd_plain_refuse(error, QD_PLAIN_ERROR_GAME, _("Read as %s: %s. It could also be %s"),
                    _(guess.rules->name), fault->message, _(guess.rival->name));
  else
    /* Translators: the names of two games. */
    qd_plain_refuse(error, QD_PLAIN_ERROR_GAME, _("This could be %s or %s"), _(guess.rules->name),
                    _(guess.rival->name));
}

static QdLevel *
read_board(Reader *reader, const QdSpan *span, QdGrid *grid, GError **error)
{
  QdPlainChoices choices;

  if (!get_choices(reader, span, &choices, error) || !qd_grid_fill(grid, span, error))
    return NULL;

  QdCensus census = qd_census_take(grid->cells);
  QdGuess guess = decide(reader, grid, &census, &choices);
  g_autoptr(GString) how = g_string_new(NULL);
  QdCasting casting = { grid, &census, &reader->habits, &choices, how };
  g_autoptr(QdLevel) level = qd_cast_level(&casting, guess.rules, error);

  if (guess.rival)
    ask_game(guess, level, error);
  if (!level || guess.rival)
    return NULL;
  level->title = make_title(span);
  note_kind(reader, level, how->str);
  note_goal(reader, level);
  return g_steal_pointer(&level);
}

static gboolean
add_board(Reader *reader, const QdSpan *span, GError **error)
{
  g_auto(QdGrid) grid = { 0 };
  g_autoptr(GError) fault = NULL;
  QdLevel *level = read_board(reader, span, &grid, &fault);
  guint line = span->rows[span->is_line ? 0 : grid.bad_row].line;
  gboolean is_question =
      fault && fault->domain == QD_PLAIN_ERROR && fault->code != QD_PLAIN_ERROR_FAULT;

  /* The answer to a question would hold for the whole text, so none of it is read without one. */
  if (fault && (is_question || reader->spans->len == 1)) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return qd_error_at_line(error, line);
  }
  return qd_pack_builder_add(&reader->importer->levels, line, level, g_steal_pointer(&fault),
                             error);
}

/* A title that is as long as a row might have been meant as one. */
static gboolean
is_plain_title(const QdRow *row, const QdSpan *next)
{
  return next && next->title == row &&
         (row->shape.size != next->rows->shape.size ||
          row->shape.packed != next->rows->shape.packed);
}

/* The first line of words that the user might miss, from the first board's title on; or 0. */
static guint
find_skipped_line(const GArray *rows, const GArray *spans)
{
  const QdSpan *first = &g_array_index(spans, QdSpan, 0);
  const QdRow *row = first->title ? first->title : first->rows;
  const QdRow *end = (QdRow *)rows->data + rows->len;

  for (guint next = 0; row < end; row++) {
    while (next < spans->len && g_array_index(spans, QdSpan, next).rows < row)
      next++;
    if (row->is_title && !is_plain_title(row, next < spans->len ? first + next : NULL) &&
        g_ascii_strncasecmp(qd_skip_space(row->text), "end", 3) != 0)
      return row->line;
  }
  return 0;
}

static char *
summarise(const Reader *reader, guint skipped_line)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < reader->kinds->len; i++) {
    const Kind *kind = &g_array_index(reader->kinds, Kind, i);

    g_string_append(text, i > 0 ? " " : "");
    if (reader->spans->len == 1)
      /* Translators: %s is like “Slide, 4×4, with the gap last in the goal”. */
      g_string_append_printf(text, _("Read as %s."), kind->text);
    else
      g_string_append_printf(text,
                             ngettext("%u board read as %s.", "%u boards read as %s.", kind->count),
                             kind->count, kind->text);
  }
  if (reader->n_untold > 0)
    g_string_append_printf(g_string_append_c(text, ' '),
                           ngettext("%u more is of another size or kind.",
                                    "%u more are of other sizes or kinds.", reader->n_untold),
                           reader->n_untold);
  if (skipped_line)
    g_string_append_printf(g_string_append_c(text, ' '),
                           _("Line %u was taken for words, not cells."), skipped_line);
  return g_string_free(text, FALSE);
}

static char *
describe_goal_doubt(const Reader *reader)
{
  gboolean first = reader->reading->other_goal == QD_PLAIN_GAP_FIRST;
  guint count = reader->n_doubted;

  if (count == 0)
    return NULL;
  if (reader->spans->len == 1)
    return g_strdup(
        first ? _("It cannot be solved with the gap last, but it can with the gap first.")
              : _("It cannot be solved with the gap first, but it can with the gap last."));
  return g_strdup_printf(
      first ? ngettext("%u board (level %u) can be solved only with the gap first.",
                       "%u boards (from level %u) can be solved only with the gap first.", count)
            : ngettext("%u board (level %u) can be solved only with the gap last.",
                       "%u boards (from level %u) can be solved only with the gap last.", count),
      count, reader->first_doubted);
}

static gboolean
holds_boards(const GArray *spans)
{
  for (guint i = 0; i < spans->len; i++) {
    const QdSpan *span = &g_array_index(spans, QdSpan, i);
    g_auto(QdGrid) grid = { 0 };

    /* A column of single letters is prose. */
    if (span->rows->shape.kind == QD_ROW_MARKS && span->rows->shape.size == 1 &&
        !span->rows->options)
      continue;
    if (!span->is_line || qd_grid_fill(&grid, span, NULL) ||
        (span->rows->shape.size >= MIN_NEAR_LINE && span->rows->shape.kind == QD_ROW_NUMBERS))
      return TRUE;
  }
  return FALSE;
}

gboolean
qd_plain_read(QdImporter *importer, char *text, GError **error)
{
  QdExcerpt start = qd_excerpt(qd_skip_space(text));
  g_autoptr(GArray) rows = qd_rows_cut(text, importer->choices, error);

  if (!rows)
    return FALSE;
  qd_rows_find_titles(rows, importer->choices);

  g_autoptr(GArray) spans = qd_spans_find(rows, importer->choices, error);
  g_autoptr(GArray) kinds = g_array_new(FALSE, FALSE, sizeof(Kind));
  Reader reader = { importer, spans, .kinds = kinds };

  if (!spans)
    return FALSE;
  if (!holds_boards(spans))
    return qd_syntax_error(
        error,
        _("This is not a board, a pack, a saved game, a share code or a game ID: "
          "it starts with “%s”. Type a board with a row to a line, or with “/” "
          "between its rows, such as 1 2 3/4 5 6/7 0 8"),
        g_strchomp(start.text));

  g_array_set_clear_func(kinds, clear_kind);
  reader.reading = importer->import->reading = g_new0(QdPlainReading, 1);
  survey(&reader);
  for (guint i = 0; i < spans->len; i++) {
    if (!add_board(&reader, &g_array_index(spans, QdSpan, i), error))
      return FALSE;
  }
  reader.reading->summary = summarise(&reader, find_skipped_line(rows, spans));
  reader.reading->goal_doubt = describe_goal_doubt(&reader);
  return TRUE;
}

gboolean
qd_plain_is_inline(const char *argument)
{
  gsize length = strlen(argument);

  return length >= MIN_INLINE_LENGTH && strspn(argument, "0123456789 \t\n,;/|[]_xX.#O") == length &&
         *argument != '/' && !g_str_has_prefix(argument, "./") &&
         !g_str_has_prefix(argument, "../");
}

/* Boards and moves as people type them. Such text does not say what it is, so the reader infers
 * that, tells what it inferred, and refuses where two readings are plausible. Read it with
 * qd_import_as(). */
#pragma once

#include "core/rules.h"

typedef enum {
  QD_PLAIN_START_UNSET,
  QD_PLAIN_START_CELL,
  QD_PLAIN_START_CENTRE,
} QdPlainStart;

typedef enum {
  QD_PLAIN_GOAL_UNSET,
  QD_PLAIN_GAP_LAST,
  QD_PLAIN_GAP_FIRST,
} QdPlainGoal;

typedef enum {
  QD_PLAIN_LINES_UNSET,
  QD_PLAIN_LINES_ARE_ROWS,
  QD_PLAIN_LINES_ARE_BOARDS,
} QdPlainLines;

/* What the user has said about a text. All zero leaves everything to the reader. */
typedef struct {
  const QdRules *rules;
  QdPlainStart start; /* Flood */
  QdPoint start_cell;
  QdPlainGoal goal; /* Slide */
  gunichar on;      /* Lights: the mark of a lit cell */
  QdPlainLines lines;
} QdPlainChoices;

/* Sets the choice that the command line calls “--@option”. */
gboolean qd_plain_choose(QdPlainChoices *choices, const char *option, const char *value,
                         GError **error);
gboolean qd_plain_has_choices(const QdPlainChoices *choices);

/* The text is nearly a board. Each code but the first names the choice that could settle it. */
#define QD_PLAIN_ERROR (qd_plain_error_quark())
GQuark qd_plain_error_quark(void);

typedef enum {
  QD_PLAIN_ERROR_FAULT,
  QD_PLAIN_ERROR_GAME,
  QD_PLAIN_ERROR_ON,
  QD_PLAIN_ERROR_LINES,
} QdPlainError;

/* What a text was taken for. The sentences are translated. */
typedef struct {
  char *summary;
  char *goal_doubt; /* NULL unless a Slide board is solvable only for @other_goal */
  QdPlainGoal other_goal;
} QdPlainReading;

void qd_plain_reading_free(QdPlainReading *reading);

/* Whether a command-line argument is a board, rather than the name of a missing file. */
gboolean qd_plain_is_inline(const char *argument);

/* Moves (QdMove) with spaces or commas between them, or packed (“LLD”, “2341”), or counted
 * (“D2RU3”). They are not checked for legality. */
GArray *qd_plain_read_moves(const QdRules *rules, const char *text, GError **error);

/* Whether a move of this game can name where the gap goes, rather than the tile. */
gboolean qd_plain_has_gap_moves(const QdRules *rules);

/* A copy of @moves in the other of those two notations. */
GArray *qd_plain_mirror_moves(const GArray *moves);

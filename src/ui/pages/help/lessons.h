/* What “How to Play” says about each game. The texts are marked with N_(). */
#pragma once

#include "core/rules.h"

#define QD_MAX_LESSONS 9

typedef struct {
  const char *title;
  const char *text;
  const char *board;  /* rows parted by “/”, and cells by spaces */
  const char *moves;  /* parted by spaces; the board plays them */
  const char *option; /* the key of one that is not at its fallback, or NULL */
  gint64 value;
  const char *links;                    /* a cell and then its links, parted by spaces; or NULL */
  gboolean (*is_obstacle)(QdCell cell); /* the kind of cell that it is about, or NULL */
} QdLesson;

typedef struct {
  const char *game;
  QdLesson lessons[QD_MAX_LESSONS]; /* those not used have no title */
  const char *keys;
} QdCourse;

/* NULL if there is none for the game. */
const QdCourse *qd_course_find(const QdRules *rules);

/* The index of the first lesson on a rule that sets @level apart, or 0. */
int qd_course_find_lesson(const QdCourse *course, const QdLevel *level);

/* The position in which @lesson begins. Appends its moves (QdMove) to @moves. */
QdState *qd_lesson_start(const QdLesson *lesson, const QdRules *rules, GArray *moves);

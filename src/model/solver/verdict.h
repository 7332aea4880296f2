/* The solver's answer in words. */
#pragma once

#include "core/search.h"

typedef struct {
  char *title;
  char *detail;
  const char *tone; /* “success”, “warning”, “error” or NULL */
} QdVerdictText;

/* @answer may be NULL while @running. */
QdVerdictText qd_verdict_describe(const QdState *state, const QdAnswer *answer, gboolean running);

void qd_verdict_text_clear(QdVerdictText *text);

/* By how many moves a line of @length from @state overruns the limit; 0 if it fits. */
int qd_verdict_overrun(const QdState *state, guint length);

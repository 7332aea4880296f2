/* Flood-It contest input: the number of cases, and for each its size n and n rows of n digits. It
 * is read a line at a time, so that a file of any length can be answered as it arrives. */
#pragma once

#include "core/rules.h"

#define QD_CONTEST_COLOURS 6

/* Start with all zero. */
typedef struct {
  gboolean begun;
  int n_cases;
  int n_done;
  QdLevel *level; /* the case that is being read */
  int n_rows;
} QdContest;

void qd_contest_clear(QdContest *contest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdContest, qd_contest_clear)

/* Takes a line from qd_cut_line(). *@level is set to the case that it completes, or to NULL. After
 * an error in a row, which is QD_ERROR_INVALID_LEVEL, reading can go on; after any other it cannot.
 */
gboolean qd_contest_feed(QdContest *contest, const char *line, QdLevel **level, GError **error);

/* Fails if the input ended before the last case did. */
gboolean qd_contest_finish(const QdContest *contest, GError **error);

/* What differs between two versions of a pack. */
#pragma once

#include "model/library/pack.h"

typedef struct {
  int n_changed;
  int n_new;
  int n_removed;
  gboolean reordered;
  gboolean details; /* the author, the description, or what we cannot read; not the title */
} QdDifference;

QdDifference qd_difference_between(QdPack *old, QdPack *new);
gboolean qd_difference_is_empty(QdDifference difference);

/* As in “3 levels changed, 2 new”. */
char *qd_difference_describe(QdDifference difference);

/* Hex digits that cover all that a designer has decided: not the title or the ids, and not the pars
 * and proofs that a solver fills in. */
char *qd_pack_digest(QdPack *pack);

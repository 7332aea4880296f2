/* A level is plain, reference-counted data. Whoever made or copied it may change it; once it is
 * shared (with a state, a pack or a thread) it is read-only, and a change starts from a copy. An
 * editor's draft is a level that need not pass qd_level_validate(). */
#pragma once

#include <glib-object.h>

#include "core/grid.h"
#include "core/ranking.h"

#define QD_MAX_OPTIONS 16
#define QD_MAX_PALETTE 16
#define QD_MAX_MOVE_LIMIT 1000000
#define QD_MAX_SPARE_MOVES 1000
#define QD_N_STARS 3
#define QD_NO_PAR (-1)
#define QD_FIXED_LIMIT (-1)

typedef struct QdRules QdRules;

typedef struct {
  int n_colours;                   /* 0: the default palette */
  guint32 colours[QD_MAX_PALETTE]; /* 0xRRGGBB */
} QdPalette;

typedef struct {
  const QdRules *rules;

  /* What decides the play. */
  int width;
  int height;
  QdCell *cells;
  int move_limit;                 /* 0: none */
  gint64 options[QD_MAX_OPTIONS]; /* in the order of rules->options */
  GArray *links;                  /* NULL if no cell has any; see qd_level_get_links() */

  /* What the designer says about it. Each string may be NULL. */
  char *id;
  char *title;
  char *author;
  char *note;
  QdPalette palette;
  GRefString *picture; /* on the pieces, with QD_RULES_PICTURE; see core/picture.h */
  gboolean teaching;   /* hints are free */
  int spare_moves;     /* the editor keeps the limit this far above par; or QD_FIXED_LIMIT */

  /* What is claimed of it: qd_level_drop_claims() forgets all of these. */
  int par; /* QD_NO_PAR if unknown */
  gboolean par_is_optimal;
  gboolean has_stars;
  int stars[QD_N_STARS];    /* the moves or the score that earn one, two and three stars */
  gboolean stars_are_moves; /* they are moves, although the game keeps a score */
  GArray *proof;            /* QdMove that win; may be NULL */

  char *unknown_keys; /* a JSON object that the formats layer carries from load to save */
} QdLevel;

#define QD_TYPE_LEVEL (qd_level_get_type())
GType qd_level_get_type(void);

/* All cells are 0; the options and the limit have their defaults. Sides are 1 to QD_MAX_SIDE. */
QdLevel *qd_level_new(const QdRules *rules, int width, int height);
QdLevel *qd_level_copy(const QdLevel *level);
QdLevel *qd_level_ref(const QdLevel *level);
void qd_level_unref(QdLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdLevel, qd_level_unref)

/* Replaces the cells with a zeroed board of this size, and drops the links. */
void qd_level_reset_board(QdLevel *level, int width, int height);

/* Gives @at its own list (copied), or with NULL takes it away. */
void qd_level_set_links(QdLevel *level, QdPoint at, const GArray *points);
const GArray *qd_level_get_links(const QdLevel *level, QdPoint at);

/* Copies @picture, which may be NULL. */
void qd_level_set_picture(QdLevel *level, const char *picture);

void qd_level_drop_claims(QdLevel *level);

/* Whether the level may be played. An unsolvable or already won level is valid. */
gboolean qd_level_validate(const QdLevel *level, GError **error);

/* Hex digits that are equal exactly when two levels play the same. Progress is filed under it, so
 * it must never change for an existing level; an option at its default adds nothing to it. */
char *qd_level_fingerprint(const QdLevel *level);

/* The earliest format version whose readers play it as we do. */
int qd_level_get_version(const QdLevel *level);

/* How results on this level are judged. */
const QdRanking *qd_level_get_ranking(const QdLevel *level);

/* Fills @stars from the level or else from the game's formula; FALSE if neither can say. */
gboolean qd_level_get_stars(const QdLevel *level, int stars[QD_N_STARS]);

/* The stars, 1 to 3, that a win with these moves and this score earns without help. */
int qd_level_rate(const QdLevel *level, int n_moves, int score);

static inline int
qd_level_n_cells(const QdLevel *level)
{
  return level->width * level->height;
}

static inline gboolean
qd_level_contains(const QdLevel *level, QdPoint at)
{
  return at.x >= 0 && at.y >= 0 && at.x < level->width && at.y < level->height;
}

static inline int
qd_level_index(const QdLevel *level, QdPoint at)
{
  return at.y * level->width + at.x;
}

static inline QdPoint
qd_level_point(const QdLevel *level, int index)
{
  return (QdPoint){ index % level->width, index / level->width };
}

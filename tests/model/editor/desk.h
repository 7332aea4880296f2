/* An editor on a pack of its own, with a canvas, and short ways to use them. */
#pragma once

#include "model/editor/canvas.h"
#include "support.h"

typedef struct {
  QdPack *pack;
  QdEditor *editor;
  QdCanvas *canvas;
  QdJudge *judge;
} Desk;

/* Takes @first, which may be NULL for an empty pack. */
Desk desk_open(QdLevel *first);

/* Also checks that the editor is freed. */
void desk_close(Desk *desk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_close)

/* Takes @level, and puts it last. */
void desk_append(Desk *desk, QdLevel *level);

const QdLevel *desk_level(Desk *desk);
void desk_take_brush(Desk *desk, const char *id);

/* Presses at the first of @points, such as "0,0 3,1", drags through the rest, and lets go. */
void desk_stroke(Desk *desk, const char *points);

void desk_wait_for_verdict(Desk *desk);

#define assert_board(level, rows) \
  G_STMT_START \
  { \
    g_autofree char *board_text = test_format_board(level, (level)->cells); \
    g_assert_cmpstr(board_text, ==, rows); \
  } \
  G_STMT_END

/* What the files of the editor page share. */
#pragma once

#include "model/editor/canvas.h"
#include "model/editor/deletion.h"
#include "model/editor/pack-check.h"
#include "ui/board/board.h"
#include "ui/compat/split.h"
#include "ui/pages/editor/canvas-view.h"
#include "ui/pages/editor/editor-page.h"
#include "ui/pages/editor/insight-panel.h"
#include "ui/pages/editor/level-properties.h"
#include "ui/pages/editor/level-strip.h"
#include "ui/pages/editor/verdict-view.h"
#include "ui/solver/solver-panel.h"

struct _QdEditorPage {
  QdPage parent_instance;

  QdSplit *levels_split;
  QdLevelStrip *strip;
  GtkStack *stack;
  GtkBox *games;
  QdSplit *side_split;
  QdCanvasView *canvas_view;
  QdVerdictView *verdict_bar;
  GtkStack *side_stack;
  QdLevelProperties *properties;
  QdSolverPanel *solver_panel;
  QdInsightPanel *insight_panel;
  GtkWidget *drawer; /* below the board, in a narrow window */
  AdwBin *drawer_slot;
  QdVerdictView *verdict_card;

  QdBoard *board;
  AdwBin *lender; /* the tab whose panel is in the drawer, or NULL */
  QdStore *store;
  QdSolver *solver;
  QdEditor *editor;
  QdCanvas *canvas;
  QdPackCheck *check;
  QdDeletion *deletion; /* weak: for as long as its undo is on offer */
  GSimpleActionGroup *actions;
  GCancellable *cancellable; /* of a picture being read, when the page closes */
  gboolean made_pack;        /* if it is left empty, it is not kept */
  char *announced;           /* the verdict that a screen reader last heard */
};

/* Adds levels after the open one, or says that there is no room. */
gboolean qd_editor_page_add_levels(QdEditorPage *self, const QdLevel *const *levels,
                                   guint n_levels);

/* editor-page-actions.c: the “editor” actions and their keys. */
void qd_editor_page_add_actions(QdEditorPage *self);

/* editor-page-transfer.c: the clipboard, and what is dropped on the page. */
void qd_editor_page_accept_drops(QdEditorPage *self);
void qd_editor_page_copy_cells(QdEditorPage *self);
void qd_editor_page_copy_code(QdEditorPage *self);
void qd_editor_page_enter_board(QdEditorPage *self);
void qd_editor_page_choose_picture(QdEditorPage *self);

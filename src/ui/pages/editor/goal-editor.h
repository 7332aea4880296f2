/* The goals that the open level has, and a menu of those that it could have. It hides itself for a
 * game that has only one way to win. */
#pragma once

#include <adwaita.h>

#include "model/editor/editor.h"

#define QD_TYPE_GOAL_EDITOR (qd_goal_editor_get_type())
G_DECLARE_FINAL_TYPE(QdGoalEditor, qd_goal_editor, QD, GOAL_EDITOR, AdwPreferencesGroup)

/* Call it once. */
void qd_goal_editor_set_editor(QdGoalEditor *self, QdEditor *editor);

/* Makes the rows for a game; showing fills them from the open level, which must be of that game. */
void qd_goal_editor_set_rules(QdGoalEditor *self, const QdRules *rules);
void qd_goal_editor_show(QdGoalEditor *self);

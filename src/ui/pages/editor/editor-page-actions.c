#include <glib/gi18n.h>

#include "games/registry.h"
#include "ui/common/bind.h"
#include "ui/common/intake.h"
#include "ui/common/requests.h"
#include "ui/compat/announce.h"
#include "ui/pages/editor/dialogs.h"
#include "ui/pages/editor/editor-page-private.h"

/* The targets of actions, in the order of their enums. */
static const char *const tools[] = { "pencil",    "eraser", "fill",   "line",
                                     "rectangle", "block",  "picker", "select" };
static const char *const symmetries[] = { "none", "left-right", "top-bottom",
                                          "both", "half-turn",  "quarter-turn" };
static const char *const directions[] = { "up", "down", "left", "right" };
static const char *const turns[QD_N_TURNS] = {
  [QD_TURN_FLIP_LEFT_RIGHT] = "left-right",
  [QD_TURN_FLIP_TOP_BOTTOM] = "top-bottom",
  [QD_TURN_CLOCKWISE] = "clockwise",
  [QD_TURN_ANTICLOCKWISE] = "anticlockwise",
};

/* Actions that need an open level and nothing more. */
static const char *const level_actions[] = {
  "tool",   "brush",    "step-brush", "turn",      "shift",      "select-all", "clear",
  "cut",    "copy",     "move",       "copy-code", "duplicate",  "delete",     "playtest",
  "export", "overview", "rename",     "brush-key", "background", "insight",
};

/* 0 for a target that is not among @names. */
static int
find_target(const char *const *names, int n_names, GVariant *target)
{
  for (int i = 0; i < n_names; i++) {
    if (g_strcmp0(names[i], g_variant_get_string(target, NULL)) == 0)
      return i;
  }
  return 0;
}

static QdCanvas *
canvas_of(gpointer page)
{
  return QD_EDITOR_PAGE(page)->canvas;
}

static QdEditor *
editor_of(gpointer page)
{
  return QD_EDITOR_PAGE(page)->editor;
}

static void
set_tool(GSimpleAction *action, GVariant *target, gpointer page)
{
  qd_canvas_set_tool(canvas_of(page), find_target(tools, G_N_ELEMENTS(tools), target));
}

static void
set_brush(GSimpleAction *action, GVariant *target, gpointer page)
{
  qd_canvas_set_brush(canvas_of(page), g_variant_get_int32(target));
}

static void
set_brush_by_key(GSimpleAction *action, GVariant *number, gpointer page)
{
  qd_canvas_set_brush(canvas_of(page), g_variant_get_int32(number) - 1);
}

static void
step_brush(GSimpleAction *action, GVariant *step, gpointer page)
{
  const QdDesign *design = qd_editor_get_level(editor_of(page))->rules->design;
  int brush =
      (qd_canvas_get_brush(canvas_of(page)) + g_variant_get_int32(step) + design->n_brushes) %
      design->n_brushes;

  qd_canvas_set_brush(canvas_of(page), brush);
  qd_announce(page, _(design->brushes[brush].label));
}

static void
set_background(GSimpleAction *action, GVariant *target, gpointer page)
{
  const QdDesign *design = qd_editor_get_level(editor_of(page))->rules->design;
  int index = g_variant_get_int32(target);

  qd_editor_set_background(
      editor_of(page), index >= 0 && index < design->n_brushes ? &design->brushes[index] : NULL);
  g_simple_action_set_state(action, target);
}

static void
set_symmetry(GSimpleAction *action, GVariant *target, gpointer page)
{
  qd_canvas_set_symmetry(canvas_of(page),
                         find_target(symmetries, G_N_ELEMENTS(symmetries), target));
}

static void
next_symmetry(QdEditorPage *self)
{
  qd_canvas_set_symmetry(self->canvas,
                         (qd_canvas_get_symmetry(self->canvas) + 1) % G_N_ELEMENTS(symmetries));
}

static void
turn(GSimpleAction *action, GVariant *target, gpointer page)
{
  qd_canvas_turn(canvas_of(page), find_target(turns, G_N_ELEMENTS(turns), target));
}

static void
shift(GSimpleAction *action, GVariant *target, gpointer page)
{
  qd_canvas_shift(canvas_of(page), find_target(directions, G_N_ELEMENTS(directions), target));
}

/* A level of the open one's game starts with that level's size, rules and palette. */
static void
add_level(GSimpleAction *action, GVariant *game, gpointer page)
{
  const QdLevel *open = qd_editor_get_level(editor_of(page));
  const QdRules *rules = qd_games_find(g_variant_get_string(game, NULL));

  if (!rules)
    rules = open ? open->rules : qd_games_list()[0];

  g_autoptr(QdLevel) level = open && open->rules == rules
                                 ? qd_draft_new_like(open)
                                 : qd_draft_new(rules, rules->default_side, rules->default_side);

  qd_editor_page_add_levels(page, &(const QdLevel *){ level }, 1);
}

static void
duplicate_level(QdEditorPage *self)
{
  if (!qd_editor_duplicate(self->editor))
    qd_toast(GTK_WIDGET(self), _("The pack has no room for more levels."));
}

static void
delete_level(QdEditorPage *self)
{
  g_autoptr(QdDeletion) deletion =
      self->deletion ? g_object_ref(self->deletion) : qd_deletion_new(self->editor);

  g_set_weak_pointer(&self->deletion, deletion);
  qd_deletion_add_chosen(deletion, self->store);
}

static void
step_level(GSimpleAction *action, GVariant *step, gpointer page)
{
  qd_editor_open(editor_of(page),
                 qd_editor_get_position(editor_of(page)) + g_variant_get_int32(step));
}

static void
move_level(GSimpleAction *action, GVariant *target, gpointer page)
{
  static const char *const names[] = { "up", "down", "first", "last" };
  QdEditor *editor = editor_of(page);
  const GArray *chosen = qd_editor_get_chosen(editor);
  guint gaps[] = { MAX(g_array_index(chosen, guint, 0), 1) - 1,
                   g_array_index(chosen, guint, chosen->len - 1) + 2, 0, G_MAXUINT };

  qd_editor_gather(editor, gaps[find_target(names, G_N_ELEMENTS(names), target)]);
}

static void
rename_level(QdEditorPage *self)
{
  qd_split_set_show_panel(self->side_split, TRUE);
  gtk_stack_set_visible_child_name(self->side_stack, "level");
  qd_level_properties_focus_title(self->properties);
}

static void
show_insight(QdEditorPage *self)
{
  gtk_stack_set_visible_child_name(self->side_stack, "insight");
  if (!gtk_widget_get_visible(self->drawer))
    qd_split_set_show_panel(self->side_split, TRUE);
}

static void
cut(QdEditorPage *self)
{
  qd_editor_page_copy_cells(self);
  qd_canvas_clear(self->canvas);
}

static void
generate(QdEditorPage *self)
{
  qd_generate_dialog_present(GTK_WIDGET(self), self->canvas);
}

static void
playtest(QdEditorPage *self)
{
  qd_canvas_cancel(self->canvas);
  qd_request(GTK_WIDGET(self), "win.playtest", NULL);
}

static void
edit_details(QdEditorPage *self)
{
  qd_details_dialog_present(GTK_WIDGET(self), self->editor);
}

static void
show_overview(QdEditorPage *self)
{
  qd_overview_dialog_present(GTK_WIDGET(self), self->check);
}

static void
show_export(QdEditorPage *self)
{
  qd_export_dialog_present_with_level(GTK_WIDGET(self), self->check);
}

static GSimpleAction *
find_action(QdEditorPage *self, const char *name)
{
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
}

static void
enable(QdEditorPage *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(find_action(self, name), enabled);
}

static void
update_actions(QdEditorPage *self)
{
  const QdLevel *level = qd_editor_get_level(self->editor);
  const QdBrush *background = qd_editor_get_background(self->editor);
  gboolean selected = qd_canvas_get_selection(self->canvas, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(level_actions); i++)
    enable(self, level_actions[i], level != NULL);
  enable(self, "undo", qd_canvas_can_undo(self->canvas));
  enable(self, "redo", qd_editor_can_redo(self->editor));
  enable(self, "picture", level && level->rules->design->from_picture);
  enable(self, "clear-selection", selected);
  enable(self, "deselect", selected || qd_canvas_get_anchor(self->canvas, NULL));
  g_simple_action_set_state(find_action(self, "tool"),
                            g_variant_new_string(tools[qd_canvas_get_tool(self->canvas)]));
  g_simple_action_set_state(find_action(self, "brush"),
                            g_variant_new_int32(qd_canvas_get_brush(self->canvas)));
  g_simple_action_set_state(
      find_action(self, "background"),
      g_variant_new_int32(background ? (int)(background - level->rules->design->brushes) : -1));
  g_simple_action_set_state(find_action(self, "symmetry"),
                            g_variant_new_string(symmetries[qd_canvas_get_symmetry(self->canvas)]));
}

static void
add_panel_action(QdEditorPage *self, const char *name, QdSplit *split)
{
  g_autoptr(GPropertyAction) action = g_property_action_new(name, split, "show-panel");

  g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
}

void
qd_editor_page_add_actions(QdEditorPage *self)
{
  static const GActionEntry entries[] = {
    { "tool", set_tool, "s", "'pencil'" },
    { "brush", set_brush, "i", "0" },
    { "symmetry", set_symmetry, "s", "'none'" },
    { "background", set_background, "i", "-1" },
    { "brush-key", set_brush_by_key, "i" },
    { "step-brush", step_brush, "i" },
    { "turn", turn, "s" },
    { "shift", shift, "s" },
    { "add", add_level, "s" },
    { "step-level", step_level, "i" },
    { "move", move_level, "s" },
  };
  static const QdCommand on_editor[] = {
    { "redo", G_CALLBACK(qd_editor_redo) },
    { "repair", G_CALLBACK(qd_editor_repair) },
  };
  static const QdCommand on_canvas[] = {
    { "undo", G_CALLBACK(qd_canvas_undo) },
    { "select-all", G_CALLBACK(qd_canvas_select_all) },
    { "deselect", G_CALLBACK(qd_canvas_deselect) },
    { "clear", G_CALLBACK(qd_canvas_clear) },
    { "clear-selection", G_CALLBACK(qd_canvas_clear) },
  };
  static const QdCommand on_page[] = {
    { "next-symmetry", G_CALLBACK(next_symmetry) },
    { "cut", G_CALLBACK(cut) },
    { "copy", G_CALLBACK(qd_editor_page_copy_cells) },
    { "copy-code", G_CALLBACK(qd_editor_page_copy_code) },
    { "enter-board", G_CALLBACK(qd_editor_page_enter_board) },
    { "paste", G_CALLBACK(qd_intake_paste) },
    { "picture", G_CALLBACK(qd_editor_page_choose_picture) },
    { "playtest", G_CALLBACK(playtest) },
    { "duplicate", G_CALLBACK(duplicate_level) },
    { "delete", G_CALLBACK(delete_level) },
    { "rename", G_CALLBACK(rename_level) },
    { "insight", G_CALLBACK(show_insight) },
    { "generate", G_CALLBACK(generate) },
    { "details", G_CALLBACK(edit_details) },
    { "overview", G_CALLBACK(show_overview) },
    { "export", G_CALLBACK(show_export) },
  };

  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  qd_commands_add(self->actions, NULL, self->editor, on_editor, G_N_ELEMENTS(on_editor));
  qd_commands_add(self->actions, NULL, self->canvas, on_canvas, G_N_ELEMENTS(on_canvas));
  qd_commands_add(self->actions, NULL, self, on_page, G_N_ELEMENTS(on_page));
  add_panel_action(self, "show-levels", self->levels_split);
  add_panel_action(self, "show-side", self->side_split);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "editor", G_ACTION_GROUP(self->actions));
  qd_keys_attach(GTK_WIDGET(self), &qd_editor_paint_keys);
  qd_keys_attach(GTK_WIDGET(self), &qd_editor_level_keys);

  g_signal_connect_object(self->editor, "edited", G_CALLBACK(update_actions), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->canvas, "changed", G_CALLBACK(update_actions), self,
                          G_CONNECT_SWAPPED);
  update_actions(self);
}

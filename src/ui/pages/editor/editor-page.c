#include <glib/gi18n.h>

#include "games/registry.h"
#include "ui/common/bind.h"
#include "ui/common/requests.h"
#include "ui/compat/announce.h"
#include "ui/pages/editor/editor-page-private.h"
#include "ui/pages/editor/wording.h"

G_DEFINE_FINAL_TYPE(QdEditorPage, qd_editor_page, QD_TYPE_PAGE)

/* Marks are for the pieces that are dealt, which a draft may leave open. */
static void
show_draft(QdEditorPage *self)
{
  const QdLevel *draft = self->editor ? qd_editor_get_draft(self->editor) : NULL;

  if (!draft)
    return;

  QdPlayback *insight = qd_insight_panel_get_playback(self->insight_panel);

  if (qd_solver_get_previewing(self->solver) || qd_playback_get_position(insight) > 0)
    return;

  g_autoptr(QdLevel) shown = qd_level_copy(draft);
  const QdState *start = qd_solver_get_state(self->solver);

  if ((qd_solver_get_active(self->solver) || qd_playback_get_line(insight)) && start &&
      draft->rules->flags & QD_RULES_HIDDEN_FUTURE && qd_claims_same_puzzle(draft, start->level))
    memcpy(shown->cells, start->cells, qd_level_n_cells(draft) * sizeof(QdCell));
  qd_board_set_draft(self->board, shown);
}

static void
show_faults(QdEditorPage *self)
{
  g_autoptr(GArray) faults = qd_judge_list_faults(qd_editor_get_judge(self->editor));
  g_autoptr(GArray) marks = g_array_copy(faults);

  qd_insight_panel_mark_slip(self->insight_panel, marks);
  qd_board_set_marks(self->board, QD_MARK_FAULT, marks);
}

static void
follow_insight(QdEditorPage *self)
{
  show_draft(self);
  show_faults(self);
}

static void
on_edited(QdEditorPage *self)
{
  QdPack *pack = qd_editor_get_pack(self->editor);
  QdLevelItem *item = qd_pack_get_item(pack, qd_editor_get_position(self->editor));
  g_autoptr(QdState) start =
      item && !qd_level_item_get_problem(item) ? qd_state_new(qd_level_item_get_level(item)) : NULL;
  gboolean was_empty = g_str_equal(gtk_stack_get_visible_child_name(self->stack), "empty");
  GtkWidget *focus =
      item ? GTK_WIDGET(self->board) : gtk_widget_get_first_child(GTK_WIDGET(self->games));

  qd_page_set_title(QD_PAGE(self), qd_pack_get_display_title(pack));
  qd_page_set_subtitle(QD_PAGE(self), item ? qd_level_item_get_title(item) : "");
  qd_page_set_initial_focus(QD_PAGE(self), focus);
  gtk_stack_set_visible_child_name(self->stack, item ? "level" : "empty");
  qd_solver_set_state(self->solver, start);
  show_draft(self);
  if (was_empty == (item != NULL) && gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(focus);
}

/* The panel searches for longer than the judge does. */
static void
on_solver_answered(QdEditorPage *self, const QdAnswer *answer)
{
  const QdLevel *level = qd_editor_get_level(self->editor);

  if (!level || level != qd_editor_get_draft(self->editor) || !qd_answer_wins(answer))
    return;
  if (answer->verdict == QD_VERDICT_OPTIMAL)
    qd_judge_take_optimal(qd_editor_get_judge(self->editor), answer);
  else
    qd_editor_offer_proof(self->editor, level, answer->moves);
}

static void
move_child(AdwBin *from, AdwBin *to)
{
  g_autoptr(GtkWidget) child = g_object_ref(adw_bin_get_child(from));

  adw_bin_set_child(from, NULL);
  adw_bin_set_child(to, child);
}

/* Where the side panel would cover the board, a tab that shows moves on it takes the place of the
 * tools instead. */
static void
place_tab(QdEditorPage *self)
{
  GtkWidget *tab = gtk_stack_get_visible_child(self->side_stack);
  gboolean in_drawer = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self->side_split)) &&
                       tab != GTK_WIDGET(self->properties);
  AdwBin *lender = in_drawer ? ADW_BIN(tab) : NULL;
  gboolean moves = lender != self->lender;

  if (moves && self->lender)
    move_child(self->drawer_slot, self->lender);
  if (moves && lender)
    move_child(lender, self->drawer_slot);
  self->lender = lender;
  gtk_widget_set_visible(self->drawer, in_drawer);
  qd_canvas_view_set_show_tools(self->canvas_view, !in_drawer);
  if (in_drawer && moves) {
    qd_split_set_show_panel(self->side_split, FALSE);
    gtk_widget_child_focus(self->drawer, GTK_DIR_TAB_FORWARD);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->verdict_bar),
                         !in_drawer && !qd_split_get_show_panel(self->side_split));
}

static void
close_drawer(QdEditorPage *self)
{
  gtk_stack_set_visible_child_name(self->side_stack, "level");
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void
on_side_toggled(QdEditorPage *self)
{
  if (qd_split_get_show_panel(self->side_split) && gtk_widget_get_visible(self->drawer) &&
      qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self->side_split)))
    gtk_stack_set_visible_child_name(self->side_stack, "level");
  else
    place_tab(self);
}

static void
announce_verdict(QdEditorPage *self, QdJudge *judge)
{
  if (!qd_judge_get_draft(judge) || qd_judge_is_busy(judge) ||
      !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  g_autofree char *verdict =
      qd_finding_describe(qd_judge_get_finding(judge), qd_judge_get_n_moves(judge));

  if (g_strcmp0(verdict, self->announced) != 0) {
    qd_announce(GTK_WIDGET(self), verdict);
    g_free(self->announced);
    self->announced = g_steal_pointer(&verdict);
  }
}

static void
on_level_activated(QdEditorPage *self)
{
  if (qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self->levels_split)))
    qd_split_set_show_panel(self->levels_split, FALSE);
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void
on_typing_done(QdEditorPage *self)
{
  /* The focus goes first, since leaving a number makes it take what was typed. */
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
  if (qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self->side_split))) {
    qd_split_set_show_panel(self->side_split, FALSE);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  }
}

static void
on_closed(QdEditorPage *self)
{
  QdPack *pack = qd_editor_get_pack(self->editor);

  g_cancellable_cancel(self->cancellable);
  qd_canvas_cancel(self->canvas);
  if (self->made_pack && qd_pack_get_n_levels(pack) == 0 && !qd_editor_can_undo(self->editor))
    qd_library_delete(qd_store_get_library(self->store), pack);
}

gboolean
qd_editor_page_add_levels(QdEditorPage *self, const QdLevel *const *levels, guint n_levels)
{
  if (!qd_editor_add(self->editor, levels, n_levels)) {
    qd_toast(GTK_WIDGET(self), _("The pack has no room for more levels."));
    return FALSE;
  }
  on_level_activated(self);
  return TRUE;
}

static void
add_game_buttons(QdEditorPage *self)
{
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    if (!(*rules)->design)
      continue;

    g_autofree char *icon_name = g_strdup_printf("qd-%s-symbolic", (*rules)->id);
    GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", icon_name, "label",
                                      _((*rules)->name), NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "width-request", 200, NULL);

    gtk_widget_add_css_class(button, "pill");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", (*rules)->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "editor.add");
    gtk_box_append(self->games, button);
  }
}

/* The solver works while its panel is in sight, and takes its marks away as it goes. */
static void
follow_panel(QdEditorPage *self)
{
  gboolean mapped = gtk_widget_get_mapped(GTK_WIDGET(self->solver_panel));

  qd_solver_set_active(self->solver, mapped);
  show_draft(self);
  if (!mapped)
    show_faults(self);
}

static void
bind_solver(QdEditorPage *self)
{
  GConnectFlags after = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  self->solver = qd_solver_new();
  qd_solver_panel_bind(self->solver_panel, self->solver, self->board);
  qd_follow(self->solver, "previewing", self, G_CALLBACK(show_draft));
  g_signal_connect_object(self->solver, "answered", G_CALLBACK(on_solver_answered), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->board, "stroke-begin", G_CALLBACK(qd_solver_end_preview),
                          self->solver, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->solver_panel, "map", G_CALLBACK(follow_panel), self, after);
  g_signal_connect_object(self->solver_panel, "unmap", G_CALLBACK(follow_panel), self, after);
}

QdPage *
qd_editor_page_new(QdStore *store, QdPack *pack, guint position)
{
  QdEditorPage *self = g_object_new(QD_TYPE_EDITOR_PAGE, NULL);

  self->store = g_object_ref(store);
  self->editor = qd_editor_new(pack, position);
  self->canvas = qd_canvas_new(self->editor);
  self->check = qd_pack_check_new(self->editor);

  QdJudge *judge = qd_editor_get_judge(self->editor);

  bind_solver(self);
  qd_insight_panel_bind(self->insight_panel, self->editor, self->board);
  g_signal_connect_object(qd_insight_panel_get_playback(self->insight_panel), "notify",
                          G_CALLBACK(follow_insight), self, G_CONNECT_SWAPPED);
  qd_editor_page_add_actions(self);
  qd_editor_page_accept_drops(self);
  qd_level_strip_set_editor(self->strip, self->editor);
  qd_canvas_view_set_canvas(self->canvas_view, self->canvas);
  qd_level_properties_set_editor(self->properties, self->editor);
  qd_verdict_view_set_judge(self->verdict_bar, judge);
  qd_verdict_view_set_judge(self->verdict_card, judge);
  g_signal_connect_object(self->editor, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->editor, "draft-changed", G_CALLBACK(show_draft), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(judge, "changed", G_CALLBACK(announce_verdict), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(judge, "changed", G_CALLBACK(show_faults), self, G_CONNECT_SWAPPED);
  g_signal_connect(self, "closed", G_CALLBACK(on_closed), NULL);
  on_edited(self);
  return QD_PAGE(self);
}

QdPage *
qd_editor_page_new_for_new_pack(QdStore *store)
{
  QdPage *page = qd_editor_page_new(store, qd_library_create(qd_store_get_library(store), ""), 0);

  QD_EDITOR_PAGE(page)->made_pack = TRUE;
  return page;
}

QdEditor *
qd_editor_page_get_editor(QdEditorPage *self)
{
  return self->editor;
}

static void
dispose(GObject *object)
{
  QdEditorPage *self = QD_EDITOR_PAGE(object);

  /* The widgets go first: they may still call on the models as they do. */
  g_cancellable_cancel(self->cancellable);
  if (self->cancellable) {
    g_signal_handlers_disconnect_by_data(qd_insight_panel_get_playback(self->insight_panel), self);
    g_signal_handlers_disconnect_by_data(self->side_stack, self);
    g_signal_handlers_disconnect_by_data(self->side_split, self);
  }
  G_OBJECT_CLASS(qd_editor_page_parent_class)->dispose(object);
  g_clear_weak_pointer(&self->deletion);
  g_clear_object(&self->actions);
  g_clear_object(&self->check);
  g_clear_object(&self->canvas);
  g_clear_object(&self->solver);
  g_clear_object(&self->editor);
  g_clear_object(&self->store);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->announced, g_free);
}

static void
qd_editor_page_class_init(QdEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;

  g_type_ensure(QD_TYPE_CANVAS_VIEW);
  g_type_ensure(QD_TYPE_INSIGHT_PANEL);
  g_type_ensure(QD_TYPE_LEVEL_PROPERTIES);
  g_type_ensure(QD_TYPE_LEVEL_STRIP);
  g_type_ensure(QD_TYPE_SOLVER_PANEL);
  g_type_ensure(QD_TYPE_SPLIT);
  g_type_ensure(QD_TYPE_VERDICT_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/editor-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, levels_split);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, strip);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, stack);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, games);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, side_split);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, canvas_view);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, verdict_bar);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, side_stack);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, properties);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, solver_panel);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, insight_panel);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, drawer);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, drawer_slot);
  gtk_widget_class_bind_template_callback(widget_class, close_drawer);
  gtk_widget_class_bind_template_child(widget_class, QdEditorPage, verdict_card);
  gtk_widget_class_bind_template_callback(widget_class, on_level_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_typing_done);
}

static void
qd_editor_page_init(QdEditorPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->cancellable = g_cancellable_new();
  self->board = qd_canvas_view_get_board(self->canvas_view);
  g_signal_connect_object(self->side_stack, "notify::visible-child", G_CALLBACK(place_tab), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->side_split, "notify::narrow", G_CALLBACK(place_tab), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->side_split, "notify::show-panel", G_CALLBACK(on_side_toggled), self,
                          G_CONNECT_SWAPPED);
  place_tab(self);
  add_game_buttons(self);
}

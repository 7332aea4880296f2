#include "ui/solver/move-list.h"

#include <glib/gi18n.h>

#include "model/play/buttons.h"
#include "ui/board/thumbnail.h"
#include "ui/common/bind.h"

#define MIN_MOVE_CHARS 6

struct _QdMoveList {
  AdwBin parent_instance;
  GtkWidget *view;
  GtkSingleSelection *selection;
  GPtrArray *bound_items; /* GtkListItem */
  QdPlayback *playback;
  QdReview *review;
  gboolean tight;
  gboolean following; /* the selection is being changed by us, not by the user */
};

G_DEFINE_FINAL_TYPE(QdMoveList, qd_move_list, ADW_TYPE_BIN)

static QdLine *
get_line(QdMoveList *self)
{
  return (QdLine *)gtk_single_selection_get_model(self->selection);
}

static void
set_up_row(QdMoveList *self, GtkListItem *item)
{
  GtkWidget *row =
      g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){ "move", NULL }, NULL);
  GtkWidget *number = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, NULL);

  gtk_widget_add_css_class(number, "dim-label");
  gtk_widget_add_css_class(number, "numeric");
  gtk_box_append(GTK_BOX(row), number);
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_IMAGE, "pixel-size", 18, "accessible-role",
                                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  /* With no least width, GTK 4.8 finds two that disagree for Arabic's joined letters. */
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "wrap",
                                            TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                                            MIN_MOVE_CHARS, NULL));
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL));

  GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "width-chars", MIN_MOVE_CHARS, NULL);
  GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_css_classes(heading, (const char *[]){ "caption-heading", "leg", NULL });
  gtk_box_append(GTK_BOX(column), heading);
  gtk_box_append(GTK_BOX(column), row);
  gtk_list_item_set_child(item, column);
  gtk_list_item_set_activatable(item, FALSE);
}

/* What the move cost or scored. */
static void
fill_remark(QdMoveList *self, GtkWidget *label, const QdState *before, guint index)
{
  int cost = self->review ? qd_review_get_cost(self->review, index) : QD_COST_UNKNOWN;
  const char *classes[] = { "move-remark", NULL, NULL };
  g_autofree char *text = NULL;

  if (cost == 0) {
    text = g_strdup(C_("move", "Optimal"));
    classes[1] = "success";
  } else if (cost > 0) {
    text = g_strdup_printf(ngettext("Costs %d move", "Costs %d moves", cost), cost);
    classes[1] = "costly";
  } else if (qd_level_get_ranking(before->level)->keeps_score) {
    g_autoptr(QdState) after = qd_line_state_at(get_line(self), index + 1);

    text = g_strdup_printf("+%'d", after->score - before->score);
    classes[1] = "dim-label";
  }
  gtk_label_set_text(GTK_LABEL(label), text);
  gtk_widget_set_css_classes(label, classes);
  gtk_widget_set_visible(label, text != NULL);
}

/* Where a column for the remark would leave none for the move, it runs on after the move. */
static void
run_on(GtkLabel *label, GtkLabel *remark)
{
  g_autofree char *markup =
      g_markup_printf_escaped("%s <span size='smaller' weight='bold' alpha='55%%'>%s</span>",
                              gtk_label_get_text(label), gtk_label_get_text(remark));

  gtk_label_set_markup(label, markup);
  gtk_widget_set_visible(GTK_WIDGET(remark), FALSE);
}

static void
fill_row(QdMoveList *self, GtkListItem *item)
{
  QdLine *line = get_line(self);
  const GArray *moves = qd_line_get_moves(line);
  guint index = gtk_list_item_get_position(item);
  QdMove move = g_array_index(moves, QdMove, index);
  g_autoptr(QdState) before = qd_line_state_at(line, index);
  g_autofree char *count = g_strdup_printf("%u", index + 1);
  g_autofree char *description = before->level->rules->describe_move(before, move);
  int button = qd_buttons_find(before, move);
  GtkWidget *heading = gtk_widget_get_first_child(gtk_list_item_get_child(item));
  GtkWidget *number = gtk_widget_get_first_child(gtk_widget_get_next_sibling(heading));
  GtkWidget *swatch = gtk_widget_get_next_sibling(number);
  GtkWidget *label = gtk_widget_get_next_sibling(swatch);
  GtkWidget *remark = gtk_widget_get_next_sibling(label);

  gtk_label_set_text(GTK_LABEL(heading), qd_line_get_heading(line, index));
  gtk_widget_set_visible(heading, qd_line_get_heading(line, index) != NULL);
  gtk_label_set_width_chars(GTK_LABEL(number), g_snprintf(NULL, 0, "%u", moves->len));
  gtk_label_set_text(GTK_LABEL(number), count);
  gtk_label_set_text(GTK_LABEL(label), description);
  gtk_widget_set_visible(swatch, button >= 0);
  if (button >= 0) {
    QdCell pieces[QD_MAX_PALETTE];

    qd_buttons_list(before->level, pieces);

    g_autoptr(GdkPaintable) paintable = qd_swatch_new(before->level, pieces[button]);

    gtk_image_set_from_paintable(GTK_IMAGE(swatch), paintable);
  }
  fill_remark(self, remark, before, index);
  if (self->tight && gtk_widget_get_visible(remark))
    run_on(GTK_LABEL(label), GTK_LABEL(remark));
}

static void
bind_row(QdMoveList *self, GtkListItem *item)
{
  g_ptr_array_add(self->bound_items, item);
  fill_row(self, item);
}

static void
unbind_row(QdMoveList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast(self->bound_items, item);
}

static void
on_judged(QdMoveList *self, guint index)
{
  for (guint i = 0; i < self->bound_items->len; i++) {
    GtkListItem *item = g_ptr_array_index(self->bound_items, i);

    if (gtk_list_item_get_position(item) == index)
      fill_row(self, item);
  }
}

static void
follow_playback(QdMoveList *self)
{
  QdLine *line = get_line(self);
  gboolean mine = line && qd_playback_get_line(self->playback) == line;
  guint position = mine ? qd_playback_get_position(self->playback) : 0;

  self->following = TRUE;
  gtk_single_selection_set_selected(self->selection,
                                    position > 0 ? position - 1 : GTK_INVALID_LIST_POSITION);
  self->following = FALSE;
  if (mine && qd_line_get_moves(line)->len > 0)
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", MAX(position, 1) - 1);
}

static void
on_selected(QdMoveList *self)
{
  guint index = gtk_single_selection_get_selected(self->selection);

  if (self->following || index == GTK_INVALID_LIST_POSITION)
    return;
  qd_playback_switch_to(self->playback, get_line(self));
  qd_playback_seek(self->playback, index + 1);
}

void
qd_move_list_bind(QdMoveList *self, QdPlayback *playback, const char *label)
{
  self->playback = g_object_ref(playback);
  qd_follow(playback, "line", self, G_CALLBACK(follow_playback));
  qd_follow(playback, "position", self, G_CALLBACK(follow_playback));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                 -1);
}

void
qd_move_list_make_tight(QdMoveList *self)
{
  self->tight = TRUE;
  gtk_widget_add_css_class(GTK_WIDGET(self), "tight");
}

void
qd_move_list_set_line(QdMoveList *self, QdLine *line)
{
  self->following = TRUE;
  gtk_single_selection_set_model(self->selection, G_LIST_MODEL(line));
  self->following = FALSE;
}

void
qd_move_list_set_review(QdMoveList *self, QdReview *review)
{
  g_set_object(&self->review, review);
  g_signal_connect_object(review, "judged", G_CALLBACK(on_judged), self, G_CONNECT_SWAPPED);
}

static void
qd_move_list_dispose(GObject *object)
{
  QdMoveList *self = QD_MOVE_LIST(object);

  self->following = TRUE;
  g_clear_object(&self->playback);
  g_clear_object(&self->review);
  G_OBJECT_CLASS(qd_move_list_parent_class)->dispose(object);
}

static void
qd_move_list_finalize(GObject *object)
{
  g_ptr_array_unref(QD_MOVE_LIST(object)->bound_items);
  G_OBJECT_CLASS(qd_move_list_parent_class)->finalize(object);
}

static void
qd_move_list_class_init(QdMoveListClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = qd_move_list_dispose;
  G_OBJECT_CLASS(klass)->finalize = qd_move_list_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "movelist");
}

static void
qd_move_list_init(QdMoveList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  self->bound_items = g_ptr_array_new();
  self->selection =
      g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_row), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind_row), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_row), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(on_selected), self,
                          G_CONNECT_SWAPPED);
  self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
  gtk_widget_add_css_class(self->view, "navigation-sidebar");
  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "vexpand", TRUE, "hexpand", TRUE, NULL));
}

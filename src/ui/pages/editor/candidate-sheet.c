#include "ui/pages/editor/candidate-sheet.h"

#include <glib/gi18n.h>

#include "ui/board/thumbnail.h"
#include "ui/pages/editor/wording.h"

#define PICTURE_SIZE 136

typedef struct {
  QdLevel *level;
  QdStudy *study;
  gulong handler;
  guint number;
  GtkToggleButton *button;
  GtkLabel *figures;
} Card;

typedef enum {
  CHOICE_FIRST,
  CHOICE_ALL,
  CHOICE_OWN,
} Choice;

struct _QdCandidateSheet {
  AdwBin parent_instance;

  GtkFlowBox *box;
  GPtrArray *cards;
  Choice choice;
};

G_DEFINE_FINAL_TYPE(QdCandidateSheet, qd_candidate_sheet, ADW_TYPE_BIN)

static guint changed_signal;

static void
card_free(gpointer data)
{
  Card *card = data;

  g_signal_handler_disconnect(card->study, card->handler);
  g_object_unref(card->study);
  qd_level_unref(card->level);
  g_free(card);
}

static void
show_figures(Card *card)
{
  const QdLevel *level = card->level;
  int n_moves = level->par > 0 ? level->par : level->move_limit;
  g_autofree char *length = g_strdup_printf(
      level->par > 0 ? _("Par %d") : ngettext("%d move", "%d moves", n_moves), n_moves);
  g_autofree char *figures = qd_study_describe(card->study, level, QD_FIGURES_USUAL, "\n");
  g_autofree char *text = g_strjoin("\n", length, figures, NULL);
  g_autofree char *name = g_strdup_printf(_("Candidate %u"), card->number);

  gtk_label_set_text(card->figures, text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(card->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static Card *
get_card(QdCandidateSheet *self, guint index)
{
  return self->cards->pdata[index];
}

static void
on_clicked(QdCandidateSheet *self, GtkToggleButton *button)
{
  /* The user's first choice takes the place of ours, or confirms it. */
  if (self->choice == CHOICE_FIRST)
    gtk_toggle_button_set_active(get_card(self, 0)->button, button == get_card(self, 0)->button);
  self->choice = CHOICE_OWN;
  g_signal_emit(self, changed_signal, 0);
}

static GtkWidget *
picture_new(const QdLevel *level)
{
  g_autoptr(GdkPaintable) thumbnail = qd_thumbnail_new_for_level(level);
  GtkWidget *overlay = gtk_overlay_new();
  GtkWidget *tick = g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "halign",
                                 GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class(tick, "tick");
  gtk_overlay_set_child(GTK_OVERLAY(overlay), g_object_new(GTK_TYPE_IMAGE, "paintable", thumbnail,
                                                           "pixel-size", PICTURE_SIZE, NULL));
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), tick);
  return overlay;
}

void
qd_candidate_sheet_add(QdCandidateSheet *self, const QdLevel *level)
{
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gboolean chosen = self->choice == CHOICE_ALL || self->cards->len == 0;
  Card *card = g_new(Card, 1);

  card->level = qd_level_ref(level);
  card->study = qd_study_get(level, FALSE);
  card->handler = g_signal_connect_swapped(card->study, "changed", G_CALLBACK(show_figures), card);
  card->number = self->cards->len + 1;
  card->button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", column, "active", chosen,
                              "has-frame", FALSE, NULL);
  card->figures = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 1, "yalign", 0.0F,
                               "justify", GTK_JUSTIFY_CENTER, NULL);
  g_ptr_array_add(self->cards, card);

  gtk_widget_add_css_class(GTK_WIDGET(card->button), "candidate");
  gtk_widget_add_css_class(GTK_WIDGET(card->figures), "caption");
  gtk_box_append(GTK_BOX(column), picture_new(level));
  gtk_box_append(GTK_BOX(column), GTK_WIDGET(card->figures));
  gtk_flow_box_append(self->box, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", card->button,
                                              "focusable", FALSE, NULL));
  g_signal_connect_swapped(card->button, "clicked", G_CALLBACK(on_clicked), self);
  show_figures(card);
  g_signal_emit(self, changed_signal, 0);
}

void
qd_candidate_sheet_clear(QdCandidateSheet *self)
{
  for (guint i = 0; i < self->cards->len; i++)
    gtk_flow_box_remove(self->box, GTK_WIDGET(get_card(self, i)->button));
  g_ptr_array_set_size(self->cards, 0);
  self->choice = CHOICE_FIRST;
  g_signal_emit(self, changed_signal, 0);
}

void
qd_candidate_sheet_choose_all(QdCandidateSheet *self)
{
  for (guint i = 0; i < self->cards->len; i++)
    gtk_toggle_button_set_active(get_card(self, i)->button, TRUE);
  self->choice = CHOICE_ALL;
  g_signal_emit(self, changed_signal, 0);
}

GPtrArray *
qd_candidate_sheet_list_chosen(QdCandidateSheet *self)
{
  GPtrArray *levels = g_ptr_array_new();

  for (guint i = 0; i < self->cards->len; i++) {
    if (gtk_toggle_button_get_active(get_card(self, i)->button))
      g_ptr_array_add(levels, get_card(self, i)->level);
  }
  return levels;
}

static void
dispose(GObject *object)
{
  g_clear_pointer(&QD_CANDIDATE_SHEET(object)->cards, g_ptr_array_unref);
  G_OBJECT_CLASS(qd_candidate_sheet_parent_class)->dispose(object);
}

static void
qd_candidate_sheet_class_init(QdCandidateSheetClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dispose;
  changed_signal = g_signal_new("changed", QD_TYPE_CANDIDATE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
qd_candidate_sheet_init(QdCandidateSheet *self)
{
  self->cards = g_ptr_array_new_with_free_func(card_free);
  self->box = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                           TRUE, "valign", GTK_ALIGN_START, "max-children-per-line", 3, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->box));
}

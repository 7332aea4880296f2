#include "ui/pages/play/button-row.h"

#include <glib/gi18n.h>

#include "model/play/buttons.h"
#include "ui/board/thumbnail.h"
#include "ui/common/bind.h"

/* More than this many do not fit a phone's width at full size. */
#define MAX_LARGE_BUTTONS 6

struct _QdButtonRow {
  AdwBin parent_instance;
  QdSession *session;
  QdState *state;
  GtkWidget *buttons[QD_MAX_PALETTE];
  int n_buttons;
};

G_DEFINE_FINAL_TYPE(QdButtonRow, qd_button_row, ADW_TYPE_BIN)

static GtkWidget *
button_new(const QdLevel *level, QdCell piece, int number)
{
  g_autoptr(GdkPaintable) swatch = qd_swatch_new(level, piece);
  g_autofree char *key = g_strdup_printf("%d", number % 10);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE,
                                   "focus-on-click", FALSE, NULL);

  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_IMAGE, "paintable", swatch, "accessible-role",
                                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", key, "accessible-role",
                                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", number);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "play.press");
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, key,
                                 -1);
  return button;
}

static void
rebuild(QdButtonRow *self, const QdLevel *level)
{
  QdCell pieces[QD_MAX_PALETTE] = { 0 };

  self->n_buttons = level ? qd_buttons_list(level, pieces) : 0;
  adw_bin_set_child(ADW_BIN(self), NULL);
  if (self->n_buttons == 0)
    return;

  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

  if (self->n_buttons > MAX_LARGE_BUTTONS)
    gtk_widget_add_css_class(box, "crowded");
  for (int i = 0; i < self->n_buttons; i++) {
    self->buttons[i] = button_new(level, pieces[i], i + 1);
    gtk_box_append(GTK_BOX(box), self->buttons[i]);
  }
  adw_bin_set_child(ADW_BIN(self), box);
}

/* An unavailable button is not made insensitive, which would take the keyboard focus from it. */
static void
update_button(QdButtonRow *self, int index, const GArray *legal_moves)
{
  GtkWidget *button = self->buttons[index];
  gboolean legal = FALSE;
  QdMove move = 0;

  if (qd_buttons_get_move(self->state, index, &move)) {
    g_autofree char *name = self->state->level->rules->describe_move(self->state, move);

    for (guint i = 0; i < legal_moves->len; i++)
      legal |= g_array_index(legal_moves, QdMove, i) == move;
    gtk_widget_set_tooltip_text(button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   legal ? "" : _("Cannot be chosen now"), -1);
  }
  gtk_widget_remove_css_class(button, "hinted");
  (legal ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(button, "unavailable");
}

/* Also takes away the hint. */
static void
show_state(QdButtonRow *self)
{
  QdGame *game = qd_session_get_game(self->session);
  const QdState *state = game ? qd_game_get_state(game) : NULL;
  g_autoptr(QdState) old = self->state;

  self->state = state ? qd_state_ref(state) : NULL;
  if (!old || !state || old->level != state->level)
    rebuild(self, state ? state->level : NULL);
  if (self->n_buttons == 0)
    return;

  g_autoptr(GArray) legal_moves = qd_state_list_moves(state);

  for (int i = 0; i < self->n_buttons; i++)
    update_button(self, i, legal_moves);
}

static void
on_hinted(QdButtonRow *self, const QdHint *hint)
{
  int index = hint->kind == QD_HINT_MOVE ? qd_buttons_find(self->state, hint->move) : -1;

  if (index >= 0)
    gtk_widget_add_css_class(self->buttons[index], "hinted");
}

void
qd_button_row_bind(QdButtonRow *self, QdSession *session)
{
  self->session = g_object_ref(session);
  qd_follow(session, "game", self, G_CALLBACK(show_state));
  qd_follow(qd_session_get_solver(session), "previewing", self, G_CALLBACK(show_state));
  g_object_connect(session, "swapped-object-signal::moved", show_state, self,
                   "swapped-object-signal::restarted", show_state, self,
                   "swapped-object-signal::hinted", on_hinted, self, NULL);
}

static void
qd_button_row_finalize(GObject *object)
{
  g_clear_object(&QD_BUTTON_ROW(object)->session);
  g_clear_pointer(&QD_BUTTON_ROW(object)->state, qd_state_unref);
  G_OBJECT_CLASS(qd_button_row_parent_class)->finalize(object);
}

static void
qd_button_row_class_init(QdButtonRowClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_button_row_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "buttonrow");
}

static void
qd_button_row_init(QdButtonRow *self)
{
}

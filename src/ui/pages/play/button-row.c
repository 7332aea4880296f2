#include "ui/pages/play/button-row.h"

#include <glib/gi18n.h>

#include "model/play/buttons.h"
#include "ui/board/thumbnail.h"
#include "ui/common/bind.h"
#include "ui/compat/announce.h"
#include "ui/compat/css.h"

/* More than this many do not fit a phone's width at full size. */
#define MAX_LARGE_BUTTONS 6

struct _QdButtonRow {
  AdwBin parent_instance;
  QdSession *session;
  QdBoard *board;
  QdState *state;
  GtkWidget *buttons[QD_MAX_PALETTE];
  QdProspect prospects[QD_MAX_PALETTE];
  int n_buttons;
  GtkWidget *pointed; /* the button under the pointer, or a resting finger */
};

G_DEFINE_FINAL_TYPE(QdButtonRow, qd_button_row, ADW_TYPE_BIN)

/* The number of the button that the player is thinking of, or 0. */
static int
find_pointed(QdButtonRow *self)
{
  int focused = 0;

  for (int i = 0; i < self->n_buttons; i++) {
    if (self->buttons[i] == self->pointed)
      return i + 1;
    if (gtk_widget_has_focus(self->buttons[i]))
      focused = i + 1;
  }
  return focused;
}

/* A button's caption is its key, and its gain while that is previewed. */
static void
show_preview(QdButtonRow *self)
{
  int pointed = find_pointed(self);

  for (int i = 0; i < self->n_buttons; i++) {
    GtkWidget *caption =
        gtk_widget_get_last_child(gtk_button_get_child(GTK_BUTTON(self->buttons[i])));
    gboolean shows_gain = i + 1 == pointed && self->prospects[i].kind == QD_PROSPECT_GAINS;
    g_autofree char *text = shows_gain ? g_strdup_printf("+%d", self->prospects[i].gain)
                                       : g_strdup_printf("%d", (i + 1) % 10);

    gtk_label_set_text(GTK_LABEL(caption), text);
    qd_set_css_class(caption, "gain", shows_gain);
  }
  qd_board_set_buttons(self->board, (int)qd_session_get_held_button(self->session), pointed);
}

/* A widget's own hover state will not do, since it stays on after a touch. */
static void
on_pointed(QdButtonRow *self, double x, double y, GtkEventController *controller)
{
  GtkWidget *button = gtk_event_controller_get_widget(controller);

  if (button == self->pointed)
    return;
  self->pointed = button;
  show_preview(self);
}

/* Claiming the touch keeps it from being a click. */
static void
on_long_press(QdButtonRow *self, double x, double y, GtkGesture *gesture)
{
  if (qd_session_get_held_button(self->session))
    return;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  on_pointed(self, x, y, GTK_EVENT_CONTROLLER(gesture));
}

static void
on_left(QdButtonRow *self)
{
  self->pointed = NULL;
  show_preview(self);
}

static GtkWidget *
button_new(QdButtonRow *self, const QdLevel *level, QdCell piece, int number)
{
  g_autoptr(GdkPaintable) swatch = qd_swatch_new(level, piece);
  g_autofree char *key = g_strdup_printf("%d", number % 10);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button =
      g_object_new(qd_buttons_are_held(level) ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child",
                   box, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  GtkEventController *hover = gtk_event_controller_motion_new();
  GtkEventController *long_press = g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE,
                                                "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_IMAGE, "paintable", swatch, "accessible-role",
                                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "accessible-role",
                                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", number);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "play.press");
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, key,
                                 -1);
  g_object_connect(long_press, "swapped-object-signal::pressed", on_long_press, self,
                   "swapped-object-signal::end", on_left, self, NULL);
  gtk_widget_add_controller(button, long_press);
  g_object_connect(hover, "swapped-object-signal::motion", on_pointed, self,
                   "swapped-object-signal::leave", on_left, self, NULL);
  gtk_widget_add_controller(button, hover);
  g_signal_connect_object(button, "notify::has-focus", G_CALLBACK(show_preview), self,
                          G_CONNECT_SWAPPED);
  return button;
}

static void
rebuild(QdButtonRow *self, const QdLevel *level)
{
  QdCell pieces[QD_MAX_PALETTE] = { 0 };
  int n_buttons = level ? qd_buttons_list(level, pieces) : 0;

  self->n_buttons = 0;
  self->pointed = NULL;
  adw_bin_set_child(ADW_BIN(self), NULL);
  if (n_buttons == 0)
    return;

  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

  if (n_buttons > MAX_LARGE_BUTTONS)
    gtk_widget_add_css_class(box, "crowded");
  for (int i = 0; i < n_buttons; i++) {
    self->buttons[i] = button_new(self, level, pieces[i], i + 1);
    gtk_box_append(GTK_BOX(box), self->buttons[i]);
  }
  adw_bin_set_child(ADW_BIN(self), box);
  self->n_buttons = n_buttons;
}

/* An unavailable button is not made insensitive, which would take the keyboard focus from it. */
static void
update_button(QdButtonRow *self, int index)
{
  GtkWidget *button = self->buttons[index];
  QdProspect prospect = qd_buttons_get_prospect(self->state, index);
  g_autofree char *effect = qd_prospect_describe(prospect);
  QdMove move = 0;

  self->prospects[index] = prospect;
  if (qd_buttons_get_move(self->state, index, &move)) {
    g_autofree char *name = self->state->level->rules->describe_move(self->state, move);
    gboolean gains = prospect.kind == QD_PROSPECT_GAINS && !GTK_IS_TOGGLE_BUTTON(button);
    /* The tooltip lies over the caption, so it has to repeat the gain. */
    g_autofree char *tip = gains ? g_strdup_printf("%s +%d", name, prospect.gain) : g_strdup(name);

    gtk_widget_set_tooltip_text(button, tip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, effect, -1);
  }
  gtk_widget_remove_css_class(button, "hinted");
  qd_set_css_class(button, "unavailable", prospect.kind == QD_PROSPECT_BARRED);
  qd_set_css_class(button, "spent", prospect.kind == QD_PROSPECT_SPENT);
}

static void
show_held(QdButtonRow *self)
{
  for (int i = 0; i < self->n_buttons; i++) {
    if (GTK_IS_TOGGLE_BUTTON(self->buttons[i]))
      gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[i]),
                                   i + 1 == (int)qd_session_get_held_button(self->session));
  }
  show_preview(self);
}

static void
on_held(QdButtonRow *self)
{
  int number = (int)qd_session_get_held_button(self->session);
  QdGame *game = qd_session_get_game(self->session);

  show_held(self);
  if (number == 0 || self->state != qd_game_get_state(game))
    return;

  g_autofree char *name = NULL;

  g_object_get(self->buttons[number - 1], "tooltip-text", &name, NULL);

  /* Translators: read out when a colour is chosen to paint with. */
  g_autofree char *text = g_strdup_printf(_("Painting with %s"), name);

  qd_announce(GTK_WIDGET(self), text);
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
  for (int i = 0; i < self->n_buttons; i++)
    update_button(self, i);
  show_held(self);
}

static void
on_hinted(QdButtonRow *self, const QdHint *hint)
{
  int index = hint->kind == QD_HINT_MOVE ? qd_buttons_find(self->state, hint->move) : -1;

  if (index >= 0)
    gtk_widget_add_css_class(self->buttons[index], "hinted");
}

void
qd_button_row_bind(QdButtonRow *self, QdSession *session, QdBoard *board)
{
  self->session = g_object_ref(session);
  self->board = g_object_ref(board);
  qd_follow(session, "game", self, G_CALLBACK(show_state));
  qd_follow(qd_session_get_solver(session), "previewing", self, G_CALLBACK(show_state));
  g_object_connect(session, "swapped-object-signal::moved", show_state, self,
                   "swapped-object-signal::restarted", show_state, self,
                   "swapped-object-signal::hinted", on_hinted, self,
                   "swapped-object-signal::notify::held-button", on_held, self, NULL);
}

static void
qd_button_row_dispose(GObject *object)
{
  QD_BUTTON_ROW(object)->n_buttons = 0;
  G_OBJECT_CLASS(qd_button_row_parent_class)->dispose(object);
}

static void
qd_button_row_finalize(GObject *object)
{
  g_clear_object(&QD_BUTTON_ROW(object)->session);
  g_clear_object(&QD_BUTTON_ROW(object)->board);
  g_clear_pointer(&QD_BUTTON_ROW(object)->state, qd_state_unref);
  G_OBJECT_CLASS(qd_button_row_parent_class)->finalize(object);
}

static void
qd_button_row_class_init(QdButtonRowClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = qd_button_row_dispose;
  G_OBJECT_CLASS(klass)->finalize = qd_button_row_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "buttonrow");
}

static void
qd_button_row_init(QdButtonRow *self)
{
}

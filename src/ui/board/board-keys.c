#include "ui/board/board-private.h"

#include <glib/gi18n.h>

#include "ui/common/key-places.h"

#define NO_DIRECTION (-1)
#define SHORTCUT_MASK (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

static const QdKey play_keys[] = {
  { N_("Move the Cursor, or Slide a Tile"), "Up|Down|Left|Right" },
  { N_("Move the Cursor in Slide"), "<Shift>Right" },
  { N_("Pick the Cell"), "space|Return" },
  { N_("Swap"), "<Shift>Right" },
};

static const QdKey paint_keys[] = {
  /* Translators: a verb: paint the cell under the cursor. */
  { N_("Paint"), "space" },
  { N_("Erase"), "BackSpace" },
  /* Translators: a verb: paint or select while the cursor moves. */
  { N_("Drag"), "<Shift>Right" },
};

static const QdKey zoom_keys[] = {
  { N_("Zoom In"), "<Control>plus", "board.zoom-in" },
  { NULL, "<Control>equal|<Control>KP_Add", "board.zoom-in" },
  { N_("Zoom Out"), "<Control>minus", "board.zoom-out" },
  { NULL, "<Control>KP_Subtract", "board.zoom-out" },
  { N_("Fit the Board"), "<Control>0", "board.zoom-fit" },
  { NULL, "<Control>KP_0", "board.zoom-fit" },
};

static const QdKey speech_keys[] = {
  { N_("Read the Row"), "F3", "board.read-row" },
  { N_("Read the Column"), "<Shift>F3", "board.read-column" },
};

/* Translators: a heading over the keys for playing a game. */
const QdKeyTable qd_board_play_keys = QD_KEY_TABLE(N_("Playing"), play_keys);
const QdKeyTable qd_board_paint_keys = QD_KEY_TABLE(N_("Editor: Painting"), paint_keys);
const QdKeyTable qd_board_zoom_keys = QD_KEY_TABLE(N_("Board"), zoom_keys);
const QdKeyTable qd_board_speech_keys = QD_KEY_TABLE(N_("Screen Reader"), speech_keys);

static int
find_arrow(guint key)
{
  static const guint arrows[QD_N_DIRECTIONS][2] = {
    [QD_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
    [QD_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [QD_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
    [QD_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
  };

  for (int direction = 0; direction < QD_N_DIRECTIONS; direction++)
    if (key == arrows[direction][0] || key == arrows[direction][1])
      return direction;
  return NO_DIRECTION;
}

/* The keys where QWERTY has W, A, S and D are arrows, but for one whose letter is a command. */
static int
find_move_direction(QdBoard *self, guint key, guint code)
{
  static const guint wasd[QD_N_DIRECTIONS] = {
    [QD_UP] = GDK_KEY_w,
    [QD_DOWN] = GDK_KEY_s,
    [QD_LEFT] = GDK_KEY_a,
    [QD_RIGHT] = GDK_KEY_d,
  };

  for (int direction = 0; direction < QD_N_DIRECTIONS; direction++)
    if (qd_key_at(code) == wasd[direction] && !qd_keys_have_command(GTK_WIDGET(self), key))
      return direction;
  return find_arrow(key);
}

/* 1 to 10, or 0 for another key. The digit row counts also where its digits need Shift. */
static int
find_number(guint key, guint code)
{
  int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));

  if (digit < 0)
    digit = g_unichar_digit_value(qd_key_at(code));
  return digit == 0 ? 10 : MAX(digit, 0);
}

static gboolean
is_activation(guint key)
{
  return key == GDK_KEY_space || key == GDK_KEY_KP_Space || key == GDK_KEY_Return ||
         key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}

static gboolean
find_destination(QdBoard *self, guint key, QdPoint *to)
{
  int direction = find_arrow(key);

  *to = self->cursor;
  if (direction != NO_DIRECTION)
    *to = qd_point_step(*to, (QdDirection)direction);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    to->x = key == GDK_KEY_Home ? 0 : self->level->width - 1;
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    to->y = key == GDK_KEY_Page_Up ? 0 : self->level->height - 1;
  else
    return FALSE;
  *to = qd_board_nearest_cell(self, *to);
  return TRUE;
}

static void
show_cursor_at(QdBoard *self, QdPoint at)
{
  self->keyboard_in_use = self->walking = TRUE;
  qd_board_set_cursor(self, at);
  qd_board_reveal(self, at);
}

static void
begin_stroke(QdBoard *self, guint key, guint button, GdkModifierType modifiers)
{
  if (self->stroke.button)
    return;
  self->stroke_key = key;
  show_cursor_at(self, self->cursor);
  qd_board_begin_stroke(self, (QdStroke){ self->cursor, TRUE, button, modifiers });
}

static gboolean
edit_key(QdBoard *self, guint key, GdkModifierType modifiers)
{
  QdPoint to;

  if (is_activation(key) || key == GDK_KEY_BackSpace) {
    begin_stroke(self, key, is_activation(key) ? GDK_BUTTON_PRIMARY : GDK_BUTTON_SECONDARY,
                 modifiers);
    return TRUE;
  }
  if (!find_destination(self, key, &to))
    return FALSE;
  if (modifiers & GDK_SHIFT_MASK)
    begin_stroke(self, GDK_KEY_Shift_L, GDK_BUTTON_PRIMARY, 0);
  show_cursor_at(self, to);
  if (self->stroke_key)
    qd_board_update_stroke(self, to, self->stroke.modifiers);
  return TRUE;
}

static gboolean
play_key(QdBoard *self, guint key, guint code, GdkModifierType modifiers)
{
  int direction = find_move_direction(self, key, code), number = find_number(key, code);
  gboolean arrows_move = qd_board_has_flag(self, QD_RULES_ARROWS_MOVE);
  gboolean shifted = (modifiers & GDK_SHIFT_MASK) != 0;
  QdPoint from = self->cursor, to;

  if (arrows_move && direction != NO_DIRECTION && !shifted) {
    self->walking = FALSE;
    qd_board_send(self, (QdInput){ QD_INPUT_DIRECTION, .direction = (QdDirection)direction });
  } else if (find_destination(self, key, &to)) {
    gboolean swaps = qd_board_has_flag(self, QD_RULES_PAIRS) && find_arrow(key) != NO_DIRECTION &&
                     (shifted || qd_point_equal(self->picked, from)) && !qd_point_equal(from, to);

    show_cursor_at(self, to);
    if (swaps)
      qd_board_send(self, (QdInput){ QD_INPUT_PAIR, from, to });
  } else if (self->mode == QD_BOARD_PLAY && is_activation(key)) {
    show_cursor_at(self, from);
    qd_board_pick(self, from);
  } else if (self->mode == QD_BOARD_PLAY && number > 0 && self->level->rules->get_buttons) {
    qd_board_send(self, (QdInput){ QD_INPUT_NUMBER, .number = number });
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean
escape(QdBoard *self)
{
  QdPoint picked = self->picked;
  gboolean cancelled = qd_board_cancel_input(self);

  qd_board_announce_pick(self, picked);
  return cancelled;
}

static gboolean
key_pressed(QdBoard *self, guint key, guint code, GdkModifierType modifiers)
{
  if (!self->level || (modifiers & SHORTCUT_MASK))
    return FALSE;
  if (key == GDK_KEY_Escape)
    return escape(self);
  if (self->mode == QD_BOARD_EDIT)
    return edit_key(self, key, modifiers & GDK_SHIFT_MASK);
  return play_key(self, key, code, modifiers);
}

static void
key_released(QdBoard *self, guint key)
{
  if ((key == GDK_KEY_Shift_R ? GDK_KEY_Shift_L : key) != self->stroke_key || !self->stroke_key)
    return;
  qd_board_end_stroke(self);
  qd_board_announce_cursor(self);
}

void
qd_board_init_keys(QdBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(key_released), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  qd_keys_attach(GTK_WIDGET(self), &qd_board_zoom_keys);
  qd_keys_attach(GTK_WIDGET(self), &qd_board_speech_keys);
}

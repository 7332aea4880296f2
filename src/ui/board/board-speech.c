/* What a screen reader is told. The board's one visible child stands for the cell under the cursor,
 * and holds the focus. Screen readers ignore or filter a change of its name, but all of them speak
 * a change of focus, so each step of the cursor hands the focus to a new child. */
#include "ui/board/board-private.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/compat/announce.h"

static char *
describe_content(QdBoard *self, QdPoint at)
{
  g_autofree char *content =
      self->level->rules->describe_cell(self->level, qd_board_get_cells(self), at);

  if (qd_has_point(self->marks[QD_MARK_PLAYED], at)) {
    /* Translators: read out for a cell that the player has pressed; %s is “on” or “off”. */
    return g_strdup_printf(_("%s, pressed"), content);
  }
  return g_steal_pointer(&content);
}

/* From 1, among the rows and columns on show. */
static QdPoint
count_to_cursor(QdBoard *self)
{
  return (QdPoint){ self->cursor.x - self->extent.x + 1, self->cursor.y - self->extent.y + 1 };
}

static char *
describe_cursor(QdBoard *self)
{
  QdPoint seen = count_to_cursor(self);
  g_autofree char *content = describe_content(self, self->cursor);

  /* Translators: read out for a cell; %s says what is in it, as in “green, flooded”. */
  return g_strdup_printf(_("row %d, column %d, %s"), seen.y, seen.x, content);
}

static void
name_cursor(QdBoard *self)
{
  g_autofree char *label = describe_cursor(self);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self->cursor_widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 label, -1);
}

void
qd_board_describe(QdBoard *self)
{
  if (!self->level || !self->cursor_widget)
    return;

  g_autofree char *size =
      /* Translators: read out for a board: the number of its columns, then of its rows. */
      g_strdup_printf(_("%d wide, %d high"), self->extent.width, self->extent.height);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, size,
                                 -1);
  name_cursor(self);
}

static void
focus_changed(QdBoard *self)
{
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

  /* Remembered, since the window hides its own focus rings while a player is still thinking. */
  if (GTK_IS_WINDOW(root) && gtk_window_get_focus_visible(GTK_WINDOW(root)))
    self->keyboard_in_use = TRUE;
  /* The release of the key that began the stroke would go elsewhere. */
  if (self->stroke_key)
    qd_board_end_stroke(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static GtkWidget *
cursor_widget_new(void)
{
  return g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL, "focusable",
                      TRUE, "can-target", FALSE, NULL);
}

static void
watch_focus(QdBoard *self)
{
  /* The window may hold on to the cursor for longer than the board lives. */
  g_signal_connect_object(self->cursor_widget, "notify::has-focus", G_CALLBACK(focus_changed), self,
                          G_CONNECT_SWAPPED);
}

void
qd_board_describe_step(QdBoard *self)
{
  if (!self->cursor_widget || !self->keyboard_in_use || !gtk_widget_is_focus(self->cursor_widget)) {
    qd_board_describe(self);
    return;
  }
  /* The last one stays, hidden: a screen reader asks where the focus came from, and would otherwise
   * introduce the whole window again. */
  g_clear_pointer(&self->last_cursor_widget, gtk_widget_unparent);
  self->last_cursor_widget = self->cursor_widget;
  g_signal_handlers_disconnect_by_data(self->last_cursor_widget, self);

  self->cursor_widget = cursor_widget_new();
  name_cursor(self);
  gtk_widget_set_parent(self->cursor_widget, GTK_WIDGET(self));
  gtk_widget_grab_focus(self->cursor_widget);
  watch_focus(self);
  gtk_widget_set_visible(self->last_cursor_widget, FALSE);
}

void
qd_board_announce_cursor(QdBoard *self)
{
  g_autofree char *text = self->level ? describe_cursor(self) : NULL;

  qd_announce(GTK_WIDGET(self), text);
}

void
qd_board_announce_pick(QdBoard *self, QdPoint earlier)
{
  if (qd_board_contains(self, self->picked)) {
    g_autofree char *piece = describe_content(self, self->picked);
    /* Translators: read out when a piece is chosen for a swap; %s is the piece, as in “red”. */
    g_autofree char *text = g_strdup_printf(_("Picked up %s. An arrow key swaps it."), piece);

    qd_announce(GTK_WIDGET(self), text);
  } else if (qd_board_contains(self, earlier)) {
    /* Translators: read out when the piece that was chosen for a swap is let go. */
    qd_announce(GTK_WIDGET(self), _("Put down"));
  }
}

/* Like cells in a run are counted rather than repeated. */
static char *
list_cells(QdBoard *self, QdPoint at, QdDirection direction, int n_cells)
{
  g_autoptr(GPtrArray) cells = g_ptr_array_new_null_terminated(n_cells, g_free, TRUE);
  g_autoptr(GPtrArray) runs = g_ptr_array_new_null_terminated(0, g_free, TRUE);

  for (int i = 0; i < n_cells; i++, at = qd_point_step(at, direction))
    g_ptr_array_add(cells, describe_content(self, at));
  for (int i = 0, length = 1; i < n_cells; i++, length++) {
    const char *cell = cells->pdata[i];

    if (g_strcmp0(cell, cells->pdata[i + 1]) == 0)
      continue;
    if (length == 1)
      g_ptr_array_add(runs, g_strdup(cell));
    else
      g_ptr_array_add(
          runs,
          /* Translators: read out for like cells side by side, as in “green, 3 times”. */
          g_strdup_printf(ngettext("%s, %d time", "%s, %d times", length), cell, length));
    length = 0;
  }
  return g_strjoinv("; ", (GStrv)runs->pdata);
}

void
qd_board_read_line(QdBoard *self, GtkOrientation orientation)
{
  if (!self->level)
    return;

  gboolean is_row = orientation == GTK_ORIENTATION_HORIZONTAL;
  QdPoint seen = count_to_cursor(self);
  g_autofree char *cells = is_row ? list_cells(self, (QdPoint){ self->extent.x, self->cursor.y },
                                               QD_RIGHT, self->extent.width)
                                  : list_cells(self, (QdPoint){ self->cursor.x, self->extent.y },
                                               QD_DOWN, self->extent.height);
  /* Translators: read out; %s lists the cells. */
  g_autofree char *text = is_row ? g_strdup_printf(_("Row %d: %s"), seen.y, cells)
                                 : g_strdup_printf(_("Column %d: %s"), seen.x, cells);

  qd_announce(GTK_WIDGET(self), text);
}

void
qd_board_init_cursor(QdBoard *self)
{
  self->cursor_widget = cursor_widget_new();
  gtk_widget_set_parent(self->cursor_widget, GTK_WIDGET(self));
  watch_focus(self);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Board"),
                                 -1);
}

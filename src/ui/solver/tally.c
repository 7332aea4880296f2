#include "ui/solver/tally.h"

#include <glib/gi18n.h>

#include "model/play/buttons.h"
#include "ui/board/thumbnail.h"

static GtkWidget *
count_new(const QdState *start, int button, QdCell piece, int count)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *child = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL);
  g_autoptr(GdkPaintable) swatch = qd_swatch_new(start->level, piece);
  g_autofree char *number = g_strdup_printf("%d", count);
  QdMove move = 0;

  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_IMAGE, "paintable", swatch, "accessible-role",
                                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append(GTK_BOX(box), gtk_label_new(number));
  if (qd_buttons_get_move(start, button, &move)) {
    g_autofree char *name = start->level->rules->describe_move(start, move);
    g_autofree char *text =
        /* Translators: %s is a colour, and %d how often it is played. */
        g_strdup_printf(ngettext("%s: %d time", "%s: %d times", count), name, count);

    gtk_widget_set_tooltip_text(child, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  }
  return child;
}

void
qd_tally_fill(GtkFlowBox *box, QdLine *line)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
    gtk_flow_box_remove(box, child);
  if (!line)
    return;

  const GArray *moves = qd_line_get_moves(line);
  g_autoptr(QdState) start = qd_line_state_at(line, 0);
  QdCell pieces[QD_MAX_PALETTE];
  int n_buttons = qd_buttons_list(start->level, pieces);

  for (int button = 0; button < n_buttons; button++) {
    int count = 0;

    for (guint i = 0; i < moves->len; i++)
      count += qd_buttons_find(start, g_array_index(moves, QdMove, i)) == button;
    gtk_flow_box_append(box, count_new(start, button, pieces[button], count));
  }
}

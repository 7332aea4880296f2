#include "ui/common/option-row.h"

#include <glib/gi18n.h>

#define ADJUSTMENT_KEY "qd-adjustment"
#define ANY_KEY "qd-any"

static gboolean
show_any(GtkSpinButton *spin)
{
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment(spin);

  if (gtk_adjustment_get_value(adjustment) > gtk_adjustment_get_lower(adjustment))
    return FALSE;
  /* Translators: shown in place of a number that the user leaves open. */
  gtk_editable_set_text(GTK_EDITABLE(spin), _("Any"));
  return TRUE;
}

static int
read_any(GtkSpinButton *spin, double *value)
{
  if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(spin)), _("Any")))
    return FALSE;
  *value = gtk_adjustment_get_lower(gtk_spin_button_get_adjustment(spin));
  return TRUE;
}

static void
pick_at_random(GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value(adjustment, g_random_int_range(1, 1000000));
}

static GtkWidget *
choice_row_new(const QdOption *option, GtkAdjustment *adjustment)
{
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);

  for (const QdChoice *choice = option->choices; choice->key; choice++)
    gtk_string_list_append(labels, _(choice->label));
  gtk_adjustment_set_upper(adjustment, g_list_model_get_n_items(G_LIST_MODEL(labels)) - 1);

  GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "model", labels, NULL);

  g_object_bind_property(adjustment, "value", row, "selected",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  return row;
}

static gboolean
number_to_boolean(GBinding *binding, const GValue *from, GValue *to, gpointer unused)
{
  g_value_set_boolean(to, g_value_get_double(from) > 0);
  return TRUE;
}

static gboolean
boolean_to_number(GBinding *binding, const GValue *from, GValue *to, gpointer unused)
{
  g_value_set_double(to, g_value_get_boolean(from));
  return TRUE;
}

static void
add_control(GtkWidget *row, GtkWidget *control, const char *name)
{
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
}

static GtkWidget *
switch_row_new(const QdOption *option, GtkAdjustment *adjustment)
{
  GtkWidget *toggle = gtk_switch_new();
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "activatable-widget", toggle, NULL);

  gtk_adjustment_set_upper(adjustment, 1);
  g_object_bind_property_full(adjustment, "value", toggle, "active",
                              G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE, number_to_boolean,
                              boolean_to_number, NULL, NULL);
  add_control(row, toggle, _(option->label));
  return row;
}

/* The wheel is for scrolling the form, which would otherwise change values on the way. */
static void
ignore_wheel(GtkWidget *spin)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(spin);

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
}

static GtkWidget *
number_row_new(const QdOption *option, GtkAdjustment *adjustment)
{
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "focusable", FALSE, NULL);
  gboolean may_be_any = option->fallback < option->min;

  /* Points are set in hundreds; counts in ones. */
  if (option->type == QD_OPTION_INT && option->fallback >= 1000)
    gtk_adjustment_set_step_increment(adjustment, 100);
  gtk_adjustment_set_lower(adjustment, (double)(option->min - may_be_any));
  gtk_adjustment_set_upper(adjustment, (double)option->max);

  GtkWidget *spin = gtk_spin_button_new(adjustment, 1, 0);

  ignore_wheel(spin);
  gtk_editable_set_width_chars(GTK_EDITABLE(spin), option->max > 9999 ? 6 : 3);
  if (may_be_any) {
    g_object_set_data_full(G_OBJECT(row), ANY_KEY, g_memdup2(&option->fallback, sizeof(gint64)),
                           g_free);
    g_signal_connect(spin, "output", G_CALLBACK(show_any), NULL);
    g_signal_connect(spin, "input", G_CALLBACK(read_any), NULL);
    show_any(GTK_SPIN_BUTTON(spin));
  }
  add_control(row, spin, _(option->label));

  if (option->type == QD_OPTION_SEED) {
    GtkWidget *button = gtk_button_new_from_icon_name("media-playlist-shuffle-symbolic");

    gtk_widget_set_tooltip_text(button, _("Pick at Random"));
    gtk_widget_add_css_class(button, "flat");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(pick_at_random), adjustment);
    add_control(row, button, _("Pick at Random"));
  }
  return row;
}

GtkWidget *
qd_option_row_new(const QdOption *option, gint64 value)
{
  GtkAdjustment *adjustment = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 1, 10, 0));
  GtkWidget *row = option->type == QD_OPTION_CHOICE ? choice_row_new(option, adjustment)
                   : option->type == QD_OPTION_BOOL ? switch_row_new(option, adjustment)
                                                    : number_row_new(option, adjustment);

  g_object_set(row, "use-markup", FALSE, "title", _(option->label), NULL);
  g_object_set_data_full(G_OBJECT(row), ADJUSTMENT_KEY, adjustment, g_object_unref);
  qd_option_row_set_value(row, value);
  return row;
}

gint64
qd_option_row_get_value(GtkWidget *row)
{
  GtkAdjustment *adjustment = qd_option_row_get_adjustment(row);
  const gint64 *any = g_object_get_data(G_OBJECT(row), ANY_KEY);
  double value = gtk_adjustment_get_value(adjustment);

  return any && value <= gtk_adjustment_get_lower(adjustment) ? *any : (gint64)value;
}

void
qd_option_row_set_value(GtkWidget *row, gint64 value)
{
  gtk_adjustment_set_value(qd_option_row_get_adjustment(row), (double)value);
}

GtkAdjustment *
qd_option_row_get_adjustment(GtkWidget *row)
{
  return g_object_get_data(G_OBJECT(row), ADJUSTMENT_KEY);
}

#include "ui/compat/split.h"

#define DEFAULT_PANEL_WIDTH 300

struct _QdSplit {
  QdAdaptiveBin parent;
  GObject *view;
  AdwBin *panel;
  int panel_width;
  gboolean follow_width;
};

enum {
  PROP_CONTENT = 1,
  PROP_PANEL,
  PROP_PANEL_POSITION,
  PROP_PANEL_WIDTH,
  PROP_SHOW_PANEL,
  PROP_FOLLOW_WIDTH,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(QdSplit, qd_split, QD_TYPE_ADAPTIVE_BIN)

#if ADW_CHECK_VERSION(1, 4, 0)

#define VIEW_SHOW "show-sidebar"
#define VIEW_POSITION "sidebar-position"

static GObject *
view_new(AdwBin *panel)
{
  return g_object_new(ADW_TYPE_OVERLAY_SPLIT_VIEW, "sidebar", panel, "pin-sidebar", TRUE,
                      "enable-show-gesture", FALSE, NULL);
}

static void
view_update(QdSplit *self, gboolean narrow)
{
  g_object_set(self->view, "collapsed", narrow, "min-sidebar-width", (double)self->panel_width,
               "max-sidebar-width", (double)self->panel_width, NULL);
}

#else

#define VIEW_SHOW "reveal-flap"
#define VIEW_POSITION "flap-position"

static GObject *
view_new(AdwBin *panel)
{
  gtk_widget_add_css_class(GTK_WIDGET(panel), "background");
  gtk_widget_set_hexpand(GTK_WIDGET(panel), FALSE);
  return g_object_new(ADW_TYPE_FLAP, "flap", panel, "locked", TRUE, "swipe-to-open", FALSE,
                      "fold-duration", 0, "separator", gtk_separator_new(GTK_ORIENTATION_VERTICAL),
                      NULL);
}

static void
view_update(QdSplit *self, gboolean narrow)
{
  gtk_widget_set_size_request(GTK_WIDGET(self->panel), self->panel_width, -1);
  g_object_set(self->view, "fold-policy",
               narrow ? ADW_FLAP_FOLD_POLICY_ALWAYS : ADW_FLAP_FOLD_POLICY_NEVER, NULL);
}

#endif

static void
measure_panel(GtkWidget *panel, GtkOrientation orientation, int for_size, int *minimum,
              int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child(ADW_BIN(panel));

  if (child)
    gtk_widget_measure(child, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = *minimum;
}

static void
allocate_panel(GtkWidget *panel, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child(ADW_BIN(panel));

  if (child && gtk_widget_should_layout(child))
    gtk_widget_allocate(child, width, height, baseline, NULL);
}

static void
on_narrow_changed(QdSplit *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));

  view_update(self, narrow);
  if (self->follow_width)
    qd_split_set_show_panel(self, !narrow);
}

static void
on_view_shown_changed(QdSplit *self)
{
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SHOW_PANEL]);
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdSplit *self = QD_SPLIT(object);

  switch (id) {
  case PROP_CONTENT:
    g_object_get_property(self->view, "content", value);
    break;
  case PROP_PANEL:
    g_value_set_object(value, adw_bin_get_child(self->panel));
    break;
  case PROP_PANEL_POSITION:
    g_object_get_property(self->view, VIEW_POSITION, value);
    break;
  case PROP_PANEL_WIDTH:
    g_value_set_int(value, self->panel_width);
    break;
  case PROP_SHOW_PANEL:
    g_object_get_property(self->view, VIEW_SHOW, value);
    break;
  default:
    g_value_set_boolean(value, self->follow_width);
  }
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QdSplit *self = QD_SPLIT(object);

  switch (id) {
  case PROP_CONTENT:
    g_object_set_property(self->view, "content", value);
    break;
  case PROP_PANEL:
    adw_bin_set_child(self->panel, g_value_get_object(value));
    break;
  case PROP_PANEL_POSITION:
    g_object_set_property(self->view, VIEW_POSITION, value);
    break;
  case PROP_PANEL_WIDTH:
    self->panel_width = g_value_get_int(value);
    on_narrow_changed(self);
    break;
  case PROP_SHOW_PANEL:
    g_object_set_property(self->view, VIEW_SHOW, value);
    break;
  default:
    self->follow_width = g_value_get_boolean(value);
    on_narrow_changed(self);
  }
}

static void
qd_split_class_init(QdSplitClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = get_property;
  object_class->set_property = set_property;

  properties[PROP_CONTENT] = g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_PANEL] = g_param_spec_object("panel", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_PANEL_POSITION] =
      g_param_spec_enum("panel-position", NULL, NULL, GTK_TYPE_PACK_TYPE, GTK_PACK_START, flags);
  properties[PROP_PANEL_WIDTH] =
      g_param_spec_int("panel-width", NULL, NULL, 0, G_MAXINT, DEFAULT_PANEL_WIDTH, flags);
  properties[PROP_SHOW_PANEL] =
      g_param_spec_boolean("show-panel", NULL, NULL, TRUE, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_FOLLOW_WIDTH] = g_param_spec_boolean("follow-width", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
qd_split_init(QdSplit *self)
{
  self->panel_width = DEFAULT_PANEL_WIDTH;
  self->panel = ADW_BIN(adw_bin_new());
  /* It asks for no more than its minimum, so that a long label cannot widen it. */
  gtk_widget_set_layout_manager(GTK_WIDGET(self->panel),
                                gtk_custom_layout_new(NULL, measure_panel, allocate_panel));
  self->view = view_new(self->panel);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
  g_signal_connect_swapped(self->view, "notify::" VIEW_SHOW, G_CALLBACK(on_view_shown_changed),
                           self);
  g_signal_connect(self, "notify::narrow", G_CALLBACK(on_narrow_changed), NULL);
  on_narrow_changed(self);
}

gboolean
qd_split_get_show_panel(QdSplit *self)
{
  gboolean show;

  g_object_get(self->view, VIEW_SHOW, &show, NULL);
  return show;
}

void
qd_split_set_show_panel(QdSplit *self, gboolean show)
{
  g_object_set(self->view, VIEW_SHOW, show, NULL);
}

#include "ui/compat/adaptive-bin.h"

#include "ui/compat/css.h"

#define PHONE_WIDTH 340
#define DEFAULT_NARROW_BELOW 620

typedef struct {
  int narrow_below;
  gboolean narrow;
  int roomy_from;
  guint update_source;
} QdAdaptiveBinPrivate;

enum {
  PROP_NARROW = 1,
  PROP_NARROW_BELOW,
  PROP_ROOMY_FROM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_TYPE_WITH_PRIVATE(QdAdaptiveBin, qd_adaptive_bin, ADW_TYPE_BIN)

static void
follow_width(QdAdaptiveBin *self, int width)
{
  QdAdaptiveBinPrivate *priv = qd_adaptive_bin_get_instance_private(self);

  if (width <= 0 || priv->narrow == (width < priv->narrow_below))
    return;
  priv->narrow = !priv->narrow;
  qd_set_css_class(self, "narrow", priv->narrow);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NARROW]);
}

static gboolean
is_roomy(QdAdaptiveBin *self, int width, int height)
{
  QdAdaptiveBinPrivate *priv = qd_adaptive_bin_get_instance_private(self);

  return priv->roomy_from > 0 && MIN(width, height) >= priv->roomy_from;
}

static void
update_narrow(gpointer data)
{
  QdAdaptiveBinPrivate *priv = qd_adaptive_bin_get_instance_private(data);

  priv->update_source = 0;
  follow_width(data, gtk_widget_get_width(data));
  qd_set_css_class(data, "roomy",
                   is_roomy(data, gtk_widget_get_width(data), gtk_widget_get_height(data)));
}

static int
child_width(GtkWidget *child, int available)
{
  int minimum;

  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return MAX(available, minimum);
}

static GtkSizeRequestMode
get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));

  if (!child)
    return;
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    gtk_widget_measure(child, orientation, -1, minimum, natural, NULL, NULL);
    *minimum = MIN(*minimum, PHONE_WIDTH);
  } else {
    gtk_widget_measure(child, orientation, for_size < 0 ? -1 : child_width(child, for_size),
                       minimum, natural, NULL, NULL);
  }
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  QdAdaptiveBinPrivate *priv = qd_adaptive_bin_get_instance_private(QD_ADAPTIVE_BIN(widget));
  GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));

  if (child)
    gtk_widget_allocate(child, child_width(child, width), height, baseline, NULL);
  /* Folding changes the layout, which may not happen while it is being allocated. */
  if (!priv->update_source && (priv->narrow != (width < priv->narrow_below) ||
                               gtk_widget_has_css_class(widget, "roomy") !=
                                   is_roomy(QD_ADAPTIVE_BIN(widget), width, height))) {
    priv->update_source = g_idle_add_once(update_narrow, widget);
    g_source_set_priority(g_main_context_find_source_by_id(NULL, priv->update_source),
                          G_PRIORITY_HIGH_IDLE);
  }
}

/* Guess from the window, so that the first frame is already folded. */
static void
root(GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
  int width = gtk_widget_get_width(window);

  GTK_WIDGET_CLASS(qd_adaptive_bin_parent_class)->root(widget);
  if (width == 0 && GTK_IS_WINDOW(window))
    g_object_get(window, "default-width", &width, NULL);
  follow_width(QD_ADAPTIVE_BIN(widget), width);
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdAdaptiveBinPrivate *priv = qd_adaptive_bin_get_instance_private(QD_ADAPTIVE_BIN(object));

  if (id == PROP_NARROW)
    g_value_set_boolean(value, priv->narrow);
  else
    g_value_set_int(value, id == PROP_ROOMY_FROM ? priv->roomy_from : priv->narrow_below);
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QdAdaptiveBinPrivate *priv = qd_adaptive_bin_get_instance_private(QD_ADAPTIVE_BIN(object));

  *(id == PROP_ROOMY_FROM ? &priv->roomy_from : &priv->narrow_below) = g_value_get_int(value);
  gtk_widget_queue_allocate(GTK_WIDGET(object));
}

static void
dispose(GObject *object)
{
  QdAdaptiveBinPrivate *priv = qd_adaptive_bin_get_instance_private(QD_ADAPTIVE_BIN(object));

  g_clear_handle_id(&priv->update_source, g_source_remove);
  G_OBJECT_CLASS(qd_adaptive_bin_parent_class)->dispose(object);
}

static void
qd_adaptive_bin_class_init(QdAdaptiveBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->root = root;

  properties[PROP_NARROW] =
      g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_NARROW_BELOW] =
      g_param_spec_int("narrow-below", NULL, NULL, 0, G_MAXINT, DEFAULT_NARROW_BELOW,
                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_ROOMY_FROM] = g_param_spec_int("roomy-from", NULL, NULL, 0, G_MAXINT, 0,
                                                 G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
qd_adaptive_bin_init(QdAdaptiveBin *self)
{
  QdAdaptiveBinPrivate *priv = qd_adaptive_bin_get_instance_private(self);

  priv->narrow_below = DEFAULT_NARROW_BELOW;
  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

gboolean
qd_adaptive_bin_get_narrow(QdAdaptiveBin *self)
{
  QdAdaptiveBinPrivate *priv = qd_adaptive_bin_get_instance_private(self);

  return priv->narrow;
}

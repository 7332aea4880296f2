#include "ui/compat/page.h"

#include <glib/gi18n.h>

typedef struct {
  AdwHeaderBar *header_bar;
  AdwWindowTitle *title;
  GtkWidget *back_button;
  AdwBin *content;
  GtkWidget *initial_focus;
  GtkWidget *last_focus;
  GtkWidget *last_parent; /* with @last_index, finds the heir of a widget that has been remade */
  int last_index;
  gboolean shown;
  gboolean closed;
  gboolean in_dialog;
} QdPagePrivate;

enum {
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_CAN_GO_BACK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void buildable_init(GtkBuildableIface *iface);

G_DEFINE_TYPE_WITH_CODE(QdPage, qd_page, QD_TYPE_ADAPTIVE_BIN,
                        G_ADD_PRIVATE(QdPage)
                            G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

static QdPagePrivate *
get_private(gpointer self)
{
  return qd_page_get_instance_private(self);
}

static void
add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (!GTK_IS_WIDGET(child))
    parent_buildable->add_child(buildable, builder, child, type);
  else if (g_strcmp0(type, "start") == 0)
    qd_page_pack_start(QD_PAGE(buildable), GTK_WIDGET(child));
  else if (g_strcmp0(type, "end") == 0)
    qd_page_pack_end(QD_PAGE(buildable), GTK_WIDGET(child));
  else
    qd_page_set_content(QD_PAGE(buildable), GTK_WIDGET(child));
}

static void
buildable_init(GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent(iface);
  iface->add_child = add_child;
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdPagePrivate *priv = get_private(object);

  if (id == PROP_CAN_GO_BACK)
    g_value_set_boolean(value, gtk_widget_get_visible(priv->back_button));
  else
    g_object_get_property(G_OBJECT(priv->title), pspec->name, value);
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QdPagePrivate *priv = get_private(object);

  if (id == PROP_CAN_GO_BACK)
    gtk_widget_set_visible(priv->back_button, g_value_get_boolean(value));
  else
    g_object_set_property(G_OBJECT(priv->title), pspec->name, value);
}

/* A navigation view can drop a page before it says so; the page's handlers still need the window.
 * A dialog, though, moves its page whenever it turns into a bottom sheet or back. */
static void
unroot(GtkWidget *widget)
{
  if (get_private(widget)->shown && !get_private(widget)->in_dialog)
    qd_page_close(QD_PAGE(widget));
  GTK_WIDGET_CLASS(qd_page_parent_class)->unroot(widget);
}

static void
dispose(GObject *object)
{
  g_clear_weak_pointer(&get_private(object)->initial_focus);
  g_clear_weak_pointer(&get_private(object)->last_focus);
  g_clear_weak_pointer(&get_private(object)->last_parent);
  G_OBJECT_CLASS(qd_page_parent_class)->dispose(object);
}

static void
qd_page_class_init(QdPageClass *klass)
{
  static const char *const signals[] = { "shown", "hidden", "closed" };
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  GTK_WIDGET_CLASS(klass)->unroot = unroot;

  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, "", flags);
  properties[PROP_SUBTITLE] = g_param_spec_string("subtitle", NULL, NULL, "", flags);
  properties[PROP_CAN_GO_BACK] = g_param_spec_boolean("can-go-back", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_new(signals[i], QD_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static GtkWidget *
stack_bar_over_content(AdwHeaderBar *header_bar, GtkWidget *content)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  GtkWidget *view = adw_toolbar_view_new();

  adw_header_bar_set_show_back_button(header_bar, FALSE);
  adw_toolbar_view_add_top_bar(ADW_TOOLBAR_VIEW(view), GTK_WIDGET(header_bar));
  adw_toolbar_view_set_content(ADW_TOOLBAR_VIEW(view), content);
#else
  GtkWidget *view = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class(GTK_WIDGET(header_bar), "flat");
  gtk_widget_set_vexpand(content, TRUE);
  gtk_box_append(GTK_BOX(view), GTK_WIDGET(header_bar));
  gtk_box_append(GTK_BOX(view), content);
#endif
  return view;
}

static void
qd_page_init(QdPage *self)
{
  QdPagePrivate *priv = get_private(self);

  priv->title = ADW_WINDOW_TITLE(adw_window_title_new("", ""));
  priv->header_bar = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", priv->title, NULL);
  priv->content = ADW_BIN(adw_bin_new());
  priv->back_button =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "go-previous-symbolic", "tooltip-text", _("Back"),
                   "action-name", "win.back", "visible", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(priv->back_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Back"), -1);
  qd_page_pack_start(self, priv->back_button);
  adw_bin_set_child(ADW_BIN(self),
                    stack_bar_over_content(priv->header_bar, GTK_WIDGET(priv->content)));
}

QdPage *
qd_page_new(const char *title, GtkWidget *content)
{
  QdPage *self = g_object_new(QD_TYPE_PAGE, "title", title, NULL);

  qd_page_set_content(self, content);
  return self;
}

void
qd_page_set_title(QdPage *self, const char *title)
{
  g_object_set(self, "title", title, NULL);
}

void
qd_page_set_subtitle(QdPage *self, const char *subtitle)
{
  g_object_set(self, "subtitle", subtitle, NULL);
}

void
qd_page_set_content(QdPage *self, GtkWidget *content)
{
  adw_bin_set_child(get_private(self)->content, content);
}

void
qd_page_pack_start(QdPage *self, GtkWidget *child)
{
  adw_header_bar_pack_start(get_private(self)->header_bar, child);
}

void
qd_page_pack_end(QdPage *self, GtkWidget *child)
{
  adw_header_bar_pack_end(get_private(self)->header_bar, child);
}

void
qd_page_set_initial_focus(QdPage *self, GtkWidget *widget)
{
  g_set_weak_pointer(&get_private(self)->initial_focus, widget);
}

void
qd_page_set_first_focus(QdPage *self, GtkWidget *widget)
{
  g_set_weak_pointer(&get_private(self)->last_focus, widget);
}

/* The focus is followed, since a dialog may have it by the time that the page is covered. */
static void
remember_focus(QdPage *self, GParamSpec *pspec, GtkRoot *root)
{
  QdPagePrivate *priv = get_private(self);
  GtkWidget *focus = gtk_root_get_focus(root);

  if (!focus || !gtk_widget_is_ancestor(focus, GTK_WIDGET(self)) ||
      gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))
    return;
  g_set_weak_pointer(&priv->last_focus, focus);
  g_set_weak_pointer(&priv->last_parent, gtk_widget_get_parent(focus));
  for (priv->last_index = 0; (focus = gtk_widget_get_prev_sibling(focus));)
    priv->last_index++;
}

static void
restore_focus(QdPage *self)
{
  QdPagePrivate *priv = get_private(self);
  GtkWidget *focus = priv->last_focus;

  if (!focus || !gtk_widget_is_ancestor(focus, GTK_WIDGET(self))) {
    focus = priv->last_parent ? gtk_widget_get_first_child(priv->last_parent) : NULL;
    for (int i = 0; focus && i < priv->last_index; i++)
      focus = gtk_widget_get_next_sibling(focus);
  }
  if (focus && gtk_widget_grab_focus(focus))
    return;
  if (!gtk_widget_get_focus_child(GTK_WIDGET(priv->content)))
    gtk_widget_child_focus(GTK_WIDGET(priv->content), GTK_DIR_TAB_FORWARD);
}

void
qd_page_set_shown(QdPage *self, gboolean shown)
{
  QdPagePrivate *priv = get_private(self);
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

  if (priv->shown == shown)
    return;
  priv->shown = shown;
  if (shown && priv->initial_focus)
    gtk_widget_grab_focus(priv->initial_focus);
  if (root)
    g_signal_handlers_disconnect_by_func(root, remember_focus, self);
  g_signal_emit_by_name(self, shown ? "shown" : "hidden");
  if (!root || !priv->shown || priv->initial_focus)
    return;
  restore_focus(self);
  remember_focus(self, NULL, root);
  g_signal_connect_object(root, "notify::focus-widget", G_CALLBACK(remember_focus), self,
                          G_CONNECT_SWAPPED);
}

void
qd_page_end_with(GtkWidget *widget, gpointer object, GCallback callback)
{
  GtkWidget *page = gtk_widget_get_ancestor(widget, QD_TYPE_PAGE);

  if (page)
    g_signal_connect_object(page, "closed", callback, object, G_CONNECT_SWAPPED);
}

gboolean
qd_page_has_closed(GtkWidget *widget)
{
  GtkWidget *page = gtk_widget_get_ancestor(widget, QD_TYPE_PAGE);

  return page && get_private(page)->closed;
}

void
qd_page_show_in_dialog(QdPage *self)
{
  get_private(self)->in_dialog = TRUE;
  qd_page_set_shown(self, TRUE);
}

void
qd_page_close(QdPage *self)
{
  QdPagePrivate *priv = get_private(self);

  qd_page_set_shown(self, FALSE);
  if (priv->closed)
    return;
  priv->closed = TRUE;
  g_signal_emit_by_name(self, "closed");
}

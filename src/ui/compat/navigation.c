#include "ui/compat/navigation.h"

struct _QdNavigation {
  AdwBin parent;
  GtkWidget *view;
  GPtrArray *pages;
};

G_DEFINE_FINAL_TYPE(QdNavigation, qd_navigation, ADW_TYPE_BIN)

QdPage *
qd_navigation_get_top(QdNavigation *self)
{
  return self->pages->len ? g_ptr_array_index(self->pages, self->pages->len - 1) : NULL;
}

static void
forget_top_page(QdNavigation *self)
{
  g_autoptr(QdPage) page = g_ptr_array_steal_index(self->pages, self->pages->len - 1);

  qd_page_close(page);
}

#if ADW_CHECK_VERSION(1, 4, 0)

/* The view also pops by itself, on a swipe or the mouse's back button. */
static void
on_popped(QdNavigation *self, AdwNavigationPage *popped)
{
  if (adw_navigation_page_get_child(popped) != (GtkWidget *)qd_navigation_get_top(self))
    return;
  forget_top_page(self);
  qd_page_set_shown(qd_navigation_get_top(self), TRUE);
}

static GtkWidget *
view_new(QdNavigation *self)
{
  GtkWidget *view = g_object_new(ADW_TYPE_NAVIGATION_VIEW, "pop-on-escape", FALSE, NULL);

  g_signal_connect_swapped(view, "popped", G_CALLBACK(on_popped), self);
  return view;
}

/* A navigation page must have a title, and ours has none while its game is being made. */
static gboolean
pass_unless_empty(GBinding *binding, const GValue *from, GValue *to, gpointer unused)
{
  g_value_copy(from, to);
  return *g_value_get_string(from) != '\0';
}

static void
view_push(QdNavigation *self, QdPage *page)
{
  AdwNavigationPage *wrapper = adw_navigation_page_new(GTK_WIDGET(page), "Quadrille");

  g_object_bind_property_full(page, "title", wrapper, "title", G_BINDING_SYNC_CREATE,
                              pass_unless_empty, NULL, NULL, NULL);
  adw_navigation_view_push(ADW_NAVIGATION_VIEW(self->view), wrapper);
}

static void
view_show(QdNavigation *self, QdPage *page)
{
  adw_navigation_view_pop_to_page(ADW_NAVIGATION_VIEW(self->view),
                                  ADW_NAVIGATION_PAGE(gtk_widget_get_parent(GTK_WIDGET(page))));
}

#else

static void
put_away_old_pages(QdNavigation *self)
{
  GtkWidget *next;

  if (gtk_stack_get_transition_running(GTK_STACK(self->view)))
    return;
  for (GtkWidget *page = gtk_widget_get_first_child(self->view); page; page = next) {
    next = gtk_widget_get_next_sibling(page);
    if (!g_ptr_array_find(self->pages, page, NULL))
      gtk_stack_remove(GTK_STACK(self->view), page);
    else /* A screen reader would otherwise walk into the covered pages. */
      gtk_widget_set_visible(page, page == GTK_WIDGET(qd_navigation_get_top(self)));
  }
}

/* Pages fade: one that slid in would have its menus off the screen, where this GTK cannot open
 * them. */
static GtkWidget *
view_new(QdNavigation *self)
{
  GtkWidget *view =
      g_object_new(GTK_TYPE_STACK, "transition-type", GTK_STACK_TRANSITION_TYPE_CROSSFADE,
                   "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  g_signal_connect_swapped(view, "notify::transition-running", G_CALLBACK(put_away_old_pages),
                           self);
  return view;
}

static void
view_show(QdNavigation *self, QdPage *page)
{
  gtk_widget_set_visible(GTK_WIDGET(page), TRUE);
  gtk_stack_set_visible_child(GTK_STACK(self->view), GTK_WIDGET(page));
  put_away_old_pages(self);
}

static void
view_push(QdNavigation *self, QdPage *page)
{
  gtk_stack_add_child(GTK_STACK(self->view), GTK_WIDGET(page));
  view_show(self, page);
}

#endif

static void
pop_to_depth(QdNavigation *self, guint depth)
{
  if (depth < 1 || self->pages->len <= depth)
    return;
  while (self->pages->len > depth)
    forget_top_page(self);
  view_show(self, qd_navigation_get_top(self));
  qd_page_set_shown(qd_navigation_get_top(self), TRUE);
}

static void
dispose(GObject *object)
{
  QdNavigation *self = QD_NAVIGATION(object);

  if (self->view)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->view), self);
  g_clear_pointer(&self->pages, g_ptr_array_unref);
  G_OBJECT_CLASS(qd_navigation_parent_class)->dispose(object);
}

static void
qd_navigation_class_init(QdNavigationClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void
qd_navigation_init(QdNavigation *self)
{
  self->pages = g_ptr_array_new_with_free_func(g_object_unref);
  self->view = view_new(self);
  adw_bin_set_child(ADW_BIN(self), self->view);
}

void
qd_navigation_push(QdNavigation *self, QdPage *page)
{
  if (qd_navigation_get_top(self))
    qd_page_set_shown(qd_navigation_get_top(self), FALSE);
  g_object_set(page, "can-go-back", self->pages->len > 0, NULL);
  g_ptr_array_add(self->pages, g_object_ref_sink(page));
  view_push(self, page);
  qd_page_set_shown(page, TRUE);
}

void
qd_navigation_pop(QdNavigation *self)
{
  pop_to_depth(self, self->pages->len - 1);
}

void
qd_navigation_remove(QdNavigation *self, QdPage *page)
{
  guint depth = 0;

  if (g_ptr_array_find(self->pages, page, &depth))
    pop_to_depth(self, depth);
}

void
qd_navigation_pop_all(QdNavigation *self)
{
  pop_to_depth(self, 1);
}

void
qd_navigation_close(QdNavigation *self)
{
  for (guint i = self->pages->len; i > 0; i--)
    qd_page_close(g_ptr_array_index(self->pages, i - 1));
}

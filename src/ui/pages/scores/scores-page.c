#include "ui/pages/scores/scores-page.h"

#include <glib/gi18n.h>

#include "ui/common/bind.h"
#include "ui/common/requests.h"
#include "ui/compat/announce.h"
#include "ui/compat/dialogs.h"

#define ENTRY_KEY "qd-entry"

struct _QdScoresPage {
  QdPage parent;
  GtkWidget *column;
  GtkLabel *summary;
  GtkListBox *own;
  GtkListBox *entries;
  GtkLabel *trouble;
  GtkSpinner *spinner;
  GtkButton *more_button;

  QdTable *table;
};

G_DEFINE_FINAL_TYPE(QdScoresPage, qd_scores_page, QD_TYPE_PAGE)

static GtkWidget *
decoration_new(GType type, const char *property, const char *value, const char *style)
{
  return g_object_new(type, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, property, value,
                      "css-classes", (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
row_new(QdScoresPage *self, const QdTableEntry *entry)
{
  const QdTableEntry *own = qd_table_get_standings(self->table)->own;
  g_autofree char *rank = g_strdup_printf("%'d", entry->rank);
  g_autofree char *result = qd_table_describe_result(self->table, entry);
  /* Translators: a line of a table of scores, such as “Rank 2: Ada, 14 moves”. */
  g_autofree char *spoken = g_strdup_printf(_("Rank %s: %s, %s"), rank, entry->name, result);
  GtkWidget *name = decoration_new(GTK_TYPE_LABEL, "label", entry->name, "name");
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row =
      g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", _("Watch This Game"), NULL);

  g_object_set(name, "hexpand", TRUE, "halign", GTK_ALIGN_START, "ellipsize", PANGO_ELLIPSIZE_END,
               NULL);
  gtk_box_append(GTK_BOX(box), decoration_new(GTK_TYPE_LABEL, "label", rank, "rank"));
  gtk_box_append(GTK_BOX(box), name);
  gtk_box_append(GTK_BOX(box), decoration_new(GTK_TYPE_LABEL, "label", result, "numeric"));
  gtk_box_append(GTK_BOX(box), decoration_new(GTK_TYPE_IMAGE, "icon-name",
                                              "media-playback-start-symbolic", "dim-label"));
  if (entry->rank == 1)
    gtk_widget_add_css_class(row, "first");
  if (own && own->id == entry->id)
    gtk_widget_add_css_class(row, "own");
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  g_object_set_data(G_OBJECT(row), ENTRY_KEY, (gpointer)entry);
  return row;
}

static void
on_extended(QdScoresPage *self, guint first)
{
  const QdStandings *standings = qd_table_get_standings(self->table);
  const GPtrArray *entries = standings->entries;
  gboolean lists_own = FALSE;

  for (guint i = first; i < entries->len; i++) {
    const QdTableEntry *entry = g_ptr_array_index(entries, i);

    lists_own |= standings->own && standings->own->id == entry->id;
    gtk_list_box_append(self->entries, row_new(self, entry));
  }
  if (first == 0 && standings->own && !lists_own) {
    gtk_list_box_append(self->own, row_new(self, standings->own));
    gtk_widget_set_visible(GTK_WIDGET(self->own), TRUE);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->entries), entries->len > 0);
  gtk_widget_set_valign(self->column, entries->len > 0 ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
  if (first < entries->len)
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->entries, (int)first)));
}

static void
announce(QdScoresPage *self, GParamSpec *unused, GtkLabel *label)
{
  if (*gtk_label_get_text(label))
    qd_announce(GTK_WIDGET(self), gtk_label_get_text(label));
}

static void
show_progress(QdScoresPage *self)
{
  gboolean busy = FALSE, has_more = FALSE, failed = *gtk_label_get_text(self->trouble) != '\0';

  g_object_get(self->table, "busy", &busy, "has-more", &has_more, NULL);
  g_object_set(self->spinner, "visible", busy, "spinning", busy, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->trouble), failed);
  gtk_widget_set_visible(GTK_WIDGET(self->summary), *gtk_label_get_text(self->summary) != '\0');
  gtk_widget_set_visible(GTK_WIDGET(self->more_button), has_more && !busy);
  gtk_button_set_label(self->more_button, failed ? _("Try Again") : _("Show More"));
}

static void
watch(GtkWidget *self, gpointer entry)
{
  qd_table_watch(QD_SCORES_PAGE(self)->table, entry);
}

static void
on_activated(GtkWidget *self, GObject *row)
{
  gpointer entry = g_object_get_data(row, ENTRY_KEY);

  if (qd_table_watching_is_help(QD_SCORES_PAGE(self)->table))
    qd_ask(self,
           &(QdQuestion){ _("Watch a Solution?"),
                          _("You have not won this level. If you watch, your first win will earn "
                            "no stars and no rank."),
                          _("_Watch") },
           watch, entry, NULL);
  else
    watch(self, entry);
}

QdPage *
qd_scores_page_new(QdTable *table)
{
  QdScoresPage *self = g_object_new(QD_TYPE_SCORES_PAGE, NULL);

  self->table = g_object_ref(table);
  qd_bind(table, "subject", self, "subtitle");
  qd_bind(table, "summary", self->summary, "label");
  qd_bind(table, "trouble", self->trouble, "label");
  qd_follow(table, "trouble", self, G_CALLBACK(show_progress));
  qd_follow(table, "busy", self, G_CALLBACK(show_progress));
  qd_follow(table, "summary", self, G_CALLBACK(show_progress));
  g_signal_connect_swapped(self->summary, "notify::label", G_CALLBACK(announce), self);
  g_signal_connect_swapped(self->trouble, "notify::label", G_CALLBACK(announce), self);
  g_signal_connect_swapped(self->more_button, "clicked", G_CALLBACK(qd_table_load_more), table);
  g_object_connect(table, "swapped-object-signal::extended", on_extended, self,
                   "swapped-object-signal::game-refused", qd_toast, self, NULL);
  return QD_PAGE(self);
}

static void
qd_scores_page_dispose(GObject *object)
{
  g_clear_object(&QD_SCORES_PAGE(object)->table);
  G_OBJECT_CLASS(qd_scores_page_parent_class)->dispose(object);
}

static void
qd_scores_page_class_init(QdScoresPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = qd_scores_page_dispose;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/scores/scores-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdScoresPage, column);
  gtk_widget_class_bind_template_child(widget_class, QdScoresPage, summary);
  gtk_widget_class_bind_template_child(widget_class, QdScoresPage, own);
  gtk_widget_class_bind_template_child(widget_class, QdScoresPage, entries);
  gtk_widget_class_bind_template_child(widget_class, QdScoresPage, trouble);
  gtk_widget_class_bind_template_child(widget_class, QdScoresPage, spinner);
  gtk_widget_class_bind_template_child(widget_class, QdScoresPage, more_button);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void
qd_scores_page_init(QdScoresPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* One screen, or the inside of a dialog: a header bar over the content.
 *
 * Properties: `title`, `subtitle` (plain text), `can-go-back`, and QdAdaptiveBin's `narrow`, which
 * also sets the style class "narrow". In a template, a plain <child> is the content, and children
 * of type "start" and "end" go in the header bar.
 *
 * Signals: `shown` when it becomes the top page, `hidden` when it stops being so, and `closed`,
 * once, when it leaves for good (popped, or its dialog or window closed). */
#pragma once

#include "ui/compat/adaptive-bin.h"

#define QD_TYPE_PAGE (qd_page_get_type())
G_DECLARE_DERIVABLE_TYPE(QdPage, qd_page, QD, PAGE, QdAdaptiveBin)

struct _QdPageClass {
  QdAdaptiveBinClass parent_class;
};

QdPage *qd_page_new(const char *title, GtkWidget *content);

void qd_page_set_title(QdPage *self, const char *title);
void qd_page_set_subtitle(QdPage *self, const char *subtitle);
void qd_page_set_content(QdPage *self, GtkWidget *content);
void qd_page_pack_start(QdPage *self, GtkWidget *child);
void qd_page_pack_end(QdPage *self, GtkWidget *child);

/* The widget that takes the focus whenever the page is shown. */
void qd_page_set_initial_focus(QdPage *self, GtkWidget *widget);

/* The same for the first showing only. After that, the focus goes back to where it was. */
void qd_page_set_first_focus(QdPage *self, GtkWidget *widget);

/* Calls @callback (@object) when the page that holds @widget closes, if it is in one. */
void qd_page_end_with(GtkWidget *widget, gpointer object, GCallback callback);

/* Whether @widget is in a page that has closed. */
gboolean qd_page_has_closed(GtkWidget *widget);

/* For containers: each emits its signal if that is news. */
void qd_page_set_shown(QdPage *self, gboolean shown);
void qd_page_show_in_dialog(QdPage *self);
void qd_page_close(QdPage *self);

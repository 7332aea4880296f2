/* Dialogs and alerts. All text is plain. Each ends with the page that holds its @parent. A
 * callback runs only if the user accepts and @parent is still in a window; @destroy, which may be
 * NULL, frees @data in any case. */
#pragma once

#include "ui/compat/page.h"

typedef void (*QdAcceptFunc)(GtkWidget *parent, gpointer data);

typedef struct {
  const char *heading;
  const char *body;
  const char *accept_label; /* with a mnemonic; NULL for an alert with only “Close” */
  gboolean destructive;
  GtkWidget *extra_child; /* may be NULL; takes the focus if it can */

  /* An optional second way to go on, which is never the default. */
  const char *other_label;
  QdAcceptFunc other_chosen;
  gboolean other_is_destructive;
} QdQuestion;

void qd_ask(GtkWidget *parent, const QdQuestion *question, QdAcceptFunc accepted, gpointer data,
            GDestroyNotify destroy);

void qd_alert(GtkWidget *parent, const char *heading, const char *body);

/* Shows @page as a modal dialog, which Escape closes. A @height of -1 fits the content. */
void qd_present_dialog(GtkWidget *parent, QdPage *page, int width, int height);

/* Makes @page's dialog, if it has one yet, as high as its content again. */
void qd_fit_dialog(QdPage *page);

/* Closes the dialog that @widget is in. */
void qd_close_dialog(GtkWidget *widget);

/* Makes @button the one that Enter activates in its dialog. Call it after presenting. */
void qd_set_default_button(GtkWidget *button);

/* @first_property and the rest are those of AdwAboutDialog. */
void qd_present_about(GtkWidget *parent, const char *first_property, ...) G_GNUC_NULL_TERMINATED;

/* Enter a Board: a text, a picture of what it is read as, and the choices that settle that. */
#pragma once

#include <gtk/gtk.h>

#include "model/library/arrival.h"

typedef enum {
  QD_ENTRY_OPEN, /* play it, or keep several */
  QD_ENTRY_SOLVE,
  QD_ENTRY_EDIT,
} QdEntryVerb;

/* Takes @arrival, which has levels; for any verb but the first, one level. */
typedef void (*QdEnteredFunc)(GtkWidget *parent, QdArrival *arrival, QdEntryVerb verb);

/* It starts from the unsettled text of @from, if that is not NULL. With @only_adds, its one button
 * is Add. */
void qd_entry_dialog_present(GtkWidget *parent, const QdArrival *from, gboolean only_adds,
                             QdEnteredFunc entered);

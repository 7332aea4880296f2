/* Taking in what is chosen, pasted or dropped, for whichever page wants it. */
#pragma once

#include <gtk/gtk.h>

#include "model/library/arrival.h"

/* Takes @arrival. */
typedef void (*QdArrivalFunc)(GtkWidget *owner, QdArrival *arrival);

/* Reads @file, or if that is NULL, @text. @arrived is not called if @owner has left its window. */
void qd_intake_read(GtkWidget *owner, GFile *file, const char *text, QdArrivalFunc arrived);

/* The same for a text, or for each of a GdkFileList. */
void qd_intake_read_value(GtkWidget *owner, const GValue *value, QdArrivalFunc arrived);

/* Tells what plain text was taken for, and what was changed or left out in the reading. */
void qd_intake_report(GtkWidget *owner, const QdArrival *arrival);

/* What a widget accepts from the clipboard and from drops. */
typedef struct {
  GType types[4]; /* by preference, ending with G_TYPE_STRING */
  void (*take)(GtkWidget *owner, const GValue *value);
  const char *nothing_to_paste; /* translated */
} QdIntake;

/* Makes @owner accept drops from other programs, and qd_intake_paste(). @intake is copied. */
void qd_intake_attach(GtkWidget *owner, const QdIntake *intake);
void qd_intake_paste(GtkWidget *owner);

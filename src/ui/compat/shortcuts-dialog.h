#pragma once

#include <gtk/gtk.h>

/* Titles are marked with N_(). An entry with no @keys is the heading of a section. */
typedef struct {
  const char *title;
  const char *keys; /* as AdwShortcutLabel reads them */
} QdShortcut;

/* The first entry must be a heading. */
void qd_present_shortcuts(GtkWidget *parent, const QdShortcut *shortcuts, gsize n_shortcuts);

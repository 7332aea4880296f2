/* Key tables. One table both binds a page's keys and lists them in Keyboard Shortcuts. */
#pragma once

#include <gtk/gtk.h>

/* The ten digits, which give the action a number from 1; the key 0 is 10. */
#define QD_DIGIT_KEYS "1...9|0"

typedef struct {
  const char *title;  /* marked with N_(); NULL leaves it out of the list */
  const char *keys;   /* accelerators, between bars */
  const char *action; /* detailed; NULL for a key that a widget handles itself */
} QdKey;

typedef struct {
  const char *title; /* marked with N_(); tables with the same one are listed together */
  const QdKey *keys;
  gsize n_keys;
} QdKeyTable;

#define QD_KEY_TABLE(title, keys) \
  { \
    title, keys, G_N_ELEMENTS(keys) \
  }

/* The keys work while the focus is within @widget, and on any layout: see key-places.h. */
void qd_keys_attach(GtkWidget *widget, const QdKeyTable *table);

/* Whether @key alone is in a table of @widget's, or of a widget around it. */
gboolean qd_keys_have_command(GtkWidget *widget, guint key);

/* The keys work in all of @application's windows. */
void qd_keys_attach_to_application(GtkApplication *application, const QdKeyTable *table);

/* Keys in a row with the same title are listed as one. */
void qd_keys_present(GtkWidget *parent, const QdKeyTable *const *tables, gsize n_tables);

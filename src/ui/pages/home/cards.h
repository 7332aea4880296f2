/* The pieces that the home page, the game pages and the daily page are made of. */
#pragma once

#include <adwaita.h>

#include "model/store.h"

/* A plain-text label of at most two lines, with one style class. */
GtkWidget *qd_card_label_new(const char *text, const char *style);

/* An image that screen readers pass over. */
GtkWidget *qd_decoration_new(const char *icon_name);

/* A button with @icon_name beside two lines of text. */
GtkWidget *qd_tile_new(const char *icon_name, const char *title);
GtkWidget *qd_tile_new_with_image(GtkWidget *image, const char *title);
void qd_tile_set_subtitle(GtkWidget *tile, const char *subtitle);

/* @target may be NULL or floating. */
void qd_tile_set_action(GtkWidget *tile, const char *action, GVariant *target);

/* A star and “12 / 60”. */
GtkWidget *qd_star_count_new(void);
void qd_star_count_set(GtkWidget *count, const QdTotals *totals);
char *qd_describe_totals(const QdTotals *totals);

/* A tile that plays @rules' puzzle for @date, or with NULL today's, and says how it went. */
GtkWidget *qd_daily_tile_new(QdStore *store, const QdRules *rules, const char *title,
                             const char *date);

/* A grid's children are added in one column, and then arranged in even rows of at most @columns. */
void qd_clear_grid(GtkGrid *grid);
void qd_add_to_grid(GtkGrid *grid, GtkWidget *child);
void qd_reflow_grid(GtkGrid *grid, int columns);

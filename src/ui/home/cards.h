/* The pieces that the home page, the game pages and the daily page are made of. */
#pragma once

#include <adwaita.h>

#include "model/store.h"

/* A plain-text label of at most two lines, with one style class. */
GtkWidget *qd_card_label_new(const char *text, const char *style);

/* A button with @icon_name beside two lines of text. */
GtkWidget *qd_tile_new(const char *icon_name, const char *title);
void qd_tile_set_subtitle(GtkWidget *tile, const char *subtitle);

/* Fills @grid with cards that resume the games most recently played: at most @limit, and only those
 * of @rules and its duel unless that is NULL. Hides it if there are none. */
void qd_show_open_games(GtkGrid *grid, const QdRules *rules, int limit);

/* A star and “12 / 60”. */
GtkWidget *qd_star_count_new(void);
void qd_star_count_set(GtkWidget *count, const QdTotals *totals);
char *qd_describe_totals(const QdTotals *totals);

/* A tile that plays @rules' puzzle for @date, and says how it went. */
GtkWidget *qd_daily_tile_new(const QdRules *rules, const char *title, const char *date);

/* A grid's children are added in one column, and then arranged in rows of @columns. */
void qd_clear_grid(GtkGrid *grid);
void qd_add_to_grid(GtkGrid *grid, GtkWidget *child);
void qd_reflow_grid(GtkGrid *grid, int columns);

char *qd_game_icon_name(const QdRules *rules);

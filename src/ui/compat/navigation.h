/* A stack of pages, of which the top one is shown. */
#pragma once

#include "ui/compat/page.h"

#define QD_TYPE_NAVIGATION (qd_navigation_get_type())
G_DECLARE_FINAL_TYPE(QdNavigation, qd_navigation, QD, NAVIGATION, AdwBin)

void qd_navigation_push(QdNavigation *self, QdPage *page);

QdPage *qd_navigation_get_top(QdNavigation *self);

/* Pops @page, if it is there, and all that lie over it. */
void qd_navigation_remove(QdNavigation *self, QdPage *page);

/* Leaves the first page in place. */
void qd_navigation_pop(QdNavigation *self);

/* Pops all the pages but the first, with no animation between them. */
void qd_navigation_pop_all(QdNavigation *self);

/* Tells every page that it is closed, because the window is closing. */
void qd_navigation_close(QdNavigation *self);

/* A table of online scores. Choosing an entry has the table fetch its game. */
#pragma once

#include "model/online/table.h"
#include "ui/compat/page.h"

#define QD_TYPE_SCORES_PAGE (qd_scores_page_get_type())
G_DECLARE_FINAL_TYPE(QdScoresPage, qd_scores_page, QD, SCORES_PAGE, QdPage)

QdPage *qd_scores_page_new(QdTable *table);

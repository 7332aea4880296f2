/* A line of plain text over the counters, with at most one button.
 *
 * Signal: accepted, when the button is clicked. */
#pragma once

#include <adwaita.h>

#define QD_TYPE_NOTICE (qd_notice_get_type())
G_DECLARE_FINAL_TYPE(QdNotice, qd_notice, QD, NOTICE, AdwBin)

/* With no @button_label, it leaves by itself. */
void qd_notice_show(QdNotice *self, const char *text, const char *button_label);
void qd_notice_hide(QdNotice *self);

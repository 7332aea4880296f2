#pragma once

/* Sets the locale and finds the catalogues. $QUADRILLE_LOCALEDIR overrides the installed ones. */
void qd_i18n_init(void);

/* Makes g_print() and g_printerr() write UTF-8. GLib's own handlers turn a name into question marks
 * wherever the locale is not set, as in most scripts and containers. g_print() is then buffered. */
void qd_i18n_print_utf8(void);

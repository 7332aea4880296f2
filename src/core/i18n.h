#pragma once

/* Sets the locale and finds the catalogues. $QUADRILLE_LOCALEDIR overrides the installed ones. */
void qd_i18n_init(void);

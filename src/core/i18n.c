#include "core/i18n.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

void
qd_i18n_init(void)
{
  const char *override = g_getenv("QUADRILLE_LOCALEDIR");

  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, override ? override : QD_LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

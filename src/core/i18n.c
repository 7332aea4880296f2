#include "core/i18n.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

void
qd_i18n_init(void)
{
  const char *override = g_getenv("QUADRILLE_LOCALEDIR");

  setlocale(LC_ALL, "");
  /* GLib makes its “C” locale on first use. A thread that has to wait for that can be left with
   * errno set, and g_ascii_string_to_signed() then refuses a good number. So use it before any
   * thread starts. */
  g_ascii_strtoll("0", NULL, 10);
  bindtextdomain(GETTEXT_PACKAGE, override ? override : QD_LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

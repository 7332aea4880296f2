#include "core/i18n.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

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

static void
print_out(const char *text)
{
  fputs(text, stdout);
}

static void
print_error(const char *text)
{
  fflush(stdout);
  fputs(text, stderr);
}

void
qd_i18n_print_utf8(void)
{
  g_set_print_handler(print_out);
  g_set_printerr_handler(print_error);
}

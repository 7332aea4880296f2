#include "model/online/address.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "formats/text.h"

static gboolean
is_loopback(const char *host)
{
  g_autoptr(GInetAddress) number = g_inet_address_new_from_string(host);

  return number ? g_inet_address_get_is_loopback(number) : g_str_equal(host, "localhost");
}

char *
qd_address_parse(const char *text, GError **error)
{
  g_autofree char *typed = g_strchomp(g_strdup(qd_skip_space(text)));
  gboolean has_scheme = strstr(typed, "://") != NULL;
  g_autofree char *whole = g_strconcat(has_scheme ? "" : "https://", typed, NULL);
  g_autoptr(GUri) uri = g_uri_parse(whole, G_URI_FLAGS_ENCODED, NULL);
  const char *scheme = uri ? g_uri_get_scheme(uri) : "";

  if (!(g_str_equal(scheme, "http") || g_str_equal(scheme, "https")) || !g_uri_get_host(uri) ||
      !*g_uri_get_host(uri) || strpbrk(typed, " \t\n") || g_uri_get_userinfo(uri) ||
      g_uri_get_query(uri) || g_uri_get_fragment(uri)) {
    qd_syntax_error(error, _("A server’s address looks like “scores.example.org” or "
                             "“192.168.1.5:7340”"));
    return NULL;
  }

  g_autofree char *host = g_ascii_strdown(g_uri_get_host(uri), -1);
  g_autofree char *path = g_strdup(g_uri_get_path(uri));
  int port = g_uri_get_port(uri);

  for (gsize length = strlen(path); length > 0 && path[length - 1] == '/';)
    path[--length] = '\0';
  if (!has_scheme && port != 443 &&
      (port > 0 || g_hostname_is_ip_address(host) || is_loopback(host)))
    scheme = "http";
  return g_uri_join(G_URI_FLAGS_ENCODED, scheme, NULL, host, port, path, NULL, NULL);
}

gboolean
qd_address_is_loopback(const char *address)
{
  g_autoptr(GUri) uri = g_uri_parse(address, G_URI_FLAGS_ENCODED, NULL);

  return uri && g_uri_get_host(uri) && is_loopback(g_uri_get_host(uri));
}

gboolean
qd_address_is_exposed(const char *address)
{
  return !g_str_has_prefix(address, "https:") && !qd_address_is_loopback(address);
}

/* A score server's address. */
#pragma once

#include <glib.h>

/* What a player typed, as a URL with no slash at its end. With no scheme it is HTTPS, unless it
 * names a port, an IP address or this machine, as a server at home does. */
char *qd_address_parse(const char *text, GError **error);

/* These take what qd_address_parse() gave. */
gboolean qd_address_is_loopback(const char *address);

/* Whether others on the way could read and change what is sent. */
gboolean qd_address_is_exposed(const char *address);

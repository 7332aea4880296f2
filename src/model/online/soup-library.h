/* libsoup, loaded by the first request. Linking it would add a dozen libraries to every start,
 * though online scores are off by default. */
#pragma once

#include <libsoup/soup.h>

#define QD_SOUP_FUNCTIONS(F) \
  F(message_add_flags) \
  F(message_get_request_headers) \
  F(message_get_status) \
  F(message_headers_append) \
  F(message_new) \
  F(message_set_request_body_from_bytes) \
  F(session_abort) \
  F(session_new) \
  F(session_send) \
  F(session_set_proxy_resolver)

#define QD_SOUP_FIELD(name) __typeof__(soup_##name) *(name);

typedef struct {
  QD_SOUP_FUNCTIONS(QD_SOUP_FIELD)
} QdSoup;

/* Filled in once qd_soup_load() has succeeded. */
extern QdSoup qd_soup;

/* Safe in any thread. */
gboolean qd_soup_load(GError **error);

#include "server/throttle.h"

#include "server/players.h"

/* Clients that share a slot share a limit; a secret keeps anyone from arranging that. */
#define N_SLOTS 65536
#define IPV6_NETWORK_BYTES 8
#define SECRET_BYTES 16

struct QdThrottle {
  gint64 interval;
  int burst;
  char *secret;
  gint64 paid_until[N_SLOTS]; /* when the requests so far would have been within the rate */
};

QdThrottle *
qd_throttle_new(gint64 interval, int burst)
{
  QdThrottle *throttle = g_new0(QdThrottle, 1);

  throttle->interval = interval;
  throttle->burst = burst;
  throttle->secret = qd_make_secret(SECRET_BYTES);
  return throttle;
}

void
qd_throttle_free(QdThrottle *throttle)
{
  g_free(throttle->secret);
  g_free(throttle);
}

/* One IPv6 client has a whole network of addresses. */
static guint
find_slot(const QdThrottle *throttle, GInetAddress *client)
{
  static const guint8 ipv4_prefix[12] = { [10] = 0xff, 0xff };
  const guint8 *bytes = g_inet_address_to_bytes(client);
  gsize size = g_inet_address_get_native_size(client);
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
  guint8 digest[20];
  gsize digest_size = sizeof digest;

  if (size > sizeof ipv4_prefix && memcmp(bytes, ipv4_prefix, sizeof ipv4_prefix) == 0) {
    bytes += sizeof ipv4_prefix;
    size -= sizeof ipv4_prefix;
  }
  g_checksum_update(checksum, (const guchar *)throttle->secret, -1);
  g_checksum_update(checksum, bytes, (gssize)MIN(size, IPV6_NETWORK_BYTES));
  g_checksum_get_digest(checksum, digest, &digest_size);
  return (guint)(digest[0] << 8 | digest[1]) % N_SLOTS;
}

gboolean
qd_throttle_admit(QdThrottle *throttle, GInetAddress *client, gint64 now)
{
  gint64 *paid_until = &throttle->paid_until[find_slot(throttle, client)];
  gint64 next = MAX(*paid_until, now) + throttle->interval;

  if (next - now > throttle->burst * throttle->interval)
    return FALSE;
  *paid_until = next;
  return TRUE;
}

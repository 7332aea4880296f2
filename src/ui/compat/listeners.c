#include "ui/compat/listeners.h"

#include <gio/gio.h>

#define TIMEOUT_MS 2000

static int hearing; /* atomic; a QdHearing */
static int asking;  /* atomic; whoever sets it may use the connection */

static char *
find_address(void)
{
  const char *given = g_getenv("AT_SPI_BUS_ADDRESS");

  if (given && *given)
    return g_strdup(given);

  g_autoptr(GDBusConnection) session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr(GVariant) reply = NULL;
  char *address = NULL;

  if (session)
    reply = g_dbus_connection_call_sync(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                        "GetAddress", NULL, G_VARIANT_TYPE("(s)"),
                                        G_DBUS_CALL_FLAGS_NO_AUTO_START, TIMEOUT_MS, NULL, NULL);
  if (reply)
    g_variant_get(reply, "(s)", &address);
  return address;
}

static GVariant *
list_events(void)
{
  static GDBusConnection *bus;
  g_autofree char *address = bus ? NULL : find_address();

  if (address)
    bus = g_dbus_connection_new_for_address_sync(address,
                                                 G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                     G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                 NULL, NULL, NULL);
  if (!bus)
    return NULL;
  return g_dbus_connection_call_sync(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                                     "org.a11y.atspi.Registry", "GetRegisteredEvents", NULL,
                                     G_VARIANT_TYPE("(a(ss))"), G_DBUS_CALL_FLAGS_NO_AUTO_START,
                                     TIMEOUT_MS, NULL, NULL);
}

static void
ask(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr(GVariant) reply = list_events();
  g_autoptr(GVariantIter) events = NULL;
  gboolean announcements = FALSE, descriptions = FALSE;
  const char *event;

  if (reply)
    g_variant_get(reply, "(a(ss))", &events);
  while (events && g_variant_iter_next(events, "(&s&s)", NULL, &event)) {
    announcements |= g_str_has_prefix(event, "Object:Announcement");
    descriptions |= g_str_has_prefix(event, "Object:PropertyChange:AccessibleDescription");
  }
  g_atomic_int_set(&hearing, announcements  ? QD_HEARS_ANNOUNCEMENTS
                             : descriptions ? QD_HEARS_DESCRIPTIONS
                                            : QD_HEARS_NOTHING);
  g_atomic_int_set(&asking, FALSE);
  g_task_return_boolean(task, TRUE);
}

void
qd_listeners_refresh(void)
{
  if (!g_atomic_int_compare_and_exchange(&asking, FALSE, TRUE))
    return;

  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);

  g_task_run_in_thread(task, ask);
}

QdHearing
qd_listeners_get(void)
{
  return (QdHearing)g_atomic_int_get(&hearing);
}

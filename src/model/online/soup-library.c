#include "model/online/soup-library.h"

#include <gmodule.h>

#define FIND(name) g_module_symbol(library, "soup_" #name, (gpointer *)&qd_soup.name);

QdSoup qd_soup;

gboolean
qd_soup_load(GError **error)
{
  static GMutex lock;
  static GModule *library;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

  if (library)
    return TRUE;
  /* libsoup 3.2 uses GModule as it loads. After dlopen() that would take GModule's lock and the
   * loader's in the opposite order to another thread's g_module_open(). */
  library = g_module_open_full("libsoup-3.0.so.0", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL, error);
  if (!library)
    return FALSE;
  QD_SOUP_FUNCTIONS(FIND)
  return TRUE;
}

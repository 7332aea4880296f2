#include "core/i18n.h"
#include "ui/app/application.h"

int
main(int argc, char **argv)
{
  qd_i18n_init();

  g_autoptr(QdApplication) application = qd_application_new();

  return g_application_run(G_APPLICATION(application), argc, argv);
}

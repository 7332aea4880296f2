#include "ui/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "config.h"
#include "ui/style.h"
#include "ui/window.h"

struct _QdApplication {
  AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(QdApplication, qd_application, ADW_TYPE_APPLICATION)

static void
startup(GApplication *application)
{
  G_APPLICATION_CLASS(qd_application_parent_class)->startup(application);
  qd_style_load();
}

static void
activate(GApplication *application)
{
  gtk_window_present(GTK_WINDOW(qd_window_new(GTK_APPLICATION(application))));
}

static void
qd_application_class_init(QdApplicationClass *klass)
{
  G_APPLICATION_CLASS(klass)->startup = startup;
  G_APPLICATION_CLASS(klass)->activate = activate;
}

static void
qd_application_init(QdApplication *self)
{
}

QdApplication *
qd_application_new(void)
{
  return g_object_new(QD_TYPE_APPLICATION, "application-id", QD_APP_ID, "resource-base-path",
                      "/quadrille", NULL);
}

#pragma once

#include <adwaita.h>

#define QD_TYPE_APPLICATION (qd_application_get_type())
G_DECLARE_FINAL_TYPE(QdApplication, qd_application, QD, APPLICATION, AdwApplication)

QdApplication *qd_application_new(void);

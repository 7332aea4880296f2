#pragma once

#include <gio/gio.h>

/* The user's preferences; the keys are in data/gschema.xml.in. */
GSettings *qd_settings(void);

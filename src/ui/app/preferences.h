#pragma once

#include <gtk/gtk.h>

#include "model/store.h"

void qd_show_preferences(GtkWidget *parent, QdStore *store, GSettings *settings);

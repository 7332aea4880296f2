/* The rows that say what to generate: the game, what to keep of the open level, and the idea. */
#pragma once

#include <adwaita.h>

#include "model/editor/canvas.h"
#include "model/editor/generator.h"

#define QD_TYPE_ORDER_FORM (qd_order_form_get_type())
G_DECLARE_FINAL_TYPE(QdOrderForm, qd_order_form, QD, ORDER_FORM, GtkBox)

/* Call it once. */
void qd_order_form_set_canvas(QdOrderForm *self, QdCanvas *canvas);

/* With a fresh seed. The order borrows from the form, and is what this editor's next form offers.
 */
QdOrder qd_order_form_submit(QdOrderForm *self);

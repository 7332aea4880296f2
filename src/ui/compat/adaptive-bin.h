/* A bin that may always shrink to a phone's width, and says when it is narrower than its
 * `narrow-below` property, so that its contents can fold. Bind to `narrow`. Once both its sides
 * reach `roomy-from`, if that is set, it has the style class "roomy". */
#pragma once

#include <adwaita.h>

#define QD_TYPE_ADAPTIVE_BIN (qd_adaptive_bin_get_type())
G_DECLARE_DERIVABLE_TYPE(QdAdaptiveBin, qd_adaptive_bin, QD, ADAPTIVE_BIN, AdwBin)

struct _QdAdaptiveBinClass {
  AdwBinClass parent_class;
};

gboolean qd_adaptive_bin_get_narrow(QdAdaptiveBin *self);

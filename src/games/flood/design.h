#pragma once

#include "core/design.h"

extern const QdDesign qd_flood_design;

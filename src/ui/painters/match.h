#pragma once

#include "ui/painters/painter.h"

extern const QdPainter qd_match_painter;

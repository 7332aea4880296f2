/* The pack that “Edit a Copy” fills. */
#pragma once

#include "model/library/library.h"

/* Adds a copy of @level at its end, and returns the pack; NULL if that is full. */
QdPack *qd_copies_add(QdLibrary *library, const QdLevel *level);

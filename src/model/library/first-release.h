/* What the first release knew and did not store. Its results have no stars, and are filed under
 * built-in boards that have since moved or been replaced. Nothing here may follow later changes to
 * the games or the packs. */
#pragma once

#include "model/library/pack.h"
#include "model/storage/progress-file.h"

/* The stars that it gave for @result on @level. */
int qd_first_release_rate(const QdLevel *level, const QdResult *result);

/* Whether @progress holds a win that it filed. */
gboolean qd_first_release_filed(const QdPackProgress *progress);

/* What must be added to @progress (which may be NULL) in the built-in @pack, so that its player
 * keeps every win, star and open level. */
QdPackProgress *qd_first_release_carry_over(const QdPackProgress *progress, QdPack *pack);

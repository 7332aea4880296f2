/* The play page's actions that take a game out of the app: play.copy-result, play.copy-code and
 * play.save-as. */
#pragma once

#include "ui/pages/play/play-page.h"

void qd_sharing_add_actions(GSimpleActionGroup *group, QdPlayPage *page);

/* The “play” actions and their keys. */
#pragma once

#include "ui/common/keys.h"
#include "ui/pages/play/play-page.h"

extern const QdKeyTable qd_play_keys;

void qd_play_actions_attach(QdPlayPage *page);

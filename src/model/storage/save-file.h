/* The two folders that hold a QdSave to a file. */
#pragma once

#include "formats/save.h"
#include "model/storage/disk.h"

extern const QdFileKind qd_save_file_kind;
extern const QdFileKind qd_replay_file_kind;

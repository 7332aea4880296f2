/* A list of records (a GPtrArray of QdRecord), and its file. One that this version does not
 * understand has no rules, and is only there to be written back. */
#pragma once

#include "model/records/records.h"
#include "model/storage/disk.h"

extern const QdFileKind qd_records_file_kind;

/* A record is immutable once it is shared. Its strings are its own. */
QdRecord *qd_record_new(void);
QdRecord *qd_record_ref(const QdRecord *record);
void qd_record_unref(QdRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdRecord, qd_record_unref)

GPtrArray *qd_record_list_new(void);

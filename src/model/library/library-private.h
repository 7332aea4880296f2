#pragma once

#include "model/storage/errand.h"
#include "model/store-private.h"

typedef enum {
  ENTRY_LISTED,
  ENTRY_DELETED,  /* by the user, who may undo that */
  ENTRY_VANISHED, /* its file has gone; it returns if that does, or if the pack is edited */
} EntryState;

/* A pack that is, or was, in My Levels. */
typedef struct {
  QdLibrary *library;
  QdPack *pack;
  QdDocument *document;
  EntryState state;
  guint last_position;
  gboolean told_of_reload;
  gboolean told_of_size;
} Entry;

struct _QdLibrary {
  GObject parent_instance;

  QdWriter *writer;
  QdProgress *progress;
  GPtrArray *built_in;
  GHashTable *built_in_lists; /* QdRules to GListStore */
  GListStore *mine;
  GPtrArray *entries;
  GHashTable *unusable; /* name to QdStamp, so that the user is told of each only once */

  gboolean loading;
  GFileMonitor *monitor;
  guint rescan_id;
  QdErrand *scan;
  GHashTable *known;   /* name to QdStamp: the entries, as at the start of the scan */
  GHashTable *skipped; /* those, and the unusable files */
  GPtrArray *found;
  GError *scan_error;
  gboolean told_of_error;
};

extern const QdFileKind qd_pack_file_kind;

/* The new entry is not listed yet. */
Entry *qd_library_add_entry(QdLibrary *self, QdPack *pack, const char *name, QdStamp stamp);
void qd_library_entry_set_state(Entry *entry, EntryState state);

/* As qd_library_find(), without waiting. */
QdPack *qd_library_find_loaded(QdLibrary *self, const char *id);

/* Lists and saves a pack that has no file yet. It gets a new id unless its own is free. */
void qd_library_add(QdLibrary *self, QdPack *pack);

/* Gives each of the @files (QdFound) that are about to be listed an id of its own. */
void qd_library_settle_ids(QdLibrary *self, GPtrArray *files);

/* In both of these the pack's results go with it. */
void qd_library_change_id(QdLibrary *self, QdPack *pack, const char *id);
void qd_library_name_after_file(Entry *entry);

void qd_library_finish_loading(QdLibrary *self);
void qd_library_prepare_folder(QdLibrary *self);
void qd_library_stop(QdLibrary *self);

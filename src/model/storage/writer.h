/* Keeps files in step with memory. An owner says that a document has changed; shortly afterwards
 * the writer takes a snapshot of it on the main thread, and writes that on another. What cannot be
 * written stays pending, and is tried again.
 *
 * Property: "failure". Signal: "notice" (const char *text). */
#pragma once

#include "model/storage/disk-read.h"

#define QD_TYPE_WRITER (qd_writer_get_type())
G_DECLARE_FINAL_TYPE(QdWriter, qd_writer, QD, WRITER, GObject)

QdWriter *qd_writer_new(const char *root);
const char *qd_writer_get_root(QdWriter *self);
const char *qd_writer_get_failure(QdWriter *self);

/* Emits "notice" from the main loop. Takes @text. Safe on any thread. */
void qd_writer_tell(QdWriter *self, char *text);

/* A first qd_disk_scan() that tells the user of any trouble, and returns only the files that were
 * read. Safe on any thread. */
GPtrArray *qd_writer_load(QdWriter *self, const QdFileKind *kind);

gboolean qd_writer_flush(QdWriter *self, GError **error);

/* Writes all that is pending into @folder, beside whatever is there. */
void qd_writer_rescue_async(QdWriter *self, GFile *folder, GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean qd_writer_rescue_finish(QdWriter *self, GAsyncResult *result, GError **error);

/* One file. */
typedef struct QdDocument QdDocument;

typedef struct {
  const QdFileKind *kind;
  /* A copy that another thread may read, or NULL if there should be no file. */
  gpointer (*snapshot)(gpointer owner);
  /* Optional: the file was someone else's, or protected, so this document has a new name. */
  void (*forked)(gpointer owner, gboolean was_protected);
  /* Optional: after each write or removal that has succeeded. */
  void (*written)(gpointer owner);
} QdDocumentClass;

/* @stamp is that of the file that was read, or zero for a new one. Safe on any thread. */
QdDocument *qd_document_new(QdWriter *writer, const QdDocumentClass *klass, gpointer owner,
                            const char *name, QdStamp stamp);

/* Abandons any change that is still pending: flush first. With none, it is safe on any thread. */
void qd_document_free(QdDocument *document);

/* Documents are written in the order of their latest changes. */
void qd_document_changed(QdDocument *document);

/* Whether a change has yet to reach the disk. */
gboolean qd_document_is_pending(const QdDocument *document);

/* Whether the file may be changing at this moment. */
gboolean qd_document_is_writing(const QdDocument *document);

const char *qd_document_get_name(const QdDocument *document);
QdStamp qd_document_get_stamp(const QdDocument *document);

/* For an owner that has read the file again. */
void qd_document_set_stamp(QdDocument *document, QdStamp stamp);

/* For an owner that has found the file under another name. Nothing may be pending. */
void qd_document_set_name(QdDocument *document, const char *name);

/* Writing JSON for people to read and diff. In every call @key names the member, and is NULL in an
 * array and at the top. */
#pragma once

#include <glib.h>

typedef struct QdJsonWriter QdJsonWriter;

typedef enum {
  QD_JSON_BLOCK,  /* each member or element on a line of its own */
  QD_JSON_INLINE, /* all on one line, with whatever it contains */
} QdJsonLayout;

QdJsonWriter *qd_json_writer_new(void);

/* A writer that leaves out all spaces and line breaks. */
QdJsonWriter *qd_json_writer_new_compact(void);

/* A writer inside the top object, with “format” and “version” written. */
QdJsonWriter *qd_json_writer_new_document(const char *format, int version);

/* Closes whatever is open, frees @writer, and returns the text, which ends with a newline. */
char *qd_json_writer_finish(QdJsonWriter *writer);

void qd_json_begin_object(QdJsonWriter *writer, const char *key, QdJsonLayout layout);
void qd_json_begin_array(QdJsonWriter *writer, const char *key, QdJsonLayout layout);
void qd_json_end(QdJsonWriter *writer);

/* Writes nothing if @value is NULL. */
void qd_json_write_string(QdJsonWriter *writer, const char *key, const char *value);
void qd_json_write_int(QdJsonWriter *writer, const char *key, gint64 value);
void qd_json_write_bool(QdJsonWriter *writer, const char *key, gboolean value);

/* @source is a JSON value, as from qd_json_source(). */
void qd_json_write_source(QdJsonWriter *writer, const char *key, const char *source);

/* Adds the members of @object, the text from qd_json_pick() or NULL, to the open object. */
void qd_json_write_members(QdJsonWriter *writer, const char *object);

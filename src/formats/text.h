/* Turning files, as people really save them, into clean text. */
#pragma once

#include <gio/gio.h>

#define QD_MAX_FILE_SIZE ((gsize)16 << 20)

/* QD_ERROR_LIMIT if @size is past QD_MAX_FILE_SIZE. */
gboolean qd_check_file_size(guint64 size, GError **error);

/* Reads to the end, but stops and fails as soon as the size limit is passed. Both block. */
GBytes *qd_read_stream(GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *qd_read_file(GFile *file, GCancellable *cancellable, GError **error);

/* UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark and with any line ends,
 * as UTF-8 with “\n”. Refuses what is too large, blank or not text. */
char *qd_text_decode(const char *data, gsize size, GError **error);

/* The same for some whole lines of a longer file, which may be blank. */
char *qd_text_decode_part(const char *data, gsize size, GError **error);

/* Past any white space at @text, the no-break and zero-width kinds included. */
const char *qd_skip_space(const char *text);

/* Cuts the next word, or the next line that is not blank, out of *@rest and moves past it. NULL
 * at the end. A line is trimmed, and *@number, which starts at 0, becomes its number. */
char *qd_cut_word(char **rest);
char *qd_cut_line(char **rest, guint *number);

/* Whether @text is nothing but decimal digits, with a value of at most @max. */
gboolean qd_parse_number(const char *text, int max, int *number);

/* The start of @text, short and plain enough to quote in a message. */
typedef struct {
  char text[168];
} QdExcerpt;
QdExcerpt qd_excerpt(const char *text);

/* Sets a QD_ERROR_SYNTAX, and returns FALSE. */
gboolean qd_syntax_error(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Puts the line before the message of an error that is set, and returns FALSE. */
gboolean qd_error_at_line(GError **error, guint line);

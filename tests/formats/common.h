/* Shared by the tests of the formats. Each function aborts on a surprise. */
#pragma once

#include "core/error.h"
#include "formats/export.h"
#include "formats/import.h"
#include "support.h"

/* The text of a file in tests/fixtures. */
char *test_fixture(const char *name);

/* JSON typed with ' for ", to spare the backslashes. */
char *test_json(const char *text);

/* A pack file round @levels, which are typed that way. */
char *test_pack(const char *levels);

QdImport *test_import(const char *text, QdReadMode mode);

/* Checks the error's code, and that its message contains @fragment. */
void test_assert_error(const GError *error, QdError code, const char *fragment);
void test_assert_refused(const char *text, QdError code, const char *fragment);

QdLevel *test_nth_level(const QdImport *import, guint index);
void test_assert_level(const QdLevel *level, const char *game, const char *rows);
void test_assert_moves(const QdHistory *history, const char *moves, guint position);

/* Each target is one function. A crash, a leak, a critical or a failed assertion is a finding. */
#pragma once

#include <stdint.h>

#include "formats/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Imports @data both strictly and leniently, and checks what must hold for any input: an error or
 * a result, messages that are text, and exports that read back as the same levels. */
void fuzz_import(const char *data, gsize size);

/* The same, with choices for plain text. */
void fuzz_import_as(const char *data, gsize size, const QdPlainChoices *choices);

/* Checks that @save comes back from its file as the same game. */
void fuzz_check_save(const QdSave *save);

/* Encodings, format recognition, game IDs, Tatham and MessyGrid saves, and contest input. */
#include "fuzz.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  fuzz_import((const char *)data, size);
  return 0;
}

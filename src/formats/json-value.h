/* What json-glib made of a value, for the typed accessors. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/json.h"

/* NULL if @value is too long to be parsed whole, or holds something that json-glib cannot read. */
JsonNode *qd_json_node(const QdJson *value);

/* The content of a string of any length, or NULL if an escape in it is not a character. */
char *qd_json_dup_string(const QdJson *string);

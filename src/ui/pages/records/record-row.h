/* Records as rows of a list. All text is plain. */
#pragma once

#include <adwaita.h>

#include "model/records/records.h"

/* Shows @record's result under @title, and replays its game when it is activated. */
GtkWidget *qd_record_row_new(const QdRecord *record, const char *title);

/* “14 moves (par 12)”, or “5,320 points”. */
char *qd_record_describe_result(const QdRecord *record);

/* Its mode and its size. */
char *qd_record_describe_game(const QdRecord *record);

char *qd_record_describe_size(const QdRecord *record);

/* What the commands of quadrille-cli share. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/import.h"

#define QD_CLI_NAME "quadrille-cli"

/* In rising order of gravity, so that MAX() combines them. */
typedef enum {
  QD_EXIT_DONE = 0,
  QD_EXIT_FAULT = 1,   /* a level has a fault, or a move is illegal */
  QD_EXIT_TROUBLE = 2, /* bad usage, or input that cannot be read */
} QdExit;

typedef struct QdCommand QdCommand;

struct QdCommand {
  const char *name;
  const char *operands; /* marked with N_() */
  const char *summary;  /* marked with N_() */
  int min_operands;
  int max_operands;
  /* @argv starts with the command's name. */
  QdExit (*run)(const QdCommand *command, char **argv);
  gboolean reads_levels; /* and so takes the options for plain text */
};

extern const QdCommand qd_solve_command;
extern const QdCommand qd_replay_command;
extern const QdCommand qd_check_command;
extern const QdCommand qd_generate_command;
extern const QdCommand qd_convert_command;
extern const QdCommand qd_greedy_command;
extern const QdCommand qd_analyse_command;
extern const QdCommand qd_daily_command;

/* Each function that can fail has told the user why. */

/* Prints a message on standard error, and returns QD_EXIT_TROUBLE. */
QdExit qd_cli_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints a message about @input on standard error. */
void qd_cli_tell(const char *input, const char *message);

/* Reads the options into @entries, if there are any, and returns the operands, or NULL. */
GStrv qd_cli_parse(const QdCommand *command, const GOptionEntry *entries, char **argv);

/* Each leaves its result alone if @text is NULL. */
gboolean qd_cli_parse_seconds(const char *text, double *seconds);
gboolean qd_cli_parse_int(const char *option, const char *text, gint64 min, gint64 max,
                          gint64 *value);

/* How a message names @input. */
char *qd_cli_name_input(const char *input);

/* A file, or standard input for “-”. */
GInputStream *qd_cli_open(const char *input);

/* Also takes a share code, a game ID or a board. Prints the import's notices, and what plain text
 * was taken for. */
QdImport *qd_cli_import(const char *input, QdReadMode mode);

/* The start of the level at @index or, with @resume, where a saved game stands. */
QdState *qd_cli_get_position(const QdImport *import, guint index, gboolean resume);

/* “Level 3, Ring”, for people. */
char *qd_cli_name_level(const QdPackData *pack, guint index);

/* Whose way Slide's letters name, for people. */
const char *qd_cli_explain_letters(gboolean gap_moves);

/* A verdict and a line, as JSON has them. */
const char *qd_cli_name_verdict(QdVerdict verdict);
JsonArray *qd_cli_list_moves(const QdRules *rules, const GArray *moves);

void qd_cli_print_json(JsonObject *object);
QdExit qd_cli_print_pack(const QdPackData *pack);

/* The commands of tilefront-cli, and what they share. */
#pragma once

#include "arguments/arguments.h"
#include "base/table.h"
#include "search/search.h"

typedef enum { TF_EXIT_SUCCESS, TF_EXIT_NO_SOLUTION, TF_EXIT_BAD_INPUT } TfExit;

typedef struct _TfCommand TfCommand;

/* `run` sets `error` when it returns TF_EXIT_BAD_INPUT, unless it has said why itself. */
struct _TfCommand {
    const char *name, *usage, *summary;
    TfExit (*run)(const TfCommand *command, char **argv, GError **error);
};

TfExit tf_run_solve(const TfCommand *command, char **argv, GError **error);
TfExit tf_run_trace(const TfCommand *command, char **argv, GError **error);
TfExit tf_run_shuffle(const TfCommand *command, char **argv, GError **error);
TfExit tf_run_check_heuristic(const TfCommand *command, char **argv, GError **error);
TfExit tf_run_experiment(const TfCommand *command, char **argv, GError **error);
TfExit tf_run_check(const TfCommand *command, char **argv, GError **error);
TfExit tf_run_export(const TfCommand *command, char **argv, GError **error);
TfExit tf_run_worksheet(const TfCommand *command, char **argv, GError **error);

/* An option whose value is kept as typed. */
#define TF_TEXT_OPTION(name, variable, help, placeholder)                                                    \
    {                                                                                                        \
        name, 0, 0, G_OPTION_ARG_FILENAME, variable, help, placeholder                                       \
    }
#define TF_FORMAT_OPTION(variable)                                                                           \
    TF_TEXT_OPTION("format", variable, N_("text (default), json, csv, markdown, latex, html or tsv"),        \
                   "FORMAT")
#define TF_SEED_OPTION(variable)                                                                             \
    TF_TEXT_OPTION("seed", variable, N_("The same seed gives the same result"), "N")

bool tf_command_parse(const TfCommand *command, char **argv, const GOptionEntry *entries,
                      TfArguments *arguments, GError **error);
/* For a command that cannot do without a problem. What was assumed in reading it goes to standard error. */
TfLesson *tf_command_read_lesson(const TfArguments *arguments, GError **error);
/* For a command that makes its own starts: a graph or a grid as given; else a sliding puzzle of --size whose
 * start is its goal, which is --goal or else the one of that name. */
TfProblem *tf_command_read_goal(const TfArguments *arguments, const char *fallback, GError **error);

/* These leave the result alone if `text` is NULL. */
bool tf_command_read_format(const char *text, TfFormat *format, GError **error);
bool tf_command_read_count(const char *text, const char *name, guint64 min, guint64 max, guint64 *count,
                           GError **error);

bool tf_command_require_output(const char *path, GError **error);
/* Refuses an output that would replace a file which the arguments name. `path` may be NULL. */
bool tf_command_spare_inputs(const TfArguments *arguments, const char *path, GError **error);
/* Writes `text`, made printable, and frees it. A NULL `path` is standard output. */
bool tf_command_write(const char *path, GString *text, GError **error);

/* The same for `contents`, which are NULL if making them has failed. */
bool tf_command_save(const char *path, GBytes *contents, GError **error);

static inline TfExit tf_exit_for(bool succeeded)
{
    return succeeded ? TF_EXIT_SUCCESS : TF_EXIT_BAD_INPUT;
}

static inline TfExit tf_exit_for_search(const TfSearch *search)
{
    return tf_search_get_status(search) <= TF_SOLVED ? TF_EXIT_SUCCESS : TF_EXIT_NO_SOLUTION;
}

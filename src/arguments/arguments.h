/* The command-line options that the window and tilefront-cli share. */
#pragma once

#include "kinds/kinds.h"
#include "lesson/lesson.h"

typedef struct {
    GStrv files, versus;
    char *sources[TF_MAX_KINDS]; /* by kind: --board, --graph and so on */
    char *start, *goal, *size, *view, *step, *lesson;
    char *values[TF_MAX_OPTIONS];
    gboolean search_anyway, is_column_major, is_directed;
    bool takes_work; /* set by the caller: the files are then `work`, and name no start */
    GStrv work;
} TfArguments;

void tf_arguments_clear(TfArguments *arguments);

/* Parses `argv` into `arguments` and the caller's `entries`. --help prints and exits.
 * Arguments are read as UTF-8 in every locale, like files. */
bool tf_arguments_parse(TfArguments *arguments, char **argv, const char *usage, const char *summary,
                        const GOptionEntry *entries, GError **error);

bool tf_arguments_name_a_start(const TfArguments *arguments);
/* Whether they override anything that a search depends on. */
bool tf_arguments_alter_searches(const TfArguments *arguments);
/* It borrows their texts. */
TfHints tf_arguments_get_hints(const TfArguments *arguments);
/* The kind whose flag was given, and its value; or NULL. */
const TfKind *tf_arguments_get_kind(const TfArguments *arguments, const char **source);
/* The file that the problem is read from, which may be "-"; or NULL. */
const char *tf_arguments_get_input(const TfArguments *arguments);
/* The given search options alone. `problem` is as for tf_spec_set(). */
TfSpec *tf_arguments_get_spec(const TfArguments *arguments, const TfProblem *problem, GError **error);

/* Lets the arguments override `lesson`. */
bool tf_arguments_apply(const TfArguments *arguments, TfLesson *lesson, GError **error);
/* Reads the problem that the arguments name, or takes the default, and applies the rest. `notes`, which may
 * be NULL, gets what was assumed in reading it. */
TfLesson *tf_arguments_make_lesson(const TfArguments *arguments, GString *notes, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfArguments, tf_arguments_clear)

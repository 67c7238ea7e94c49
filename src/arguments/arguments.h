/* The command-line options that the window and tilefront-cli share. */
#pragma once

#include "lesson/lesson.h"

typedef struct {
    GStrv files, versus;
    char *board, *goal, *size, *view, *step, *lesson;
    char *values[TF_N_OPTIONS];
    gboolean search_anyway, is_column_major;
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
/* TF_ANY_SIZE if none was given. */
bool tf_arguments_get_size(const TfArguments *arguments, TfSize *size, GError **error);
/* Reads --goal, which may name a file, and leaves `goal` alone if there is none. */
bool tf_arguments_read_goal(const TfArguments *arguments, TfSize size, TfBoard *goal, GError **error);
/* The given search options alone. */
TfSpec *tf_arguments_get_spec(const TfArguments *arguments, GError **error);

/* Lets the arguments override `lesson`. */
bool tf_arguments_apply(const TfArguments *arguments, TfLesson *lesson, GError **error);
/* Reads the start that the arguments name, or takes the default, and applies the rest. */
TfLesson *tf_arguments_make_lesson(const TfArguments *arguments, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfArguments, tf_arguments_clear)

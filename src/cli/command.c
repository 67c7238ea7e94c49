#include "cli/command.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/meter.h"

bool tf_command_parse(const TfCommand *self, char **argv, const GOptionEntry *entries, TfArguments *arguments,
                      GError **error)
{
    g_autofree char *name = g_strconcat("tilefront-cli ", self->name, NULL);
    g_set_prgname(name); /* for the usage line of --help */
    return tf_arguments_parse(arguments, argv, self->usage, _(self->summary), entries, error);
}

TfLesson *tf_command_read_lesson(const TfArguments *arguments, GError **error)
{
    if (!tf_arguments_name_a_start(arguments)) {
        tf_refuse(error, _("Give a problem: a file, - for standard input, --board \"7 2 4/5 0 6/8 3 1\", "
                           "--graph romania or --grid maze."));
        return NULL;
    }
    g_autoptr(GString) notes = g_string_new("");
    TfLesson *lesson = tf_arguments_make_lesson(arguments, notes, error);
    if (lesson && notes->len > 0)
        g_printerr("tilefront-cli: %s\n", notes->str);
    return lesson;
}

static TfProblem *read_given_problem(const TfArguments *arguments, GError **error)
{
    g_autoptr(TfLesson) lesson = tf_command_read_lesson(arguments, error);
    if (lesson && lesson->problem->kind->format_goal)
        tf_refuse(error, _("This command takes no start. Use --size and --goal."));
    return lesson && !lesson->problem->kind->format_goal ? tf_problem_ref(lesson->problem) : NULL;
}

TfProblem *tf_command_read_goal(const TfArguments *arguments, const char *fallback, GError **error)
{
    if (tf_arguments_name_a_start(arguments))
        return read_given_problem(arguments, error);
    const TfKind *kind = tf_kinds[0];
    TfHints hints = tf_arguments_get_hints(arguments);
    hints.goal = arguments->goal ? arguments->goal : fallback;
    /* A goal that is written out has a size of its own. */
    g_autoptr(TfProblem) sized =
        arguments->size ? NULL : tf_problem_read(kind, hints.goal, strlen(hints.goal), NULL, NULL, NULL);
    if (!sized)
        sized = kind->make_solved(arguments->size ? arguments->size : "3x3", error);
    g_autoptr(TfProblem) aimed = sized ? tf_problem_read_ends(sized, &hints, error) : NULL;
    return aimed ? tf_problem_move_ends(aimed, tf_problem_get_goal(aimed, 0), NULL) : NULL;
}

bool tf_command_read_format(const char *text, TfFormat *format, GError **error)
{
    static const char *const names[] = {"text", "json", "csv", "markdown", "latex", "html", "tsv", NULL};
    const int choice = text ? tf_parse_choice(text, "format", names, error) : (int)*format;
    *format = MAX(choice, 0);
    return choice >= 0;
}

bool tf_command_read_count(const char *text, const char *name, guint64 min, guint64 max, guint64 *count,
                           GError **error)
{
    return !text || tf_parse_count(text, name, min, max, count, error);
}

bool tf_command_write(const char *path, GString *text, GError **error)
{
    g_autoptr(GString) raw = text;
    char *printable = tf_text_make_printable(raw->str);
    return tf_command_save(path, g_bytes_new_take(printable, strlen(printable)), error);
}

bool tf_command_save(const char *path, GBytes *contents, GError **error)
{
    g_autoptr(GBytes) bytes = contents;
    tf_meter_erase();
    return bytes && tf_file_write(path ? path : "-", bytes, error);
}

bool tf_command_require_output(const char *path, GError **error)
{
    return path || tf_refuse(error, _("Name the file to write with --output."));
}

bool tf_command_spare_inputs(const TfArguments *arguments, const char *path, GError **error)
{
    return tf_file_check_spares(path, tf_arguments_get_input(arguments), error) &&
           tf_file_check_spares(path, arguments->goal, error);
}

#include "cli/command.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/meter.h"
#include "space/tiles/read/reader.h"

bool tf_command_parse(const TfCommand *self, char **argv, const GOptionEntry *entries, TfArguments *arguments,
                      GError **error)
{
    g_autofree char *name = g_strconcat("tilefront-cli ", self->name, NULL);
    g_set_prgname(name); /* for the usage line of --help */
    return tf_arguments_parse(arguments, argv, self->usage, _(self->summary), entries, error);
}

TfLesson *tf_command_read_lesson(const TfArguments *arguments, GError **error)
{
    if (tf_arguments_name_a_start(arguments))
        return tf_arguments_make_lesson(arguments, error);
    tf_refuse(error, _("Give a start: a file, - for standard input, or --board \"7 2 4/5 0 6/8 3 1\"."));
    return NULL;
}

bool tf_command_read_goal(const TfArguments *arguments, TfGoal fallback, TfBoard *goal, GError **error)
{
    TfSize size;
    if (tf_arguments_name_a_start(arguments))
        return tf_refuse(error, _("This command takes no start. Use --size and --goal."));
    if (!tf_arguments_get_size(arguments, &size, error))
        return false;
    TfReading reading;
    if (!size.rows) { /* a goal that is written out has a size of its own */
        const bool is_board = arguments->goal && tf_read_puzzle(arguments->goal, strlen(arguments->goal),
                                                                TF_NO_HINTS, &reading, NULL);
        size = is_board ? reading.puzzle.start.size : (TfSize){3, 3};
    }
    *goal = tf_goal_make_board(fallback, size);
    return tf_arguments_read_goal(arguments, size, goal, error);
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

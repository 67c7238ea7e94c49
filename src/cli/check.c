/* check. */
#include "base/text.h"
#include "check/class/marking.h"
#include "cli/command.h"
#include "cli/meter.h"

/* A table of sentences would be too wide for a terminal. */
static GString *describe(const TfMarks *marks)
{
    GString *text = g_string_new("");
    for (guint i = 0; i < marks->lines->len; i++)
        g_string_append_printf(text, "%s%s\n", i ? "\n" : "", (const char *)marks->lines->pdata[i]);
    return text;
}

TfExit tf_run_check(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {.takes_work = true};
    g_autofree char *format_name = NULL;
    g_autofree char *key = NULL;
    const GOptionEntry entries[] = {
        TF_TEXT_OPTION("key", &key, N_("The key that worksheet wrote: it has each student’s puzzle"),
                       "KEY.csv"),
        TF_FORMAT_OPTION(&format_name),
        {0},
    };
    TfFormat format = TF_FORMAT_TEXT;
    if (!tf_command_parse(command, argv, entries, &arguments, error) ||
        !tf_command_read_format(format_name, &format, error))
        return TF_EXIT_BAD_INPUT;
    if (!arguments.work)
        return tf_exit_for(
            tf_refuse(error, _("Name the work to check: files, a folder, or - for standard input.")));
    if (tf_arguments_name_a_start(&arguments) == (key != NULL))
        return tf_exit_for(tf_refuse(error, _("Give one of --board, --lesson and --key.")));
    g_autoptr(TfLesson) lesson = tf_arguments_make_lesson(&arguments, error);
    g_autoptr(TfPool) pool = tf_pool_new();
    g_autoptr(TfMarks) marks =
        lesson ? tf_mark((const char *const *)arguments.work, key,
                         &(TfTask){lesson->puzzle, lesson->searches->pdata[0], pool, tf_meter_start()}, error)
               : NULL;
    if (!marks ||
        !tf_command_write(
            NULL, format == TF_FORMAT_TEXT ? describe(marks) : tf_table_write(marks->table, format), error))
        return TF_EXIT_BAD_INPUT;
    if (marks->missing->len > 0) {
        g_printerr(_("No work was given for: %s"), marks->missing->str);
        g_printerr("\n");
    }
    return marks->n_wrong + marks->n_unchecked == 0 && marks->n_right > 0 ? TF_EXIT_SUCCESS
                                                                          : TF_EXIT_NO_SOLUTION;
}

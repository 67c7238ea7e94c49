/* check. */
#include "base/file.h"
#include "base/text.h"
#include "check/class/key.h"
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

static bool check_scores_path(const char *path, const TfMarking *marking, TfFormat *format, GError **error)
{
    if (!marking->key_path)
        return tf_refuse(error, _("A table of marks needs --key, which says who is in the class."));
    for (const char *const *work = marking->paths; *work; work++)
        if (!tf_file_check_spares(path, *work, error))
            return false;
    return tf_file_check_spares(path, marking->key_path, error) && tf_key_check_spared(path, error) &&
           tf_format_from_path(path, format, error);
}

/* Whether the problem has the goal that its start alone would give it, and nobody asked for that. */
static bool is_goal_assumed(const TfArguments *arguments, const TfProblem *problem)
{
    if (arguments->goal || arguments->lesson || !problem->kind->format_goal)
        return false;
    g_autofree char *start = tf_problem_name_state(problem, &problem->start);
    g_autoptr(TfLesson) alone = tf_lesson_read(problem->kind, start, strlen(start), NULL, NULL, NULL);
    return alone && tf_problem_equal(alone->problem, problem);
}

TfExit tf_run_check(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {.takes_work = true};
    g_autofree char *format_name = NULL;
    g_autofree char *key = NULL;
    g_autofree char *scores = NULL;
    gboolean allows_any_conventions = FALSE;
    const GOptionEntry entries[] = {
        TF_TEXT_OPTION("key", &key, N_("The key that worksheet wrote: it has each student’s exercise"),
                       "KEY.csv"),
        TF_TEXT_OPTION("marks", &scores, N_("With a key, also write one score for each student"),
                       "MARKS.csv"),
        {"any-conventions", 0, 0, G_OPTION_ARG_NONE, &allows_any_conventions,
         N_("With a key, take any correct run or path, and not just the key’s answers"), NULL},
        TF_FORMAT_OPTION(&format_name),
        {0},
    };
    TfFormat format = TF_FORMAT_TEXT;
    if (!tf_command_parse(command, argv, entries, &arguments, error) ||
        !tf_command_read_format(format_name, &format, error))
        return TF_EXIT_BAD_INPUT;
    if (!arguments.work)
        return tf_exit_for(tf_refuse(
            error, _("Name the work to check: files, a folder, a zip file, or - for standard input.")));
    if (tf_arguments_name_a_start(&arguments) == (key != NULL))
        return tf_exit_for(tf_refuse(error, _("Give one of --board, --graph, --grid, --lesson and --key.")));
    const TfMarking marking = {(const char *const *)arguments.work, key, allows_any_conventions};
    TfFormat scores_format = TF_FORMAT_CSV;
    if (scores && !check_scores_path(scores, &marking, &scores_format, error))
        return TF_EXIT_BAD_INPUT;
    g_autoptr(TfLesson) lesson = tf_arguments_make_lesson(&arguments, NULL, error);
    g_autoptr(TfPool) pool = tf_pool_new();
    g_autoptr(TfMarks) marks =
        lesson ? tf_mark(&marking,
                         &(TfTask){lesson->problem, lesson->searches->pdata[0], pool, tf_meter_start(),
                                   .is_goal_assumed = !key && is_goal_assumed(&arguments, lesson->problem)},
                         error)
               : NULL;
    if (!marks ||
        (scores && !tf_command_write(scores, tf_table_write(marks->scores, scores_format), error)) ||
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

/* solve and trace. */
#include "cli/batch.h"
#include "cli/meter.h"
#include "cli/report.h"
#include "explain/comparison.h"
#include "explain/verdict.h"
#include "explain/wording.h"
#include "export/trace.h"

/* The trace of a small graph or grid is the table that exams ask for, with OPEN and CLOSED. */
enum { MOST_STATES_WITH_LISTS = 200 };

static bool write_comparison(const GPtrArray *searches, GError **error)
{
    const TfSummary *summaries[TF_MAX_SEARCHES];
    for (guint i = 0; i < searches->len; i++)
        summaries[i] = tf_search_get_summary(searches->pdata[i]);
    g_autofree char *verdict = tf_verdict_for_comparison(summaries, searches->len);
    GString *text = g_string_new("");
    g_string_printf(text, "\n%s\n", verdict);
    return tf_command_write(NULL, text, error);
}

static char *name_search(const TfLesson *lesson, guint index)
{
    TfOptions options[TF_MAX_SEARCHES];
    const TfOptions *all[TF_MAX_SEARCHES];
    for (guint i = 0; i < lesson->searches->len; i++) {
        tf_spec_resolve(lesson->searches->pdata[i], lesson->problem, &options[i], NULL);
        all[i] = &options[i];
    }
    return tf_word_search_in_full(&options[index], all, lesson->searches->len);
}

static TfExit solve_lesson(const TfLesson *lesson, TfFormat format, GError **error)
{
    g_autoptr(GPtrArray) searches = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    TfExit exit = TF_EXIT_SUCCESS;
    const TfReport report = tf_report_plan(format, lesson, false);
    const bool is_text = format == TF_FORMAT_TEXT;
    if (!tf_command_write(
            NULL, is_text ? tf_report_problem(lesson->problem) : tf_report_header(report, lesson->problem),
            error))
        return TF_EXIT_BAD_INPUT;
    for (guint i = 0; i < lesson->searches->len; i++) {
        TfSearch *search =
            tf_meter_search(lesson->problem, lesson->searches->pdata[i], NULL, G_MAXUINT64, error);
        if (!search)
            return TF_EXIT_BAD_INPUT;
        g_ptr_array_add(searches, search);
        g_autofree char *name = name_search(lesson, i);
        if (!tf_command_write(
                NULL, is_text ? tf_report_in_full(search, name) : tf_report_row(search, report, 0), error))
            return TF_EXIT_BAD_INPUT;
        exit = MAX(exit, tf_exit_for_search(search));
        while (tf_search_release_some(search)) /* the next search gets the memory */
            continue;
    }
    if (!tf_command_write(NULL, g_string_new(tf_format_get_footer(format)), error))
        return TF_EXIT_BAD_INPUT;
    return !is_text || searches->len == 1 || write_comparison(searches, error) ? exit : TF_EXIT_BAD_INPUT;
}

TfExit tf_run_solve(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {0};
    g_autofree char *format_name = NULL;
    gboolean is_batch = FALSE;
    const GOptionEntry entries[] = {
        TF_FORMAT_OPTION(&format_name),
        {"batch", 0, 0, G_OPTION_ARG_NONE, &is_batch,
         N_("Read a list of starts or a MovingAI scenario, and print one result a line"), NULL},
        {0},
    };
    TfFormat format = TF_FORMAT_TEXT;
    if (!tf_command_parse(command, argv, entries, &arguments, error) ||
        !tf_command_read_format(format_name, &format, error))
        return TF_EXIT_BAD_INPUT;
    if (is_batch)
        return tf_run_batch(&arguments, format, error);
    g_autoptr(TfLesson) lesson = tf_command_read_lesson(&arguments, error);
    return lesson ? solve_lesson(lesson, format, error) : TF_EXIT_BAD_INPUT;
}

static TfExit trace_lesson(const TfLesson *lesson, TfTraceRange range, TfFormat format, const char *path,
                           GError **error)
{
    g_autoptr(GString) out = g_string_new("");
    const bool has_headings = format == TF_FORMAT_TEXT || format == TF_FORMAT_MARKDOWN;
    TfExit exit = TF_EXIT_SUCCESS;
    for (guint i = 0; i < lesson->searches->len; i++) {
        g_autoptr(TfSearch) search =
            tf_meter_search(lesson->problem, lesson->searches->pdata[i], NULL,
                            MIN(range.last, range.first + TF_MAX_TRACE_STEPS), error);
        /* After Ctrl+C the steps so far are printed, but they replace no file. */
        g_autoptr(TfTable) table =
            search ? tf_trace_tabulate(search, range, path ? tf_meter_start() : NULL, error) : NULL;
        if (!table)
            return TF_EXIT_BAD_INPUT;
        g_autofree char *name = name_search(lesson, i);
        if (lesson->searches->len > 1 && has_headings)
            g_string_append_printf(out, "%s%s\n\n", i > 0 ? "\n" : "", name);
        else if (lesson->searches->len > 1)
            tf_table_add_column(table, (TfTableColumn){"search", N_("Search"), true}, TF_COUNT(i + 1));
        table->is_continued = i > 0 && !has_headings;
        table->is_unfinished = i + 1 < lesson->searches->len;
        g_autoptr(GString) rows = tf_table_write(table, format);
        g_autofree char *verdict = tf_search_get_status(search) == TF_RUNNING
                                       ? NULL
                                       : tf_verdict_for_search(tf_search_get_summary(search));

        g_string_append(out, rows->str);
        if (verdict && format == TF_FORMAT_TEXT)
            g_string_append_printf(out, "\n%s\n", verdict);
        exit = MAX(exit, tf_exit_for_search(search));
    }
    return tf_command_write(path, g_steal_pointer(&out), error) ? exit : TF_EXIT_BAD_INPUT;
}

TfExit tf_run_trace(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {0};
    g_autofree char *format_name = NULL;
    g_autofree char *first = NULL;
    g_autofree char *last = NULL;
    g_autofree char *path = NULL;
    gboolean with_lists = FALSE;
    const GOptionEntry entries[] = {
        TF_FORMAT_OPTION(&format_name),
        {"lists", 0, 0, G_OPTION_ARG_NONE, &with_lists, N_("List OPEN and CLOSED in full at each step"),
         NULL},
        TF_TEXT_OPTION("from", &first, N_("The first step; step 0 holds the start"), "N"),
        TF_TEXT_OPTION("to", &last, N_("The last step to print"), "N"),
        TF_TEXT_OPTION("output", &path, N_("The file to write"), "FILE"),
        {0},
    };
    TfFormat format = TF_FORMAT_TEXT;
    TfTraceRange range = {1, G_MAXUINT64, false};
    if (!tf_command_parse(command, argv, entries, &arguments, error) ||
        !tf_command_read_format(format_name, &format, error) ||
        !tf_command_spare_inputs(&arguments, path, error) ||
        !tf_command_read_count(first, "from", 0, TF_MAX_STEPS, &range.first, error) ||
        !tf_command_read_count(last, "to", range.first, TF_MAX_STEPS, &range.last, error))
        return TF_EXIT_BAD_INPUT;
    g_autoptr(TfLesson) lesson = tf_command_read_lesson(&arguments, error);
    if (!lesson)
        return TF_EXIT_BAD_INPUT;
    const TfProblem *problem = lesson->problem;
    range.with_lists =
        with_lists || (problem->kind->has_short_names && problem->n_states <= MOST_STATES_WITH_LISTS);
    range.is_for_people = !tf_format_is_for_programs(format);
    range.with_boards = range.with_lists && range.is_for_people;
    if (range.with_boards && !first)
        range.first = 0;
    return trace_lesson(lesson, range, format, path, error);
}

/* export. */
#include "base/text.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "export/handout.h"
#include "export/trace.h"

static bool read_kind(const char *name, const TfLesson *lesson, TfHandoutKind *kind, GError **error)
{
    const char *names[TF_N_HANDOUTS + 1] = {NULL};
    for (guint i = 0; i < TF_N_HANDOUTS; i++)
        names[i] = tf_handouts[i].name;
    const TfHandoutKind fallback = lesson->picture == TF_PICTURE_MAP     ? TF_HANDOUT_MAP
                                   : lesson->picture == TF_PICTURE_PLANE ? TF_HANDOUT_PLANE
                                                                         : TF_HANDOUT_TREE;
    const int choice = name ? tf_parse_choice(name, "what", names, error) : (int)fallback;
    *kind = MAX(choice, 0);
    return choice >= 0;
}

static bool export(TfHandout handout, const TfLesson *lesson, const char *path, GError **error)
{
    g_autoptr(GPtrArray) searches = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    g_autoptr(TfBudget) budget = tf_budget_new();
    const bool shows_all = handout.kind == TF_HANDOUT_MAP || handout.kind == TF_HANDOUT_PLANE ||
                           handout.kind == TF_HANDOUT_CHART;
    /* A search that is too long for a tree or a table need only run far enough to show that. */
    const guint64 last =
        shows_all ? handout.step : MIN(handout.step, handout.first_step + TF_MAX_TRACE_STEPS);
    for (guint i = 0; i < (shows_all ? lesson->searches->len : 1); i++) {
        TfSearch *search = tf_meter_search(&lesson->puzzle, lesson->searches->pdata[i], budget, last, error);
        if (!search)
            return false;
        g_ptr_array_add(searches, search);
    }
    handout.searches = (const TfSearch *const *)searches->pdata;
    handout.n_searches = searches->len;
    return tf_command_save(path, tf_handout_make(&handout, path, NULL, error), error);
}

TfExit tf_run_export(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {0};
    g_autofree char *what = NULL;
    g_autofree char *path = NULL;
    g_autofree char *first = NULL;
    g_autofree char *colour = NULL;
    gboolean hides_dropped = FALSE;
    const GOptionEntry entries[] = {
        TF_TEXT_OPTION("what", &what,
                       N_("tree, map, chart, table or trace (default: the view, or else tree)"), "KIND"),
        TF_TEXT_OPTION("output", &path, N_("The file to write; its ending decides the format"), "FILE"),
        TF_TEXT_OPTION("from", &first, N_("The first step to print (default: 1)"), "N"),
        TF_TEXT_OPTION("colour", &colour, N_("Colour the map by state (default), f or time"), "BY"),
        {"hide-duplicates", 0, 0, G_OPTION_ARG_NONE, &hides_dropped,
         N_("Leave dropped duplicates out of the tree"), NULL},
        {0},
    };
    TfHandout handout = {.first_step = 1, .step = TF_STEP_END};
    if (!tf_command_parse(command, argv, entries, &arguments, error))
        return TF_EXIT_BAD_INPUT;
    handout.shows_dropped = !hides_dropped;
    g_autoptr(TfLesson) lesson = tf_command_read_lesson(&arguments, error);
    return tf_exit_for(lesson && tf_command_require_output(path, error) &&
                       read_kind(what, lesson, &handout.kind, error) &&
                       tf_handout_check_name(handout.kind, path, error) &&
                       (!colour || tf_colouring_parse(colour, &handout.colouring, error)) &&
                       (!arguments.step || tf_step_parse(arguments.step, &handout.step, error)) &&
                       tf_command_read_count(first, "from", 0, MIN(handout.step, TF_MAX_STEPS),
                                             &handout.first_step, error) &&
                       export(handout, lesson, path, error));
}

/* worksheet. */
#include "export/worksheet.h"
#include "base/file.h"
#include "check/roster.h"
#include "cli/command.h"
#include "cli/meter.h"

TfExit tf_run_worksheet(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {0};
    g_autofree char *path = NULL;
    g_autofree char *roster = NULL;
    g_autofree char *key = NULL;
    g_autofree char *count_text = NULL;
    g_autofree char *expansions_text = NULL;
    g_autofree char *depth_text = NULL;
    g_autofree char *seed_text = NULL;
    const GOptionEntry entries[] = {
        TF_TEXT_OPTION("output", &path, N_("The PDF to write; the answers go beside it, in NAME-key.pdf"),
                       "FILE"),
        TF_TEXT_OPTION("roster", &roster, N_("The names of a class: each gets a sheet"), "NAMES.csv"),
        TF_TEXT_OPTION("key", &key, N_("Also write the key as a table, for check --key"), "KEY.csv"),
        TF_TEXT_OPTION("count", &count_text, N_("How many exercises (default: 10)"), "N"),
        TF_TEXT_OPTION("expansions", &expansions_text,
                       N_("The expansions that each takes, give or take one (default with a roster: 8)"),
                       "N"),
        TF_TEXT_OPTION("depth", &depth_text, N_("Or else the moves in each solution (default: 5)"), "N"),
        TF_SEED_OPTION(&seed_text),
        {0},
    };
    if (!tf_command_parse(command, argv, entries, &arguments, error) ||
        !tf_command_require_output(path, error))
        return TF_EXIT_BAD_INPUT;
    if ((expansions_text && depth_text) || (roster && count_text))
        return tf_exit_for(tf_refuse(error, _("Give either %s or %s."),
                                     depth_text && expansions_text ? "--expansions" : "--roster",
                                     depth_text && expansions_text ? "--depth" : "--count"));
    if (roster && key && tf_file_is_same(roster, key))
        return tf_exit_for(tf_refuse(error, _("The key needs a file of its own.")));

    g_auto(GStrv) names = roster ? tf_roster_load(roster, error) : NULL;
    TfBoard goal;
    guint64 count = names ? g_strv_length(names) : 10;
    guint64 n_expansions = roster && !depth_text ? TF_USUAL_EXPANSIONS : 0;
    guint64 depth = 5;
    guint64 seed = 1;
    if ((roster && !names) || !tf_command_read_goal(&arguments, TF_GOAL_BLANK_LAST, &goal, error) ||
        !tf_command_read_count(count_text, "count", 1, TF_MAX_EXERCISES, &count, error) ||
        !tf_command_read_count(expansions_text, "expansions", 2, TF_MAX_EXPANSIONS, &n_expansions, error) ||
        !tf_command_read_count(depth_text, "depth", 1, TF_MAX_EXERCISE_DEPTH, &depth, error) ||
        !tf_command_read_count(seed_text, "seed", 0, G_MAXUINT32, &seed, error))
        return TF_EXIT_BAD_INPUT;
    g_autoptr(TfSpec) spec = tf_arguments_get_spec(&arguments, error);
    const TfWorksheets worksheets = {
        {goal, spec, (guint)count, (guint)depth, (guint32)seed, (guint)n_expansions, !arguments.goal},
        (const char *const *)names,
        path,
        key};
    return tf_exit_for(spec && tf_worksheets_save(&worksheets, tf_meter_start(), error));
}

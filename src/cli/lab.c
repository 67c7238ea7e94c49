/* check-heuristic and experiment. */
#include "base/text.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "export/figure.h"
#include "export/lab-charts.h"

static GString *describe_check(const TfHeuristicCheck *check)
{
    GString *text = g_string_new("");
    for (TfClaim claim = 0; claim < TF_N_CLAIMS; claim++) {
        const TfBoard *example = NULL;
        g_autofree char *answer = tf_heuristic_check_describe(check, claim, &example);
        if (answer)
            g_string_append_printf(text, "%s\n", answer);
    }
    return text;
}

static GString *tabulate_check(const TfHeuristicCheck *check, TfFormat format)
{
    static const TfTableColumn columns[] = {{"heuristic", N_("Heuristic"), false},
                                            {"goal", N_("Goal"), false},
                                            {"scope", N_("Scope"), false},
                                            {"boards", N_("Boards"), true},
                                            {"overestimates", N_("Overestimates"), true},
                                            {"inconsistent_moves", N_("Inconsistent moves"), true},
                                            {"below_rival", N_("Below the rival"), true},
                                            {"above_rival", N_("Above the rival"), true},
                                            {"counterexample", N_("Counterexample"), false}};
    g_autoptr(TfTable) table = tf_table_new(columns, G_N_ELEMENTS(columns));
    const TfFinding *first = check->overestimates.count ? &check->overestimates : &check->inconsistent_moves;
    tf_table_add(table, check->plan.heuristic);
    tf_table_add(table, tf_board_format(&check->plan.goal).text);
    tf_table_add(table, check->is_exhaustive ? "exhaustive" : "sample");
    tf_table_add_count(table, check->boards);
    tf_table_add_count(table, check->overestimates.count);
    tf_table_add_count(table, check->inconsistent_moves.count);
    tf_table_add_count_if(table, check->plan.rival, check->below_rival.count);
    tf_table_add_count_if(table, check->plan.rival, check->above_rival.count);
    tf_table_add(table, first->count ? tf_board_format(&first->board).text : NULL);
    return tf_table_write(table, format);
}

static bool check_picture_name(const char *path, GError **error)
{
    return !path || tf_image_format_from_path(path, &(TfImageFormat){0}, error);
}

TfExit tf_run_check_heuristic(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {0};
    g_autofree char *format_name = NULL;
    g_autofree char *rival = NULL;
    g_autofree char *seed_text = NULL;
    g_autofree char *path = NULL;
    const GOptionEntry entries[] = {
        TF_TEXT_OPTION("rival", &rival, N_("Another heuristic: does the first dominate it?"), "H"),
        TF_TEXT_OPTION("chart", &path, N_("Also draw the chart, as .svg, .pdf or .png"), "FILE"),
        TF_SEED_OPTION(&seed_text),
        TF_FORMAT_OPTION(&format_name),
        {0},
    };
    TfFormat format = TF_FORMAT_TEXT;
    TfCheckPlan plan = {0};
    guint64 seed = 1;
    if (!tf_command_parse(command, argv, entries, &arguments, error) ||
        !tf_command_read_format(format_name, &format, error) ||
        !tf_command_read_goal(&arguments, TF_GOAL_BLANK_LAST, &plan.goal, error) ||
        !tf_command_read_count(seed_text, "seed", 0, G_MAXUINT32, &seed, error) ||
        !check_picture_name(path, error))
        return TF_EXIT_BAD_INPUT;
    g_autoptr(TfSpec) spec = tf_arguments_get_spec(&arguments, error);
    g_autoptr(TfSpec) rivals = tf_spec_new();
    if (!spec || !tf_spec_set(rivals, TF_OPTION_HEURISTIC, rival, error))
        return TF_EXIT_BAD_INPUT;
    plan.heuristic = tf_spec_get(spec, TF_OPTION_HEURISTIC);
    plan.rival = rivals->given[TF_OPTION_HEURISTIC];
    plan.cost = tf_spec_get_choice(spec, TF_OPTION_COST);
    plan.seed = (guint32)seed;
    g_autoptr(TfHeuristicCheck) check = tf_heuristic_check_run(&plan, tf_meter_start(), error);
    return tf_exit_for(
        check &&
        tf_command_write(
            NULL, format == TF_FORMAT_TEXT ? describe_check(check) : tabulate_check(check, format), error) &&
        (!path || tf_command_save(path, tf_plot_check(check, path, error), error)));
}

/* The search that --algorithm, --heuristic, --weight and --width name, spelled as for --versus; or NULL. */
static char *spell_first_search(const TfSpec *spec)
{
    g_autoptr(GString) spelling = g_string_new(tf_spec_get(spec, TF_OPTION_ALGORITHM));
    const gsize bare_length = spelling->len;
    if (spec->given[TF_OPTION_HEURISTIC])
        g_string_append_printf(spelling, ":%s", spec->given[TF_OPTION_HEURISTIC]);
    if (spec->given[TF_OPTION_WEIGHT])
        g_string_append_printf(spelling, ":weight=%s", spec->given[TF_OPTION_WEIGHT]);
    if (spec->given[TF_OPTION_WIDTH])
        g_string_append_printf(spelling, ":width=%s", spec->given[TF_OPTION_WIDTH]);
    return spec->given[TF_OPTION_ALGORITHM] || spelling->len > bare_length ? g_strdup(spelling->str) : NULL;
}

/* The searches are that one, if given, and each --versus; or else the textbook's. */
static TfExperiment *plan_experiment(const TfArguments *arguments, const char *preset, const char *depths,
                                     GError **error)
{
    TfBoard goal;
    if (preset && tf_parse_choice(preset, "preset", (const char *const[]){"aima", NULL}, error) < 0)
        return NULL;
    g_autoptr(TfSpec) common = tf_arguments_get_spec(arguments, error);
    if (!common ||
        !tf_command_read_goal(arguments, preset ? TF_GOAL_BLANK_FIRST : TF_GOAL_BLANK_LAST, &goal, error))
        return NULL;
    if (preset && !common->given[TF_OPTION_CONVENTIONS])
        tf_spec_set(common, TF_OPTION_CONVENTIONS, "aima", NULL);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) textbook = g_strsplit(TF_AIMA_SEARCHES, "; ", -1);
    g_autofree char *first = spell_first_search(common);
    if (preset || (!first && !arguments->versus))
        g_strv_builder_addv(builder, (const char **)textbook);
    if (first)
        g_strv_builder_add(builder, first);
    if (arguments->versus)
        g_strv_builder_addv(builder, (const char **)arguments->versus);
    g_auto(GStrv) spellings = g_strv_builder_end(builder);
    return tf_experiment_new(&goal, depths ? depths : TF_AIMA_DEPTHS, (const char *const *)spellings, common,
                             error);
}

TfExit tf_run_experiment(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {0};
    g_autofree char *format_name = NULL;
    g_autofree char *preset = NULL;
    g_autofree char *depths = NULL;
    g_autofree char *count_text = NULL;
    g_autofree char *seed_text = NULL;
    g_autofree char *path = NULL;
    const GOptionEntry entries[] = {
        TF_TEXT_OPTION("preset", &preset, N_("aima: Russell and Norvig’s comparison"), "NAME"),
        TF_TEXT_OPTION("depths", &depths, N_("The optimal lengths, such as 12,16 or 6-28"), "LIST"),
        TF_TEXT_OPTION("count", &count_text, N_("How many boards at each depth (default: 100)"), "N"),
        TF_TEXT_OPTION("chart", &path, N_("Also draw the chart, as .svg, .pdf or .png"), "FILE"),
        TF_SEED_OPTION(&seed_text),
        TF_FORMAT_OPTION(&format_name),
        {0},
    };
    TfFormat format = TF_FORMAT_TEXT;
    guint64 count = TF_AIMA_BOARDS;
    guint64 seed = 1;
    if (!tf_command_parse(command, argv, entries, &arguments, error) ||
        !tf_command_read_format(format_name, &format, error) ||
        !tf_command_read_count(count_text, "count", 1, TF_MAX_EXPERIMENT_BOARDS, &count, error) ||
        !tf_command_read_count(seed_text, "seed", 0, G_MAXUINT32, &seed, error) ||
        !check_picture_name(path, error))
        return TF_EXIT_BAD_INPUT;
    g_autoptr(TfExperiment) experiment = plan_experiment(&arguments, preset, depths, error);
    if (!experiment)
        return TF_EXIT_BAD_INPUT;
    experiment->n_boards = (guint)count;
    experiment->seed = (guint32)seed;
    TfProgress *progress = tf_meter_start();
    const bool is_whole = tf_experiment_run(experiment, progress, error);
    g_autoptr(TfTable) table = tf_experiment_tabulate(experiment, tf_format_is_for_programs(format));
    if (!is_whole && tf_progress_is_cancelled(progress))
        tf_command_write(NULL, tf_table_write(table, format), NULL);
    if (!is_whole)
        return TF_EXIT_BAD_INPUT;
    return tf_exit_for(tf_command_write(NULL, tf_table_write(table, format), error) &&
                       (!path || tf_command_save(path, tf_plot_experiment(experiment, path, error), error)));
}

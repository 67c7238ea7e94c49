/* check-heuristic and experiment. */
#include "base/text.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "cli/report.h"
#include "export/figure.h"
#include "export/lab-charts.h"

/* A single fault has been named already. */
static void append_faults(GString *text, const TfHeuristicCheck *check, TfClaim claim)
{
    g_auto(GStrv) faults = tf_heuristic_check_list_faults(check, claim, true);
    const guint count = g_strv_length(faults);
    for (guint i = 0; count > 1 && i < count; i++)
        g_string_append_printf(text, "  %s\n", faults[i]);
    if (count == TF_MAX_NAMED_FAULTS) {
        g_string_append(text, "  ");
        g_string_append_printf(text, _("Only the first %s are listed."), TF_COUNT(count));
        g_string_append_c(text, '\n');
    }
}

static void add_faults(TfTable *table, TfTableColumn column, TfFormat format, const TfHeuristicCheck *check,
                       TfClaim claim)
{
    g_auto(GStrv) names = tf_heuristic_check_list_faults(check, claim, false);
    tf_table_add_list_column(table, column, format, "; ", (const char *const *)names);
}

static GString *describe_check(const TfHeuristicCheck *check)
{
    const TfProblem *problem = check->plan.space->problem;
    GString *text = problem->kind->show_ends ? g_string_new("") : tf_report_problem(problem);
    for (TfClaim claim = 0; claim < TF_N_CLAIMS; claim++) {
        const TfExample *example = NULL;
        g_autofree char *answer = tf_heuristic_check_describe(check, claim, &example);
        if (answer)
            g_string_append_printf(text, "%s\n", answer);
        append_faults(text, check, claim);
    }
    return text;
}

static GString *tabulate_check(const TfHeuristicCheck *check, TfFormat format)
{
    static const TfTableColumn columns[] = {{"heuristic", N_("Heuristic"), false},
                                            {"goal", N_("Goal"), false},
                                            {"scope", N_("Scope"), false},
                                            {"boards", N_("States"), true},
                                            {"overestimates", N_("Overestimates"), true},
                                            {"inconsistent_moves", N_("Inconsistent moves"), true},
                                            {"below_rival", N_("Below the rival"), true},
                                            {"above_rival", N_("Above the rival"), true},
                                            {"counterexample", N_("Counterexample"), false}};
    g_autoptr(TfTable) table = tf_table_new(columns, G_N_ELEMENTS(columns));
    const TfFinding *first = check->overestimates.count ? &check->overestimates : &check->inconsistent_moves;
    const TfProblem *problem = check->plan.space->problem;
    g_autofree char *goals = tf_problem_name_goals(problem);
    g_autofree char *example = first->count ? tf_problem_name_state(problem, &first->nearest.state) : NULL;
    tf_table_add(table, check->plan.heuristic);
    tf_table_add(table, goals);
    tf_table_add(table, check->is_exhaustive ? "exhaustive" : "sample");
    tf_table_add_count(table, check->n_states);
    tf_table_add_count(table, check->overestimates.count);
    tf_table_add_count(table, check->inconsistent_moves.count);
    tf_table_add_count_if(table, check->plan.rival, check->below_rival.count);
    tf_table_add_count_if(table, check->plan.rival, check->above_rival.count);
    tf_table_add(table, example);
    if (problem->kind->has_short_names) {
        add_faults(table, (TfTableColumn){"overestimating", N_("Overestimates at")}, format, check,
                   TF_CLAIM_ADMISSIBLE);
        add_faults(table, (TfTableColumn){"inconsistent_edges", N_("Inconsistent edges")}, format, check,
                   TF_CLAIM_CONSISTENT);
    }
    return tf_table_write(table, format);
}

static bool check_chart_name(const TfArguments *arguments, const char *path, GError **error)
{
    return !path || (tf_image_format_from_path(path, &(TfImageFormat){0}, error) &&
                     tf_command_spare_inputs(arguments, path, error));
}

static TfHeuristicCheck *run_check(const TfArguments *arguments, const char *rival, guint32 seed,
                                   GError **error)
{
    g_autoptr(TfProblem) problem = tf_command_read_goal(arguments, "blank-last", error);
    g_autoptr(TfSpec) spec = problem ? tf_arguments_get_spec(arguments, problem, error) : NULL;
    g_autoptr(TfSpec) rivals = tf_spec_new();
    if (!spec || !tf_spec_set(rivals, problem, TF_OPTION_HEURISTIC, rival, error))
        return NULL;
    TfOptions options;
    tf_spec_resolve(spec, problem, &options, NULL);
    g_autoptr(TfSpace) space = tf_space_new(problem, &options.rules);
    const TfCheckPlan plan = {tf_spec_get(spec, problem, TF_OPTION_HEURISTIC),
                              rivals->given[TF_OPTION_HEURISTIC], space, seed};
    return tf_heuristic_check_run(&plan, tf_meter_start(), error);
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
    guint64 seed = 1;
    if (!tf_command_parse(command, argv, entries, &arguments, error) ||
        !tf_command_read_format(format_name, &format, error) ||
        !tf_command_read_count(seed_text, "seed", 0, G_MAXUINT32, &seed, error) ||
        !check_chart_name(&arguments, path, error))
        return TF_EXIT_BAD_INPUT;
    g_autoptr(TfHeuristicCheck) check = run_check(&arguments, rival, (guint32)seed, error);
    return tf_exit_for(
        check &&
        tf_command_write(
            NULL, format == TF_FORMAT_TEXT ? describe_check(check) : tabulate_check(check, format), error) &&
        (!path || tf_command_save(path, tf_plot_check(check, path, error), error)));
}

/* The search that --algorithm, --heuristic, --weight and --width name, spelled as for --versus; or NULL. */
static char *spell_first_search(const TfSpec *spec)
{
    g_autoptr(GString) spelling = g_string_new(tf_spec_get_algorithm(spec)->name);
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
    if (preset && tf_parse_choice(preset, "preset", (const char *const[]){"aima", NULL}, error) < 0)
        return NULL;
    g_autoptr(TfProblem) problem =
        tf_command_read_goal(arguments, preset ? "blank-first" : "blank-last", error);
    g_autoptr(TfSpec) common = problem ? tf_arguments_get_spec(arguments, problem, error) : NULL;
    if (!common)
        return NULL;
    if (preset && !common->given[TF_OPTION_CONVENTIONS])
        tf_spec_set(common, problem, TF_OPTION_CONVENTIONS, "aima", NULL);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) textbook = g_strsplit(tf_experiment_get_usual_searches(problem), "; ", -1);
    g_autofree char *first = spell_first_search(common);
    if (preset || (!first && !arguments->versus))
        g_strv_builder_addv(builder, (const char **)textbook);
    if (first)
        g_strv_builder_add(builder, first);
    if (arguments->versus)
        g_strv_builder_addv(builder, (const char **)arguments->versus);
    g_auto(GStrv) spellings = g_strv_builder_end(builder);
    return tf_experiment_new(problem, depths, (const char *const *)spellings, common, error);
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
        TF_TEXT_OPTION("count", &count_text, N_("How many starts at each depth (default: 100)"), "N"),
        TF_TEXT_OPTION("chart", &path, N_("Also draw the chart, as .svg, .pdf or .png"), "FILE"),
        TF_SEED_OPTION(&seed_text),
        TF_FORMAT_OPTION(&format_name),
        {0},
    };
    TfFormat format = TF_FORMAT_TEXT;
    guint64 count = TF_AIMA_STARTS;
    guint64 seed = 1;
    if (!tf_command_parse(command, argv, entries, &arguments, error) ||
        !tf_command_read_format(format_name, &format, error) ||
        !tf_command_read_count(count_text, "count", 1, TF_MAX_EXPERIMENT_STARTS, &count, error) ||
        !tf_command_read_count(seed_text, "seed", 0, G_MAXUINT32, &seed, error) ||
        !check_chart_name(&arguments, path, error))
        return TF_EXIT_BAD_INPUT;
    g_autoptr(TfExperiment) experiment = plan_experiment(&arguments, preset, depths, error);
    if (!experiment)
        return TF_EXIT_BAD_INPUT;
    experiment->n_starts = (guint)count;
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

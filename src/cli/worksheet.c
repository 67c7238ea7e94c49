/* worksheet. */
#include "export/worksheet.h"
#include "cli/command.h"
#include "cli/meter.h"

/* The options of this command, as they were typed. */
typedef struct {
    char *output, *roster, *key, *kind, *ask, *count, *expansions, *depth, *seed;
} Given;

static void clear_given(Given *self)
{
    char *texts[] = {self->output, self->roster,     self->key,   self->kind, self->ask,
                     self->count,  self->expansions, self->depth, self->seed};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Given, clear_given)

static bool parse(const TfCommand *command, char **argv, Given *given, TfArguments *arguments, GError **error)
{
    const GOptionEntry entries[] = {
        TF_TEXT_OPTION("output", &given->output,
                       N_("The PDF to write; the answers go beside it, in NAME-key.pdf"), "FILE"),
        TF_TEXT_OPTION("roster", &given->roster, N_("The names of a class: each gets a sheet"), "NAMES.csv"),
        TF_TEXT_OPTION("key", &given->key, N_("Also write the key as a table, for check --key"), "KEY.csv"),
        TF_TEXT_OPTION("kind", &given->kind, N_("tiles (default), graph or grid"), "KIND"),
        TF_TEXT_OPTION("ask", &given->ask,
                       N_("What to hand in: order, path and cost (default), expanded, generated or open"),
                       "PARTS"),
        TF_TEXT_OPTION("count", &given->count, N_("How many exercises (default: 10)"), "N"),
        TF_TEXT_OPTION("expansions", &given->expansions,
                       N_("The expansions that each takes, give or take one (default: 8)"), "N"),
        TF_TEXT_OPTION("depth", &given->depth, N_("Or else, for tiles, the moves in each solution"), "N"),
        TF_TEXT_OPTION("seed", &given->seed,
                       N_("The same seed gives the same exercises (default: the key’s, or a new one)"), "N"),
        {0},
    };
    if (!tf_command_parse(command, argv, entries, arguments, error) ||
        !tf_command_require_output(given->output, error))
        return false;
    if (given->expansions && given->depth)
        return tf_refuse(error, _("Give either %s or %s."), "--expansions", "--depth");
    if (given->roster && given->count)
        return tf_refuse(error, _("Give either %s or %s."), "--roster", "--count");
    return !(tf_arguments_name_a_start(arguments) || arguments->start) ||
           tf_refuse(error, _("A worksheet makes its own problems. Choose their kind with --kind."));
}

static bool read_plan(const Given *given, const TfRoster *roster, TfExercisePlan *plan, GError **error)
{
    guint64 count = roster ? roster->students->len : 10;
    guint64 n_expansions = given->depth ? 0 : TF_USUAL_EXPANSIONS;
    guint64 depth = 0;
    guint64 seed = 0;
    TfSheetParts parts = TF_USUAL_PARTS;
    const TfKind *kind = given->kind ? tf_kind_from_name(given->kind, error) : tf_kinds[0];
    if (!kind || (given->ask && !tf_sheet_parts_parse(given->ask, &parts, error)) ||
        !tf_command_read_count(given->count, "count", 1, TF_MAX_EXERCISES, &count, error) ||
        !tf_command_read_count(given->expansions, "expansions", 2, TF_MAX_EXPANSIONS, &n_expansions, error) ||
        !tf_command_read_count(given->depth, "depth", 1, TF_MAX_EXERCISE_DEPTH, &depth, error) ||
        !tf_command_read_count(given->seed, "seed", 0, G_MAXUINT32, &seed, error))
        return false;
    *plan = (TfExercisePlan){kind,
                             .parts = parts,
                             .count = (guint)count,
                             .n_expansions = (guint)n_expansions,
                             .depth = (guint)depth,
                             .seed = (guint32)seed};
    return true;
}

TfExit tf_run_worksheet(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {0};
    g_auto(Given) given = {0};
    if (!parse(command, argv, &given, &arguments, error))
        return TF_EXIT_BAD_INPUT;
    g_autoptr(GString) remarks = g_string_new("");
    g_autoptr(TfRoster) roster = given.roster ? tf_roster_load(given.roster, remarks, error) : NULL;
    TfExercisePlan plan;
    if ((given.roster && !roster) || !read_plan(&given, roster, &plan, error))
        return TF_EXIT_BAD_INPUT;
    const bool needs_goal = tf_exercises_need_goal(plan.kind);
    if (arguments.goal && !needs_goal)
        return tf_exit_for(tf_refuse(error, _("Each exercise of this kind has its own goal, so give none.")));
    g_autoptr(TfProblem) problem = needs_goal ? tf_command_read_goal(&arguments, "blank-last", error) : NULL;
    g_autoptr(TfSpec) spec =
        problem || !needs_goal ? tf_arguments_get_spec(&arguments, problem, error) : NULL;
    plan.problem = problem;
    plan.size = needs_goal ? NULL : arguments.size;
    plan.spec = spec;
    plan.may_vary_goal = !arguments.goal;
    const TfWorksheets worksheets = {
        {plan, roster, given.seed != NULL}, given.output, given.key, {given.roster, arguments.goal}};
    if (!spec || !tf_worksheets_save(&worksheets, remarks, tf_meter_start(), error))
        return TF_EXIT_BAD_INPUT;
    tf_meter_erase();
    g_printerr("tilefront-cli: %s\n", remarks->str);
    return TF_EXIT_SUCCESS;
}

#include "search/options.h"

#include "kinds/kinds.h"

#define WITH(option) (1U << TF_OPTION_##option)
#define ALWAYS                                                                                               \
    (WITH(ALGORITHM) | WITH(CONVENTIONS) | WITH(ORDER) | WITH(MAX_STEPS) | WITH(MAX_SECONDS) |               \
     WITH(MAX_MEMORY))

/* The choices of an option stand in the order of its enum. */
static const TfChoice CONVENTIONS[] = {
    {"default", N_("Default")},      {"aima", N_("Russell and Norvig")},
    {"nilsson", N_("Nilsson")},      {"alphabetical", N_("Alphabetical, as in exams")},
    {"cs188", N_("Berkeley CS188")}, {"cs50", N_("Harvard CS50")},
    {"mit", N_("MIT 6.034")},        {0}};
static const TfChoice TIES[] = {{"low-h", N_("Lowest h")},
                                {"oldest", N_("Oldest")},
                                {"newest", N_("Newest")},
                                {"board", N_("Smallest board")},
                                {"name", N_("First by name")},
                                {"path", N_("First by its whole path")},
                                {0}};
static const TfChoice GOAL_TESTS[] = {{"pick", N_("When picked")}, {"generate", N_("When generated")}, {0}};
static const TfChoice DUPLICATES[] = {{"seen", N_("Any state seen")},
                                      {"parent", N_("The move back")},
                                      {"none", N_("Nothing")},
                                      {"first", N_("Even a cheaper path")},
                                      {"closed", N_("States in CLOSED")},
                                      {"late", N_("Only when picked")},
                                      {"path", N_("States on its own path")},
                                      {0}};
static const TfChoice MOVES_BACK[] = {{"drop", N_("Dropped")}, {"keep", N_("Kept")}, {0}};
static const TfChoice NO_YES[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {0}};

static const TfOptionInfo INFOS[TF_FIRST_RULE] = {
    [TF_OPTION_ALGORITHM] = {"algorithm", N_("Algorithm"), N_("The search to run"), "NAME", "astar", NULL},
    [TF_OPTION_HEURISTIC] = {"heuristic", N_("Heuristic"), N_("The estimate h: a name or a formula"), "H", "",
                             NULL},
    [TF_OPTION_WEIGHT] = {"weight", N_("Weight of h"), N_("A* picks by g + weight × h"), "W", "1", NULL},
    [TF_OPTION_DEPTH_LIMIT] = {"depth-limit", N_("Depth limit"),
                               N_("The depth at which depth-limited search turns back"), "N", "", NULL},
    [TF_OPTION_WIDTH] = {"width", N_("Beam width"), N_("How many nodes of each depth the beam expands"), "N",
                         TF_DEFAULT_WIDTH, NULL},
    [TF_OPTION_CONVENTIONS] = {"conventions", N_("Conventions"),
                               N_("A textbook’s set of conventions; single options override it"), "SET",
                               "default", CONVENTIONS},
    [TF_OPTION_ORDER] = {"order", N_("Move order"),
                         N_("The order in which successors are tried: letters such as UDLR, or name; on a "
                            "graph also listed, reversed or name-reversed"),
                         "ORDER", "", NULL},
    [TF_OPTION_TIES] = {"ties", N_("Ties go to"), N_("Which of several equally good nodes is picked"), "RULE",
                        "low-h", TIES},
    [TF_OPTION_GOAL_TEST] = {"goal-test", N_("Goal test"), N_("When a node is tested for being the goal"),
                             "WHEN", "pick", GOAL_TESTS},
    [TF_OPTION_DUPLICATES] = {"duplicates", N_("Drop as duplicate"), N_("Which successors are dropped"),
                              "RULE", "seen", DUPLICATES},
    [TF_OPTION_MOVE_BACK] = {"move-back", N_("The move back is"),
                             N_("Whether a path search tries moves back along its path"), "RULE", "drop",
                             MOVES_BACK},
    [TF_OPTION_REOPEN] = {"reopen", N_("Reopen"), N_("Whether a cheaper path takes a state out of CLOSED"),
                          "yes|no", "yes", NO_YES},
    [TF_OPTION_SEARCH_ANYWAY] = {"search-anyway", N_("Search anyway"),
                                 N_("Search even if parity shows that there is no solution"), NULL, "no",
                                 NO_YES},
    [TF_OPTION_MAX_STEPS] = {"max-steps", N_("Step limit"), N_("Stop after this many expansions"), "N", "",
                             NULL},
    [TF_OPTION_MAX_SECONDS] = {"max-seconds", N_("Time limit (s)"),
                               N_("Stop after this many seconds of searching"), "S", "", NULL},
    [TF_OPTION_MAX_MEMORY] =
        {"max-memory", N_("Memory limit"),
         N_("For all searches together, such as 512M (default: 2G, or half the machine’s if that is less)"),
         "SIZE", "", NULL},
};

static guint count_rules(const TfKind *kind)
{
    guint count = 0;
    while (kind->rules && kind->rules[count].info.name)
        count++;
    return count;
}

/* With a NULL kind, it is the end of all rules. */
TfOption tf_option_from_rule(const TfKind *kind, guint index)
{
    for (const TfKind *const *earlier = tf_kinds; *earlier != kind; earlier++)
        index += count_rules(*earlier);
    return TF_FIRST_RULE + index;
}

TfOption tf_count_options(void)
{
    return tf_option_from_rule(NULL, 0);
}

const TfRuleInfo *tf_option_get_rule(TfOption option)
{
    guint index = option - TF_FIRST_RULE;
    for (const TfKind *const *kind = tf_kinds; option >= TF_FIRST_RULE && *kind;
         index -= count_rules(*kind++))
        if (index < count_rules(*kind))
            return &(*kind)->rules[index];
    return NULL;
}

const TfOptionInfo *tf_option_get_info(TfOption option)
{
    return option < TF_FIRST_RULE ? &INFOS[option] : &tf_option_get_rule(option)->info;
}

TfOption tf_option_from_name(const char *name)
{
    g_autofree char *plain = tf_text_to_name(name);
    for (TfOption option = 0; option < tf_count_options(); option++)
        if (g_str_equal(plain, tf_option_get_info(option)->name))
            return option;
    return TF_NO_OPTION;
}

/* Two of the rules for ties mean the same, and each kind is offered the one that speaks its language. */
static bool is_offered(const TfChoice *choice, const TfProblem *problem)
{
    return !problem || choice != &TIES[problem->kind->has_short_names ? TF_TIES_BOARD : TF_TIES_NAME];
}

GArray *tf_option_list_choices(TfOption option, const TfProblem *problem)
{
    GArray *choices = g_array_new(TRUE, FALSE, sizeof(TfChoice));
    const TfChoice *choice = tf_option_get_info(option)->choices;
    if (option == TF_OPTION_HEURISTIC && problem)
        choice = problem->heuristics;
    if (option == TF_OPTION_ORDER && problem)
        choice = problem->kind->orders;
    for (; choice && choice->name; choice++)
        if (is_offered(choice, problem))
            g_array_append_vals(choices, choice, 1);
    for (guint i = 0; option == TF_OPTION_ALGORITHM && i < tf_n_algorithms; i++)
        g_array_append_vals(
            choices, &(TfChoice){tf_algorithms[i].name, tf_algorithms[i].label, tf_algorithms[i].help}, 1);
    return choices;
}

bool tf_option_applies(TfOption option, const TfAlgorithm *algorithm, const TfKind *kind)
{
    if (option >= TF_FIRST_RULE)
        return option >= tf_option_from_rule(kind, 0) &&
               option < tf_option_from_rule(kind, count_rules(kind));
    if (option == TF_OPTION_SEARCH_ANYWAY)
        return kind->explain_unsolvable != NULL;
    return (algorithm->options | ALWAYS) >> option & 1;
}

bool tf_options_use(const TfOptions *options, TfOption option)
{
    const TfRuleInfo *rule = tf_option_get_rule(option);
    return tf_option_applies(option, options->algorithm, options->kind) &&
           (!rule || !rule->matters || rule->matters(&options->rules));
}

const char *tf_options_get_rule(const TfOptions *options, TfOption option)
{
    return options->rules.values[option - tf_option_from_rule(options->kind, 0)];
}

bool tf_options_meet(const TfOptions *options, TfCondition condition)
{
    const bool keeps_cheaper = tf_options_keep_cheaper(options);
    switch (condition) {
    case TF_ALWAYS: return true;
    case TF_IF_UNWEIGHTED: return options->weight == TF_PLAIN_WEIGHT;
    case TF_IF_WEIGHTED: return options->weight != TF_PLAIN_WEIGHT;
    case TF_IF_TESTING_PICKS: return options->goal_test == TF_TEST_ON_PICK;
    case TF_IF_TESTING_SUCCESSORS: return options->goal_test == TF_TEST_ON_GENERATE;
    case TF_IF_SKIPPING: return tf_options_skip_closed(options);
    case TF_IF_DROPPING_PARENT: return options->duplicates == TF_DROP_PARENT;
    case TF_IF_DROPPING_ON_PATH: return options->duplicates == TF_DROP_ON_PATH;
    case TF_IF_DROPPING_REACHED: return tf_options_drop_reached(options);
    case TF_IF_DROPPING_CLOSED: return options->duplicates == TF_DROP_CLOSED;
    case TF_IF_REOPENING: return keeps_cheaper && options->reopen;
    case TF_IF_NOT_REOPENING: return keeps_cheaper && !options->reopen;
    case TF_IF_DROPPING_SOME: return !tf_options_keep_move_back(options) && !tf_options_drop_reached(options);
    case TF_IF_DROPPING_NONE: return tf_options_keep_move_back(options);
    }
    g_assert_not_reached();
}

TfGuide tf_guide_ref(TfGuide guide)
{
    if (guide.states)
        g_array_ref(guide.states);
    if (guide.scores)
        g_array_ref(guide.scores);
    return guide;
}

void tf_guide_unref(TfGuide guide)
{
    g_clear_pointer(&guide.states, g_array_unref);
    g_clear_pointer(&guide.scores, g_array_unref);
}

TfGuarantee tf_options_get_guarantee(const TfOptions *options, const TfHeuristic *heuristic)
{
    if (options->guide.is_foreign)
        return TF_DOUBT_GUIDE;
    if (options->algorithm->promise == TF_PROMISE_FEWEST_MOVES)
        return heuristic->space->has_equal_costs ? TF_GUARANTEED : TF_DOUBT_COST;
    if (options->algorithm->promise == TF_PROMISE_NOTHING)
        return TF_DOUBT_ALGORITHM;
    if (heuristic->admissibility != TF_ADMISSIBLE)
        return heuristic->admissibility == TF_UNPROVED ? TF_DOUBT_FORMULA : TF_DOUBT_INADMISSIBLE;
    if (options->weight > TF_PLAIN_WEIGHT)
        return TF_DOUBT_WEIGHT;
    if (options->goal_test != TF_TEST_ON_PICK)
        return TF_DOUBT_GOAL_TEST;
    if (options->duplicates == TF_DROP_ALL_BUT_FIRST)
        return TF_DOUBT_FIRST_PATH;
    /* Where consistency is not measured, a search without reopening has never been marked optimal. */
    if (!options->reopen && !tf_options_skip_closed(options) && heuristic->space->problem->n_numbers == 0)
        return TF_DOUBT_REOPEN;
    const bool never_reopens =
        tf_options_skip_closed(options) || (tf_options_keep_cheaper(options) && !options->reopen);
    return never_reopens && !heuristic->is_consistent ? TF_DOUBT_INCONSISTENT : TF_GUARANTEED;
}

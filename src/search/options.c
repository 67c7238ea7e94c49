#include "search/options.h"

#include "base/text.h"

#define WITH(option) (1U << TF_OPTION_##option)
#define ALWAYS                                                                                               \
    (WITH(ALGORITHM) | WITH(COST) | WITH(CONVENTIONS) | WITH(ORDER) | WITH(NOTATION) | WITH(SEARCH_ANYWAY) | \
     WITH(MAX_STEPS) | WITH(MAX_SECONDS) | WITH(MAX_MEMORY))

static const TfChoice COSTS[] = {{"unit", N_("1 each")}, {"tile", N_("Tile number")}, {0}};
static const TfChoice CONVENTIONS[] = {
    {"default", N_("Default")}, {"aima", N_("Russell and Norvig")}, {"nilsson", N_("Nilsson")}, {0}};
static const TfChoice TIES[] = {{"low-h", N_("Lowest h")},
                                {"oldest", N_("Oldest")},
                                {"newest", N_("Newest")},
                                {"board", N_("Smallest board")},
                                {0}};
static const TfChoice GOAL_TESTS[] = {{"pick", N_("When picked")}, {"generate", N_("When generated")}, {0}};
static const TfChoice DUPLICATES[] = {{"seen", N_("Any board seen")},
                                      {"parent", N_("The move back")},
                                      {"none", N_("Nothing")},
                                      {"first", N_("Even a cheaper path")},
                                      {"closed", N_("Boards in CLOSED")},
                                      {"late", N_("Only when picked")},
                                      {0}};
static const TfChoice MOVES_BACK[] = {{"drop", N_("Dropped")}, {"keep", N_("Kept")}, {0}};
static const TfChoice NOTATIONS[] = {{"blank", N_("The blank")}, {"tile", N_("The tile")}, {0}};
static const TfChoice NO_YES[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {0}};

const TfOptionInfo tf_option_infos[TF_N_OPTIONS] = {
    [TF_OPTION_ALGORITHM] = {"algorithm", N_("Algorithm"), N_("The search to run"), "NAME", "astar", NULL},
    [TF_OPTION_HEURISTIC] = {"heuristic", N_("Heuristic"), N_("The estimate h: a name or a formula"), "H",
                             "manhattan", NULL},
    [TF_OPTION_WEIGHT] = {"weight", N_("Weight of h"), N_("A* picks by g + weight × h"), "W", "1", NULL},
    [TF_OPTION_DEPTH_LIMIT] = {"depth-limit", N_("Depth limit"),
                               N_("The depth at which depth-limited search turns back"), "N", "", NULL},
    [TF_OPTION_WIDTH] = {"width", N_("Beam width"), N_("How many nodes of each depth the beam expands"), "N",
                         TF_DEFAULT_WIDTH, NULL},
    [TF_OPTION_COST] = {"cost", N_("Move cost"), N_("What sliding a tile costs"), "COST", "unit", COSTS},
    [TF_OPTION_CONVENTIONS] = {"conventions", N_("Conventions"),
                               N_("A textbook’s set of conventions; single options override it"), "SET",
                               "default", CONVENTIONS},
    [TF_OPTION_ORDER] = {"order", N_("Move order"), N_("The order in which the blank’s moves are tried"),
                         "ORDER", "UDLR", NULL},
    [TF_OPTION_TIES] = {"ties", N_("Ties go to"), N_("Which of several equally good nodes is picked"), "RULE",
                        "low-h", TIES},
    [TF_OPTION_GOAL_TEST] = {"goal-test", N_("Goal test"), N_("When a node is tested for being the goal"),
                             "WHEN", "pick", GOAL_TESTS},
    [TF_OPTION_DUPLICATES] = {"duplicates", N_("Drop as duplicate"), N_("Which successors are dropped"),
                              "RULE", "seen", DUPLICATES},
    [TF_OPTION_MOVE_BACK] = {"move-back", N_("The move back is"),
                             N_("Whether a path search tries the move straight back"), "RULE", "drop",
                             MOVES_BACK},
    [TF_OPTION_REOPEN] = {"reopen", N_("Reopen"), N_("Whether a cheaper path takes a board out of CLOSED"),
                          "yes|no", "yes", NO_YES},
    [TF_OPTION_NOTATION] = {"notation", N_("Moves named after"),
                            N_("Whose direction the letters U, D, L and R give"), "WHOSE", "blank",
                            NOTATIONS},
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

TfOption tf_option_from_name(const char *name)
{
    g_autofree char *plain = tf_text_to_name(name);
    TfOption option = 0;
    while (option < TF_N_OPTIONS && !g_str_equal(plain, tf_option_infos[option].name))
        option++;
    return option;
}

TfChoice tf_option_get_choice(TfOption option, guint index)
{
    if (option == TF_OPTION_ALGORITHM && index < tf_n_algorithms)
        return (TfChoice){tf_algorithms[index].name, tf_algorithms[index].label};
    if (option == TF_OPTION_HEURISTIC && index < TF_N_HEURISTICS)
        return (TfChoice){tf_heuristics[index].name, tf_heuristics[index].label};
    const TfChoice *choice = tf_option_infos[option].choices;
    for (; choice && choice->name && index > 0; index--)
        choice++;
    return choice ? *choice : (TfChoice){0};
}

bool tf_option_applies(TfOption option, const TfAlgorithm *algorithm)
{
    return (algorithm->options | ALWAYS) >> option & 1;
}

bool tf_options_meet(const TfOptions *options, TfCondition condition)
{
    const bool keeps_cheaper = tf_options_keep_cheaper(options);
    switch (condition) {
    case TF_ALWAYS: return true;
    case TF_IF_UNWEIGHTED: return options->weight == 100;
    case TF_IF_WEIGHTED: return options->weight != 100;
    case TF_IF_TESTING_PICKS: return options->goal_test == TF_TEST_ON_PICK;
    case TF_IF_TESTING_SUCCESSORS: return options->goal_test == TF_TEST_ON_GENERATE;
    case TF_IF_SKIPPING: return tf_options_skip_closed(options);
    case TF_IF_DROPPING_PARENT: return options->duplicates == TF_DROP_PARENT;
    case TF_IF_DROPPING_REACHED: return tf_options_drop_reached(options) && !keeps_cheaper;
    case TF_IF_DROPPING_CLOSED: return options->duplicates == TF_DROP_CLOSED;
    case TF_IF_REOPENING: return keeps_cheaper && options->reopen;
    case TF_IF_NOT_REOPENING: return keeps_cheaper && !options->reopen;
    case TF_IF_KEEPING_CHEAPER: return keeps_cheaper;
    case TF_IF_DROPPING_ANY: return !tf_options_keep_move_back(options);
    case TF_IF_DROPPING_NONE: return tf_options_keep_move_back(options);
    }
    g_assert_not_reached();
}

TfGuarantee tf_options_get_guarantee(const TfOptions *options)
{
    if (options->guide.is_foreign)
        return TF_DOUBT_GUIDE;
    if (options->algorithm->promise == TF_PROMISE_FEWEST_MOVES)
        return options->cost == TF_COST_UNIT ? TF_GUARANTEED : TF_DOUBT_COST;
    if (options->algorithm->promise == TF_PROMISE_NOTHING)
        return TF_DOUBT_ALGORITHM;
    const TfHeuristicInfo *heuristic = tf_heuristic_find(options->heuristic);
    if (!heuristic)
        return TF_DOUBT_FORMULA;
    if (!heuristic->is_admissible)
        return TF_DOUBT_INADMISSIBLE;
    if (options->weight > 100)
        return TF_DOUBT_WEIGHT;
    if (options->goal_test != TF_TEST_ON_PICK)
        return TF_DOUBT_GOAL_TEST;
    if (options->duplicates == TF_DROP_ALL_BUT_FIRST)
        return TF_DOUBT_FIRST_PATH;
    if (tf_options_skip_closed(options))
        return heuristic->is_consistent ? TF_GUARANTEED : TF_DOUBT_INCONSISTENT;
    return options->reopen ? TF_GUARANTEED : TF_DOUBT_REOPEN;
}

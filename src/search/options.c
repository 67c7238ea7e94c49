#include "search/options.h"

#include "base/text.h"

#define WITH(option) (1U << TF_OPTION_##option)
#define ALWAYS                                                                                               \
    (WITH(ALGORITHM) | WITH(COST) | WITH(CONVENTIONS) | WITH(ORDER) | WITH(NOTATION) | WITH(SEARCH_ANYWAY) | \
     WITH(MAX_STEPS) | WITH(MAX_SECONDS) | WITH(MAX_MEMORY))
#define LISTS (WITH(GOAL_TEST) | WITH(DUPLICATES))

const TfAlgorithmInfo tf_algorithms[TF_N_ALGORITHMS] = {
    [TF_BFS] = {"bfs", N_("Breadth-first"), N_("Picks the oldest node"), TF_PICK_OLDEST, LISTS},
    [TF_UCS] = {"ucs", N_("Uniform-cost"), N_("Picks the lowest g"), TF_PICK_LOWEST_F,
                LISTS | WITH(TIES) | WITH(REOPEN)},
    [TF_DFS] = {"dfs", N_("Depth-first"), N_("Picks a child of the latest expansion"), TF_PICK_DEEPEST,
                LISTS},
    [TF_GREEDY] = {"greedy", N_("Greedy"), N_("Picks the lowest h"), TF_PICK_LOWEST_H,
                   LISTS | WITH(HEURISTIC) | WITH(TIES)},
    [TF_ASTAR] = {"astar", N_("A*"), N_("Picks the lowest g + weight × h"), TF_PICK_LOWEST_F,
                  LISTS | WITH(HEURISTIC) | WITH(WEIGHT) | WITH(TIES) | WITH(REOPEN)},
    [TF_DLS] = {"dls", N_("Depth-limited"), N_("Keeps only a path, and turns back at a depth"),
                TF_PICK_ON_PATH, WITH(DEPTH_LIMIT)},
    [TF_IDDFS] = {"iddfs", N_("Iterative deepening"), N_("Depth-limited, with limits 0, 1, 2, …"),
                  TF_PICK_ON_PATH, 0},
    [TF_IDASTAR] = {"idastar", N_("IDA*"), N_("Keeps only a path, under a rising bound on g + h"),
                    TF_PICK_ON_PATH, WITH(HEURISTIC)},
    [TF_BIBFS] = {"bibfs", N_("Bidirectional"), N_("Breadth-first from both ends"), TF_PICK_OLDEST, 0},
    [TF_BEAM] = {"beam", N_("Beam search"), N_("Expands only the best nodes of each depth"), TF_PICK_BY_LAYER,
                 WITH(HEURISTIC) | WITH(WIDTH)},
    [TF_HILL] = {"hill", N_("Hill-climbing"), N_("Takes the best successor while h falls"), TF_PICK_BY_LAYER,
                 WITH(HEURISTIC)},
};

static const TfChoice COSTS[] = {{"unit", N_("1 each")}, {"tile", N_("Tile number")}, {0}};
static const TfChoice CONVENTIONS[] = {
    {"default", N_("Default")}, {"aima", N_("Russell and Norvig")}, {"nilsson", N_("Nilsson")}, {0}};
static const TfChoice TIES[] = {{"low-h", N_("Lowest h")},
                                {"oldest", N_("Oldest")},
                                {"newest", N_("Newest")},
                                {"board", N_("Smallest board")},
                                {0}};
static const TfChoice GOAL_TESTS[] = {{"pick", N_("When picked")}, {"generate", N_("When generated")}, {0}};
static const TfChoice DUPLICATES[] = {
    {"seen", N_("Any board seen")}, {"parent", N_("The move back")}, {"none", N_("Nothing")}, {0}};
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
    if (option == TF_OPTION_ALGORITHM && index < TF_N_ALGORITHMS)
        return (TfChoice){tf_algorithms[index].name, tf_algorithms[index].label};
    if (option == TF_OPTION_HEURISTIC && index < TF_N_HEURISTICS)
        return (TfChoice){tf_heuristics[index].name, tf_heuristics[index].label};
    const TfChoice *choice = tf_option_infos[option].choices;
    for (; choice && choice->name && index > 0; index--)
        choice++;
    return choice ? *choice : (TfChoice){0};
}

bool tf_option_applies(TfOption option, TfAlgorithm algorithm)
{
    return (tf_algorithms[algorithm].options | ALWAYS) >> option & 1;
}

TfGuarantee tf_options_get_guarantee(const TfOptions *options)
{
    if (tf_options_get_pick(options) == TF_PICK_OLDEST || options->algorithm == TF_IDDFS)
        return options->cost == TF_COST_UNIT ? TF_GUARANTEED : TF_DOUBT_COST;
    if (tf_options_get_pick(options) != TF_PICK_LOWEST_F && options->algorithm != TF_IDASTAR)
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
    return options->reopen ? TF_GUARANTEED : TF_DOUBT_REOPEN;
}

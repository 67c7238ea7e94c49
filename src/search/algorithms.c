#include "search/options.h"

#define WITH(option) (1U << TF_OPTION_##option)
#define LISTS (WITH(GOAL_TEST) | WITH(DUPLICATES))
#define ON(kind) (1U << TF_EVENT_##kind)
#define CODE(...) ((const TfCodeLine[]){__VA_ARGS__, {0}})

/* clang-format off */

#define DROP_REPEATS(indent) \
    {indent, N_("if s is the parent of n: drop it"), ON(DROP), TF_IF_DROPPING_PARENT}, \
    {indent, N_("if s is on the path to n: drop it"), ON(DROP), TF_IF_DROPPING_ON_PATH}

/* The lines that the searches with OPEN share, before and after their pick. */
#define WHILE_OPEN \
    {0, N_("put the start in OPEN"), ON(START)}, \
    {0, N_("while OPEN is not empty:")}
#define TEST_PICK \
    {1, N_("if n is in CLOSED: skip it"), ON(SKIP), TF_IF_SKIPPING}, \
    {1, N_("if n is the goal: return its path"), ON(NOT_GOAL) | ON(FOUND), TF_IF_TESTING_PICKS}
#define EXPAND_PICK \
    {1, N_("move n to CLOSED"), ON(EXPAND)}, \
    {1, N_("for each successor s of n:")}, \
    DROP_REPEATS(2), \
    {2, N_("if s is in CLOSED: drop it"), ON(DROP), TF_IF_DROPPING_CLOSED}, \
    {2, N_("otherwise: put it in OPEN"), ON(ADD), TF_IF_DROPPING_SOME}, \
    {2, N_("if s is new: put it in OPEN"), ON(ADD), TF_IF_DROPPING_REACHED}, \
    {2, N_("if s is cheaper: replace or reopen"), ON(REPLACE) | ON(REOPEN), TF_IF_REOPENING}, \
    {2, N_("if s is open and cheaper: replace it"), ON(REPLACE), TF_IF_NOT_REOPENING}, \
    {2, N_("otherwise: drop it"), ON(DROP), TF_IF_DROPPING_REACHED}, \
    {2, N_("put s in OPEN"), ON(ADD), TF_IF_DROPPING_NONE}, \
    {2, N_("if s is the goal: return its path"), ON(FOUND), TF_IF_TESTING_SUCCESSORS}
#define FAIL {0, N_("return failure"), ON(GIVE_UP)}
#define OPEN_CODE(...) CODE(WHILE_OPEN, __VA_ARGS__, TEST_PICK, EXPAND_PICK, FAIL)

/* Those that the depth-first searches with a path share. */
#define VISIT_SUCCESSORS \
    {1, N_("for each successor s of n:"), ON(EXPAND)}, \
    DROP_REPEATS(2), \
    {2, N_("otherwise: visit it"), ON(ADD), TF_IF_DROPPING_SOME}, \
    {2, N_("visit s"), ON(ADD), TF_IF_DROPPING_NONE}, \
    {1, N_("go back to the parent of n"), ON(BACKTRACK)}
#define VISIT_TO_LIMIT \
    {0, N_("to visit n:")}, \
    {1, N_("if n is the goal: return its path"), ON(FOUND)}, \
    {1, N_("if n is at the limit: turn back"), ON(AT_LIMIT)}, \
    VISIT_SUCCESSORS

#define START_ALONE N_("OPEN holds only the start, {node}. CLOSED is empty.")
#define START_WITH_H N_("OPEN holds only the start, {node}, whose h is {h}. CLOSED is empty.")
#define SHORT_OF_LIMIT N_("{node} is short of the depth limit of {bound}, so it is expanded.")
#define SHORTER_FIRST N_("It is optimal: every shorter path was tried first.")

const TfAlgorithm tf_algorithms[] = {
    {"bfs", N_("Breadth-first"), N_("Picks the oldest node"),
     TF_LOOP_OPEN, TF_PICK_OLDEST, TF_SCORE_G, TF_PROMISE_FEWEST_MOVES,
     .options = LISTS,
     .code = OPEN_CODE({1, N_("pick the oldest n in OPEN"), ON(PICK)}),
     .on_start = START_ALONE,
     .on_pick = N_("{node}, at depth {depth}, has waited longest in OPEN."),
     .why_optimal = SHORTER_FIRST},

    {"ucs", N_("Uniform-cost"), N_("Picks the lowest g"),
     TF_LOOP_OPEN, TF_PICK_LOWEST_F, TF_SCORE_G, TF_PROMISE_LOWEST_COST,
     .options = LISTS | WITH(TIES) | WITH(REOPEN),
     .code = OPEN_CODE({1, N_("pick the n with the lowest g"), ON(PICK)}),
     .on_start = START_ALONE,
     .on_pick = N_("{node} has the lowest g, {g}."),
     .why_optimal = N_("It is optimal: every cheaper path was tried first.")},

    {"dfs", N_("Depth-first"), N_("Picks a child of the latest expansion"),
     TF_LOOP_OPEN, TF_PICK_DEEPEST, TF_SCORE_G, TF_PROMISE_NOTHING,
     .options = LISTS,
     .code = OPEN_CODE({1, N_("pick the deepest n in OPEN"), ON(PICK)}),
     .on_start = START_ALONE,
     .on_pick = N_("{node}, at depth {depth}, is first among the newest nodes in OPEN.")},

    {"greedy", N_("Greedy"), N_("Picks the lowest h"),
     TF_LOOP_OPEN, TF_PICK_LOWEST_H, TF_SCORE_H, TF_PROMISE_NOTHING,
     .options = LISTS | WITH(HEURISTIC) | WITH(TIES),
     .code = OPEN_CODE({1, N_("pick the n with the lowest h"), ON(PICK)}),
     .on_start = START_WITH_H,
     .on_pick = N_("{node} has the lowest h, {h}.")},

    {"astar", N_("A*"), N_("Picks the lowest g + weight × h"),
     TF_LOOP_OPEN, TF_PICK_LOWEST_F, TF_SCORE_F, TF_PROMISE_LOWEST_COST,
     .options = LISTS | WITH(HEURISTIC) | WITH(WEIGHT) | WITH(TIES) | WITH(REOPEN),
     .code = OPEN_CODE({1, N_("pick the n with the lowest f"), ON(PICK), TF_IF_UNWEIGHTED},
                       {1, N_("pick the lowest g + weight × h as n"), ON(PICK), TF_IF_WEIGHTED}),
     .on_start = START_WITH_H,
     .on_pick = N_("{node} has the lowest f, {sum}."),
     .why_optimal = N_("It is optimal: h never overestimates, and no node in OPEN has a lower f.")},

    {"dls", N_("Depth-limited"), N_("Keeps only a path, and turns back at a depth"),
     TF_LOOP_DEPTH_FIRST, TF_PICK_ON_PATH, TF_SCORE_G, TF_PROMISE_NOTHING,
     .options = WITH(DEPTH_LIMIT) | WITH(MOVE_BACK),
     .code = CODE({0, N_("visit the start"), ON(START)},
                  {0, N_("return cutoff"), ON(GIVE_UP)},
                  VISIT_TO_LIMIT),
     .on_start = N_("The path holds only the start. The search will turn back at depth {bound}."),
     .on_pick = SHORT_OF_LIMIT},

    {"iddfs", N_("Iterative deepening"), N_("Depth-limited, with limits 0, 1, 2, …"),
     TF_LOOP_DEPTH_FIRST, TF_PICK_ON_PATH, TF_SCORE_G, TF_PROMISE_FEWEST_MOVES, TF_TRAIT_ROUNDS,
     .options = WITH(MOVE_BACK),
     .code = CODE({0, N_("limit = 0"), ON(START)},
                  {0, N_("repeat: visit the start, and then")},
                  {1, N_("limit = limit + 1"), ON(RAISE_BOUND) | ON(GIVE_UP)},
                  VISIT_TO_LIMIT),
     .on_start = N_("With a limit of 0 the search only looks at the start, which is not a goal. "
                    "The limit is now 1."),
     .on_pick = SHORT_OF_LIMIT,
     .on_round = N_("A new round begins, with a limit of {amount}."),
     .why_optimal = SHORTER_FIRST},

    {"idastar", N_("IDA*"), N_("Keeps only a path, under a rising bound on g + h"),
     TF_LOOP_DEPTH_FIRST, TF_PICK_ON_PATH, TF_SCORE_F, TF_PROMISE_LOWEST_COST, TF_TRAIT_ROUNDS,
     .options = WITH(HEURISTIC) | WITH(MOVE_BACK),
     .code = CODE({0, N_("bound = h of the start"), ON(START)},
                  {0, N_("repeat: visit the start, and then")},
                  {1, N_("bound = the least f that exceeded it"), ON(RAISE_BOUND) | ON(GIVE_UP)},
                  {0, N_("to visit n:")},
                  {1, N_("if g + h exceeds the bound: turn back"), ON(OVER_BOUND)},
                  {1, N_("if n is the goal: return its path"), ON(FOUND)},
                  VISIT_SUCCESSORS),
     .on_start = N_("The path holds only the start. The first bound is its h, {h}."),
     .on_pick = N_("{node} has f = {sum}, within the bound of {bound}."),
     .on_round = N_("A new round begins, with the least f cut off as its bound: {amount}."),
     .why_optimal = N_("It is optimal: h never overestimates, and every lower bound was ruled out.")},

    {"rbfs", N_("Recursive best-first"), N_("Keeps a path and its siblings, and backs up their f"),
     TF_LOOP_RECURSIVE, TF_PICK_ON_PATH, TF_SCORE_F, TF_PROMISE_LOWEST_COST,
     .options = WITH(HEURISTIC) | WITH(MOVE_BACK),
     .code = CODE({0, N_("visit the start, with no limit"), ON(START) | ON(GIVE_UP)},
                  {0, N_("to visit n under a limit:")},
                  {1, N_("if n is the goal: return its path"), ON(FOUND)},
                  {1, N_("for each successor s of n:"), ON(EXPAND)},
                  DROP_REPEATS(2),
                  {2, N_("otherwise: f of s = max(g + h, f of n)"), ON(KEEP), TF_IF_DROPPING_SOME},
                  {2, N_("f of s = max(g + h, f of n)"), ON(KEEP), TF_IF_DROPPING_NONE},
                  {1, N_("while the lowest f is within the limit:")},
                  {2, N_("visit that s, under min(limit, next f)"), ON(ENTER)},
                  {1, N_("f of n = the lowest f; go back"), ON(BACK_UP)}),
     .on_start = N_("The path holds only the start, whose f is its h, {h}. There is no limit yet."),
     .on_pick = N_("{node} is expanded."),
     .why_optimal = N_("It is optimal: h never overestimates, and no waiting node has a lower f.")},

    {"bibfs", N_("Bidirectional"), N_("Breadth-first from both ends"),
     TF_LOOP_OPEN, TF_PICK_OLDEST, TF_SCORE_G, TF_PROMISE_FEWEST_MOVES, TF_TRAIT_TWO_SIDED,
     .code = CODE({0, N_("put the start and the goal in OPEN"), ON(START)},
                  {0, N_("while OPEN is not empty:")},
                  {1, N_("pick the oldest n in OPEN"), ON(PICK)},
                  {1, N_("move n to CLOSED"), ON(EXPAND)},
                  {1, N_("for each successor s of n:")},
                  {2, N_("if this side has reached s: drop it"), ON(DROP)},
                  {2, N_("otherwise: put it in OPEN"), ON(ADD)},
                  {2, N_("if the other side has s: join the paths"), ON(FOUND)},
                  FAIL),
     .on_start = N_("The search grows from the start, {node}, and backwards from {goals}, until the two sides meet."),
     .on_pick = N_("{node}, at depth {depth} from {end}, has waited longest in OPEN."),
     .why_optimal = SHORTER_FIRST},

    {"beam", N_("Beam search"), N_("Expands only the best nodes of each depth"),
     TF_LOOP_OPEN, TF_PICK_BY_LAYER, TF_SCORE_H, TF_PROMISE_NOTHING,
     .options = WITH(HEURISTIC) | WITH(WIDTH),
     .heuristic = "beam-score",
     .code = CODE(WHILE_OPEN,
                  {1, N_("pick the shallowest n with lowest h"), ON(PICK)},
                  TEST_PICK,
                  EXPAND_PICK,
                  {1, N_("if the beam is full: drop the rest"), ON(DISCARD)},
                  FAIL),
     .on_start = START_WITH_H,
     .on_pick = N_("Of the nodes left at depth {depth}, {node} has the lowest h, {h}.")},

    {"hill", N_("Hill-climbing"), N_("Takes the best successor while h falls"),
     TF_LOOP_OPEN, TF_PICK_BY_LAYER, TF_SCORE_H, TF_PROMISE_NOTHING, TF_TRAIT_CLIMBS,
     .options = WITH(HEURISTIC),
     .code = CODE(WHILE_OPEN,
                  {1, N_("pick the n with the lowest h"), ON(PICK)},
                  TEST_PICK,
                  {1, N_("if h did not fall: give up"), ON(GIVE_UP)},
                  EXPAND_PICK,
                  {1, N_("throw away the siblings of n"), ON(DISCARD)}),
     .on_start = N_("The climb begins at the start, {node}, whose h is {h}."),
     .on_pick = N_("{node} is the successor with the lowest h, {h}.")},

    {"backtrack", N_("Backtracking"), N_("Hill-climbing that backs up from a dead end"),
     TF_LOOP_OPEN, TF_PICK_BEST_CHILD, TF_SCORE_H, TF_PROMISE_NOTHING,
     .options = LISTS | WITH(HEURISTIC),
     .code = OPEN_CODE({1, N_("pick the deepest n with lowest h"), ON(PICK)}),
     .on_start = START_WITH_H,
     .on_pick = N_("Of the newest nodes in OPEN, {node} has the lowest h, {h}.")},
};

/* clang-format on */

const guint tf_n_algorithms = G_N_ELEMENTS(tf_algorithms);

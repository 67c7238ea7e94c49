#include "lab/optimum.h"

guint64 tf_find_optimal_cost(const TfPuzzle *puzzle, TfHeuristic *admissible, TfCost cost, guint64 max_steps,
                             const TfProgress *progress)
{
    g_autoptr(TfSpec) spec = tf_spec_new();
    TfOptions options;
    tf_spec_set(spec, TF_OPTION_ALGORITHM,
                tf_size_cells(puzzle->goal.size) <= TF_MAX_LISTED_CELLS ? "astar" : "idastar", NULL);
    tf_spec_resolve(spec, &puzzle->goal, &options, NULL);
    options.cost = cost;
    options.max_steps = max_steps;
    g_autoptr(TfSearch) search = tf_search_new(puzzle, &options, admissible, NULL);
    return tf_search_finish(search, progress) == TF_SOLVED ? search->cost : G_MAXUINT64;
}

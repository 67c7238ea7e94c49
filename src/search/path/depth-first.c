/* Depth-limited search, iterative deepening and IDA*. The book's recursion is a loop here, with the path
 * as its stack, so that it can pause before any expansion. depth-first-steps.h has the lines. */
#include "search/path/steps.h"

/* Expands the end of the path, and goes on to the next node to expand. TF_EXHAUSTED ends the round. */
TF_INLINE TfStatus take_step(TfDescent *path)
{
    expand(path);
    while (true) {
        if (!generate_next_successor(path)) {
            if (is_at_start(path))
                return TF_EXHAUSTED;
            go_back(path, TF_EVENT_BACKTRACK);
        } else if (successor_exceeds_bound(path)) {
            turn_back(path);
        } else {
            enter_successor(path);
            if (is_at_goal(path))
                return stay(path, TF_SOLVED);
            if (!is_at_depth_limit(path))
                return stay(path, TF_RUNNING);
            if (is_out_of_room(path))
                return stay(path, TF_MEMORY_LIMIT);
            go_back(path, TF_EVENT_AT_LIMIT);
        }
    }
}

/* Iterative deepening goes one move deeper, and IDA* to the least f that exceeded its bound. */
static TfStatus begin_next_round(TfWalk *walk)
{
    TfWalkState *state = &walk->state;
    const bool bounds_f = tf_options_use_f(walk->options);
    if (!tf_options_have(walk->options, TF_TRAIT_ROUNDS) || (!bounds_f && state->bound == TF_MAX_PATH_DEPTH))
        return TF_CUTOFF;
    state->bound = bounds_f ? state->next_bound : state->bound + 1;
    state->next_bound = TF_NO_LIMIT;
    tf_walk_return_to_start(walk);
    return TF_RUNNING;
}

TF_INLINE TfStatus advance(TfDescent path, guint64 n_steps)
{
    TfStatus status = is_at_depth_limit(&path) ? TF_EXHAUSTED : TF_RUNNING; /* under a limit of 0 */
    for (; n_steps > 0 && status == TF_RUNNING; n_steps--)
        status = take_step(&path);
    pause_descent(&path);
    return status == TF_EXHAUSTED ? begin_next_round(path.walk) : status;
}

TfStatus tf_depth_first_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer)
{
    /* The compiler makes faster copies for a search that nobody watches. */
    if (observer)
        return advance(resume_descent(walk, observer, false), n_steps);
    if (walk->heuristic->is_tile_sum)
        return advance(resume_descent(walk, NULL, true), n_steps);
    return advance(resume_descent(walk, NULL, false), n_steps);
}

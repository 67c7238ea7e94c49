/* Depth-limited search, iterative deepening and IDA*. The book's recursion is a loop here, with the path
 * as its stack, so that it can pause before any expansion. steps.h has the lines. */
#include "search/path/steps.h"

/* Expands the end of the path, and goes on to the next node to expand. TF_EXHAUSTED ends the round. */
TF_INLINE TfStatus take_step(TfDescent *path)
{
    expand(path);
    while (true) {
        if (!generate_next_successor(path)) {
            if (is_at_start(path))
                return TF_EXHAUSTED;
            go_back(path, TF_EVENT_BACKTRACK, 0);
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
            note_cutoff(path);
            go_back(path, TF_EVENT_AT_LIMIT, 0);
        }
    }
}

/* Iterative deepening goes one move deeper, and IDA* to the least f that exceeded its bound. A round that
 * nothing cut short has seen every path. */
static TfStatus begin_next_round(TfWalk *walk)
{
    TfWalkState *state = &walk->state;
    if (state->next_bound == TF_INFINITE)
        return TF_EXHAUSTED;
    if (!tf_options_have(walk->options, TF_TRAIT_ROUNDS) ||
        (!tf_options_use_f(walk->options) && state->bound == tf_amount_from_count(walk->max_depth)))
        return TF_CUTOFF;
    state->bound = state->next_bound;
    state->next_bound = TF_INFINITE;
    tf_walk_return_to_start(walk);
    return TF_RUNNING;
}

TF_INLINE TfStatus advance(TfDescent path, guint64 n_steps)
{
    TfStatus status = TF_RUNNING;
    if (is_at_depth_limit(&path)) { /* under a limit of 0 */
        note_cutoff(&path);
        status = TF_EXHAUSTED;
    }
    for (; n_steps > 0 && status == TF_RUNNING; n_steps--)
        status = take_step(&path);
    pause_descent(&path);
    return status == TF_EXHAUSTED ? begin_next_round(path.walk) : status;
}

TfStatus tf_depth_first_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer)
{
    /* The compiler makes faster copies for a search on boards that nobody watches. */
    if (!observer && get_ground(walk) == TF_ON_TILE_SUMS)
        return advance(resume_descent(walk, NULL, TF_ON_TILE_SUMS), n_steps);
    if (!observer && get_ground(walk) == TF_ON_BOARDS)
        return advance(resume_descent(walk, NULL, TF_ON_BOARDS), n_steps);
    return advance(resume_descent(walk, observer, get_ground(walk)), n_steps);
}

/* The loop of the pseudo-code panel. What each line costs is settled beneath it, in steps.h. */
#include "search/open/steps.h"

TF_INLINE TfStatus advance(TfRun run, guint64 n_steps)
{
    TfPicked n;
    TfEdges edges;
    TfSuccessors successors;
    while (pick_from_open(run, &n)) {
        if (is_in_closed(run, &n)) { /* only where copies wait in OPEN */
            skip(run, &n);
            continue;
        }
        if (is_goal(run, n.node, &n.state))
            return end_at(run, n.id);
        if (is_stuck(run, &n))
            return TF_STUCK;
        if (n_steps-- == 0)
            return TF_RUNNING;
        if (is_out_of_room(run, &n))
            return TF_MEMORY_LIMIT;

        move_to_closed(run, &n);
        list_successors(run, &n, &edges, &successors);
        for (TfSuccessor *s = NULL; (s = next_successor(run, &successors));) {
            if (!was_reached(run, &n, s))
                put_in_open(run, &n, s);
            else if (is_cheaper(run, s))
                replace_duplicate(run, &n, s);
            else
                drop(run, s);
            if (ends_search(run, &n, s))
                return end_at(run, s->id);
        }
        end_step(run, &n);
    }
    return give_up(run);
}

/* All that the loop asks of the options of A* as the book has it. Uniform-cost search is the same with h = 0.
 */
static const TfAlgorithm lowest_f = {.pick = TF_PICK_LOWEST_F, .score = TF_SCORE_F};
static const TfOptions plain = {.algorithm = &lowest_f,
                                .weight = TF_PLAIN_WEIGHT,
                                .ties = TF_TIES_LOW_H,
                                .goal_test = TF_TEST_ON_PICK,
                                .duplicates = TF_DROP_SEEN,
                                .reopen = true};

static bool is_plain(const TfOptions *options)
{
    return options->algorithm->pick == lowest_f.pick && options->weight == plain.weight &&
           options->ties == plain.ties && options->goal_test == plain.goal_test &&
           options->duplicates == plain.duplicates && options->reopen == plain.reopen;
}

/* The compiler makes faster copies of the loop for plain A* on numbered states, for the boards up to 4×4, and
 * for 6×6. */
TfStatus tf_open_search_advance(gpointer search, guint64 n_steps)
{
    const TfRun run = make_run(search);
    if (!run.is_guided && run.notes_least_g && is_plain(run.options))
        return advance((TfRun){search, {false, 0}, .notes_least_g = true, .options = &plain}, n_steps);
    switch (run.is_guided ? G_MAXUINT : run.layout.n_words) {
    case 1: return advance((TfRun){search, {true, 1}, .options = run.options}, n_steps);
    case 5: return advance((TfRun){search, {true, 5}, .options = run.options}, n_steps);
    default: return advance(run, n_steps);
    }
}

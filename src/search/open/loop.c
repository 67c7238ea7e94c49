/* The loop of the pseudo-code panel. What each line costs is settled beneath it, in graph-steps.h. */
#include "search/open/steps.h"

TF_INLINE TfStatus advance(TfRun run, guint64 n_steps)
{
    TfPicked n;
    while (pick_from_open(run, &n)) {
        if (is_in_closed(run, &n)) { /* only where copies wait in OPEN */
            skip(run, &n);
            continue;
        }
        if (is_goal(run, n.node, n.board))
            return end_at(run, n.id);
        if (is_stuck(run, &n))
            return TF_STUCK;
        if (n_steps-- == 0)
            return TF_RUNNING;
        if (is_out_of_room(run, &n))
            return TF_MEMORY_LIMIT;

        move_to_closed(run, &n);
        TfSuccessor successors[TF_N_MOVES];
        const guint count = list_successors(run, &n, successors);
        for (TfSuccessor *s = successors; s < successors + count; s++) {
            if (!was_reached(run, s))
                put_in_open(run, s);
            else if (is_cheaper(run, s))
                replace_twin(run, s);
            else
                drop(run, s);
            if (ends_search(run, s))
                return end_at(run, s->id);
        }
        end_step(run, &n);
    }
    return give_up(run);
}

TfStatus tf_graph_search_advance(gpointer search, guint64 n_steps)
{
    TfGraphSearch *self = search;
    /* The compiler makes a faster copy for the boards up to 4×4, and another for 6×6. */
    switch (self->options->guide.tiles ? 0 : self->history.n_words) {
    case 1: return advance((TfRun){self, 1}, n_steps);
    case 5: return advance((TfRun){self, 5}, n_steps);
    default: return advance(make_run(self), n_steps);
    }
}

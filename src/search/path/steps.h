/* The lines of the loops in depth-first.c and recursive-best-first.c. They are inlined into them. */
#pragma once

#include "search/path/tile-steps.h"

TF_INLINE TfDescent resume_descent(TfWalk *walk, const TfObserver *observer, TfGround ground)
{
    const bool bounds_f = tf_options_use_f(walk->options);
    return (TfDescent){.walk = walk,
                       .tiles = walk->tiles,
                       .observer = observer,
                       .ground = ground,
                       .state = walk->state,
                       .f_bound = bounds_f ? walk->state.bound : TF_INFINITE,
                       .depth_limit =
                           bounds_f ? walk->max_depth : (guint32)tf_amount_to_count(walk->state.bound),
                       .frames = walk->frames,
                       .n = walk->frames + walk->depth};
}

TF_INLINE void pause_descent(const TfDescent *self)
{
    self->walk->state = self->state;
    self->walk->depth = get_depth(self);
}

TF_INLINE void expand(TfDescent *self)
{
    self->n->step = ++self->state.counts.expanded;
    tf_observer_tell(self->observer, TF_EVENT_EXPAND, self->n, 0);
}

TF_INLINE bool make_next_numbered(TfDescent *self)
{
    const TfWalk *walk = self->walk;
    TfFrame *n = self->n;
    TfState state;
    TfEdges edges;
    state.number = n->place;
    walk->options->kind->list_edges(walk->space, &state, TF_FORWARDS, &edges);
    while (n->n_tried < edges.count) {
        const TfEdge edge = edges.at[n->n_tried++];
        n[1].g = tf_amount_add(n->g, edge.cost);
        n[1].action = edge.action;
        n[1].place = state.number = edge.to;
        if (!walk->places || !walk->places[edge.to]) {
            n[1].h = tf_heuristic_estimate(walk->heuristic, &state);
            self->state.has_infinite_h |= n[1].h == TF_INFINITE;
            return true;
        }
        drop_successor(self, walk->places[edge.to] - 1);
    }
    return false;
}

/* Passes over the successors that are dropped. Returns false when none is left. */
TF_INLINE bool generate_next_successor(TfDescent *self)
{
    const bool is_made = self->ground == TF_ON_NUMBERS ? make_next_numbered(self) : make_next_board(self);
    self->state.counts.generated += is_made;
    return is_made;
}

/* Makes again a successor that was generated before. */
TF_INLINE void recall_successor(TfDescent *self, const TfSibling *sibling)
{
    TfFrame *n = self->n;
    if (self->ground == TF_ON_NUMBERS)
        n[1] = (TfFrame){.g = n->g + sibling->edge.cost,
                         .h = sibling->h,
                         .action = sibling->edge.action,
                         .place = sibling->edge.to};
    else
        make_board(self, sibling->edge.action, sibling->edge.to);
}

/* Each successor is either forgotten or entered. */
TF_INLINE void forget_successor(const TfDescent *self)
{
    if (self->ground == TF_ON_BOARDS)
        slide_back(self);
}

TF_INLINE void enter_successor(TfDescent *self)
{
    self->n++;
    self->state.counts.max_depth = MAX(self->state.counts.max_depth, get_depth(self));
    if (self->ground != TF_ON_NUMBERS) {
        enter_board(self, self->n);
        return;
    }
    self->n->n_tried = 0;
    if (self->walk->places)
        self->walk->places[self->n->place] = get_depth(self) + 1;
}

TF_INLINE void go_back(TfDescent *self, TfEventKind reason, TfAmount amount)
{
    tf_observer_tell(self->observer, reason, self->n, amount);
    self->n--;
    if (self->ground != TF_ON_NUMBERS)
        slide_back(self);
    else if (self->walk->places)
        self->walk->places[self->n[1].place] = 0;
}

TF_INLINE bool is_at_start(const TfDescent *self)
{
    return self->n == self->frames;
}

TF_INLINE TfAmount get_successor_f(const TfDescent *self)
{
    const TfFrame *successor = self->n + 1;
    return self->ground == TF_ON_NUMBERS ? tf_amount_add(successor->g, successor->h)
                                         : successor->g + successor->h;
}

TF_INLINE bool successor_exceeds_bound(const TfDescent *self)
{
    return get_successor_f(self) > self->f_bound;
}

/* Forgets the successor, all but its f, which may be the next bound. */
TF_INLINE void turn_back(TfDescent *self)
{
    tf_observer_tell(self->observer, TF_EVENT_OVER_BOUND, self->n + 1, 0);
    self->state.next_bound = MIN(self->state.next_bound, get_successor_f(self));
    forget_successor(self);
}

TF_INLINE bool is_at_goal(const TfDescent *self)
{
    return self->ground == TF_ON_NUMBERS ? tf_goal_set_holds(self->walk->goals, self->n->place)
                                         : is_board_at_goal(self);
}

TF_INLINE bool is_at_depth_limit(const TfDescent *self)
{
    return get_depth(self) == self->depth_limit;
}

/* Under a bound on f, the only limit on depth is the longest path that is kept. */
TF_INLINE bool is_out_of_room(const TfDescent *self)
{
    return tf_options_use_f(self->walk->options);
}

/* The next round, if there is one, goes one move deeper. */
TF_INLINE void note_cutoff(TfDescent *self)
{
    self->state.next_bound = self->state.bound + TF_ONE;
}

/* The node that was entered stays on the path, and the step ends. */
TF_INLINE TfStatus stay(const TfDescent *self, TfStatus status)
{
    tf_observer_tell(self->observer, TF_EVENT_ADD, self->n, 0);
    return status;
}

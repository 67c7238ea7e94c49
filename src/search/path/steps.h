/* The lines of the loop in depth-first.c. They are inlined into it. */
#pragma once

#include "search/path/walk.h"

/* A walk while it runs. As a local variable, it stays in registers. */
typedef struct {
    TfWalk *walk;
    const TfObserver *observer;
    bool is_tile_sum; /* h then needs no board, so a tile slides only if its node is entered */
    TfWalkState state;
    guint32 f_bound;
    const TfFrame *deepest;
    TfFrame *n;  /* the end of the path; the frame after it holds the latest successor */
    TfTurn turn; /* that led to that successor */
} TfDescent;

TF_INLINE TfDescent resume_descent(TfWalk *walk, const TfObserver *observer, bool is_tile_sum)
{
    const bool bounds_f = tf_options_use_f(walk->options);
    return (TfDescent){.walk = walk,
                       .observer = observer,
                       .is_tile_sum = is_tile_sum,
                       .state = walk->state,
                       .f_bound = bounds_f ? walk->state.bound : TF_NO_LIMIT,
                       .deepest = walk->frames + (bounds_f ? TF_MAX_PATH_DEPTH : walk->state.bound),
                       .n = walk->frames + walk->depth};
}

TF_INLINE void pause_descent(const TfDescent *self)
{
    self->walk->state = self->state;
    self->walk->depth = (guint32)(self->n - self->walk->frames);
}

TF_INLINE void expand(TfDescent *self)
{
    self->n->step = ++self->state.counts.expanded;
    tf_observer_tell(self->observer, TF_EVENT_EXPAND, self->n, 0);
}

/* Passes over the move straight back. Returns false when no move is left. */
TF_INLINE bool generate_next_successor(TfDescent *self)
{
    TfWalk *walk = self->walk;
    TfFrame *n = self->n;
    const TfTurn turn = self->turn = *n->turn++;
    self->state.counts.duplicates += turn.passes_move_back;
    self->state.counts.generated += turn.passes_move_back;
    if (turn.passes_move_back)
        tf_observer_tell(self->observer, TF_EVENT_DROP, n, 0);
    if (turn.cell == TF_NO_CELL)
        return false;

    const guint tile = walk->board.tile_at[turn.cell];
    self->state.counts.generated++;
    n[1].g = n->g + tf_cost_of(walk->options->cost, tile);
    n[1].move = turn.move;
    if (self->is_tile_sum)
        n[1].estimate.h = tf_heuristic_shift(walk->heuristic, n->estimate.h, tile, turn.cell, n->blank);
    else
        tf_heuristic_slide(walk->heuristic, &walk->board, turn.cell, &n->estimate, &n[1].estimate);
    return true;
}

TF_INLINE bool is_at_start(const TfDescent *self)
{
    return self->n == self->walk->frames;
}

TF_INLINE void go_back(TfDescent *self, TfEventKind reason)
{
    tf_observer_tell(self->observer, reason, self->n, 0);
    self->n--;
    tf_board_slide(&self->walk->board, self->n->blank);
}

TF_INLINE guint32 get_successor_f(const TfDescent *self)
{
    return self->n[1].g + self->n[1].estimate.h;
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
    if (!self->is_tile_sum)
        tf_board_slide(&self->walk->board, self->n->blank);
}

TF_INLINE void enter_successor(TfDescent *self)
{
    TfWalk *walk = self->walk;
    if (self->is_tile_sum)
        tf_board_slide(&walk->board, self->turn.cell);
    self->n++;
    self->n->blank = self->turn.cell;
    self->n->turn = walk->turns[self->turn.cell][self->turn.move];
    self->state.counts.max_depth = MAX(self->state.counts.max_depth, (guint64)(self->n - walk->frames));
}

TF_INLINE bool is_at_goal(const TfDescent *self)
{
    return tf_walk_is_at_goal(self->walk, self->n);
}

TF_INLINE bool is_at_depth_limit(const TfDescent *self)
{
    return self->n == self->deepest;
}

/* Under a bound on f, the only limit on depth is the number of frames. */
TF_INLINE bool is_out_of_room(const TfDescent *self)
{
    return self->f_bound != TF_NO_LIMIT;
}

/* The node that was entered stays on the path, and the step ends. */
TF_INLINE TfStatus stay(const TfDescent *self, TfStatus status)
{
    tf_observer_tell(self->observer, TF_EVENT_ADD, self->n, 0);
    return status;
}

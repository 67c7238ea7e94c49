/* A walk while it runs. As a local variable, it stays in registers. */
#pragma once

#include "search/path/walk.h"

/* What the path runs on. Where this is a constant, the compiler leaves out the code for the others. */
typedef enum {
    TF_ON_NUMBERS,
    TF_ON_BOARDS,
    TF_ON_TILE_SUMS, /* boards whose h is a sum over tiles, so a tile slides only if its node is entered */
} TfGround;

typedef struct {
    TfWalk *walk;
    TfTileWalk *tiles;
    const TfObserver *observer;
    TfGround ground;
    TfWalkState state;
    TfAmount f_bound;
    guint32 depth_limit;
    TfFrame *frames;
    TfFrame *n; /* the end of the path; the frame after it holds the latest successor */
} TfDescent;

TF_INLINE guint32 get_depth(const TfDescent *self)
{
    return (guint32)(self->n - self->frames);
}

/* The frame after the end of the path holds a successor whose state the path has at `depth`. */
TF_INLINE void drop_successor(TfDescent *self, guint32 depth)
{
    self->state.counts.generated++;
    self->state.counts.duplicates++;
    tf_observer_tell(self->observer, TF_EVENT_DROP, self->n + 1, depth);
}

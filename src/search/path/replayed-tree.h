/* The nodes that a view of a path search shows. Its tree was never stored, so a view replays an excerpt:
 * all rounds so far while they are short; else the present round; and if that is long too, its latest
 * steps and the paths of some checkpoints. Of recursive best-first search it shows what is in memory. */
#pragma once

#include "search/path/walk.h"

typedef struct {
    TfNodeInfo info;
    guint n_children;
    TfChild children[TF_N_MOVES];
} TfExcerptNode;

typedef struct {
    TfView *view;
    TfWalk *walk;
    GArray *nodes; /* TfExcerptNode; a parent comes before its children, and a round before the next */
    GArray *roots; /* TfNodeId */
    guint round;   /* the one being replayed */
    TfNodeId top;  /* the end of the path */
    bool is_in_shown_step;
} TfExcerpt;

static inline TfExcerptNode *tf_excerpt_node(const TfExcerpt *excerpt, TfNodeId id)
{
    return &g_array_index(excerpt->nodes, TfExcerptNode, id);
}

/* Replays up to the view's moment. */
void tf_excerpt_seek(TfView *view);

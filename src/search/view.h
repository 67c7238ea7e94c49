/* A search as it stood at one moment. Everything that shows or explains a search reads a view, and
 * so need not know how it is stored, or whether it has since run on. A view changes nothing. */
#pragma once

#include "search/search.h"

/* `step` whole steps and then the first `beat` events of the next. */
typedef struct {
    guint64 step;
    guint beat;
} TfMoment;

/* For a path search, "open" is on the path, "closed" is left behind, "discarded" is turned back from. */
typedef enum { TF_NODE_OPEN, TF_NODE_CLOSED, TF_NODE_REPLACED, TF_NODE_DISCARDED } TfNodeState;

typedef struct {
    TfNodeId id, parent;
    guint64 key; /* the same for the same node in every view of the search; `id` may not be */
    guint32 depth, g, h;
    guint64 generated_at, expanded_at; /* steps; 0 if not expanded */
    TfMove move;
    TfNodeState state;
    bool is_backward;
} TfNodeInfo;

/* A successor: a node, or TF_NO_NODE if it was dropped. */
typedef struct {
    TfMove move;
    TfNodeId node;
} TfChild;

typedef struct _TfExcerpt TfExcerpt;

/* Read the fields freely; only tf_view_seek() writes them. */
typedef struct {
    const TfSearch *search;
    TfMoment moment;
    guint serial; /* changes with every seek */
    TfStatus status;
    TfCounts counts;
    GArray *events; /* TfEvent: those of the latest step, up to this moment */
    guint n_beats;  /* how many that step has in all */
    guint32 n_nodes, n_roots;
    TfNodeId current;     /* the node that the latest step picked, or the start */
    TfNodeId solution[2]; /* the goal; for bibfs, the two nodes that met */
    guint32 bound;        /* of a path search */
    bool is_sampled;      /* a path search shows its path, its latest steps and a sample of the rest */
    TfExcerpt *excerpt;
    bool is_brief; /* set this to have a path search show no more than its path and its latest step */
} TfView;

/* Starts at step 0. `search` must outlive the view. */
TfView *tf_view_new(const TfSearch *search);
void tf_view_free(TfView *view);

/* A moment that the search has not reached gives its latest step. */
void tf_view_seek(TfView *view, TfMoment moment);

TfNodeInfo tf_view_get_node(const TfView *view, TfNodeId id);
TfBoard tf_view_get_board(const TfView *view, TfNodeId id);
/* Fills `children` in the order in which they were generated, and returns how many there are. */
guint tf_view_get_children(const TfView *view, TfNodeId id, TfChild *children);
/* The number of the step that `events` belong to. */
guint64 tf_view_get_step(const TfView *view);

/* Its nodes then have no lasting numbers, and there is neither OPEN nor CLOSED. */
static inline bool tf_view_is_of_path(const TfView *view)
{
    return view->excerpt != NULL;
}

static inline const TfEvent *tf_view_get_event(const TfView *view, guint index)
{
    return &g_array_index(view->events, TfEvent, index);
}

static inline const TfEvent *tf_view_get_last_event(const TfView *view)
{
    return tf_view_get_event(view, view->events->len - 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfView, tf_view_free)

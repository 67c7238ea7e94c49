/* A search as it stood at one moment. Everything that shows or explains a search reads a view, and
 * so need not know how it is stored, or whether it has since run on. A view changes nothing. */
#pragma once

#include "search/search.h"

#define TF_NO_LIMIT G_MAXUINT32

enum { TF_MAX_CHILDREN = TF_N_MOVES };

/* `step` whole steps and then the first `beat` events of the next. */
typedef struct {
    guint64 step;
    guint beat;
} TfMoment;

typedef enum {
    TF_NODE_OPEN,      /* or on the path */
    TF_NODE_CLOSED,    /* or left behind */
    TF_NODE_WAITING,   /* beside the path */
    TF_NODE_REPLACED,  /* by another node of its board */
    TF_NODE_DISCARDED, /* thrown away, turned back from, or forgotten */
    TF_NODE_ABSENT,    /* not yet generated; only a TfNodeChange has this */
} TfNodeState;

typedef struct {
    TfNodeId id, parent;
    guint64 key; /* the same for the same node in every view of the search; `id` may not be */
    guint32 depth, g, h;
    guint64 score; /* what the search goes by, in hundredths; it may have been backed up */
    guint64 generated_at, expanded_at; /* steps; 0 if not expanded */
    TfMove move;
    TfNodeState state;
    bool is_backward; /* it grew from the goal */
} TfNodeInfo;

/* A successor: a node, or TF_NO_NODE if it was dropped. */
typedef struct {
    TfMove move;
    TfNodeId node;
} TfChild;

/* Read the fields freely; only tf_view_seek() writes them. */
typedef struct {
    const TfSearch *search;
    TfMoment moment;
    guint serial; /* changes with every seek */
    TfStatus status;
    TfCounts counts;
    GArray *events; /* TfEvent: those of the latest step, up to this moment */
    guint n_beats;  /* how many that step has in all */
    guint32 n_nodes;
    guint n_roots;        /* one for each side, or for each of the latest rounds */
    guint n_rounds;       /* that have begun; 0 for a search without rounds */
    TfNodeId current;     /* the node that the latest step expanded, or the start */
    TfNodeId here;        /* where the search stands: the same, or the end of its path */
    TfNodeId solution[2]; /* the goal; or the two nodes that met */
    guint32 bound;        /* at which a path search turns back, or TF_NO_LIMIT */
    bool is_sampled;      /* a long round shows its path, its latest steps and a sample of the rest */
    bool is_brief;
    gpointer store; /* private */
} TfView;

/* Starts at step 0. `search` must outlive the view. */
TfView *tf_view_new(const TfSearch *search);
/* The same, but quicker to seek: it shows no more of a path search than its path and its latest step. */
TfView *tf_view_new_brief(const TfSearch *search);
void tf_view_free(TfView *view);

/* A moment that the search has not reached gives its latest step. */
void tf_view_seek(TfView *view, TfMoment moment);

TfNodeInfo tf_view_get_node(const TfView *view, TfNodeId id);
TfBoard tf_view_get_board(const TfView *view, TfNodeId id);
/* Fills `children` in the order in which they were generated, and returns how many there are. */
guint tf_view_get_children(const TfView *view, TfNodeId id, TfChild children[TF_MAX_CHILDREN]);
TfNodeId tf_view_get_root(const TfView *view, guint index);
/* These give TF_NO_NODE if the view has no such node. */
TfNodeId tf_view_find_key(const TfView *view, guint64 key);
TfNodeId tf_view_find_expanded(const TfView *view, guint64 step);
/* Whether the search would pick `a` before `b`. */
bool tf_view_precedes(const TfView *view, TfNodeId a, TfNodeId b);
/* The number of the step that `events` belong to. */
guint64 tf_view_get_step(const TfView *view);

static inline bool tf_view_has_open(const TfView *view)
{
    return tf_options_keep_open(&view->search->options);
}

static inline const TfEvent *tf_view_get_event(const TfView *view, guint index)
{
    return &g_array_index(view->events, TfEvent, index);
}

static inline const TfEvent *tf_view_get_last_event(const TfView *view)
{
    return tf_view_get_event(view, view->events->len - 1);
}

/* A node went from one state to another. Going back in time, the two are swapped. */
typedef struct {
    TfNodeState before, after;
    TfNodeId id;
    guint32 depth, g, h;
    guint32 step; /* that expanded it, if it is or was closed */
    bool is_backward;
    /* The rest is set only when `before` is TF_NODE_ABSENT. Nodes first appear in the order of their ids. */
    TfNodeId parent;
    TfMove move, parent_move;
    guint tile, from, to; /* the tile that slid, and between which cells */
} TfNodeChange;

/* Keeps something that is counted from the nodes, such as a picture, in step with one view.
 * Set the first three fields, and leave the rest zero. */
typedef struct {
    void (*forget)(gpointer data); /* all nodes are absent again, and their ids will mean others */
    void (*change)(gpointer data, const TfNodeChange *change);
    gpointer data;
    guint serial;
    guint32 n_nodes, n_expanded, n_removals;
} TfFollower;

/* Tells `follower` what has changed since it was last told, until the monotonic time `deadline`.
 * Returns whether that was all. Of a search with rounds, it tells the latest round. */
bool tf_view_tell_changes(const TfView *view, TfFollower *follower, gint64 deadline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfView, tf_view_free)

/* A search as it stood at one moment. Everything that shows or explains a search reads a view, and
 * so need not know how it is stored, or whether it has since run on. A view changes nothing. */
#pragma once

#include "search/search.h"

/* `step` whole steps and then the first `event` events of the next. Taking the goal from OPEN counts here as
 * one more step, though it expands nothing and has no number of its own. */
typedef struct {
    guint64 step;
    guint event;
} TfMoment;

typedef enum {
    TF_NODE_OPEN,      /* or on the path */
    TF_NODE_CLOSED,    /* or left behind */
    TF_NODE_WAITING,   /* beside the path */
    TF_NODE_REPLACED,  /* by another node of its state */
    TF_NODE_DISCARDED, /* thrown away, turned back from, or forgotten */
    TF_NODE_ABSENT,    /* not yet generated; only a TfNodeChange has this */
} TfNodeState;

typedef struct {
    TfNodeId id, parent;
    guint64 key; /* the same for the same node in every view of the search; `id` may not be */
    guint32 depth;
    TfAmount g, h;
    TfAmount score;                    /* what the search goes by; it may have been backed up */
    guint64 generated_at, expanded_at; /* steps; 0 if not expanded */
    TfAction action;                   /* of the edge that led to it, or TF_NO_ACTION */
    TfNodeState state;
    bool is_backward; /* it grew from the goal */
} TfNodeInfo;

/* A successor: a node, or TF_NO_NODE if it was dropped. */
typedef struct {
    TfEdge edge;
    TfNodeId node;
} TfChild;

/* Read the fields freely; only tf_view_seek() writes them. */
typedef struct {
    const TfProblem *problem;
    const TfSpace *space;
    const TfOptions *options;
    const TfSummary *summary; /* of the whole search, which may have run on */
    TfMoment moment;
    guint serial; /* changes with every seek */
    TfStatus status;
    TfCounts counts;
    GArray *events; /* TfEvent: those of the latest step, up to this moment */
    guint n_events; /* how many that step has in all */
    guint32 n_nodes;
    guint n_roots;    /* the start and, for a search from both ends, each goal; or one for each of the latest
                         rounds */
    guint n_rounds;   /* that have begun; 0 for a search without rounds */
    TfNodeId current; /* the node that the latest step expanded, or the start */
    TfNodeId here;    /* where the search stands: the same, or the end of its path */
    TfNodeId solution[2]; /* the goal; or the two nodes that met */
    TfAmount bound;       /* the f or the depth at which a path search turns back, or TF_INFINITE */
    bool is_taking_goal;  /* `here` is the goal, just picked. The counts are still those of the last step */
    bool is_sampled;      /* a long round shows its path, its latest steps and a sample of the rest */
} TfView;

/* Starts at step 0. `search` must outlive the view. */
TfView *tf_view_new(const TfSearch *search);
/* The same, but quicker to seek: it shows no more of a path search than its path and its latest step. */
TfView *tf_view_new_brief(const TfSearch *search);
void tf_view_free(TfView *view);

/* A moment that the search has not reached gives its latest step. */
void tf_view_seek(TfView *view, TfMoment moment);

TfNodeInfo tf_view_get_node(const TfView *view, TfNodeId id);
TfState tf_view_get_state(const TfView *view, TfNodeId id);
/* The TfChildren, in the order in which they were generated. */
GArray *tf_view_list_children(const TfView *view, TfNodeId id);
TfNodeId tf_view_get_root(const TfView *view, guint index);
/* These give TF_NO_NODE if the view has no such node. */
TfNodeId tf_view_find_key(const TfView *view, guint64 key);
/* Of the nodes with this state: the one that waits and would be picked first, or else the newest. It looks at
 * every node. */
TfNodeId tf_view_find_state(const TfView *view, const TfState *state);
TfNodeId tf_view_find_expanded(const TfView *view, guint64 step);
/* Whether the search would pick `a` before `b`. */
bool tf_view_precedes(const TfView *view, TfNodeId a, TfNodeId b);
/* The number of the step that `events` belong to; while the goal is taken, that of the last step. */
guint64 tf_view_get_step(const TfView *view);

/* As the functions of search.h with the same endings. They tell of the whole search. */
TfSample tf_view_sample(const TfView *view, guint64 step);
TfLayer tf_view_get_layer(const TfView *view, guint index);
guint tf_view_count_layers_by(const TfView *view, guint64 step);

static inline bool tf_view_has_open(const TfView *view)
{
    return tf_options_keep_open(view->options);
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
    guint32 depth;
    TfAmount g, h;
    guint32 place; /* the `to` of the edge that led to it: where states have numbers, its state's */
    guint32 step;  /* that expanded it, if it is or was closed */
    bool is_backward;
    /* The rest is set only when `before` is TF_NODE_ABSENT. Nodes first appear in the order of their ids. */
    TfNodeId parent;
    TfAction action, parent_action;
    guint32 parent_place;
    const guint64 *parent_words; /* of its state, if that has no number; only valid during the call */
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

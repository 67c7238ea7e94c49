/* What a family of searches does for search.c, view.c and ranking.c. There are two: the searches that
 * store every node, and those that keep a path and replay the rest. */
#pragma once

#include "search/private.h"
#include "search/ranking.h"

typedef struct {
    gpointer (*create)(const TfView *view); /* the view's `store` */
    void (*destroy)(gpointer store);
    /* Sets `events` to all of the step's, and the rest of the view to what its moment shows. */
    void (*seek)(TfView *view);
    TfNodeInfo (*get_node)(const TfView *view, TfNodeId id);
    TfBoard (*get_board)(const TfView *view, TfNodeId id);
    guint (*get_children)(const TfView *view, TfNodeId id, TfChild *children);
    TfNodeId (*get_root)(const TfView *view, guint index);
    TfNodeId (*find_key)(const TfView *view, guint64 key);
    TfNodeId (*find_expanded)(const TfView *view, guint64 step);
    bool (*precedes)(const TfView *view, TfNodeId a, TfNodeId b);
    bool (*rank)(const TfView *view, TfRanking *ranking, gint64 deadline);
    bool (*tell_changes)(const TfView *view, TfFollower *follower, gint64 deadline);
} TfViewOperations;

struct _TfFamily {
    gpointer (*create)(const TfSearch *search, TfBudget *budget); /* the search's `engine` */
    void (*destroy)(gpointer engine);
    bool (*release_some)(gpointer engine);
    TfStatus (*advance)(gpointer engine, guint64 n_steps);
    /* Fills in the search's `ending` and, if it is solved, its `moves`. */
    void (*conclude)(TfSearch *search);
    const TfCounts *(*get_counts)(const TfSearch *search);
    gsize (*get_memory)(const TfSearch *search);
    guint64 (*get_lower_bound)(const TfSearch *search);
    guint64 (*get_first_stray)(const TfSearch *search); /* NULL if it cannot be guided */
    TfSample (*sample)(const TfSearch *search, guint64 step);
    guint (*count_layers)(const TfSearch *search);
    TfLayer (*get_layer)(const TfSearch *search, guint index);
    const TfViewOperations *view;
};

extern const TfFamily tf_graph_family, tf_path_family;
extern const TfViewOperations tf_graph_view_operations, tf_path_view_operations;

void tf_view_add_event(TfView *view, TfEvent event);
/* Whether the view's step is the one that the search ended with. */
bool tf_view_is_in_last_step(const TfView *view);

/* What a family of searches does for search.c, view.c and ranking.c. There are two: the searches that
 * store every node, and those that keep a path and replay the rest. */
#pragma once

#include "search/goal-set.h"
#include "search/private.h"
#include "search/ranking.h"

typedef struct {
    gpointer (*create)(const TfView *view); /* the view's `store` */
    void (*destroy)(gpointer store);
    /* Sets `events` to all of the step's, and the rest of the view to what its moment shows. */
    void (*seek)(TfView *view);
    TfNodeInfo (*get_node)(const TfView *view, TfNodeId id);
    TfState (*get_state)(const TfView *view, TfNodeId id);
    void (*list_children)(const TfView *view, TfNodeId id, GArray *children);
    TfNodeId (*get_root)(const TfView *view, guint index);
    TfNodeId (*find_key)(const TfView *view, guint64 key);
    TfNodeId (*find_expanded)(const TfView *view, guint64 step);
    bool (*precedes)(const TfView *view, TfNodeId a, TfNodeId b);
    bool (*rank)(const TfView *view, TfRanking *ranking, gint64 deadline);
    bool (*tell_changes)(const TfView *view, TfFollower *follower, gint64 deadline);
} TfViewOperations;

typedef struct {
    gpointer (*create)(const TfSearch *search, TfBudget *budget); /* the search's `engine` */
    void (*destroy)(gpointer engine);
    bool (*release_some)(gpointer engine);
    TfStatus (*advance)(gpointer engine, guint64 n_steps);
    /* Fills in the summary's counts, memory, lower bound and first stray. */
    void (*take_stock)(TfSearch *search);
    /* Fills in its ending and, if it is solved, its path. */
    void (*conclude)(TfSearch *search);
    TfSample (*sample)(const TfSearch *search, guint64 step);
    guint (*count_layers)(const TfSearch *search);
    TfLayer (*get_layer)(const TfSearch *search, guint index);
    const TfViewOperations *view;
} TfFamily;

struct _TfSearch {
    TfSummary summary;
    bool is_unsolvable;
    TfGoalSet goals;
    const TfFamily *family;
    gpointer engine;
};

/* A view is the first member of this. */
typedef struct {
    TfView view;
    const TfSearch *search;
    gpointer store;
    bool is_brief;
} TfViewInside;

static inline const TfViewInside *tf_view_inside(const TfView *view)
{
    return (const TfViewInside *)view;
}

extern const TfFamily tf_open_family, tf_path_family;
extern const TfViewOperations tf_open_view_operations, tf_path_view_operations;

void tf_view_add_event(TfView *view, TfEvent event);
/* Whether the view's step is the one that the search ended with. */
bool tf_view_is_in_last_step(const TfView *view);

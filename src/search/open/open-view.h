/* The parts of a view of a search that keeps OPEN and CLOSED. */
#pragma once

#include "search/family.h"
#include "search/open/loop.h"

static inline const TfOpenSearch *tf_open_search_of(const TfView *view)
{
    return tf_view_inside(view)->search->engine;
}

/* The state of a node that left OPEN unexpanded. */
static inline TfNodeState tf_open_view_get_removed_state(const TfView *view)
{
    return view->options->algorithm->pick == TF_PICK_BY_LAYER ? TF_NODE_DISCARDED : TF_NODE_REPLACED;
}

bool tf_open_view_rank(const TfView *view, TfRanking *ranking, gint64 deadline);
bool tf_open_view_tell_changes(const TfView *view, TfFollower *follower, gint64 deadline);

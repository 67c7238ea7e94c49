/* The two kinds of view. */
#pragma once

#include "search/view.h"

/* These set `events` to all of the step's, and the rest of the view to what its moment shows. */
void tf_graph_view_seek(TfView *view);
void tf_path_view_seek(TfView *view);

TfNodeInfo tf_graph_view_get_node(const TfView *view, TfNodeId id);
guint tf_graph_view_get_children(const TfView *view, TfNodeId id, TfChild *children);

TfExcerpt *tf_excerpt_new(const TfSearch *search);
void tf_excerpt_free(TfExcerpt *excerpt);
TfNodeInfo tf_excerpt_get_node(const TfExcerpt *excerpt, TfNodeId id);
TfBoard tf_excerpt_get_board(const TfExcerpt *excerpt, TfNodeId id);
guint tf_excerpt_get_children(const TfExcerpt *excerpt, TfNodeId id, TfChild *children);

void tf_view_add_event(TfView *view, TfEventKind kind, TfNodeId node, TfNodeId other, TfMove move,
                       guint32 amount);
/* Whether the view's step is the one that the search ended with. */
bool tf_view_is_in_last_step(const TfView *view);

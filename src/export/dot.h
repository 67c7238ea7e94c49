/* A search's tree for Graphviz. */
#pragma once

#include "explain/hidden.h"
#include "search/view.h"

enum { TF_MAX_DOT_NODES = 5000 };

GString *tf_dot_write(const TfView *view, TfHidden hidden, GError **error);
/* Fails, naming the last step that would do, if the view has more than `limit` nodes. */
bool tf_check_tree_size(const TfView *view, guint limit, GError **error);

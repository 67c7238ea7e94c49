/* The editor of graphs: a blackboard, and beside it the same graph as text. Either may be edited. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_GRAPH_PAGE (tf_graph_page_get_type())
G_DECLARE_FINAL_TYPE(TfGraphPage, tf_graph_page, TF, GRAPH_PAGE, TfPanel)

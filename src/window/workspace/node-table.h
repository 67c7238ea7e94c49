/* OPEN and CLOSED as tables. It draws only the rows in sight, so millions cost no more than ten. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_NODE_TABLE (tf_node_table_get_type())
G_DECLARE_FINAL_TYPE(TfNodeTable, tf_node_table, TF, NODE_TABLE, TfPanel)

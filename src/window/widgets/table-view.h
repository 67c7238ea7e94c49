/* A small TfTable, as a grid of labels. */
#pragma once

#include "base/table.h"
#include "window/widgets/panel.h"

#define TF_TYPE_TABLE_VIEW (tf_table_view_get_type())
G_DECLARE_FINAL_TYPE(TfTableView, tf_table_view, TF, TABLE_VIEW, TfPanel)

/* NULL empties it. */
void tf_table_view_show(TfTableView *view, const TfTable *table);

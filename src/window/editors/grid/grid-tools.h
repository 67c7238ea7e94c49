/* The row under the pictures of a grid: a brush to paint on them with, and the grid's size. */
#pragma once

#include "window/editors/tools.h"

#define TF_TYPE_GRID_TOOLS (tf_grid_tools_get_type())
G_DECLARE_FINAL_TYPE(TfGridTools, tf_grid_tools, TF, GRID_TOOLS, TfTools)

/* How grids are made and changed. */
#pragma once

#include "window/editors/editor.h"

extern const TfEditor tf_grid_editor;

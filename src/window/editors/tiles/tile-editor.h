/* The sliding puzzle in the window: a board to play on, a sheet for the start and the goal, and shuffles. */
#pragma once

#include "window/editors/editor.h"

extern const TfEditor tf_tile_editor;

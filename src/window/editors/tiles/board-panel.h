/* The board, and what is known of the node on it: the one pointed at, else the current one.
 * Once a search is solved, the board plays its solution. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_BOARD_PANEL (tf_board_panel_get_type())
G_DECLARE_FINAL_TYPE(TfBoardPanel, tf_board_panel, TF, BOARD_PANEL, TfPanel)

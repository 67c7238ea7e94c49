/* The way to every problem: a column for each kind, with one's own, the built-in ones, and what its editor
 * adds. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_PROBLEM_MENU (tf_problem_menu_get_type())
G_DECLARE_FINAL_TYPE(TfProblemMenu, tf_problem_menu, TF, PROBLEM_MENU, TfPanel)

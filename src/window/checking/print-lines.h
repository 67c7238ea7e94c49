/* The line that makes a program's expansions checkable, in each language, with a button that copies it. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_PRINT_LINES (tf_print_lines_get_type())
G_DECLARE_FINAL_TYPE(TfPrintLines, tf_print_lines, TF, PRINT_LINES, TfPanel)

void tf_print_lines_show(TfPrintLines *lines, const TfOptions *options);

/* Check My Work: one box for whatever a program printed. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_CHECK_SHEET (tf_check_sheet_get_type())
G_DECLARE_FINAL_TYPE(TfCheckSheet, tf_check_sheet, TF, CHECK_SHEET, TfPanel)

void tf_check_sheet_open(TfCheckSheet *sheet, const char *path);

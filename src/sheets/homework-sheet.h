/* Check my work: a solution, an order of expansions or a count, against the search in focus. */
#pragma once

#include "panels/panel.h"

#define TF_TYPE_HOMEWORK_SHEET (tf_homework_sheet_get_type())
G_DECLARE_FINAL_TYPE(TfHomeworkSheet, tf_homework_sheet, TF, HOMEWORK_SHEET, TfPanel)

/* The counts of the search in focus that do not stand over its picture. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_COUNT_LIST (tf_count_list_get_type())
G_DECLARE_FINAL_TYPE(TfCountList, tf_count_list, TF, COUNT_LIST, TfPanel)

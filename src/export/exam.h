/* The figure for an exam: the problem with its goal. If the draft has a search, its answer stands below. */
#pragma once

#include "export/draft.h"

GBytes *tf_exam_draw(const TfDraft *draft, TfImageFormat format, GError **error);

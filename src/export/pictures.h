/* The handouts that are one picture. */
#pragma once

#include "export/draft.h"
#include "export/figure.h"

enum { TF_MAX_STRIP_MOVES = 500 };

GBytes *tf_draft_draw(const TfDraft *draft, TfImageFormat format, GError **error);

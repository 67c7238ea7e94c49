/* The handouts that are one picture. */
#pragma once

#include "export/draft.h"
#include "export/figure.h"

GBytes *tf_draft_draw(const TfDraft *draft, TfImageFormat format, GError **error);

/* Slides as one HTML file that needs nothing else. Its style and its script are in data/page. */
#pragma once

#include "export/draft.h"

GString *tf_web_page_write(const TfDraft *draft, GError **error);

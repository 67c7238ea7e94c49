/* The text that all reading of work begins with. */
#pragma once

#include "base/base.h"

enum { TF_MAX_WORK_TEXT = 16 << 20 };

/* As tf_text_normalize() gives it, and without a terminal's colours. Fails for a text that is too long, or is
 * no text. */
char *tf_work_make_plain(const char *bytes, gsize length, GError **error);

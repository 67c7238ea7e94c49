/* Lines that begin with EXPAND: a state, and perhaps g=, h= and f=. */
#pragma once

#include "check/read/work.h"

/* Adds their log to `work` or, if one cannot be read, a doubt. Erases the text up to the end of the last,
 * since no other line there is an expansion; answers are found before this. Returns that line's number, or 0.
 */
guint32 tf_read_tagged_lines(TfReader *reader, char *text, TfWork *work);

/* Nodes as the text of a web page: OPEN as a list, and the answers to a question as buttons. A node says what
 * its card would, so whatever the frame hides stays hidden. */
#pragma once

#include "export/page-pictures.h"

/* The front of OPEN or the end of the path, unless the frame does not show it or has it as its answers. */
void tf_page_add_open(TfPagePictures *pictures, GString *out, const TfSlideFrame *frame, guint search);
/* Adds nothing for a question that is only to be thought about. */
void tf_page_add_answers(TfPagePictures *pictures, GString *out, const TfSlideFrame *frame);

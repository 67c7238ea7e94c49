/* What the pages of a site share. Their style and their script are in data/page. */
#pragma once

#include "base/base.h"

/* The format is markup. Every argument is text, and is escaped. */
void tf_html_append(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A file of data/page, inside an element named `tag`. */
void tf_html_append_resource(GString *out, const char *tag, const char *name);

/* Up to the start of the body, which gets `body_class`. The page may load nothing from anywhere. */
GString *tf_html_begin(const char *title, const char *body_class);
void tf_html_end(GString *out);

/* Slides as one HTML file that needs nothing else. Only the pictures are drawn; the rest is text. */
#pragma once

#include "export/draft.h"

/* Where a page of a site leads. The addresses are relative, and escaped as in a URI. */
typedef struct {
    const char *contents;
    const char *next, *next_title; /* NULL after the last lesson */
} TfPageLinks;

/* `links` is NULL for a page that stands alone. */
GString *tf_web_page_write(const TfDraft *draft, const TfPageLinks *links, GError **error);

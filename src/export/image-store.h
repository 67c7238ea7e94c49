/* The SVG images of a web page, packed together. One frame's picture repeats most lines of the last one's,
 * so each distinct line is kept once, and an image is a list of the numbers of its lines. */
#pragma once

#include "base/base.h"

typedef struct _TfImageStore TfImageStore;

TfImageStore *tf_image_store_new(void);
void tf_image_store_free(TfImageStore *store);

/* Returns the image's number. */
guint tf_image_store_add(TfImageStore *store, GBytes *svg);
/* Base64 of gzip of a text: the images as one line of JSON, and then the lines. page.js unpacks it. */
char *tf_image_store_pack(const TfImageStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfImageStore, tf_image_store_free)

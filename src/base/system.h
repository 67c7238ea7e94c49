/* The calls that only Linux has. A port to another system starts here. */
#pragma once

#include "base/base.h"

/* The bytes that this process may use: the machine's memory or, if that is less, the limit of its
 * control group or of any group above it. Read once. */
guint64 tf_system_get_memory(void);

/* The least memory limit on this process's control groups (v1 and v2), or G_MAXUINT64.
 * `root` is the folder that holds proc/ and sys/, which is "/" outside tests. */
guint64 tf_system_read_memory_limit(const char *root);

/* `size` zeroed bytes that start at a multiple of `size`, as a huge page must. `size` is a whole number
 * of pages, and at most 48 MB. NULL unless the system could give another 48 MB, so that the window and
 * the report live on. The caller gives them back with tf_system_unmap_pages(). */
void *tf_system_map_pages(gsize size);
void tf_system_unmap_pages(void *pages, gsize size);

/* Lets the allocator keep some freed memory, so that the next frame or search need not fault it in again. */
void tf_system_keep_freed_memory(void);

/* Whole files in and out. */
#pragma once

#include "base/base.h"

#include <stdio.h>

/* Reads `path`, or standard input for "-". Refuses more than `limit` bytes without reading on. */
GString *tf_file_read(const char *path, gsize limit, GError **error);

/* Writes `path`, or standard output for "-". A file keeps its permissions and its links. A failure leaves
 * the old one whole, unless it had to be overwritten in place: with hard links, or in a read-only folder. */
bool tf_file_write(const char *path, GBytes *contents, GError **error);

typedef struct {
    const char *path;
    GBytes *contents;
} TfOutput;

/* The same for files that belong together: if one cannot be written, none is replaced. */
bool tf_file_write_all(const TfOutput *outputs, guint count, GError **error);

/* Whether the two paths lead to one place. The files need not exist. */
bool tf_file_is_same(const char *path, const char *other);
/* `ending` is in lower case, as in ".pdf". The name may be in any. */
bool tf_file_has_ending(const char *path, const char *ending);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

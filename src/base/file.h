/* Whole files in and out. */
#pragma once

#include "base/base.h"

#include <stdio.h>

/* Reads `path`, or standard input for "-". Refuses more than `limit` bytes without reading on. */
GString *tf_file_read(const char *path, gsize limit, GError **error);

#define TF_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Writes `path`, or standard output for "-". A file is replaced whole or not at all, through any symbolic
 * link, and keeps its permissions. Where that cannot be done, as with a hard link or in a read-only folder,
 * it is refused. A device, a pipe or an open file such as /dev/stdout is written to where it stands.
 * A file named .csv begins with a byte-order mark, without which Excel does not read it as UTF-8. */
bool tf_file_write(const char *path, GBytes *contents, GError **error);

typedef struct {
    const char *path;
    GBytes *contents;
    const char *keep_as; /* the name to which the old file moves, or NULL */
} TfOutput;

/* The same for files that belong together: if one cannot be written, none is replaced. */
bool tf_file_write_all(const TfOutput *outputs, guint count, GError **error);

/* Whether there is a file that writing `path` would take the place of. */
bool tf_file_would_replace(const char *path);
/* Refuses if writing `output` would replace `input`, which is "-" for standard input. Either may be NULL. */
bool tf_file_check_spares(const char *output, const char *input, GError **error);
/* Whether the two paths lead to one place. The files need not exist. */
bool tf_file_is_same(const char *path, const char *other);
/* `ending` is in lower case, as in ".pdf". The name may be in any. */
bool tf_file_has_ending(const char *path, const char *ending);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

#include "space/tiles/heuristics/pattern-cache.h"

#include <glib/gstdio.h>

/* A file is this header and then the table. The digest guards against damage, not malice. */
typedef struct {
    char format[20];
    TfPattern pattern;
    guint8 digest[16];
} Header;

static Header make_header(const TfPattern *pattern, const guint8 *table, gsize n_entries)
{
    Header header = {"Tilefront table 1\n", *pattern, {0}};
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    gsize digest_size = sizeof header.digest;
    g_checksum_update(checksum, table, (gssize)n_entries);
    g_checksum_get_digest(checksum, header.digest, &digest_size);
    return header;
}

static char *make_path(const TfPattern *pattern)
{
    g_autoptr(GString) name = g_string_new("");
    g_string_printf(name, "%ux%u-blank%u", pattern->size.rows, pattern->size.cols, pattern->blank);
    for (guint i = 0; i < pattern->n_tiles; i++)
        g_string_append_printf(name, "-%u", pattern->cells[i]);
    g_string_append(name, ".table");
    return g_build_filename(g_get_user_cache_dir(), "tilefront", name->str, NULL);
}

GBytes *tf_pattern_cache_unwrap(const TfPattern *pattern, GBytes *contents)
{
    const gsize n_entries = tf_pattern_count_entries(pattern->size, pattern->n_tiles);
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(contents, &size);
    if (size != sizeof(Header) + n_entries)
        return NULL;
    const Header expected = make_header(pattern, data + sizeof(Header), n_entries);
    return memcmp(data, &expected, sizeof expected) == 0
               ? g_bytes_new_from_bytes(contents, sizeof(Header), n_entries)
               : NULL;
}

static GBytes *load(const TfPattern *pattern, const char *path, gsize size)
{
    GStatBuf status;
    char *data = NULL;
    if (g_stat(path, &status) != 0 || (gsize)status.st_size != size ||
        !g_file_get_contents(path, &data, &size, NULL))
        return NULL;
    g_autoptr(GBytes) contents = g_bytes_new_take(data, size);
    return tf_pattern_cache_unwrap(pattern, contents);
}

GBytes *tf_pattern_cache_get(const TfPattern *pattern, TfProgress *progress, double from, double to,
                             GError **error)
{
    const gsize n_entries = tf_pattern_count_entries(pattern->size, pattern->n_tiles);
    const gsize size = sizeof(Header) + n_entries;
    g_autofree char *path = make_path(pattern);
    GBytes *cached = load(pattern, path, size);
    if (cached)
        return cached;

    guint8 *data = g_try_malloc(size);
    if (!data) {
        tf_refuse_table_memory(error);
        return NULL;
    }
    g_autoptr(GBytes) contents = g_bytes_new_take(data, size);
    if (!tf_pattern_build(pattern, data + sizeof(Header), progress, from, to, error))
        return NULL;
    const Header header = make_header(pattern, data + sizeof(Header), n_entries);
    memcpy(data, &header, sizeof header);

    /* A cache that cannot be written only costs time on the next run. */
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) == 0)
        g_file_set_contents_full(path, (const char *)data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                 NULL);
    return g_bytes_new_from_bytes(contents, sizeof(Header), n_entries);
}

#include "base/file.h"

#include "base/text.h"

#include <errno.h>
#include <gio/gio.h>

static bool refuse_file(GError **error, const char *path, const char *cause)
{
    g_autofree char *name = g_filename_display_name(path);
    return tf_refuse(error, "%s: %s", name, cause);
}

GString *tf_file_read(const char *path, gsize limit, GError **error)
{
    const bool is_stdin = g_str_equal(path, "-");
    g_autoptr(FILE) opened = is_stdin ? NULL : fopen(path, "rb");
    FILE *file = is_stdin ? stdin : opened;
    g_autoptr(GString) contents = g_string_new("");
    while (file && !feof(file) && !ferror(file) && contents->len <= limit) {
        char block[8192];
        g_string_append_len(contents, block, (gssize)fread(block, 1, sizeof block, file));
    }
    if (!file || ferror(file)) {
        refuse_file(error, path, g_strerror(errno));
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    if (!tf_check_length(contents->len, limit, &cause)) {
        refuse_file(error, path, cause->message);
        return NULL;
    }
    return g_steal_pointer(&contents);
}

bool tf_file_write(const char *path, GBytes *contents, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    if (g_str_equal(path, "-"))
        return (fwrite(data, 1, size, stdout) == size && fflush(stdout) == 0) ||
               refuse_file(error, path, g_strerror(errno));

    /* Replacing works by renaming, which would put a plain file in the place of a link or a device. */
    g_autofree char *target = realpath(path, NULL);
    if (target && !g_file_test(target, G_FILE_TEST_IS_REGULAR))
        return refuse_file(error, path, _("This is not a regular file."));
    return g_file_set_contents(target ? target : path, data ? data : "", (gssize)size, error);
}

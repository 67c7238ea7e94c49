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

/* A file on its way to the disk. */
typedef struct {
    GFile *file;
    GOutputStream *stream;
    bool is_new;
} Saving;

/* Opening for appending tries the permissions, and loses nothing. */
static bool open_output(Saving *self, const char *path, GError **error)
{
    g_autoptr(GFile) named = g_file_new_for_path(path);
    const bool is_new = !g_file_test(path, G_FILE_TEST_EXISTS);
    self->stream = G_OUTPUT_STREAM(g_file_append_to(named, G_FILE_CREATE_NONE, NULL, error));
    self->is_new = is_new && self->stream;
    /* Through a symbolic link, GIO would overwrite in place. */
    g_autofree char *target = realpath(path, NULL);
    self->file = g_file_new_for_path(target ? target : path);
    return self->stream != NULL;
}

/* A device or a pipe takes the contents as it is. */
static bool fill_output(Saving *self, GBytes *contents, GError **error)
{
    if (g_file_query_file_type(self->file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR) {
        g_object_unref(self->stream);
        self->stream =
            G_OUTPUT_STREAM(g_file_replace(self->file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
    }
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    return self->stream && g_output_stream_write_all(self->stream, data ? data : "", size, NULL, NULL, error);
}

/* Only a cancelled close keeps the old file. g_file_replace_contents() would put half a new one there. */
static void abandon_output(const Saving *self)
{
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    if (self->stream)
        g_output_stream_close(self->stream, cancelled, NULL);
    if (self->is_new)
        g_file_delete(self->file, NULL, NULL);
}

static bool save(Saving *savings, const TfOutput *outputs, guint count, GError **error)
{
    g_autoptr(GError) cause = NULL;
    for (guint i = 0; i < count; i++)
        if (!open_output(&savings[i], outputs[i].path, error))
            return false;
    for (guint i = 0; i < count; i++)
        if (!fill_output(&savings[i], outputs[i].contents, &cause))
            return refuse_file(error, outputs[i].path, cause->message);
    for (guint i = 0; i < count; i++)
        if (!g_output_stream_close(savings[i].stream, NULL, &cause))
            return refuse_file(error, outputs[i].path, cause->message);
    return true;
}

bool tf_file_write_all(const TfOutput *outputs, guint count, GError **error)
{
    g_autofree Saving *savings = g_new0(Saving, count);
    const bool is_saved = save(savings, outputs, count, error);
    for (guint i = 0; i < count; i++) {
        if (!is_saved)
            abandon_output(&savings[i]);
        g_clear_object(&savings[i].stream);
        g_clear_object(&savings[i].file);
    }
    return is_saved;
}

bool tf_file_write(const char *path, GBytes *contents, GError **error)
{
    if (!g_str_equal(path, "-"))
        return tf_file_write_all(&(TfOutput){path, contents}, 1, error);
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    return (fwrite(data ? data : "", 1, size, stdout) == size && fflush(stdout) == 0) ||
           refuse_file(error, path, g_strerror(errno));
}

static char *resolve(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : g_canonicalize_filename(path, NULL);
}

bool tf_file_is_same(const char *path, const char *other)
{
    g_autofree char *first = resolve(path);
    g_autofree char *second = resolve(other);
    return g_str_equal(first, second);
}

bool tf_file_has_ending(const char *path, const char *ending)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ending);
}

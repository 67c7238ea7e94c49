#include "base/file.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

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

/* The name that `path` leads to, which need not exist; or NULL, with errno. GFile would take "link/.." to be
 * the folder that holds the link. The names in /dev/fd stand for open files, and are not followed. */
static char *resolve(const char *path, int *descriptor)
{
    g_autofree char *open_files = realpath("/dev/fd", NULL);
    g_autofree char *next = g_strdup(g_str_equal(path, "-") ? "/dev/stdout" : path);
    *descriptor = -1;
    for (guint i = 0; i < MAX_LINKS; i++) {
        g_autofree char *parent = g_path_get_dirname(next);
        g_autofree char *name = g_path_get_basename(next);
        g_autofree char *folder = realpath(parent, NULL);
        if (!folder)
            return NULL;
        g_autofree char *whole = g_build_filename(folder, name, NULL);
        g_autofree char *link = g_file_read_link(whole, NULL);
        if (link && g_strcmp0(folder, open_files) == 0)
            *descriptor = (int)g_ascii_strtoll(name, NULL, 10);
        if (!link || *descriptor >= 0)
            return g_steal_pointer(&whole);
        g_free(next);
        next = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    errno = ELOOP;
    return NULL;
}

static bool refuse_by_errno(GError **error, const char *path)
{
    return refuse_file(error, path, g_strerror(errno));
}

static bool write_bytes(int descriptor, GBytes *contents)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    for (gsize done = 0; done < size;) {
        const gssize count = write(descriptor, data + done, size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += MAX(count, 0);
    }
    return true;
}

/* A device or a pipe is not replaced, but takes the contents as they come. */
static bool write_device(const TfOutput *output, GError **error)
{
    const int descriptor = open(output->path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return refuse_by_errno(error, output->path);
    const bool is_written = write_bytes(descriptor, output->contents) || refuse_by_errno(error, output->path);
    close(descriptor);
    return is_written;
}

/* New contents, which wait beside their file until all are whole. */
typedef struct {
    char *target;
    char *draft; /* or NULL */
} Saving;

/* `old` is the status of the file to be replaced, or NULL. */
static bool fill_draft(int descriptor, const TfOutput *output, const struct stat *old)
{
    g_autoptr(GBytes) mark = g_bytes_new_static(TF_BYTE_ORDER_MARK, strlen(TF_BYTE_ORDER_MARK));
    /* Not every file system has owners and permissions, and only root can give a file away. */
    if (old) {
        G_GNUC_UNUSED const int given =
            fchown(descriptor, geteuid() == 0 ? old->st_uid : (uid_t)-1, old->st_gid);
        fchmod(descriptor, old->st_mode & ACCESSPERMS);
    }
    return (!tf_file_has_ending(output->path, ".csv") || write_bytes(descriptor, mark)) &&
           write_bytes(descriptor, output->contents) && (!old || fsync(descriptor) == 0);
}

static bool write_draft(Saving *self, const TfOutput *output, const struct stat *old, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(self->target);
    g_autofree char *draft = g_build_filename(folder, ".tilefront-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
    if (descriptor < 0 && old && errno == EACCES)
        return refuse_file(
            error, output->path,
            _("Its folder is read-only, so it cannot be replaced safely. Choose another folder."));
    if (descriptor < 0)
        return refuse_by_errno(error, output->path);
    self->draft = g_steal_pointer(&draft);
    const bool is_filled = fill_draft(descriptor, output, old) || refuse_by_errno(error, output->path);
    const bool is_closed = close(descriptor) == 0;
    return is_filled && (is_closed || refuse_by_errno(error, output->path));
}

static bool begin_saving(Saving *self, const TfOutput *output, GError **error)
{
    int descriptor = STDOUT_FILENO;
    if (!g_str_equal(output->path, "-") && !(self->target = resolve(output->path, &descriptor)))
        return refuse_by_errno(error, output->path);
    if (descriptor >= 0)
        return write_bytes(descriptor, output->contents) || refuse_by_errno(error, output->path);
    struct stat old;
    if (stat(self->target, &old) != 0)
        return errno == ENOENT ? write_draft(self, output, NULL, error)
                               : refuse_by_errno(error, output->path);
    if (!S_ISREG(old.st_mode))
        return write_device(output, error);
    if (faccessat(AT_FDCWD, self->target, W_OK, AT_EACCESS) != 0)
        return refuse_by_errno(error, output->path);
    if (old.st_nlink > 1)
        return refuse_file(
            error, output->path,
            _("It has a second name, a hard link, so it cannot be replaced safely. Choose another name."));
    return write_draft(self, output, &old, error);
}

static bool finish_saving(Saving *self, const TfOutput *output, GError **error)
{
    if (self->draft && ((output->keep_as && rename(self->target, output->keep_as) != 0) ||
                        rename(self->draft, self->target) != 0))
        return refuse_by_errno(error, output->path);
    g_clear_pointer(&self->draft, g_free);
    return true;
}

bool tf_file_write_all(const TfOutput *outputs, guint count, GError **error)
{
    g_autofree Saving *savings = g_new0(Saving, count);
    bool is_saved = true;
    for (guint i = 0; is_saved && i < count; i++)
        is_saved = begin_saving(&savings[i], &outputs[i], error);
    for (guint i = 0; i < count; i++) {
        is_saved = is_saved && finish_saving(&savings[i], &outputs[i], error);
        if (savings[i].draft)
            unlink(savings[i].draft);
        g_free(savings[i].draft);
        g_free(savings[i].target);
    }
    return is_saved;
}

bool tf_file_write(const char *path, GBytes *contents, GError **error)
{
    return tf_file_write_all(&(TfOutput){path, contents}, 1, error);
}

bool tf_file_would_replace(const char *path)
{
    int descriptor = -1;
    g_autofree char *target = resolve(path, &descriptor);
    return target && descriptor < 0 && g_file_test(target, G_FILE_TEST_IS_REGULAR);
}

bool tf_file_is_same(const char *path, const char *other)
{
    int descriptor = -1;
    g_autofree char *first = resolve(path, &descriptor);
    g_autofree char *second = resolve(other, &descriptor);
    return first && g_strcmp0(first, second) == 0;
}

bool tf_file_check_spares(const char *output, const char *input, GError **error)
{
    struct stat written;
    struct stat source;
    if (!output || !input || !tf_file_would_replace(output) || stat(output, &written) != 0 ||
        (g_str_equal(input, "-") ? fstat(STDIN_FILENO, &source) : stat(input, &source)) != 0)
        return true;
    return written.st_dev != source.st_dev || written.st_ino != source.st_ino ||
           refuse_file(error, output, _("This file is also an input. Choose another name for the output."));
}

bool tf_file_has_ending(const char *path, const char *ending)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ending);
}

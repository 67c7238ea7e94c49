#include "app/rescue.h"

#include "base/file.h"
#include "session/setup.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

/* The copy is written this often, and not at each key or each cell of a stroke. */
enum { TYPING_MILLISECONDS = 200, DRAWING_MILLISECONDS = 1000 };
/* A copy may be longer than a lesson that can be opened. */
enum { MOST_NOTES = 64 * TF_MAX_LESSON_TEXT };

struct _TfRescue {
    TfSession *session;
    char *path;
    int lock;     /* a file descriptor while there is a copy, or -1 */
    GBytes *kept; /* what the copy holds, or NULL */
    bool has_failed;
    guint timer;
};

static char *get_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "tilefront", "unsaved", NULL);
}

/* The lock is a file beside the copy, which is itself replaced at each change. Returns -1 on failure. */
static int take_lock(const char *path)
{
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    const int lock = g_open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return lock;
    g_close(lock, NULL);
    return -1;
}

static void remove_copy(const char *path)
{
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    g_remove(path);
    g_remove(lock_path);
}

static void release_lock(TfRescue *self)
{
    if (self->lock >= 0)
        g_close(self->lock, NULL);
    self->lock = -1;
}

static void write_copy(TfRescue *self, GBytes *text)
{
    g_autofree char *folder = get_folder();
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (self->lock < 0)
        self->lock = take_lock(self->path);
    if (tf_file_write(self->path, text, &error))
        self->kept = g_bytes_ref(text);
    else if (!self->has_failed)
        tf_session_tell(self->session, _("No spare copy of your work can be kept, so save it soon. %s"),
                        error->message);
    self->has_failed = error != NULL;
}

static void update(TfRescue *self)
{
    const TfLesson *unsaved = tf_setup_get_unsaved(self->session);
    g_autoptr(GBytes) text = unsaved ? tf_lesson_format(unsaved) : NULL;
    if (text && self->kept && g_bytes_equal(text, self->kept))
        return;
    g_clear_pointer(&self->kept, g_bytes_unref);
    if (text) {
        write_copy(self, text);
    } else if (self->lock >= 0) {
        remove_copy(self->path);
        release_lock(self);
    }
}

static void on_timeout(gpointer data)
{
    TfRescue *self = data;
    self->timer = 0;
    update(self);
}

static void update_after(TfRescue *self, guint milliseconds)
{
    if (!self->timer)
        self->timer = g_timeout_add_once(milliseconds, on_timeout, self);
}

static void on_notes_changed(TfRescue *self)
{
    update_after(self, TYPING_MILLISECONDS);
}

static void on_changed(TfRescue *self, TfChange change)
{
    if (change & TF_CHANGE_WORDS)
        update_after(self, change & TF_CHANGE_EDIT ? DRAWING_MILLISECONDS : TYPING_MILLISECONDS);
}

TfRescue *tf_rescue_new(TfSession *session)
{
    g_autofree char *folder = get_folder();
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strdup_printf("%" G_GINT64_FORMAT "-%s.tilefront", g_get_real_time(), id);
    TfRescue *self = g_new(TfRescue, 1);
    *self = (TfRescue){session, g_build_filename(folder, name, NULL), .lock = -1};
    g_signal_connect_swapped(session, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(session, "notes-changed", G_CALLBACK(on_notes_changed), self);
    return self;
}

void tf_rescue_free(TfRescue *self)
{
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_clear_handle_id(&self->timer, g_source_remove);
    update(self);
    release_lock(self);
    g_clear_pointer(&self->kept, g_bytes_unref);
    g_free(self->path);
    g_free(self);
}

/* Returns the new path. A copy that is in use, or that cannot be moved, stays where it is. */
static char *adopt(TfPreferences *preferences, const char *path)
{
    const int lock = take_lock(path);
    if (lock < 0)
        return NULL;
    g_autoptr(GString) text = tf_file_read(path, tf_lesson_get_longest_file() + MOST_NOTES, NULL);
    char *rescued = text ? tf_preferences_rescue(preferences, text->str, text->len, NULL) : NULL;
    if (rescued)
        remove_copy(path);
    g_close(lock, NULL);
    return rescued;
}

static int compare_names(gconstpointer first, gconstpointer second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

GPtrArray *tf_rescue_collect(TfPreferences *preferences)
{
    g_autofree char *folder = get_folder();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));)
        if (g_str_has_suffix(name, ".tilefront"))
            g_ptr_array_add(copies, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(copies, compare_names); /* a name begins with the time at which its program started */
    GPtrArray *rescued = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < copies->len; i++) {
        char *path = adopt(preferences, copies->pdata[i]);
        if (path)
            g_ptr_array_add(rescued, path);
    }
    return rescued;
}

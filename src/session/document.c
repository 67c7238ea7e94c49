#include "session/document.h"

#include "base/file.h"

enum { MAX_UNDO = 100 };

static void clear_version(gpointer version)
{
    g_clear_pointer(&((TfVersion *)version)->lesson, tf_lesson_free);
}

static GArray *new_stack(void)
{
    GArray *stack = g_array_new(FALSE, FALSE, sizeof(TfVersion));
    g_array_set_clear_func(stack, clear_version);
    return stack;
}

TfDocument tf_document_make(TfLesson *lesson)
{
    return (TfDocument){{lesson, .tag = tf_query_tag(lesson->path)}, new_stack(), new_stack()};
}

void tf_document_clear(TfDocument *self)
{
    clear_version(&self->present);
    g_clear_pointer(&self->earlier, g_array_unref);
    g_clear_pointer(&self->undone, g_array_unref);
}

static void push_present(const TfDocument *self, GArray *stack)
{
    TfVersion copy = self->present;
    copy.lesson = tf_lesson_copy(copy.lesson);
    g_array_append_val(stack, copy);
    if (stack->len > MAX_UNDO)
        g_array_remove_index(stack, 0);
}

void tf_document_remember(TfDocument *self)
{
    push_present(self, self->earlier);
    g_array_set_size(self->undone, 0);
}

void tf_document_replace(TfDocument *self, TfVersion version)
{
    clear_version(&self->present);
    self->present = version;
}

/* Goes to the latest version of `from`, and leaves the present one on `to`. */
static bool go_to_latest(TfDocument *self, GArray *from, GArray *to)
{
    if (from->len == 0)
        return false;
    push_present(self, to);
    TfVersion *latest = &g_array_index(from, TfVersion, from->len - 1);
    tf_document_replace(self, *latest);
    latest->lesson = NULL;
    g_array_set_size(from, from->len - 1);
    return true;
}

bool tf_document_undo(TfDocument *self)
{
    return go_to_latest(self, self->earlier, self->undone);
}

bool tf_document_redo(TfDocument *self)
{
    return go_to_latest(self, self->undone, self->earlier);
}

GQuark tf_query_tag(const char *path)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    g_autoptr(GFileInfo) info =
        file ? g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL)
             : NULL;
    return info ? g_quark_from_string(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE))
                : 0;
}

static bool is_file_of(const TfLesson *lesson, const char *path)
{
    return lesson->path && tf_file_is_same(lesson->path, path);
}

bool tf_document_is_changed_elsewhere(const TfDocument *self, const char *path)
{
    const GQuark tag = tf_query_tag(path);
    return is_file_of(self->present.lesson, path) && tag != 0 && tag != self->present.tag;
}

/* Saving is no change from elsewhere for the versions that Undo and Redo lead to. */
static void renew_tags(const TfDocument *self, GArray *stack, const char *path, GQuark tag)
{
    for (guint i = 0; i < stack->len; i++) {
        TfVersion *version = &g_array_index(stack, TfVersion, i);
        if (version->tag == self->present.tag && is_file_of(version->lesson, path))
            version->tag = tag;
    }
}

void tf_document_mark_saved(TfDocument *self, const char *path)
{
    const GQuark tag = tf_query_tag(path);
    renew_tags(self, self->earlier, path, tag);
    renew_tags(self, self->undone, path, tag);
    self->present.tag = tag;
    self->present.is_unsaved = self->present.is_drawn = false;
    g_free(self->present.lesson->path);
    self->present.lesson->path = g_canonicalize_filename(path, NULL);
}

#include "lesson/lesson.h"

#include "base/file.h"
#include "base/language.h"
#include "base/text.h"
#include "lesson/lesson-resources.h"
#include "puzzle/goal.h"
#include "reader/reader.h"

#define SHIPPED "/org/tilefront/lessons/"

static GHashTable *new_texts(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void clear_stop(gpointer stop)
{
    g_hash_table_unref(((TfStop *)stop)->texts);
}

TfLesson *tf_lesson_new(void)
{
    static const guint8 tiles[] = {2, 8, 3, 1, 6, 4, 7, 0, 5};
    const TfSize size = {3, 3};
    TfLesson *self = g_new(TfLesson, 1);
    *self = (TfLesson){new_texts(),
                       {tf_board_from_tiles(size, tiles), tf_goal_make_board(TF_GOAL_SPIRAL, size)},
                       g_ptr_array_new_with_free_func((GDestroyNotify)tf_spec_free),
                       TF_PICTURE_AUTO,
                       g_array_new(FALSE, FALSE, sizeof(TfStop))};
    g_array_set_clear_func(self->stops, clear_stop);
    g_ptr_array_add(self->searches, tf_spec_new());
    return self;
}

static void copy_text(gpointer key, gpointer text, gpointer texts)
{
    g_hash_table_insert(texts, g_strdup(key), g_strdup(text));
}

TfLesson *tf_lesson_copy(const TfLesson *other)
{
    TfLesson *self = tf_lesson_new();
    self->puzzle = other->puzzle;
    self->picture = other->picture;
    g_hash_table_foreach(other->texts, copy_text, self->texts);
    g_ptr_array_set_size(self->searches, 0);
    for (guint i = 0; i < other->searches->len; i++)
        g_ptr_array_add(self->searches, tf_spec_copy(other->searches->pdata[i]));
    for (guint i = 0; i < other->stops->len; i++) {
        const TfStop *stop = &g_array_index(other->stops, TfStop, i);
        g_hash_table_foreach(stop->texts, copy_text, tf_lesson_add_stop(self, stop->step)->texts);
    }
    return self;
}

void tf_lesson_free(TfLesson *self)
{
    g_hash_table_unref(self->texts);
    g_ptr_array_unref(self->searches);
    g_array_unref(self->stops);
    g_free(self);
}

TfLesson *tf_lesson_read(const char *bytes, gsize length, TfSize size, GError **error)
{
    if (tf_lesson_recognise(bytes, length))
        return tf_lesson_parse(bytes, length, error);
    TfReading reading;
    if (!tf_read_puzzle(bytes, length, size, &reading, error))
        return NULL;
    TfLesson *self = tf_lesson_new();
    self->puzzle = reading.puzzle;
    return self;
}

TfLesson *tf_lesson_load(const char *path, TfSize size, GError **error)
{
    g_autoptr(GString) text = tf_file_read(path, TF_MAX_LESSON_TEXT, error);
    if (!text)
        return NULL;
    TfLesson *self = g_str_has_suffix(path, ".tilefront") ? tf_lesson_parse(text->str, text->len, error)
                                                          : tf_lesson_read(text->str, text->len, size, error);
    g_autofree char *name = g_filename_display_basename(path);
    if (!self && !g_str_equal(path, "-"))
        g_prefix_error(error, "%s: ", name);
    return self;
}

static char *find_key(GHashTable *texts, const char *key)
{
    g_autofree char *translated = g_strdup_printf("%s[%s]", key, tf_language_get());
    return g_strdup(g_hash_table_contains(texts, translated) ? translated : key);
}

const char *tf_lesson_get_text(GHashTable *texts, const char *key)
{
    g_autofree char *found = find_key(texts, key);
    const char *text = g_hash_table_lookup(texts, found);
    return text ? text : "";
}

void tf_lesson_set_text(GHashTable *texts, const char *key, const char *text)
{
    g_hash_table_replace(texts, find_key(texts, key), g_strdup(text));
}

TfStop *tf_lesson_find_stop(const TfLesson *self, guint64 step)
{
    for (guint i = 0; i < self->stops->len; i++)
        if (g_array_index(self->stops, TfStop, i).step == step)
            return &g_array_index(self->stops, TfStop, i);
    return NULL;
}

TfStop *tf_lesson_add_stop(TfLesson *self, guint64 step)
{
    guint place = 0;
    while (place < self->stops->len && g_array_index(self->stops, TfStop, place).step < step)
        place++;
    if (!tf_lesson_find_stop(self, step)) {
        const TfStop stop = {step, new_texts()};
        g_array_insert_val(self->stops, place, stop);
    }
    return &g_array_index(self->stops, TfStop, place);
}

bool tf_step_parse(const char *text, guint64 *step, GError **error)
{
    *step = TF_STEP_END;
    return g_ascii_strcasecmp(text, "end") == 0 || tf_parse_count(text, "step", 0, TF_MAX_STEPS, step, error);
}

static GStrv list_shipped(void)
{
    return g_resource_enumerate_children(tf_lessons_get_resource(), SHIPPED, 0, NULL);
}

guint tf_lesson_count_shipped(void)
{
    g_auto(GStrv) names = list_shipped();
    return g_strv_length(names);
}

TfLesson *tf_lesson_get_shipped(guint index)
{
    g_auto(GStrv) names = list_shipped();
    for (char **name = names; *name; name++) { /* each name begins with its number */
        if (g_ascii_strtoull(*name, NULL, 10) != index + 1)
            continue;
        g_autofree char *path = g_strconcat(SHIPPED, *name, NULL);
        g_autoptr(GBytes) bytes = g_resource_lookup_data(tf_lessons_get_resource(), path, 0, NULL);
        return tf_lesson_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    }
    return NULL;
}

static bool say_the_same(GHashTable *texts, GHashTable *others, const char *key)
{
    return g_str_equal(tf_lesson_get_text(texts, key), tf_lesson_get_text(others, key));
}

static bool have_the_same_words(const TfLesson *a, const TfLesson *b)
{
    bool is_same = a->stops->len == b->stops->len && say_the_same(a->texts, b->texts, "title") &&
                   say_the_same(a->texts, b->texts, "text");
    for (guint i = 0; is_same && i < a->stops->len; i++)
        is_same = say_the_same(g_array_index(a->stops, TfStop, i).texts,
                               g_array_index(b->stops, TfStop, i).texts, "remark");
    return is_same;
}

void tf_lesson_drop_shipped_words(TfLesson *self)
{
    for (guint i = 0; self->stops->len > 0 && i < tf_lesson_count_shipped(); i++) {
        g_autoptr(TfLesson) shipped = tf_lesson_get_shipped(i);
        if (have_the_same_words(self, shipped)) {
            g_hash_table_remove_all(self->texts);
            g_array_set_size(self->stops, 0);
        }
    }
}

#include "lesson/course.h"

#include "lesson/lesson-resources.h"

#define SHIPPED "/org/tilefront/lessons/"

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
        TfLesson *lesson = tf_lesson_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
        lesson->number = index + 1;
        return lesson;
    }
    return NULL;
}

/* The lessons' numbers in the order of teaching, a chapter a line. */
/* clang-format off */
static const guint course[] = {
    22, 10,
    1, 14, 3, 23, 24, 2, 20,
    25, 26, 5, 4, 35, 27, 28, 6, 17, 29, 9,
    30, 8, 31, 18, 32, 19, 7, 33,
    15, 16, 34, 21,
    11, 12, 13,
};
/* clang-format on */

TfLesson *tf_course_get_lesson(guint place)
{
    return place < G_N_ELEMENTS(course) ? tf_lesson_get_shipped(course[place] - 1) : NULL;
}

guint tf_course_find_place(guint number)
{
    guint place = 0;
    while (place < G_N_ELEMENTS(course) && course[place] != number)
        place++;
    return place;
}

static gboolean is_unchanged(gpointer key, gpointer text, gpointer shipped)
{
    return g_strcmp0(text, g_hash_table_lookup(shipped, key)) == 0;
}

/* One that comes back from the settings has lost its number, and is known by its whole introduction. */
static TfLesson *find_original(const TfLesson *self)
{
    const char *text = self->path ? NULL : g_hash_table_lookup(self->texts, "text");
    if (self->number > 0)
        return tf_lesson_get_shipped(self->number - 1);
    for (guint i = 0; text && i < tf_lesson_count_shipped(); i++) {
        g_autoptr(TfLesson) shipped = tf_lesson_get_shipped(i);
        if (g_strcmp0(text, g_hash_table_lookup(shipped->texts, "text")) == 0)
            return g_steal_pointer(&shipped);
    }
    return NULL;
}

void tf_lesson_drop_shipped_words(TfLesson *self)
{
    g_autoptr(TfLesson) shipped = find_original(self);
    if (!shipped)
        return;
    self->number = 0;
    g_hash_table_foreach_remove(self->texts, is_unchanged, shipped->texts);
    for (guint i = self->stops->len; i-- > 0;) {
        GHashTable *texts = tf_lesson_stop(self, i)->texts;
        const TfStop *original = tf_lesson_find_stop(shipped, tf_lesson_stop(self, i)->step);
        if (original && g_hash_table_foreach_remove(texts, is_unchanged, original->texts) > 0 &&
            g_hash_table_size(texts) == 0)
            g_array_remove_index(self->stops, i);
    }
}

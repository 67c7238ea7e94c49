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

static void add_text(gpointer key, gpointer text, gpointer all)
{
    g_hash_table_add(all, g_strdup(text));
}

static gboolean is_among(gpointer key, gpointer text, gpointer all)
{
    return g_hash_table_contains(all, text);
}

void tf_lesson_drop_shipped_words(TfLesson *self)
{
    g_autoptr(GHashTable) all = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = tf_lesson_count_shipped(); i-- > 0;) {
        g_autoptr(TfLesson) shipped = tf_lesson_get_shipped(i);
        g_hash_table_foreach(shipped->texts, add_text, all);
        for (guint k = 0; k < shipped->stops->len; k++)
            g_hash_table_foreach(tf_lesson_stop(shipped, k)->texts, add_text, all);
    }
    self->number = 0;
    g_hash_table_foreach_remove(self->texts, is_among, all);
    for (guint i = self->stops->len; i-- > 0;) {
        GHashTable *texts = tf_lesson_stop(self, i)->texts;
        if (g_hash_table_foreach_remove(texts, is_among, all) > 0 && g_hash_table_size(texts) == 0)
            g_array_remove_index(self->stops, i);
    }
}

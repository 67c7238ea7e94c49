#include "export/syllabus.h"

#include "base/file.h"
#include "base/text.h"
#include "lesson/course.h"

#define LESSON_ENDING ".tilefront"

static void free_entry(gpointer data)
{
    g_autofree TfSyllabusEntry *entry = data;
    tf_lesson_free(entry->lesson);
    g_free(entry->source);
    g_free(entry->page);
}

const char *tf_syllabus_entry_get_text(const TfSyllabusEntry *entry, const char *key)
{
    return tf_lesson_get_text(entry->lesson->texts, key);
}

/* Some web servers do not tell capitals apart. */
static bool is_taken(const GPtrArray *entries, const char *page)
{
    for (guint i = 0; i < entries->len; i++)
        if (g_ascii_strcasecmp(((const TfSyllabusEntry *)entries->pdata[i])->page, page) == 0)
            return true;
    return g_ascii_strcasecmp(page, TF_CONTENTS_PAGE) == 0;
}

/* After the last lesson of the same topic, or else at the end. */
static int find_place(const GPtrArray *entries, const char *topic)
{
    for (guint i = entries->len; i > 0; i--)
        if (g_str_equal(tf_syllabus_entry_get_text(entries->pdata[i - 1], "topic"), topic))
            return (int)i;
    return -1;
}

/* Takes `lesson`. One without stops is shown at its start and at its end. */
static void add_entry(GPtrArray *entries, TfLesson *lesson, const char *source, const char *stem)
{
    TfSyllabusEntry *entry = g_new(TfSyllabusEntry, 1);
    *entry = (TfSyllabusEntry){lesson, g_strdup(source), g_strconcat(stem, ".html", NULL)};
    for (guint number = 2; is_taken(entries, entry->page); number++) {
        g_free(entry->page);
        entry->page = g_strdup_printf("%s-%u.html", stem, number);
    }
    if (!*tf_syllabus_entry_get_text(entry, "title"))
        tf_lesson_set_text(lesson->texts, "title", stem);
    if (lesson->stops->len == 0) {
        tf_lesson_add_stop(lesson, 0);
        tf_lesson_add_stop(lesson, TF_STEP_END);
    }
    g_ptr_array_insert(entries, find_place(entries, tf_syllabus_entry_get_text(entry, "topic")), entry);
}

/* A page is named by its lesson's number, which never changes, so links to it last. */
static void add_course(GPtrArray *entries)
{
    TfLesson *lesson = NULL;
    for (guint place = 0; (lesson = tf_course_get_lesson(place)); place++) {
        g_autofree char *stem = g_strdup_printf("lesson-%u", lesson->number);
        add_entry(entries, lesson, tf_lesson_get_text(lesson->texts, "title"), stem);
    }
}

/* "2" comes before "10". */
static int compare_names(const void *a, const void *b)
{
    g_autofree char *first = g_filename_display_name(*(char *const *)a);
    g_autofree char *second = g_filename_display_name(*(char *const *)b);
    g_autofree char *first_key = g_utf8_collate_key_for_filename(first, -1);
    g_autofree char *second_key = g_utf8_collate_key_for_filename(second, -1);
    return strcmp(first_key, second_key);
}

static GPtrArray *list_lesson_files(const char *folder, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    if (!dir)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; (name = g_dir_read_name(dir));)
        if (*name != '.' && tf_file_has_ending(name, LESSON_ENDING))
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}

static bool add_folder(GPtrArray *entries, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) names = list_lesson_files(folder, error);
    g_autoptr(GString) faults = g_string_new("");
    g_autofree char *shown_folder = g_filename_display_name(folder);
    if (!names)
        return false;
    if (names->len == 0)
        return tf_refuse(error, _("“%s” has no lessons. Their names end in .tilefront."), shown_folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        g_autofree char *name = g_filename_display_name(names->pdata[i]);
        g_autofree char *stem = g_strndup(name, strlen(name) - strlen(LESSON_ENDING));
        g_autoptr(GError) fault = NULL;
        g_autoptr(GString) text = tf_file_read(path, tf_lesson_get_longest_file(), &fault);
        TfLesson *lesson = text ? tf_lesson_parse(text->str, text->len, &fault) : NULL;
        if (lesson)
            add_entry(entries, lesson, name, stem);
        else
            g_string_append_printf(faults, "\n%s: %s", name, fault->message);
    }
    return faults->len == 0 ||
           tf_refuse(error, "%s%s", _("Nothing was written, because these lessons cannot be read:"),
                     faults->str);
}

GPtrArray *tf_syllabus_read(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(free_entry);
    if (!folder)
        add_course(entries);
    return !folder || add_folder(entries, folder, error) ? g_steal_pointer(&entries) : NULL;
}

#include "export/site.h"

#include "base/file.h"
#include "base/text.h"
#include "export/frames.h"
#include "export/html.h"
#include "export/syllabus.h"
#include "export/web-page.h"
#include <errno.h>

enum { LONGEST_PAGE = 256 * 1024 * 1024 };

/* A page's last line is a checksum of the rest, by which it is known later. */
static char *make_stamp(const char *page, gsize length)
{
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)page, length);
    return g_strdup_printf("<!-- Written by Tilefront: %s -->\n", sum);
}

static GBytes *stamp_page(GString *page)
{
    g_autofree char *stamp = make_stamp(page->str, page->len);
    return g_string_free_to_bytes(g_string_append(page, stamp));
}

static bool is_own_page(const char *path)
{
    g_autoptr(GString) page =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? tf_file_read(path, LONGEST_PAGE, NULL) : NULL;
    const char *last_line = page ? g_strrstr(page->str, "<!--") : NULL;
    g_autofree char *stamp = last_line ? make_stamp(page->str, last_line - page->str) : NULL;
    return stamp && g_str_equal(last_line, stamp);
}

/* The page of contents comes after the lessons'. */
static GPtrArray *list_paths(const GPtrArray *entries, const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(paths,
                        g_build_filename(folder, ((const TfSyllabusEntry *)entries->pdata[i])->page, NULL));
    g_ptr_array_add(paths, g_build_filename(folder, TF_CONTENTS_PAGE, NULL));
    return paths;
}

static bool check_room(const char *folder, const GPtrArray *paths, GError **error)
{
    g_autofree char *shown_folder = g_filename_display_name(folder);
    if (g_str_equal(folder, "-") ||
        (g_file_test(folder, G_FILE_TEST_EXISTS) && !g_file_test(folder, G_FILE_TEST_IS_DIR)))
        return tf_refuse(error, _("A site needs a folder, and “%s” is not one."), shown_folder);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_filename_display_name(paths->pdata[i]);
        if (g_file_test(paths->pdata[i], G_FILE_TEST_EXISTS) && !is_own_page(paths->pdata[i]))
            return tf_refuse(
                error,
                _("Nothing was written, because “%s” is not a page of a site as Tilefront wrote it. "
                  "Move it away, or choose another folder."),
                name);
    }
    return true;
}

/* Someone may have linked to them, so they are named and not deleted. */
static void mention_stale_pages(const char *folder, GPtrArray *paths, GString *remarks)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autoptr(GString) stale = g_string_new("");
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *shown = g_filename_display_name(name);
        if (tf_file_has_ending(name, ".html") &&
            !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL) && is_own_page(path))
            tf_text_add_item(stale, shown);
    }
    if (stale->len > 0)
        tf_text_add_sentence(
            remarks, _("Older pages are still there, and are no longer in the contents: %s."), stale->str);
}

static char *make_title(const char *lessons_folder)
{
    if (!lessons_folder)
        return g_strdup(_("A course on search"));
    g_autofree char *whole = g_canonicalize_filename(lessons_folder, NULL);
    return g_filename_display_basename(whole);
}

static GString *write_contents(const GPtrArray *entries, const char *title)
{
    GString *out = tf_html_begin(title, "contents");
    const char *chapter = NULL;
    tf_html_append(out, "<main>\n<h1>%s</h1>\n<p>%s</p>\n", title,
                   _("In a lesson, go on with Next, the arrow keys, a clicker or a swipe."));
    for (guint i = 0; i < entries->len; i++) {
        const TfSyllabusEntry *entry = entries->pdata[i];
        const char *topic = tf_syllabus_entry_get_text(entry, "topic");
        if (g_strcmp0(topic, chapter) != 0) {
            g_string_append(out, chapter ? "</ol>\n" : "");
            if (*topic || chapter)
                tf_html_append(out, "<h2>%s</h2>\n", *topic ? topic : _("Other lessons"));
            g_string_append(out, "<ol>\n");
            chapter = topic;
        }
        g_autofree char *address = g_uri_escape_string(entry->page, NULL, TRUE);
        tf_html_append(out, "<li><a href=\"%s\">%s</a></li>\n", address,
                       tf_syllabus_entry_get_text(entry, "title"));
    }
    g_string_append(out, "</ol>\n</main>\n");
    tf_html_end(out);
    return out;
}

static TfHandout make_slides(const TfHandout *course, const TfSyllabusEntry *entry)
{
    return (TfHandout){TF_HANDOUT_SLIDES,      entry->lesson,        .last_step = TF_STEP_END,
                       .follows_lesson = true, .pool = course->pool, .most_memory = course->most_memory};
}

/* A search that ends without a solution is part of its lesson, so what the draft remarks is not passed on. */
static GString *write_lesson(const TfHandout *course, const TfSyllabusEntry *entry,
                             const TfSyllabusEntry *next, GCancellable *cancellable, GError **error)
{
    const TfHandout slides = make_slides(course, entry);
    g_autofree char *address = next ? g_uri_escape_string(next->page, NULL, TRUE) : NULL;
    const TfPageLinks links = {TF_CONTENTS_PAGE, address,
                               next ? tf_syllabus_entry_get_text(next, "title") : NULL};
    g_autoptr(GString) remarks = g_string_new("");
    TfProgress progress = {.cancellable = cancellable};
    g_auto(TfDraft) draft = {&slides, .remarks = remarks, .progress = &progress};
    GString *page = tf_draft_search(&draft, tf_frames_find_last_step(&slides), error)
                        ? tf_web_page_write(&draft, &links, error)
                        : NULL;
    if (!page)
        g_prefix_error(error, "%s: ", entry->source);
    return page;
}

static bool save(const char *folder, const GPtrArray *paths, const GPtrArray *pages, GError **error)
{
    g_autofree TfOutput *outputs = g_new(TfOutput, pages->len);
    g_autofree char *shown_folder = g_filename_display_name(folder);
    for (guint i = 0; i < pages->len; i++)
        outputs[i] = (TfOutput){paths->pdata[i], pages->pdata[i]};
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return tf_refuse(error, _("The folder “%s” cannot be made: %s."), shown_folder, g_strerror(errno));
    return tf_file_write_all(outputs, pages->len, error);
}

bool tf_site_write(const TfHandout *course, const char *folder, GString *remarks, TfProgress *progress,
                   GError **error)
{
    g_autoptr(GPtrArray) entries = tf_syllabus_read(course->lessons_folder, error);
    g_autoptr(GPtrArray) paths = entries ? list_paths(entries, folder) : NULL;
    g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    if (!entries || !check_room(folder, paths, error))
        return false;
    for (guint i = 0; i < entries->len; i++) {
        GString *page =
            write_lesson(course, entries->pdata[i], i + 1 < entries->len ? entries->pdata[i + 1] : NULL,
                         progress ? progress->cancellable : NULL, error);
        if (!page)
            return false;
        g_ptr_array_add(pages, stamp_page(page));
        if (!tf_progress_report(progress, (i + 1.0) / entries->len, error))
            return false;
    }
    g_autofree char *title = make_title(course->lessons_folder);
    g_ptr_array_add(pages, stamp_page(write_contents(entries, title)));
    mention_stale_pages(folder, paths, remarks);
    /* The folder may have changed while the pages were being drawn. */
    return check_room(folder, paths, error) && save(folder, paths, pages, error);
}

GBytes *tf_site_preview(const TfHandout *course, GString *remarks, TfProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) entries = tf_syllabus_read(course->lessons_folder, error);
    if (!entries)
        return NULL;
    const TfHandout slides = make_slides(course, entries->pdata[0]);
    return tf_handout_preview(&slides, remarks, progress, error);
}

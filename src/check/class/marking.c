#include "check/class/marking.h"

#include "base/csv.h"
#include "base/file.h"
#include "base/text.h"
#include "check/read/tile-work.h"
#include "check/roster.h"
#include <math.h>

enum { DEEPEST_FOLDER = 3 };

typedef struct {
    TfMarks *marks;
    const TfTask *task;
    GArray *key;          /* or NULL */
    GHashTable *has_work; /* the key's rows that do */
    bool is_guessed;      /* whose the next work is */
    bool is_whole_class;  /* a folder or a spreadsheet was given */
} Marker;

static void add_mark(Marker *self, const char *file, const TfKeyRow *row, TfCheck *made)
{
    g_autoptr(TfCheck) check = made;
    guint *counts[] = {[TF_VERDICT_UNCHECKED] = &self->marks->n_unchecked,
                       [TF_VERDICT_RIGHT] = &self->marks->n_right,
                       [TF_VERDICT_WRONG] = &self->marks->n_wrong};
    g_autofree char *shown = file ? g_filename_display_name(file) : NULL;
    if (row && file && self->is_guessed)
        tf_text_add_sentence(
            check->text,
            _("The name was found only as a part of the file’s name: see that it is the right student."));
    self->is_guessed = false;
    if (check->read)
        g_string_prepend(g_string_prepend_c(check->text, ' '), check->read);
    g_autofree char *base = file ? g_filename_display_basename(file) : NULL;
    g_autofree char *who = g_strconcat(row ? row->name : "", row && file ? ", " : "", base, NULL);
    g_autofree char *line = tf_text_make_one_line(who);
    g_ptr_array_add(
        self->marks->lines,
        g_strdup_printf("%s: %s\n%s", line, tf_verdict_get_label(check->verdict), check->text->str));
    ++*counts[check->verdict];
    if (row && file)
        g_hash_table_add(self->has_work, (gpointer)row);
    tf_check_table_add(self->marks->table, shown, row ? row->name : NULL, check);
}

/* `text` is NULL if it could not be read, and `cause` says why. */
static bool mark_text(Marker *self, const char *file, const TfKeyRow *row, const GString *text,
                      const GError *cause, GError **error)
{
    TfTask task = *self->task;
    if (row) {
        task.puzzle = row->puzzle;
        task.spec = row->spec;
    }
    TfCheck *check = self->key && !row ? tf_check_new(_("No name of the key fits this work."))
                     : text            ? tf_check_work(&task, text->str, text->len, error)
                                       : tf_check_new(cause ? cause->message : "");
    if (check)
        add_mark(self, file, row, check);
    if (check && self->key)
        tf_progress_report(task.progress, fmin(1, (double)g_hash_table_size(self->has_work) / self->key->len),
                           NULL);
    return check != NULL;
}

/* Each cell is a line of the student's work, with its column's heading as its label. */
static bool mark_spreadsheet(Marker *self, const char *path, const GPtrArray *rows, GError **error)
{
    const TfCsvRow *header = rows->pdata[0];
    const int names = tf_class_table_find_names(rows);
    self->is_whole_class = true;
    self->is_guessed = false;
    for (guint i = 1; i < rows->len; i++) {
        const TfCsvRow *row = rows->pdata[i];
        g_autoptr(GString) text = g_string_new("");
        g_autofree char *place = g_strdup_printf("%s:%u", path, row->line);
        for (int column = 0; column < (int)row->n_cells; column++)
            if (column != names && *row->cells[column])
                g_string_append_printf(text, "%s:%s%s\n", tf_csv_get_cell(header, column),
                                       strchr(row->cells[column], '\n') ? "\n" : " ", row->cells[column]);
        if (!mark_text(self, place, tf_key_find(self->key, tf_csv_get_cell(row, names), TF_MATCH_WHOLE), text,
                       NULL, error))
            return false;
    }
    return true;
}

static bool mark_path(Marker *self, const char *path, gsize root, guint depth, GError **error);

static const TfKeyRow *find_owner(Marker *self, const char *name, const char *folders)
{
    const TfKeyRow *row = tf_key_find(self->key, name, TF_MATCH_WORDS);
    row = row ? row : tf_key_find(self->key, name, TF_MATCH_WHOLE);
    row = row ? row : tf_key_find(self->key, folders, TF_MATCH_WORDS);
    self->is_guessed = !row;
    row = row ? row : tf_key_find(self->key, name, TF_MATCH_PART);
    return row ? row : tf_key_find(self->key, folders, TF_MATCH_PART);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool mark_folder(Marker *self, GDir *folder, const char *path, gsize root, guint depth, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder))
        if (*name != '.' && !g_str_equal(name, "__MACOSX"))
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
    g_ptr_array_sort(paths, compare_names);
    self->is_whole_class = true;
    for (guint i = 0; i < paths->len; i++)
        if (!mark_path(self, paths->pdata[i], root, depth + 1, error))
            return false;
    return true;
}

/* A student's name may also be that of a folder within the first `root` bytes' one. */
static bool mark_path(Marker *self, const char *path, gsize root, guint depth, GError **error)
{
    g_autoptr(GDir) folder =
        depth < DEEPEST_FOLDER && !g_str_equal(path, "-") ? g_dir_open(path, 0, NULL) : NULL;
    if (folder)
        return mark_folder(self, folder, path, depth == 0 ? strlen(path) : root, depth, error);
    g_autofree char *name = g_path_get_basename(path);
    char *ending = strrchr(name, '.');
    if (ending && ending > name && strlen(ending) <= strlen(".jsonl"))
        *ending = '\0';
    const TfKeyRow *row = self->key ? find_owner(self, name, depth > 1 ? path + root : "") : NULL;
    if (depth > 0 && g_regex_match_simple("\\.(py|pyc|ipynb|java|class|c|cc|cpp|h|hpp|cs|js|ts|go|rs|m)$",
                                          path, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        add_mark(self, path, NULL, tf_check_new(_("This is a program. Only what it prints can be checked.")));
        return true;
    }
    const bool may_be_sheet =
        self->key && depth == 0 && (tf_file_has_ending(path, ".csv") || tf_file_has_ending(path, ".tsv"));
    g_autoptr(GError) cause = NULL;
    g_autoptr(GPtrArray) rows = may_be_sheet ? tf_class_table_load(path, &cause) : NULL;
    if (rows && tf_class_table_find_names(rows) >= 0)
        return mark_spreadsheet(self, path, rows, error);
    if (cause && !row) {
        add_mark(self, path, NULL, tf_check_new(cause->message));
        return true;
    }
    g_clear_error(&cause);
    const bool is_file = depth == 0 || g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
                         tf_refuse(&cause, _("This is not a file."));
    g_autoptr(GString) text = is_file ? tf_file_read(path, TF_MAX_WORK_TEXT, &cause) : NULL;
    return mark_text(self, path, row, text, cause, error);
}

TfMarks *tf_mark(const char *const *paths, const char *key_path, const TfTask *task, GError **error)
{
    g_autoptr(GArray) key = key_path ? tf_key_load(key_path, task->spec, error) : NULL;
    if (key_path && !key)
        return NULL;
    g_autoptr(GHashTable) has_work = g_hash_table_new(NULL, NULL);
    g_autoptr(TfMarks) marks = g_new(TfMarks, 1);
    *marks = (TfMarks){tf_check_table_new(), g_ptr_array_new_null_terminated(1, g_free, TRUE),
                       .missing = g_string_new("")};
    Marker self = {marks, task, key, has_work};
    for (; *paths; paths++)
        if (!mark_path(&self, *paths, 0, 0, error))
            return NULL;
    for (guint i = 0; key && i < key->len; i++) {
        const TfKeyRow *row = &g_array_index(key, TfKeyRow, i);
        if (!g_hash_table_contains(has_work, row) && self.is_whole_class)
            add_mark(&self, NULL, row, tf_check_new(_("No work was handed in.")));
        else if (!g_hash_table_contains(has_work, row))
            tf_text_add_item(marks->missing, row->name);
    }
    return g_steal_pointer(&marks);
}

void tf_marks_free(TfMarks *self)
{
    tf_table_free(self->table);
    g_ptr_array_unref(self->lines);
    g_string_free(self->missing, TRUE);
    g_free(self);
}

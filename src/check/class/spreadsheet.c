#include "check/class/spreadsheet.h"

#include "base/file.h"
#include "base/text.h"

/* Where the answers have columns as in a key, the key's other columns are none. */
static bool has_answer_columns(const TfClassTable *table)
{
    for (guint column = 0; column < table->header->n_cells; column++)
        if (g_str_has_prefix(table->header->cells[column], TF_ANSWER_PREFIX))
            return true;
    return false;
}

/* Each cell is a line of the student's work, with its column's heading as its label. */
static GBytes *write_work(const TfClassTable *table, const TfCsvRow *row)
{
    const char *prefix = has_answer_columns(table) ? TF_ANSWER_PREFIX : "";
    GString *text = g_string_new("");
    for (guint column = 0; column < row->n_cells; column++) {
        const char *heading = tf_csv_get_cell(table->header, (int)column);
        const char *cell = row->cells[column];
        if (*cell && tf_class_table_get_role(table, column) == TF_COLUMN_OTHER &&
            g_str_has_prefix(heading, prefix))
            g_string_append_printf(text, "%s:%s%s\n", heading + strlen(prefix),
                                   strchr(cell, '\n') ? "\n" : " ", cell);
    }
    return g_string_free_to_bytes(text);
}

static TfMatch match_row(const TfClassTable *table, const TfCsvRow *row, const TfMatcher *matcher)
{
    g_autofree char *name = tf_class_table_get_name(table, row);
    g_autoptr(GPtrArray) identifiers = g_ptr_array_new();
    for (guint column = 0; column < row->n_cells; column++)
        if (tf_class_table_get_role(table, column) == TF_COLUMN_IDENTIFIER)
            g_ptr_array_add(identifiers, row->cells[column]);
    g_ptr_array_add(identifiers, NULL);
    return tf_matcher_find_person(matcher, name, (const char *const *)identifiers->pdata);
}

bool tf_spreadsheet_split(const char *path, const TfMatcher *matcher, GArray *hand_ins, GArray *matches)
{
    if (!tf_file_has_ending(path, ".csv") && !tf_file_has_ending(path, ".tsv"))
        return false;
    g_autoptr(GError) error = NULL;
    g_autoptr(TfClassTable) table = tf_class_table_load(path, &error);
    const char *slash = strrchr(path, '/');
    const bool is_a_students =
        tf_matcher_find_file(matcher, path, slash ? (gsize)(slash - path) : 0).n_students > 0;
    if (!table && !is_a_students) {
        g_array_append_vals(
            hand_ins, &(TfHandIn){g_strdup(path), 0, TF_HAND_IN_UNREADABLE, NULL, g_strdup(error->message)},
            1);
        g_array_append_vals(matches, &(TfMatch){0}, 1);
        return true;
    }
    if (!table || !table->header || (is_a_students && !tf_class_table_has_names(table)))
        return false;
    for (guint i = 0; i < table->rows->len; i++) {
        const TfCsvRow *row = table->rows->pdata[i];
        const TfHandIn hand_in = {g_strdup_printf("%s:%u", path, row->line),
                                  .contents = write_work(table, row)};
        const TfMatch match = match_row(table, row, matcher);
        g_array_append_val(hand_ins, hand_in);
        g_array_append_val(matches, match);
    }
    return true;
}

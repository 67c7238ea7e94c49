#include "base/table.h"

#include "base/text.h"

#include <json-glib/json-glib.h>

/* Wider cells stick out instead of pushing their whole column aside. */
enum { MAX_PADDED_WIDTH = 120 };

TfTable *tf_table_new(const TfTableColumn *columns, gsize n_columns)
{
    TfTable *self = g_new(TfTable, 1);
    *self = (TfTable){g_array_new(FALSE, FALSE, sizeof *columns), g_ptr_array_new_with_free_func(g_free)};
    g_array_append_vals(self->columns, columns, (guint)n_columns);
    return self;
}

void tf_table_free(TfTable *self)
{
    g_array_unref(self->columns);
    g_ptr_array_unref(self->cells);
    g_free(self);
}

void tf_table_add(TfTable *self, const char *text)
{
    g_ptr_array_add(self->cells, g_strdup(text));
}

void tf_table_add_count(TfTable *self, guint64 count)
{
    g_ptr_array_add(self->cells, g_strdup_printf("%" G_GUINT64_FORMAT, count));
}

void tf_table_add_count_if(TfTable *self, bool has_count, guint64 count)
{
    if (has_count)
        tf_table_add_count(self, count);
    else
        tf_table_add(self, NULL);
}

void tf_table_add_column(TfTable *self, TfTableColumn column, const char *text)
{
    g_autoptr(GPtrArray) old = self->cells;
    self->cells = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < old->len; i++) {
        g_ptr_array_add(self->cells, g_steal_pointer(&old->pdata[i]));
        if ((i + 1) % self->columns->len == 0)
            tf_table_add(self, text);
    }
    g_array_append_val(self->columns, column);
}

guint tf_table_count_rows(const TfTable *self)
{
    return self->cells->len / self->columns->len;
}

static const TfTableColumn *column_at(const TfTable *self, guint column)
{
    return &g_array_index(self->columns, TfTableColumn, column);
}

static const char *cell_at(const TfTable *self, guint row, guint column)
{
    const char *cell = row == 0 ? column_at(self, column)->name
                                : self->cells->pdata[(row - 1) * self->columns->len + column];
    return cell ? cell : "";
}

char *tf_table_show_cell(const TfTable *self, guint row, guint column)
{
    if (row == 0)
        return g_strdup(_(column_at(self, column)->label));
    const char *cell = cell_at(self, row, column);
    if (!column_at(self, column)->is_number || !g_ascii_isdigit(*cell))
        return g_strdup(cell);
    char *rest = NULL;
    const guint64 whole = g_ascii_strtoull(cell, &rest, 10);
    return g_strconcat(TF_COUNT(whole), rest, NULL);
}

/* Text is quoted, and kept from being run as a formula. */
static void append_csv_field(GString *line, const char *cell, bool is_number)
{
    const bool is_word =
        g_ascii_isalpha(*cell) && cell[strspn(cell, G_CSET_a_2_z G_CSET_A_2_Z "_:-")] == '\0';
    if (!*cell || is_word || (is_number && !strchr(cell, ','))) {
        g_string_append(line, cell);
        return;
    }
    g_autoptr(GString) quoted = g_string_new(cell);
    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_printf(line, "\"%s%s\"", strchr("=+-@\t\r", *cell) ? "'" : "", quoted->str);
}

static void write_csv_row(const TfTable *self, guint row, GString *out)
{
    for (guint column = 0; column < self->columns->len; column++) {
        append_csv_field(out, cell_at(self, row, column), column_at(self, column)->is_number);
        g_string_append_c(out, column + 1 < self->columns->len ? ',' : '\n');
    }
}

static void write_json_row(const TfTable *self, guint row, GString *out)
{
    g_autoptr(JsonNode) text = json_node_new(JSON_NODE_VALUE);
    char separator = '{';
    for (guint column = 0; column < self->columns->len; column++) {
        const char *cell = self->cells->pdata[(row - 1) * self->columns->len + column];
        if (!cell)
            continue;
        json_node_set_string(text, cell);
        g_autofree char *value = column_at(self, column)->is_number ? g_strdup(*cell ? cell : "null")
                                                                    : json_to_string(text, FALSE);
        g_string_append_printf(out, "%c\"%s\":%s", separator, column_at(self, column)->name, value);
        separator = ',';
    }
    g_string_append(out, "}\n");
}

static void write_markdown_row(const TfTable *self, guint row, GString *out)
{
    for (guint column = 0; column < self->columns->len; column++) {
        g_autofree char *cell = tf_table_show_cell(self, row, column);
        g_string_append(out, "| ");
        for (const char *c = cell; *c; c++) {
            if (strchr("\\`*_[]<>|&~", *c))
                g_string_append_c(out, '\\');
            g_string_append_c(out, *c);
        }
        g_string_append_c(out, ' ');
    }
    g_string_append(out, "|\n");
    for (guint column = 0; row == 0 && column <= self->columns->len; column++)
        g_string_append(out, column == self->columns->len         ? "|\n"
                             : column_at(self, column)->is_number ? "|--:"
                                                                  : "|---");
}

static void write_text(const TfTable *self, GString *out)
{
    const guint n_columns = self->columns->len;
    g_autofree guint *widths = g_new0(guint, n_columns);
    for (guint i = 0; i < self->cells->len + n_columns; i++) {
        g_autofree char *cell = tf_table_show_cell(self, i / n_columns, i % n_columns);
        widths[i % n_columns] = CLAMP(tf_text_width(cell), widths[i % n_columns], MAX_PADDED_WIDTH);
    }
    for (guint i = 0; i < self->cells->len + n_columns; i++) {
        const guint column = i % n_columns;
        g_autofree char *cell = tf_table_show_cell(self, i / n_columns, column);
        const int padding = MAX((int)widths[column] - (int)tf_text_width(cell), 0);
        const int before = column_at(self, column)->is_number ? padding : 0;
        g_string_append_printf(out, "%*s%s%*s", before, "", cell, padding - before + 2, "");
        if (column + 1 < n_columns)
            continue;
        while (out->len > 0 && out->str[out->len - 1] == ' ')
            g_string_truncate(out, out->len - 1);
        g_string_append_c(out, '\n');
    }
}

GString *tf_table_write(const TfTable *self, TfFormat format)
{
    GString *out = g_string_new("");
    if (format == TF_FORMAT_TEXT)
        write_text(self, out);
    for (guint row = self->is_continued; format != TF_FORMAT_TEXT && row <= tf_table_count_rows(self);
         row++) {
        if (format == TF_FORMAT_CSV)
            write_csv_row(self, row, out);
        else if (format == TF_FORMAT_MARKDOWN)
            write_markdown_row(self, row, out);
        else if (row > 0)
            write_json_row(self, row, out);
    }
    return out;
}

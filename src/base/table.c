#include "base/table.h"

#include "base/text.h"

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
    g_ptr_array_add(self->cells, text ? g_utf8_make_valid(text, -1) : NULL);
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

TfTable *tf_table_copy(const TfTable *other)
{
    TfTable *self = tf_table_new(tf_table_get_column(other, 0), other->columns->len);
    for (guint i = 0; i < other->cells->len; i++)
        tf_table_add(self, other->cells->pdata[i]);
    return self;
}

guint tf_table_count_rows(const TfTable *self)
{
    return self->cells->len / self->columns->len;
}

const TfTableColumn *tf_table_get_column(const TfTable *self, guint column)
{
    return &g_array_index(self->columns, TfTableColumn, column);
}

const char *tf_table_get_cell(const TfTable *self, guint row, guint column)
{
    return row == 0 ? _(tf_table_get_column(self, column)->label)
                    : self->cells->pdata[(row - 1) * self->columns->len + column];
}

char *tf_table_show_cell(const TfTable *self, guint row, guint column)
{
    const char *cell = tf_table_get_cell(self, row, column);
    if (!cell || !tf_table_get_column(self, column)->is_number || !g_ascii_isdigit(*cell))
        return tf_text_make_one_line(cell ? cell : "");
    char *rest = NULL;
    const guint64 whole = g_ascii_strtoull(cell, &rest, 10);
    return g_strconcat(TF_COUNT(whole), rest, NULL);
}

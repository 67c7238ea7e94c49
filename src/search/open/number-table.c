#include "search/open/number-table.h"

/* There is room for every page from the start, which costs no memory until it is written. */
void tf_number_table_init(TfNumberTable *self, guint32 n_numbers)
{
    const gsize n_pages = n_numbers / TF_PAGE_ENTRIES + 1;
    *self = (TfNumberTable){g_new0(guint32, n_pages), g_new(TfNumberEntry, (n_pages + 1) * TF_PAGE_ENTRIES)};
    tf_number_table_add_page(self);
}

void tf_number_table_clear(TfNumberTable *self)
{
    g_free(self->pages);
    g_free(self->entries);
}

guint32 tf_number_table_add_page(TfNumberTable *self)
{
    const guint32 first = self->n_entries;
    for (; self->n_entries < first + TF_PAGE_ENTRIES; self->n_entries++)
        self->entries[self->n_entries] = (TfNumberEntry){TF_INFINITE, TF_NO_NODE};
    return first;
}

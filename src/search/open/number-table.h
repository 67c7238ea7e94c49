/* What a search knows of each numbered state, found without hashing.
 *
 * Entries come in small pages, each made when one of its states is first written. So a short search of a
 * large map clears little memory, and the cells that it is working on lie close together. */
#pragma once

#include "search/open/node.h"

typedef struct {
    TfAmount least_g; /* the node's, or TF_INFINITE; only to be trusted where cheaper paths are kept */
    TfNodeId node;    /* or TF_NO_NODE */
} TfNumberEntry;

enum { TF_PAGE_ENTRIES = 16 };

typedef struct {
    guint32 *pages;         /* where each begins in `entries`; 0 for one that is not made yet */
    TfNumberEntry *entries; /* the first page stays empty, and stands in for those */
    guint32 n_entries;
} TfNumberTable;

void tf_number_table_init(TfNumberTable *table, guint32 n_numbers);
void tf_number_table_clear(TfNumberTable *table);
/* Returns where the page begins. */
guint32 tf_number_table_add_page(TfNumberTable *table);

TF_INLINE const TfNumberEntry *tf_number_table_read(const TfNumberTable *table, guint32 number)
{
    return &table->entries[table->pages[number / TF_PAGE_ENTRIES] + number % TF_PAGE_ENTRIES];
}

TF_INLINE TfNumberEntry *tf_number_table_edit(TfNumberTable *table, guint32 number)
{
    guint32 *page = &table->pages[number / TF_PAGE_ENTRIES];
    if (G_UNLIKELY(*page == 0))
        *page = tf_number_table_add_page(table);
    return &table->entries[*page + number % TF_PAGE_ENTRIES];
}

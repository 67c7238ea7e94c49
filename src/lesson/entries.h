/* The lines of a lesson file, gathered into groups of keys and values. Nothing here knows what they mean. */
#pragma once

#include "base/base.h"

typedef struct {
    guint line;
    char *key;        /* in lower case, but for the country of a [language] */
    GString *text;    /* all after the equals sign, and the lines that continue it */
    GString *comment; /* the comment lines before it */
} TfEntry;

typedef struct {
    TfEntry head;    /* its key is the group's name */
    GArray *entries; /* TfEntry */
} TfGroup;

/* The TfGroups. The comments after the last key are appended to `rest`. */
GArray *tf_entries_read(const char *bytes, gsize length, GString *rest, GError **error);
/* The entry's text without quotes. A comment after it moves to the entry's comment. */
char *tf_entry_take_value(TfEntry *entry);

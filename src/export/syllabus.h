/* The lessons of a site in their order: the built-in course, or the lesson files of a folder. */
#pragma once

#include "lesson/lesson.h"

#define TF_CONTENTS_PAGE "index.html"

typedef struct {
    TfLesson *lesson; /* it has a title, and at least one stop */
    char *source;     /* what a message calls it */
    char *page;       /* the name of its page's file, which no other has */
} TfSyllabusEntry;

/* The TfSyllabusEntries of the files in `folder`, or of the course if that is NULL. Files are sorted by name,
 * and then those of one topic are brought together. Fails, and names them, if some cannot be read. */
GPtrArray *tf_syllabus_read(const char *folder, GError **error);

const char *tf_syllabus_entry_get_text(const TfSyllabusEntry *entry, const char *key);

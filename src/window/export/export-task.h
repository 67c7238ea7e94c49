/* A handout with all that it needs on a worker thread, and what has come of it. */
#pragma once

#include "export/handout.h"

typedef struct {
    TfHandout handout;
    TfLesson *lesson;
    GString *remarks;
    char *path;           /* or NULL */
    TfTable *table;       /* or NULL */
    char *lessons_folder; /* or NULL */
} TfExportTask;

/* It keeps its own copy of the handout's lesson and folder, and a reference to its pool. */
TfExportTask *tf_export_task_new(const TfHandout *handout, const char *path);
void tf_export_task_free(gpointer task);

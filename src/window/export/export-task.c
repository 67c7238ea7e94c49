#include "window/export/export-task.h"

TfExportTask *tf_export_task_new(const TfHandout *handout, const char *path)
{
    TfExportTask *self = g_new(TfExportTask, 1);
    *self = (TfExportTask){*handout, tf_lesson_copy(handout->lesson), g_string_new(""), g_strdup(path)};
    self->handout.lesson = self->lesson;
    self->lessons_folder = g_strdup(handout->lessons_folder);
    self->handout.lessons_folder = self->lessons_folder;
    tf_pool_ref(self->handout.pool);
    return self;
}

void tf_export_task_free(gpointer task)
{
    g_autofree TfExportTask *self = task;
    tf_pool_unref(self->handout.pool);
    tf_lesson_free(self->lesson);
    g_string_free(self->remarks, TRUE);
    g_free(self->path);
    g_free(self->lessons_folder);
    g_clear_pointer(&self->table, tf_table_free);
}

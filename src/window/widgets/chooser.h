/* Asking for a file's name. The callback is not called if the user cancels or `owner` goes away. */
#pragma once

#include "window/widgets/panel.h"

typedef void (*TfFileChosen)(gpointer owner, const char *path);

void tf_choose_file_to_open(gpointer owner, TfFileChosen on_chosen);
void tf_choose_folder(gpointer owner, TfFileChosen on_chosen);
/* `suggested_name` may be the whole path of a file. */
void tf_choose_file_to_save(gpointer owner, const char *suggested_name, TfFileChosen on_chosen);

/* Says that a file without a local path cannot be used. */
void tf_refuse_remote_file(GtkWindow *window);

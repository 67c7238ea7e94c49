/* How lessons and boards get into the window and out of it: menus, files, the clipboard, and dropping. */
#pragma once

#include "app/actions.h"

void tf_files_install(TfContext *context);

/* If there are unsaved notes, asks about them, and closes the window later unless that is cancelled. */
bool tf_files_delay_closing(TfContext *context);

/* How lessons and boards get into the window and out of it: menus, files, the clipboard, and dropping. */
#pragma once

#include "app/actions.h"

void tf_files_install(TfContext *context);

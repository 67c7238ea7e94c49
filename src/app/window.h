/* The main window: a header, and under it the workspace or the lab. Every command is one of its actions. */
#pragma once

#include "app/preferences.h"
#include "window/widgets/panel.h"

#define TF_TYPE_WINDOW (tf_window_get_type())
G_DECLARE_FINAL_TYPE(TfWindow, tf_window, TF, WINDOW, AdwApplicationWindow)

/* `model` and `preferences` must outlive the window. */
TfWindow *tf_window_new(GtkApplication *application, const TfModel *model, TfPreferences *preferences);
/* Closes it without a question. The session keeps any unsaved notes. */
void tf_window_dismiss(TfWindow *window);

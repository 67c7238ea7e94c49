/* The main window: a header, and under it the workspace or the lab. Every command is one of its actions. */
#pragma once

#include "app/preferences.h"
#include "panels/notice.h"
#include "panels/workspace.h"

#define TF_TYPE_WINDOW (tf_window_get_type())
G_DECLARE_FINAL_TYPE(TfWindow, tf_window, TF, WINDOW, AdwApplicationWindow)

/* The files of this folder share the fields. */
struct _TfWindow {
    AdwApplicationWindow parent_instance;
    TfNotice *notice;
    GtkStack *pages;
    GtkWidget *modes, *lab;
    GtkLabel *lesson_title;
    GMenu *shipped, *recent;
    TfWorkspace *workspace;

    TfModel model;
    TfPreferences *preferences;

    gint64 frame_began;
    int width, height;
    guint refit;
    bool is_tabbing;
};

/* `model` and `preferences` must outlive the window. */
TfWindow *tf_window_new(GtkApplication *application, const TfModel *model, TfPreferences *preferences);

bool tf_window_is_in_lab(TfWindow *window);
void tf_window_show_lab(TfWindow *window, bool is_shown);
/* Brings the colours and the scale of the drawings into line with the desktop, the window's size and Present.
 */
void tf_window_update_look(TfWindow *window);
void tf_window_list_recent(TfWindow *window);

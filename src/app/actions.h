/* The window's commands, a file for each subject. They reach the window only through a TfContext. */
#pragma once

#include "app/preferences.h"
#include "window/present/presenter.h"
#include "window/workspace/workspace.h"

/* What an action may use. The window owns it, and it is every action's user data. */
typedef struct {
    GtkWindow *window;
    TfWorkspace *workspace;
    TfPresenter *presenter;
    GMenu *shipped, *recent; /* sections of the Lessons menu, for files.c to fill */
    TfModel model;
    TfPreferences *preferences;
    bool is_closing; /* what the question about unsaved notes is for */
} TfContext;

TfSession *tf_context_get_session(gpointer context);
TfPlayer *tf_context_get_player(gpointer context);

void tf_context_add_actions(TfContext *context, const GActionEntry *entries, gsize n_entries);
/* Keeps `action` enabled while the session's `property` is true. */
void tf_context_enable_while(TfContext *context, const char *action, const char *property);

void tf_time_actions_install(TfContext *context);
void tf_look_actions_install(TfContext *context);
void tf_setup_actions_install(TfContext *context);
void tf_sheet_actions_install(TfContext *context);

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
    TfModel model;
    TfPreferences *preferences;
    TfJob *reading;         /* of a file or a pasted text */
    bool is_closing;        /* what the question about unsaved notes is for */
    bool leaves_once_saved; /* the saving that is under way answers that question */
} TfContext;

TfSession *tf_context_get_session(gpointer context);
TfPlayer *tf_context_get_player(gpointer context);

void tf_context_add_actions(TfContext *context, const GActionEntry *entries, gsize n_entries);
/* Keeps `action` enabled while the session's `property` is true. */
void tf_context_enable_while(TfContext *context, const char *action, const char *property);

void tf_time_actions_install(TfContext *context);
/* Gives those that have a state the player's. */
void tf_time_actions_update(TfContext *context);
void tf_look_actions_install(TfContext *context);
void tf_setup_actions_install(TfContext *context);
void tf_sheet_actions_install(TfContext *context);

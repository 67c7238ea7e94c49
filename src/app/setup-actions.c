/* Changing what is searched. */
#include "app/actions.h"
#include "kinds/built-in.h"
#include "kinds/kinds.h"
#include "session/setup.h"
#include "window/editors/editor.h"
#include "window/widgets/sheet.h"

static const TfEditor *get_editor(gpointer context)
{
    return tf_editor_get(tf_session_get_problem(tf_context_get_session(context))->kind);
}

static void edit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const TfContext *context = data;
    const TfEditor *editor = get_editor(data);
    TfSession *session = context->model.session;
    tf_player_pause(context->model.player);
    tf_look_show_lab(session, false);
    if (editor->get_sheet_type)
        tf_sheet_present(context->window, &context->model, editor->get_sheet_type(), _(editor->sheet_title));
    else if (editor->get_page_type)
        g_object_set(session, "editing", (gboolean)!tf_session_get_look(session)->is_editing, NULL);
    else
        tf_picture_begin_editing(tf_workspace_get_picture(context->workspace, tf_session_get_focus(session)));
}

static void show_problem(gpointer context, TfProblem *made)
{
    g_autoptr(TfProblem) problem = made;
    tf_setup_set_problem(tf_context_get_session(context), problem, TF_PROBLEM_NEW);
    tf_look_show_lab(tf_context_get_session(context), false);
}

static void open_built_in(GSimpleAction *action, GVariant *name, gpointer context)
{
    const TfBuiltIn *built_in = tf_built_in_find(g_variant_get_string(name, NULL), NULL);
    if (built_in)
        show_problem(context, tf_built_in_load(built_in));
}

static void begin_own_problem(GSimpleAction *action, GVariant *kind, gpointer context)
{
    const TfEditor *editor = tf_editor_get(tf_kind_from_name(g_variant_get_string(kind, NULL), NULL));
    if (!editor->make_new)
        return;
    show_problem(context, editor->make_new());
    g_object_set(tf_context_get_session(context), "editing", FALSE, NULL);
    edit(action, NULL, context);
}

/* The searches are counted from 1. */
static void remove_search(GSimpleAction *action, GVariant *number, gpointer context)
{
    tf_setup_remove_search(tf_context_get_session(context), (guint)g_variant_get_int32(number) - 1);
}

static void stop_comparing(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_setup_set_comparing(tf_context_get_session(context), false);
}

static void add_search(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_setup_add_search(tf_context_get_session(context));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    TfSession *session = tf_context_get_session(context);
    if (!get_editor(context)->undo || !get_editor(context)->undo(session))
        tf_setup_undo(session);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_setup_redo(tf_context_get_session(context));
}

void tf_setup_actions_install(TfContext *context)
{
    static const GActionEntry actions[] = {
        {"edit", edit},
        {"problem", open_built_in, "s"},
        {"new-problem", begin_own_problem, "s"},
        {"remove-search", remove_search, "i"},
        {"add-search", add_search},
        {"stop-comparing", stop_comparing},
        {"undo", undo},
        {"redo", redo},

    };
    tf_context_add_actions(context, actions, G_N_ELEMENTS(actions));
    for (const TfEditor *const *editor = tf_editors; *editor; editor++)
        if ((*editor)->actions)
            g_action_map_add_action_entries(G_ACTION_MAP(context->window), (*editor)->actions, -1,
                                            context->model.session);
    tf_context_enable_while(context, "add-search", "can-add-search");
    tf_context_enable_while(context, "undo", "can-undo");
    tf_context_enable_while(context, "redo", "can-redo");
}

/* Pointing and looking. */
#include "app/actions.h"

static TfPicture *picture_of(TfContext *context)
{
    const TfSession *session = context->model.session;
    const guint lane = MAX(tf_session_get_focus(session), tf_session_is_overlaid(session) ? 1U : 0U);
    return tf_session_get_look(session)->is_presenting ? tf_presenter_get_picture(context->presenter, lane)
                                                       : tf_workspace_get_picture(context->workspace, lane);
}

static void next_row(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_session_select_row(tf_context_get_session(context), 1);
}

static void previous_row(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_session_select_row(tf_context_get_session(context), -1);
}

static void choose(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    TfSession *session = tf_context_get_session(context);
    TfQuiz *quiz = ((TfContext *)context)->model.quiz;
    if (tf_quiz_get_phase(quiz) == TF_QUIZ_TELLING || tf_quiz_get_phase(quiz) == TF_QUIZ_AWAY) {
        tf_quiz_go_on(quiz);
        return;
    }
    tf_session_choose(
        session, tf_session_get_focus(session),
        tf_session_find_node(session, tf_session_get_selected(session), tf_session_get_focus(session)));
}

static void answer(GSimpleAction *action, GVariant *choice, gpointer context)
{
    tf_quiz_answer_choice(((TfContext *)context)->model.quiz, g_variant_get_int32(choice) == 2);
}

static void zoom_in(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_picture_zoom(picture_of(context), TF_ZOOM_STEP);
}

static void zoom_out(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_picture_zoom(picture_of(context), 1 / TF_ZOOM_STEP);
}

static void fit(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_picture_show_whole(picture_of(context));
}

static void follow(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_picture_follow(picture_of(context));
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_picture_copy(picture_of(context));
}

static void open_lab(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_look_show_lab(tf_context_get_session(context), true);
}

static void leave_lab(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    tf_look_show_lab(tf_context_get_session(context), false);
}

static void add_property_actions(TfContext *context)
{
    guint count = 0;
    g_autofree GParamSpec **properties =
        g_object_class_list_properties(G_OBJECT_GET_CLASS(context->model.session), &count);
    for (guint i = 0; i < count; i++) {
        if (!(properties[i]->flags & G_PARAM_WRITABLE))
            continue;
        g_autoptr(GPropertyAction) action =
            g_property_action_new(properties[i]->name, context->model.session, properties[i]->name);
        g_action_map_add_action(G_ACTION_MAP(context->window), G_ACTION(action));
    }
}

void tf_look_actions_install(TfContext *context)
{
    static const GActionEntry actions[] = {
        {"next-row", next_row},   {"previous-row", previous_row},
        {"choose", choose},       {"zoom-in", zoom_in},
        {"zoom-out", zoom_out},   {"fit", fit},
        {"follow", follow},       {"copy", copy},
        {"answer", answer, "i"},  {"open-lab", open_lab},
        {"leave-lab", leave_lab},
    };
    tf_context_add_actions(context, actions, G_N_ELEMENTS(actions));
    tf_context_enable_while(context, "copy", "shows-searches");
    add_property_actions(context);
}
